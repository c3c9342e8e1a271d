// Fractal simplex noise on whole-block coordinates. Positions reach the noise lattice in wrapping
// fixed-point arithmetic, so land at the world's edge is as fine as land at the origin.
#pragma once
#include "core/math/grid.h"
#include "core/math/isa.h"

#include <stdint.h>

enum {
    WB_MAX_OCTAVES = 10,
    WB_MAX_LANES = 8, // kernels read and write arrays in whole vectors: round their sizes up to this
};

// A corner's hash starts from each of its cell coordinates times one of these.
static const uint32_t wb_axis_multipliers[3] = {0x9e3779b1U, 0x85ebca77U, 0xc2b2ae3dU};

// One layer of noise, turned and shifted at random so that no two share axes.
typedef struct {
    uint32_t per_x[3], per_y[3], per_z[3], offset[3]; // blocks to skewed lattice coordinates
    uint32_t seed;
    uint32_t fraction_mask; // the bits of a coordinate that lie within a cell
    uint32_t next_term[3];  // what a step to the next cell adds to an axis's term of the hash
    float fraction_unit;
    float cosine, sine; // of its turn
    float gain;
} wb_octave;

// Its values have a standard deviation near 0.4, and seldom leave [-1, 1].
typedef struct {
    int32_t count;
    wb_octave octaves[WB_MAX_OCTAVES];
} wb_noise;

// Each octave has about half the wavelength of the one before, and `persistence` times its gain.
wb_noise wb_noise_2d(uint64_t key, float wavelength, int32_t octaves, float persistence);
wb_noise wb_noise_on_squares(uint64_t key, float wavelength, int32_t octaves, float persistence); // Perlin's
wb_octave wb_octave_3d(uint64_t key, float wavelength, float vertical_wavelength);

void wb_noise_at(wb_isa isa, const wb_noise *noise, const int32_t *x, const int32_t *z, int32_t count,
                 float *out);
void wb_noise_3d_at(wb_isa isa, const wb_octave *octave, const int32_t *x, const int32_t *y, const int32_t *z,
                    int32_t count, float *out);
// Writes exactly the grid's samples.
void wb_noise_grid(wb_isa isa, const wb_noise *noise, wb_grid grid, float *out);

WB_DECLARE_KERNEL(void, wb_noise_at, const wb_noise *, const int32_t *, const int32_t *, int32_t, float *);
WB_DECLARE_KERNEL(void, wb_noise_3d_at, const wb_octave *, const int32_t *, const int32_t *, const int32_t *,
                  int32_t, float *);
WB_DECLARE_KERNEL(void, wb_noise_grid, const wb_noise *, wb_grid, float *);
