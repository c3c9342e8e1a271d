// The rule of each classic shape, on cases small enough to work out by hand.
#include "core/math/hash.h"
#include "core/math/perlin.h"
#include "core/plan/shapes/coast.h"
#include "core/plan/shapes/diamond_square.h"
#include "core/plan/shapes/mounds.h"
#include "core/plan/shapes/scanline.h"
#include "tests/unit/plan_fixture.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static wb_cell_map cells;

static wb_land open_land(wb_shape_kind shape, int32_t i, int32_t j) {
    wb_land land;
    wb_arena_free(&arena);
    settings.terrain.shape = shape;
    cells = wb_cell_map_make(settings.seed, settings.world.cell_size, wb_isa_best());
    assert_true(wb_land_open(&land, &settings, &cells, (wb_cell){i, j}, &arena));
    return land;
}

enum { SIDE = 41, COUNT = SIDE * SIDE };

static const float *heights_around(const wb_land *land, int32_t x, int32_t z, int32_t radius) {
    static float height[COUNT], uplift[COUNT];
    wb_land_sample(land, (wb_grid){x - radius, z - radius, 2 * radius / (SIDE - 1), SIDE, SIDE}, height,
                   uplift, NULL);
    return height;
}

static float dry_share(const float *height) {
    int32_t dry = 0;
    for (int32_t n = 0; n < COUNT; n++)
        dry += height[n] >= 0;
    return (float)dry / COUNT;
}

static void assert_mask(const uint8_t *mask, const char *expected) {
    char drawn[37] = {0};
    for (int n = 0; n < 36; n++)
        drawn[n] = mask[n] ? '#' : '.';
    assert_string_equal(drawn, expected);
}

static void the_filler_takes_pixels_whose_middles_are_inside(void **state) {
    (void)state;
    uint8_t mask[36] = {0};
    // A middle (i + 0.5, j + 0.5) is inside where its coordinates sum to less than 4.5: i + j <= 3.
    assert_int_equal(wb_fill_polygon(mask, 6, &(wb_polygon){3, {0, 4.5F, 0}, {0, 0, 4.5F}}), 4 + 3 + 2 + 1);
    // A U that hangs over the west and south edges. Three of its pixels are land already.
    const wb_polygon cup = {8, {-3, 2, 2, 4, 4, 5, 5, -3}, {2, 2, 5, 5, 2, 2, 9, 9}};
    assert_int_equal(wb_fill_polygon(mask, 6, &cup), 3 * 3 + 5 - 3);
    assert_mask(mask, "####.."
                      "###..."
                      "##..#."
                      "##..#."
                      "##..#."
                      "#####.");
}

static void the_filler_follows_an_outline_that_crosses_itself(void **state) {
    (void)state;
    uint8_t mask[36] = {0};
    // The diagonals cross at (3, 3), and each row is 1.5 pixels narrower on each side than the last.
    wb_fill_polygon(mask, 6, &(wb_polygon){4, {-1.5F, 7.5F, -1.5F, 7.5F}, {0, 0, 6, 6}});
    assert_mask(mask, "######"
                      ".####."
                      "..##.."
                      "..##.."
                      ".####."
                      "######");
}

static wb_mound_field *new_field(void) {
    wb_mound_field *field = WB_TAKE(&arena, wb_mound_field, 1);
    field->floor = -4;
    field->bucket_size = 16;
    return field;
}

static void a_hill_falls_with_distance_and_a_pyramid_with_the_longer_offset(void **state) {
    (void)state;
    wb_mound_field *hill = new_field(), *pyramid = new_field();
    wb_mounds_add(hill, (wb_mound){100, 100, 14, 2, false}, &arena);
    wb_mounds_add(pyramid, (wb_mound){100, 100, 14, 2, true}, &arena);
    assert_float_equal(wb_mounds_height(hill, 100, 100), -4 + 14, 0);
    assert_float_equal(wb_mounds_height(hill, 106, 92), 10 - 10 / 2.0F, 0);
    assert_float_equal(wb_mounds_height(pyramid, 106, 92), 10 - 8 / 2.0F, 0);
    assert_float_equal(wb_mounds_height(pyramid, 108, 108), 10 - 8 / 2.0F, 0);
    assert_float_equal(wb_mounds_height(hill, 100, 124), 10 - 24 / 2.0F, 0); // below zero: sea
    assert_float_equal(wb_mounds_height(hill, 100, 200), -4, 0);
}

static void a_hill_stands_on_the_ground_at_its_centre_and_the_higher_wins(void **state) {
    (void)state;
    wb_mound_field *field = new_field();
    wb_mounds_add(field, (wb_mound){100, 100, 14, 2, false}, &arena);
    wb_mounds_add(field, (wb_mound){108, 100, 5, 1, false},
                  &arena);                                        // on 10 - 8 / 2 = 6, so it tops out at 11
    const float expected[] = {10, 9, 8, 9, 11, 9, 7, 5, 3, 1, 0}; // the first, the second, the first again
    for (int32_t i = 0; i < WB_COUNT(expected); i++)
        assert_float_equal(wb_mounds_height(field, 100 + 2 * i, 100), expected[i], 0);
}

static void culling_mounds_changes_no_height(void **state) {
    (void)state;
    wb_mound_field *field = new_field();
    wb_random random = {3};
    for (int32_t i = 0; i < 60; i++) {
        const int32_t x = wb_random_below(&random, 300);
        const int32_t z = wb_random_below(&random, 300);
        wb_mounds_add(field, (wb_mound){x, z, wb_random_between(&random, 2, 20), (float)(1 + i % 3), i % 2},
                      &arena);
    }
    for (int32_t step = 1; step < 80; step *= 3) {
        float height[COUNT];
        WB_PICK(wb_isa_best(), wb_mounds_grid)(field, (wb_grid){-30, 7, step, SIDE, SIDE}, height);
        for (int32_t n = 0; n < COUNT; n++) {
            float highest = field->floor;
            for (const wb_mound *mound = field->mounds.items; mound < field->mounds.items + 60; mound++)
                highest = wb_maxf(highest, wb_mound_height(mound, (float)abs(n % SIDE * step - 30 - mound->x),
                                                           (float)abs(n / SIDE * step + 7 - mound->z)));
            assert_true(height[n] == highest);
        }
    }
}

static const wb_diamond_square small_tiles = {.key = 9, .tile_size = 16, .roughness = 0.5F};

static float offset(int32_t x, int32_t z) {
    return wb_diamond_square_offset(&small_tiles, x, z);
}

static float tile_centre(int32_t x, int32_t z) {
    return (offset(x - 8, z - 8) + offset(x + 8, z - 8) + offset(x - 8, z + 8) + offset(x + 8, z + 8)) / 4 +
           offset(x, z) / 2;
}

static void a_midpoint_is_the_mean_of_four_plus_a_shrinking_offset(void **state) {
    (void)state;
    float tile[5][5];
    wb_diamond_square_grid(&small_tiles, (wb_grid){0, 0, 4, 5, 5}, tile[0]);
    const float centre = tile_centre(8, 8);
    const float north = (offset(0, 0) + offset(16, 0) + centre + tile_centre(8, -8)) / 4 + offset(8, 0) / 2;
    const float west = (offset(0, 0) + offset(0, 16) + centre + tile_centre(-8, 8)) / 4 + offset(0, 8) / 2;
    assert_float_equal(tile[4][4], offset(16, 16), 0);
    assert_float_equal(tile[2][2], centre, 1e-6F);
    assert_float_equal(tile[0][2], north, 1e-6F);
    assert_float_equal(tile[2][0], west, 1e-6F);
    assert_float_equal(tile[1][1], (offset(0, 0) + north + west + centre) / 4 + offset(4, 4) / 4, 1e-6F);
}

static void tiles_made_apart_share_their_borders(void **state) {
    (void)state;
    float tile[5][5], west[5][5], north[5][5];
    wb_diamond_square_grid(&small_tiles, (wb_grid){0, -16, 4, 5, 5}, north[0]);
    wb_diamond_square_grid(&small_tiles, (wb_grid){0, 0, 4, 5, 5}, tile[0]);
    wb_diamond_square_grid(&small_tiles, (wb_grid){-16, 0, 4, 5, 5}, west[0]);
    for (int k = 0; k < 5; k++)
        assert_true(tile[0][k] == north[4][k] && tile[k][0] == west[k][4]);
}

static void skew_bends_heights_and_keeps_their_ends(void **state) {
    (void)state;
    assert_float_equal(wb_skew(0.5F, 0), 0.5F, 0);
    assert_float_equal(wb_skew(0.5F, 0.5F), 0.5F / (0.5F + 0.5F * 3), 1e-6F);
    assert_float_equal(wb_skew(0.5F, -0.5F), 0.5F / (0.5F + 0.5F / 3), 1e-6F);
    assert_true(wb_skew(0, 0.7F) == 0 && wb_skew(1, 0.7F) == 1);
}

static void perlin_noise_is_zero_at_corners_and_blends_their_slopes(void **state) {
    (void)state;
    // One unturned octave with a corner every 64 blocks.
    wb_noise noise = wb_noise_on_squares(5, 64, 1, 1);
    wb_octave *octave = &noise.octaves[0];
    octave->per_x[0] = octave->per_z[1] = (uint32_t)(1 / (64 * octave->fraction_unit));
    octave->per_x[1] = octave->per_z[0] = octave->offset[0] = octave->offset[1] = 0;
    float row[65];
    WB_PICK(wb_isa_best(), wb_perlin_grid)(&noise, (wb_grid){64, 128, 1, 65, 1}, row);
    assert_true(row[0] == 0 && row[64] == 0);
    // Beside a corner only its own slope counts. Halfway, the two count alike; at a quarter, the far one
    // counts 6/4^5 - 15/4^4 + 10/4^3.
    const float near = row[1] * 64, far = -row[63] * 64, weight = 0.103515625F;
    assert_true(fabsf(near) + fabsf(far) > 0.3F);
    assert_float_equal(row[32], 0.5F * (near * 0.5F) + 0.5F * (far * -0.5F), 0.01F);
    assert_float_equal(row[16], (1 - weight) * (near * 0.25F) + weight * (far * -0.75F), 0.01F);
}

static void there_is_one_island_of_the_set_size_and_it_is_high_in_the_middle(void **state) {
    (void)state;
    for (int32_t size = 2000; size <= 8000; size *= 4) {
        settings.terrain.island.size = size;
        const wb_land land = open_land(WB_SHAPE_ISLAND, 0, 0);
        const float *height = heights_around(&land, 0, 0, size);
        float furthest = 0, highest = 0, summit = 0; // distances are in radii
        for (int32_t n = 0; n < COUNT; n++) {
            const int32_t i = n % SIDE - SIDE / 2, j = n / SIDE - SIDE / 2;
            const float distance = wb_length((float)i, (float)j) / 10;
            furthest = height[n] >= 0 ? wb_maxf(furthest, distance) : furthest;
            summit = height[n] > highest ? distance : summit;
            highest = wb_maxf(highest, height[n]);
        }
        assert_true(furthest > 0.85F && furthest <= 1);
        assert_true(summit < 0.35F && highest > 0.5F * land.relief);
    }
    const wb_land next = open_land(WB_SHAPE_ISLAND, 1, 0);
    assert_true(dry_share(heights_around(&next, settings.world.cell_size, 0, 8000)) == 0);
}

static void every_shape_has_land_near_the_origin(void **state) {
    (void)state;
    for (wb_shape_kind shape = WB_SHAPE_ISLAND; shape <= WB_SHAPE_FLAT; shape++) {
        for (settings.seed = 1; settings.seed <= 40; settings.seed++) {
            const wb_land land = open_land(shape, 0, 0);
            const float share = dry_share(heights_around(&land, 0, 0, 2000));
            if (share < 0.5F)
                fail_msg("shape %d, seed %d: %.2f is dry", (int)shape, (int)settings.seed, (double)share);
        }
    }
}

static void shapes_keep_to_the_land_share(void **state) {
    (void)state;
    for (wb_shape_kind shape = WB_SHAPE_POLYGONS; shape <= WB_SHAPE_PERLIN; shape++) {
        for (int fifths = 1; fifths <= 3; fifths += 2) {
            settings.terrain.land_share = 0.2F * (float)fifths;
            float dry = 0, room = 0;
            for (int32_t i = 1; i <= 12; i++) {
                const wb_land land = open_land(shape, i, -7);
                const int32_t size = settings.world.cell_size, step = 2 * size / (SIDE - 1);
                const int32_t x = land.outline.x + (int32_t)land.outline.own.x,
                              z = land.outline.z + (int32_t)land.outline.own.z;
                float inset[COUNT];
                wb_land_inset(&land, (wb_grid){x - size, z - size, step, SIDE, SIDE}, inset);
                for (int32_t n = 0; n < COUNT; n++)
                    room += inset[n] > -200;
                dry += COUNT * dry_share(heights_around(&land, x, z, size));
            }
            assert_float_equal(dry / room, settings.terrain.land_share, 0.1F);
        }
    }
}

static void a_sample_depends_on_its_column_alone(void **state) {
    (void)state;
    const int32_t radii[] = {20, 80, 140, 1280, 6000};
    for (wb_shape_kind shape = WB_SHAPE_ISLAND; shape <= WB_SHAPE_FLAT; shape++) {
        wb_land land = open_land(shape, 0, 0);
        for (int32_t k = 0; k < WB_COUNT(radii); k++) {
            land.isa = wb_isa_best();
            const float *together = heights_around(&land, 0, 0, radii[k]);
            land.isa = WB_ISA_BASELINE;
            for (int32_t n = 0, step = radii[k] / 20; n < COUNT; n += 13) {
                float alone, uplift;
                wb_land_sample(&land,
                               (wb_grid){n % SIDE * step - radii[k], n / SIDE * step - radii[k], 1, 1, 1},
                               &alone, &uplift, NULL);
                assert_true(alone == together[n]);
            }
        }
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, use_defaults, free_arena)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_filler_takes_pixels_whose_middles_are_inside),
        TEST(the_filler_follows_an_outline_that_crosses_itself),
        TEST(a_hill_falls_with_distance_and_a_pyramid_with_the_longer_offset),
        TEST(a_hill_stands_on_the_ground_at_its_centre_and_the_higher_wins),
        TEST(culling_mounds_changes_no_height),
        TEST(a_midpoint_is_the_mean_of_four_plus_a_shrinking_offset),
        TEST(tiles_made_apart_share_their_borders),
        TEST(skew_bends_heights_and_keeps_their_ends),
        TEST(perlin_noise_is_zero_at_corners_and_blends_their_slopes),
        TEST(there_is_one_island_of_the_set_size_and_it_is_high_in_the_middle),
        TEST(every_shape_has_land_near_the_origin),
        TEST(shapes_keep_to_the_land_share),
        TEST(a_sample_depends_on_its_column_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
