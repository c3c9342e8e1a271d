// Plain fractal Perlin noise.
#include "core/math/perlin.h"

#include "core/math/hash.h"
#include "core/plan/shapes/coast.h"

static void sample_noise(wb_isa isa, const void *noise, wb_grid grid, float *out) {
    WB_PICK(isa, wb_perlin_grid)(noise, grid, out);
}

static const void *prepare(const wb_land *land, wb_arena *arena) {
    const wb_noise_settings *settings = &land->settings->terrain.noise;
    // A square lattice's features are larger than a simplex lattice's of the same spacing.
    const wb_noise noise =
        wb_noise_on_squares(wb_key(land->settings->seed, "perlin"), 0.65F * (float)settings->wavelength,
                            settings->octaves, settings->persistence);
    return wb_coast_prepare_noise(land, sample_noise, &noise, arena);
}

const wb_shape wb_shape_perlin = {.prepare = prepare, .sample = wb_coast_sample, .detail = 1};
