// The short cuts of planning, each held to the slow way of getting the same answer.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "config/config.h"
#include "core/math/hash.h"
#include "core/plan/plan.h"

#include <cmocka.h>

enum { SIDE = 40, COUNT = SIDE * SIDE };

// Land of `levels` different heights, so that few levels make many ties.
static void scatter_land(wb_lattice *lattice, uint64_t seed, int32_t levels, wb_arena *arena) {
    const wb_grid grid = {0, 0, WB_NODE_SPACING, SIDE, SIDE};
    assert_true(wb_lattice_open(lattice, grid, seed % 2 ? WB_ISA_BASELINE : wb_isa_best(), arena, arena));
    wb_random random = {seed};
    for (int32_t node = 0; node < COUNT; node++) {
        const int32_t i = node % SIDE, j = node / SIDE;
        const bool rim = wb_mini(wb_mini(i, j), SIDE - 1 - wb_maxi(i, j)) < 2;
        lattice->x[node] = (float)(i * WB_NODE_SPACING);
        lattice->z[node] = (float)(j * WB_NODE_SPACING);
        lattice->links[node] = 0x77;
        lattice->height[node] = rim ? -5 : (float)wb_random_below(&random, levels);
    }
}

// Lowers water that starts over everything until it can drain no further.
static void fill_by_draining(const wb_lattice *lattice, float *water) {
    for (int32_t node = 0; node < COUNT; node++)
        water[node] = wb_is_sea(lattice, node) ? 0 : INFINITY;
    for (int32_t round = 0; round < COUNT / 8; round++)
        for (int32_t node = 0; node < COUNT; node++)
            for (int d = 0; d < WB_DIRECTIONS && !wb_is_sea(lattice, node); d++)
                if (lattice->links[node] >> d & 1)
                    water[node] =
                        wb_minf(water[node], wb_maxf(lattice->height[node], water[node + lattice->steps[d]]));
}

static void the_flood_fills_each_pit_to_its_lowest_pass_and_drains_it(void **state) {
    (void)state;
    const int32_t levels[] = {1, 3, 1000};
    for (uint64_t seed = 0; seed < 12; seed++) {
        wb_arena arena = {0};
        wb_lattice lattice;
        float water[COUNT];
        bool drained[COUNT] = {false};
        scatter_land(&lattice, seed, levels[seed % 3], &arena);
        fill_by_draining(&lattice, water);
        assert_true(wb_flood(&lattice));
        assert_int_equal(lattice.land_count, (SIDE - 4) * (SIDE - 4));
        for (int32_t i = 0; i < lattice.land_count; i++) {
            const int32_t node = lattice.order[i], receiver = lattice.receiver[node];
            assert_false(drained[node]);
            assert_true(drained[receiver] || wb_is_sea(&lattice, receiver));
            assert_true(wb_node_distance(&lattice, node, receiver) < 1.5F * WB_NODE_SPACING);
            assert_float_equal(lattice.filled[node], water[node], 0);
            drained[node] = true;
        }
        wb_arena_free(&arena);
    }
}

static wb_rect random_rect(wb_random *random, float largest) {
    const float x = wb_random_between(random, -500, 3000);
    const float z = wb_random_between(random, -500, 3000);
    const float width = wb_random_between(random, 0, largest);
    return (wb_rect){x, z, x + width, z + wb_random_between(random, 0, largest)};
}

static void the_index_finds_each_rectangle_that_touches_once(void **state) {
    (void)state;
    wb_arena arena = {0};
    wb_rect_index index;
    wb_random random = {1};
    wb_rect_index_open(&index, (wb_grid){0, 0, WB_NODE_SPACING, SIDE, SIDE}, 0, &arena);
    for (int32_t n = 0; n < COUNT; n++) {
        assert_true(wb_rect_index_add(&index, random_rect(&random, 200), &arena));
        if (n % 5 == 4)
            wb_rect_index_drop_last(&index);
    }
    for (int32_t trial = 0; trial < 200; trial++) {
        const wb_rect rect = random_rect(&random, 300);
        int32_t found[COUNT] = {0};
        wb_rect_search search = wb_rect_search_start(&index, rect);
        for (int32_t n; (n = wb_rect_search_next(&search)) >= 0;)
            found[n]++;
        for (int32_t n = 0; n < COUNT; n++)
            assert_int_equal(found[n],
                             n < index.entries.count && wb_rect_gap(rect, index.entries.items[n].rect) <= 0);
    }
    wb_arena_free(&arena);
}

static void assert_run_holds_its_channels(const wb_channels *channels, int32_t index) {
    const wb_channel_run *run = &channels->runs[index];
    const wb_rect rect = wb_rect_grown(channels->index.entries.items[index].rect, 0.01F);
    for (int32_t at = run->first; at < run->end; at++) {
        const wb_channel channel =
            run->still ? channels->still[at]
                       : wb_river_channel(channels->network, at, run->starts && at == run->first);
        assert_true(wb_rect_gap(rect, wb_rect_at(channel.x, channel.z)) <= 0);
        assert_true(wb_rect_gap(rect, wb_rect_at(channel.x + channel.dx, channel.z + channel.dz)) <= 0);
        assert_true(wb_valley_extent(&channel) <= run->valley_extent);
        assert_true(channel.kind == WB_CHANNEL_LAKE || wb_water_extent(&channel) <= run->water_extent);
    }
}

// A run that understated its extent would be missed by some chunks and not by their neighbours.
static void runs_cover_every_segment_and_understate_no_extent(void **state) {
    (void)state;
    static wb_settings settings;
    const char *changes[] = {"rivers.width=1", "rivers.width=2", "rivers.width=0.25", "world.height=1024"};
    for (int32_t c = 0; c < WB_COUNT(changes); c++) {
        const char *assignments[] = {"world.cell_size=8192", changes[c]};
        const wb_settings_request request = {.seed = "3", .assignments = assignments, .assignment_count = 2};
        wb_generator *generator = NULL;
        wb_plan *plan = NULL;
        assert_int_equal(wb_settings_resolve(&request, &settings, NULL, NULL), WB_OK);
        assert_int_equal(wb_generator_create(&settings, wb_isa_best(), &generator, NULL), WB_OK);
        assert_int_equal(wb_plan_build(generator, (wb_cell){0, 0}, &plan), WB_OK);
        int32_t segments = 0;
        for (int32_t r = 0; r < plan->network.reach_count; r++)
            segments += plan->network.reaches[r].count - 1;
        assert_true(segments > 1000);
        for (int32_t i = 0; i < plan->channels.index.entries.count; i++) {
            const wb_channel_run *run = &plan->channels.runs[i];
            assert_run_holds_its_channels(&plan->channels, i);
            segments -= run->still ? 0 : run->end - run->first;
        }
        assert_int_equal(segments, 0);
        wb_plan_destroy(plan);
        wb_generator_destroy(generator);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_flood_fills_each_pit_to_its_lowest_pass_and_drains_it),
        cmocka_unit_test(the_index_finds_each_rectangle_that_touches_once),
        cmocka_unit_test(runs_cover_every_segment_and_understate_no_extent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
