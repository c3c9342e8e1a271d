// Plain fractal simplex noise.
#include "core/math/hash.h"
#include "core/plan/shapes/coast.h"

static void sample_noise(wb_isa isa, const void *noise, wb_grid grid, float *out) {
    wb_noise_grid(isa, noise, grid, out);
}

static const void *prepare(const wb_land *land, wb_arena *arena) {
    const wb_noise_settings *settings = &land->settings->terrain.noise;
    const wb_noise noise = wb_noise_2d(wb_key(land->settings->seed, "simplex"), (float)settings->wavelength,
                                       settings->octaves, settings->persistence);
    return wb_coast_prepare_noise(land, sample_noise, &noise, arena);
}

const wb_shape wb_shape_simplex = {.prepare = prepare, .sample = wb_coast_sample, .detail = 1};
