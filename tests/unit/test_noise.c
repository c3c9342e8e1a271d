#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "core/math/hash.h"
#include "core/math/heap.h"
#include "tests/scalar_noise.h"

#include <cmocka.h>

enum { COUNT = 4096 };
static int32_t xs[COUNT], ys[COUNT], zs[COUNT];
static float values[COUNT];

static void scatter(int32_t centre, int32_t spread) {
    wb_random random = {7};
    for (int32_t n = 0; n < COUNT; n++) {
        xs[n] = centre + wb_random_below(&random, spread);
        ys[n] = wb_random_below(&random, 1024);
        zs[n] = wb_random_below(&random, spread) - centre;
    }
}

static void every_kernel_gives_the_bits_of_scalar_code(void **state) {
    (void)state;
    const wb_noise flat = wb_noise_2d(1, 50, 1, 0.5F);
    const wb_octave solid = wb_octave_3d(2, 50, 20);
    scatter(-30000000, 60000000);
    for (wb_isa isa = WB_ISA_BASELINE; isa <= wb_isa_best(); isa++) {
        wb_noise_at(isa, &flat, xs, zs, COUNT, values);
        for (int32_t n = 0; n < COUNT; n++)
            assert_true(values[n] == scalar_simplex_2d(&flat.octaves[0], xs[n], zs[n]));
        wb_noise_3d_at(isa, &solid, xs, ys, zs, COUNT, values);
        for (int32_t n = 0; n < COUNT; n++)
            assert_true(values[n] == scalar_simplex_3d(&solid, xs[n], ys[n], zs[n]));
    }
}

static void far_noise_is_as_varied_and_as_smooth_as_near(void **state) {
    (void)state;
    const wb_noise noise = wb_noise_2d(3, 200, 1, 0.5F);
    const int32_t centres[] = {0, 29900000};
    for (int32_t c = 0; c < WB_COUNT(centres); c++) {
        scatter(centres[c], 50000);
        float power = 0;
        for (int32_t n = 0; n < COUNT; n++) {
            float pair[2];
            wb_noise_grid(wb_isa_best(), &noise, (wb_grid){xs[n], zs[n], 1, 2, 1}, pair);
            power += pair[0] * pair[0] / COUNT;
            assert_true(pair[0] != pair[1] && fabsf(pair[0] - pair[1]) < 0.05F);
        }
        assert_float_equal(sqrtf(power), 0.4, 0.05);
    }
}

static void the_heap_breaks_ties_by_index(void **state) {
    (void)state;
    const float priorities[] = {2, -1, 2, 0, -3, -1};
    const int32_t expected[] = {4, 1, 5, 3, 0, 2};
    uint64_t entries[6];
    wb_heap heap = {entries, 0};
    for (int32_t n = 5; n >= 0; n--)
        wb_heap_push(&heap, priorities[n], n);
    for (int32_t n = 0; n < 6; n++)
        assert_int_equal(wb_heap_pop(&heap), expected[n]);
}

static void the_sine_is_within_its_stated_error(void **state) {
    (void)state;
    for (int32_t n = -2000; n <= 2000; n++)
        assert_float_equal(wb_sin_turns((float)n / 1000), (float)sin(M_PI * n / 500), 0.0002);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_gives_the_bits_of_scalar_code),
        cmocka_unit_test(far_noise_is_as_varied_and_as_smooth_as_near),
        cmocka_unit_test(the_heap_breaks_ties_by_index),
        cmocka_unit_test(the_sine_is_within_its_stated_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
