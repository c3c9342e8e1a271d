// Fractal Perlin noise: a random slope at each corner of a square lattice, blended by a quintic.
#pragma once
#include "core/math/noise.h"

// The noise comes from wb_noise_on_squares. Writes exactly the grid's samples.
WB_DECLARE_KERNEL(void, wb_perlin_grid, const wb_noise *, wb_grid, float *);
