// The rule of each classic router, on lattices small enough to work out by hand. Places are written as
// "xz", each a digit, in a map that has sea all around it.
#include "core/math/scalar.h"
#include "core/plan/routers/classic.h"
#include "tests/unit/plan_fixture.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { MARGIN = 3, SIDE = 10 + 2 * MARGIN, COUNT = SIDE * SIDE };

static wb_land land;
static wb_lattice lattice;
static wb_routes routes;
static wb_trail trail;

static int32_t node(int32_t x, int32_t z) {
    return (z + MARGIN) * SIDE + x + MARGIN;
}

// Rows of heights, each ended by a slash. The graph has no diagonals.
static void draw(const char *map) {
    land = (wb_land){.settings = &settings, .relief = 100, .shape = &wb_shape_flat};
    assert_true(wb_lattice_open(&lattice, (wb_grid){0, 0, WB_NODE_SPACING, SIDE, SIDE}, wb_isa_best(), &arena,
                                &arena));
    memset(lattice.links, 0x55, COUNT);
    for (int32_t n = 0; n < COUNT; n++) {
        const int32_t row = n / SIDE;
        lattice.x[n] = (float)(n % SIDE * WB_NODE_SPACING);
        lattice.z[n] = (float)(row * WB_NODE_SPACING);
        lattice.height[n] = -9;
    }
    for (int32_t z = 0; *map; z++, map++) {
        char *end = NULL;
        for (int32_t x = 0; *map != '/'; x++, map = end)
            lattice.height[node(x, z)] = strtof(map, &end);
    }
    assert_true(wb_flood(&lattice) && wb_routes_open(&routes, &land, &lattice, &arena) &&
                wb_trail_open(&trail, &routes));
}

// The places of a route, with "~" for the sea.
static const char *route_text(int32_t index) {
    static char text[256];
    assert_in_range(index, 0, routes.routes.count - 1);
    const wb_route route = routes.routes.items[index];
    size_t length = 0;
    for (int32_t at = route.first, before = -1; at < route.first + route.count; at++) {
        const int32_t here = routes.points.items[at].node;
        if (here != before)
            length += (size_t)snprintf(text + length, sizeof text - length,
                                       wb_is_sea(&lattice, here) ? " ~" : " %d%d", here % SIDE - MARGIN,
                                       here / SIDE - MARGIN);
        before = here;
    }
    return text + 1;
}

static void small_enclosed_seas_become_land(void **state) {
    (void)state;
    draw("5  5 5  5  5 5  5/"
         "5 -1 5 -1 -3 5 -1/"
         "5  5 5  5  5 5  5/");
    assert_true(wb_raise_puddles(&lattice, 1));
    const float expected[] = {5, 0.75F, 5, -1, -3, 5, -1};
    for (int32_t x = 0; x < 7; x++)
        assert_float_equal(lattice.height[node(x, 1)], expected[x], 0);
}

static void a_pit_has_one_lake_and_lakes_keep_apart(void **state) {
    (void)state;
    draw("20 20 20 20 20 20 20 20/"
         "20  3  8  9  1  7 12 20/"
         "20 20 20 20 20 20 15 20/");
    wb_routes_fill_pits(&routes);
    assert_int_equal(routes.lake_levels.count, 1);
    assert_float_equal(routes.lake_levels.items[0], 15, 0);
    draw("20 20 20 20 20 20 20 20/"
         "20  3  8  9  1  7 12 20/"
         "20 20 20 20 20 20 15 20/");
    wb_routes_add_lake(&routes, node(1, 1), 15, 2);
    wb_routes_add_lake(&routes, node(4, 1), 15, 9); // takes the 1 and the 7; the 9 is beside the first
    const int32_t expected[] = {-1, 0, 0, -1, 1, 1, -1};
    assert_memory_equal(routes.lake_at + node(0, 1), expected, sizeof expected);
    assert_float_equal(routes.lake_levels.items[1], 9, 0);
}

static const char *const pit = "20 20 20 20 20 20 20/"
                               "20 12 11 20 20 20 20/"
                               "20 10  9  4  6  7  2/"
                               "20 20  8 20 20 20 20/"
                               "20 20 20 20 20 20 20/";

static void descent_takes_the_lowest_of_eight_and_floods_its_pit(void **state) {
    (void)state;
    draw(pit);
    wb_descent_lay(&trail, node(1, 1));
    assert_string_equal(route_text(0), "11 22 32");
    // The water rises to the pass at 7, which covers the 4 and the 6.
    assert_float_equal(routes.lake_levels.items[0], 7, 0);
    for (int32_t n = 0; n < COUNT; n++)
        assert_int_equal(routes.lake_at[n] == 0, n == node(3, 2) || n == node(4, 2));
}

static void descent_can_overflow_a_full_pit_but_not_a_part_full_one(void **state) {
    (void)state;
    settings.rivers.descent.overflow = true;
    draw(pit);
    wb_descent_lay(&trail, node(1, 1));
    assert_string_equal(route_text(0), "11 22 32 42 52 62 ~");
    settings.rivers.descent.lake_area = WB_NODE_AREA_KM2;
    draw(pit);
    wb_descent_lay(&trail, node(1, 1));
    assert_string_equal(route_text(0), "11 22 32");
    assert_float_equal(routes.lake_levels.items[0], 6, 0);
}

static void a_sine_swings_the_meander_heading(void **state) {
    (void)state;
    const float level[COUNT] = {0};
    const wb_meander_settings rule = {.swing = 45, .penalty = 1};
    wb_meanderer river = {.x = 300, .z = 300, .phase_step = 0.25F};
    // The sine is 1, 0, -1, 0: two steps south-east, then two east.
    const float headings[] = {0.125F, 0.125F, 0, 0};
    for (int i = 0; i < 4; i++) {
        wb_meander_step(&river, &rule, (wb_grid){0, 0, WB_NODE_SPACING, SIDE, SIDE}, level);
        assert_float_equal(river.heading, headings[i], 1e-3F);
    }
    assert_float_equal(river.x, 300 + 64 * 0.7071F + 64, 0.1F);
    assert_float_equal(river.z, 300 + 64 * 0.7071F, 0.1F);
}

static void a_meander_step_weighs_altitude_against_its_angle(void **state) {
    (void)state;
    float falls_south[COUNT];
    for (int32_t n = 0; n < COUNT; n++) {
        const int32_t row = n / SIDE;
        falls_south[n] = (float)(-2 * row);
    }
    // Heading east, a step turned k/64 toward south costs -sin(k/64 turns) + penalty * (k/16)^2. With a
    // penalty of 4, k = 2, 3, 4 cost -0.133, -0.150, -0.133. With none, the sharpest turn wins.
    const float penalties[] = {4, 100, 0}, notches[] = {3, 0, 12};
    for (int i = 0; i < 3; i++) {
        wb_meanderer river = {.x = 300, .z = 300};
        wb_meander_step(&river, &(wb_meander_settings){.penalty = penalties[i]},
                        (wb_grid){0, 0, WB_NODE_SPACING, SIDE, SIDE}, falls_south);
        assert_float_equal(river.heading, notches[i] / 64, 1e-6F);
    }
}

static void a_trapped_steamroller_hammers_a_valley_to_the_nearest_coast(void **state) {
    (void)state;
    draw("40 40 40 40 40 40 40 40/"
         "40 40 40 40 40 40 40 40/"
         "40 40 40 40 40 40 40 40/"
         "40 40 30 20 10  4 31 22/"
         "40 40 40 40 40 40 40 40/"
         "40 40 40 40 40 40 40 40/"
         "40 40 40 40 40 40 40 40/");
    wb_steamroller_lay(&trail, wb_steamroller_coasts(&lattice, &arena), node(2, 3));
    // From the 4, the sea is three regions east and four north or south.
    assert_string_equal(route_text(0), "23 33 43 53 63 73 ~");
    // Of their 36 blocks above the river, the sides keep 1/9 and then 4/9.
    const float across[] = {40, 20, 8, 4, 8, 20, 40};
    for (int32_t z = 0; z < 7; z++) {
        assert_float_equal(lattice.height[node(6, z)], across[z], 1e-4F);
        assert_float_equal(lattice.height[node(7, z)], across[z], 1e-4F);
    }
    assert_float_equal(lattice.height[node(4, 2)], 40, 0); // where it ran downhill, nothing changed
}

static void a_steamroller_may_take_any_way_down_but_none_up(void **state) {
    (void)state;
    int32_t straight = 0, aside = 0;
    for (uint64_t key = 0; key < 32; key++) {
        draw("40 40 40 40 40/"
             "40 30 20 10  5/"
             "40 25 15 40 40/"
             "40 40 12 40 40/");
        land.key = key;
        wb_steamroller_lay(&trail, wb_steamroller_coasts(&lattice, &arena), node(1, 1));
        straight += strcmp(route_text(0), "11 21 31 41 ~") == 0;
        aside += strcmp(route_text(0), "11 21 22 23 ~") == 0 || strcmp(route_text(0), "11 12 22 23 ~") == 0;
    }
    assert_true(straight > 0 && aside > 0);
    assert_int_equal(straight + aside, 32);
}

static void steamroller_runs_are_sines_and_turns_are_arcs_about_the_corner(void **state) {
    (void)state;
    enum { EAST = 0, SOUTH = 2, NORTH = 6 };
    const float sine[] = {0, 10, 0, -10, 0};
    for (int i = 0; i <= 4; i++) {
        float x, z;
        wb_steamroller_curve(EAST, EAST, 0.25F * (float)i, 10, &x, &z);
        assert_float_equal(x, (float)(16 * i - 32), 0.01F);
        assert_float_equal(z, sine[i], 0.01F);
        // In by the west side and out by the south, about the south-west corner.
        wb_steamroller_curve(EAST, SOUTH, 0.25F * (float)i, 10, &x, &z);
        assert_float_equal(x, -32 + 32 * sinf(0.3927F * (float)i), 0.01F);
        assert_float_equal(z, 32 - 32 * cosf(0.3927F * (float)i), 0.01F);
        wb_steamroller_curve(NORTH, EAST, 0.25F * (float)i, 10, &x, &z);
        assert_float_equal(wb_length(x - 32, z - 32), 32, 0.01F);
    }
}

static void steamroller_streams_grow_and_merge_three_ways(void **state) {
    (void)state;
    draw("40 40 40 40 40 40/"
         "40 40 40 20 40 40/"
         "40 40 40 15 40 40/"
         "40 20 15 10  6  2/"
         "40 40 40 15 40 40/"
         "40 40 40 20 40 40/"
         "40 40 40 40 40 40/");
    const int32_t *coasts = wb_steamroller_coasts(&lattice, &arena);
    const int32_t sources[] = {node(1, 3), node(3, 1), node(3, 5)};
    for (int i = 0; i < 3; i++)
        wb_steamroller_lay(&trail, coasts, sources[i]);
    assert_string_equal(route_text(0), "13 23 33 43 53 ~");
    assert_string_equal(route_text(1), "31 32 33");
    assert_string_equal(route_text(2), "35 34 33");
    assert_true(wb_routes_gather_runoff(&routes));
    // Each stream has grown on its way, and all three go on from the merge as one.
    const wb_route_point *points = routes.points.items;
    const int32_t merge = routes.point_at[node(3, 3)];
    float sum = points[merge].flow;
    for (int i = 1; i < 3; i++) {
        const wb_route route = routes.routes.items[i];
        const wb_route_point *last = &points[route.first + route.count - 1];
        assert_int_equal(last->next, merge + 1);
        assert_true(last->flow > points[route.first].flow);
        sum += last->flow;
    }
    assert_float_equal(points[merge + 1].flow, sum, 1e-4F);
}

static void a_steamroller_hammers_the_river_that_it_joins_from_below(void **state) {
    (void)state;
    draw("40 40 40 40 40 40 40/"
         "40 40 40 40 40 40 40/"
         "40 40 40 40 40 40 40/"
         "40 40 40 40 40 40 40/"
         "40 40 40 40 40 40 40/"
         "40 40 30 25 20 15  3/"
         "40 40 40 40 40 40 40/");
    const int32_t *coasts = wb_steamroller_coasts(&lattice, &arena);
    wb_steamroller_lay(&trail, coasts, node(2, 5));
    lattice.height[node(3, 4)] = 6; // a pit, whose nearest coast lies beyond the river
    wb_steamroller_lay(&trail, coasts, node(3, 4));
    assert_string_equal(route_text(1), "34 35");
    const float river[] = {6, 6, 6, 3};
    for (int32_t i = 0; i < 4; i++)
        assert_float_equal(lattice.height[node(3 + i, 5)], river[i], 0);
}

static void backtrack_backs_out_of_dead_ends_and_stops_at_a_river(void **state) {
    (void)state;
    draw("20 20 20 20 20 20/"
         "20 20  2  1 20 20/"
         "20 20  3 20 20 20/"
         "20 12  5  6  7  4/"
         "20 20 20 20  9 20/"
         "20 20 20 20 10 20/"
         "20 20 20 20 20 20/");
    wb_backtrack_lay(&trail, node(1, 3));
    assert_true(wb_trail_has_seen(&trail, node(3, 1))); // it tried the lower way first
    assert_string_equal(route_text(0), "13 23 33 43 53 ~");
    wb_backtrack_lay(&trail, node(4, 5));
    assert_string_equal(route_text(1), "45 44 43");
}

static void backtrack_sources_go_by_score_and_keep_apart(void **state) {
    (void)state;
    draw("10 50 40 -9 20 30 10/");
    float clouds[COUNT], spread[COUNT];
    for (int32_t n = 0; n < COUNT; n++)
        clouds[n] = spread[n] = 1;
    clouds[node(1, 0)] = 0.5F;
    spread[node(5, 0)] = 0.5F;
    // The scores are 10 25 40 (sea) 20 15 10. The 40 crowds out the 25, and the 20 the 15.
    int32_t sources[COUNT];
    const int32_t expected[] = {node(2, 0), node(4, 0), node(0, 0), node(6, 0)};
    assert_int_equal(wb_backtrack_sources(&lattice, clouds, spread, 100, sources, &arena), 4);
    assert_memory_equal(sources, expected, sizeof expected);
}

static void backtrack_rivers_feed_the_rain(void **state) {
    (void)state;
    settings.rivers.backtrack.rain = 0.4F;
    draw("9 9 9 9 9 9/"
         "1 9 9 9 9 9/"
         "9 9 9 9 9 9/");
    wb_backtrack_lay(&trail, node(1, 1));
    wb_backtrack_add_rain(&routes);
    const float expected[] = {0.4F, 0.4F, 0.3F, 0.2F, 0.1F, 0};
    for (int32_t x = 0; x < 6; x++)
        assert_float_equal(lattice.rain[node(x, 1)], expected[x], 1e-6F);
}

static void a_scored_step_adds_its_height_its_slope_and_its_way(void **state) {
    (void)state;
    const wb_scored_settings *rule = &settings.rivers.scored;
    assert_int_equal(wb_scored_score(rule, 10, 10, false), 10);
    assert_int_equal(wb_scored_score(rule, 10, 10, true), 10 - 1);
    assert_int_equal(wb_scored_score(rule, 10, 11, false), 11 + 2);
    assert_int_equal(wb_scored_score(rule, 10, 7, true), 7 - 1 - 1);
}

static void a_scored_river_takes_the_best_of_four_and_resolves_dead_ends(void **state) {
    (void)state;
    settings.rivers.scored.branching = 0;
    draw("30 30 30 30  30 30 30/"
         "30 30 30 30   2 30 30/"
         "30 30  9 30   3 30 30/"
         "30 12 10 9.5  8  9  4/"
         "30 30 30  1  30 30 30/"
         "30 30 30 30  30 30 30/");
    wb_scored_lay(&trail, node(1, 3));
    // At the 10, ahead scores 9 - 1 - 1 and the lower side only 9 - 1. The diagonal 1 is no choice. The
    // 1 and then the 3 and 2 are dead ends, which leaves the step uphill to the 9.
    assert_false(wb_trail_has_seen(&trail, node(2, 2)));
    assert_true(wb_trail_has_seen(&trail, node(3, 4)) && wb_trail_has_seen(&trail, node(4, 1)));
    assert_string_equal(route_text(0), "13 23 33 43 53 63 ~");
}

static void a_scored_river_makes_no_loop_and_stops_at_a_lake_or_a_river(void **state) {
    (void)state;
    settings.rivers.scored.branching = 0;
    draw("30 30 30 30 30 30 30/"
         "30 30 10  9 30 30 30/"
         "30 20 15 12 11  5  6/"
         "30 30 30 30 14 30 30/"
         "30 30 30 30 16 30 30/"
         "30 30 30 30 30 30 30/");
    wb_routes_add_lake(&routes, node(5, 2), 6, 1);
    wb_scored_lay(&trail, node(1, 2)); // round by the 10 and the 9, to come back beside itself
    assert_true(wb_trail_has_seen(&trail, node(3, 1)));
    assert_string_equal(route_text(0), "12 22 32 42 52");
    wb_scored_lay(&trail, node(4, 4));
    assert_string_equal(route_text(1), "44 43 42");
}

static void a_scored_river_may_branch_where_it_turned(void **state) {
    (void)state;
    for (int branching = 0; branching <= 1; branching++) {
        settings.rivers.scored.branching = (float)branching;
        draw("30 30  2 30 30 30/"
             "30 30  5 30 30 30/"
             "30 15 10  9  8  7/"
             "30 30 30 30 30 30/");
        wb_scored_lay(&trail, node(1, 2));
        assert_string_equal(route_text(0), "12 22 21 20 ~");
        assert_int_equal(routes.routes.count, 1 + branching);
    }
    assert_true(routes.routes.items[1].branch);
    assert_string_equal(route_text(1), "22 32 42 52 ~");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, use_defaults, free_arena)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(small_enclosed_seas_become_land),
        TEST(a_pit_has_one_lake_and_lakes_keep_apart),
        TEST(descent_takes_the_lowest_of_eight_and_floods_its_pit),
        TEST(descent_can_overflow_a_full_pit_but_not_a_part_full_one),
        TEST(a_sine_swings_the_meander_heading),
        TEST(a_meander_step_weighs_altitude_against_its_angle),
        TEST(a_trapped_steamroller_hammers_a_valley_to_the_nearest_coast),
        TEST(a_steamroller_may_take_any_way_down_but_none_up),
        TEST(steamroller_runs_are_sines_and_turns_are_arcs_about_the_corner),
        TEST(steamroller_streams_grow_and_merge_three_ways),
        TEST(a_steamroller_hammers_the_river_that_it_joins_from_below),
        TEST(backtrack_backs_out_of_dead_ends_and_stops_at_a_river),
        TEST(backtrack_sources_go_by_score_and_keep_apart),
        TEST(backtrack_rivers_feed_the_rain),
        TEST(a_scored_step_adds_its_height_its_slope_and_its_way),
        TEST(a_scored_river_takes_the_best_of_four_and_resolves_dead_ends),
        TEST(a_scored_river_makes_no_loop_and_stops_at_a_lake_or_a_river),
        TEST(a_scored_river_may_branch_where_it_turned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
