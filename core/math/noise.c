#include "core/math/noise.h"

#include "core/math/hash.h"
#include "core/math/scalar.h"

// Skews a turned and scaled basis onto the simplex lattice of 2 or 3 dimensions.
static wb_octave make_octave(uint64_t key, float wavelength, float vertical_wavelength, float skew) {
    wb_random random = {key};

    // About nine bits for each block's step: exact enough, and the lattice wraps only after millions.
    uint32_t cell = 1 << 9;
    while (cell < 1 << 24 && (float)(cell >> 9) < wavelength)
        cell *= 2;
    const float one = (float)cell;
    wb_octave octave = {.gain = 1, .fraction_mask = cell - 1, .fraction_unit = 1 / one};

    const float turn = wb_random_between(&random, 0, 1);
    octave.cosine = wb_cos_turns(turn);
    octave.sine = wb_sin_turns(turn);
    const float along = octave.cosine * one / wavelength, across = octave.sine * one / wavelength;
    const float up = vertical_wavelength > 0 ? one / vertical_wavelength : 0;
    const float per_x[3] = {along, -across, 0}, per_z[3] = {across, along, 0}, per_y[3] = {0, 0, up};
    for (int axis = 0; axis < 3; axis++) {
        octave.per_x[axis] = (uint32_t)wb_floori(per_x[axis] + skew * (along - across) + 0.5F);
        octave.per_z[axis] = (uint32_t)wb_floori(per_z[axis] + skew * (along + across) + 0.5F);
        octave.per_y[axis] = (uint32_t)wb_floori(per_y[axis] + skew * up + 0.5F);
        octave.next_term[axis] = cell * wb_axis_multipliers[axis];
        octave.offset[axis] = (uint32_t)wb_random_bits(&random);
    }
    octave.seed = (uint32_t)wb_random_bits(&random);
    return octave;
}

static wb_noise make_noise(uint64_t key, float wavelength, int32_t octaves, float persistence, float skew) {
    wb_noise noise = {.count = wb_clampi(octaves, 1, WB_MAX_OCTAVES)};
    float gain = 1, power = 0;
    for (int32_t i = 0; i < noise.count; i++) {
        noise.octaves[i] = make_octave(wb_hash2(key, i, 0), wb_maxf(wavelength, 1), 0, skew);
        noise.octaves[i].gain = gain;
        power += gain * gain;
        gain *= persistence;
        wavelength *= 0.49F;
    }
    for (int32_t i = 0; i < noise.count; i++)
        noise.octaves[i].gain /= sqrtf(power);
    return noise;
}

wb_noise wb_noise_2d(uint64_t key, float wavelength, int32_t octaves, float persistence) {
    return make_noise(key, wavelength, octaves, persistence, 0.36602540F);
}

wb_noise wb_noise_on_squares(uint64_t key, float wavelength, int32_t octaves, float persistence) {
    return make_noise(key, wavelength, octaves, persistence, 0);
}

wb_octave wb_octave_3d(uint64_t key, float wavelength, float vertical_wavelength) {
    return make_octave(key, wavelength, vertical_wavelength, 1.0F / 3);
}

void wb_noise_at(wb_isa isa, const wb_noise *noise, const int32_t *x, const int32_t *z, int32_t count,
                 float *out) {
    WB_PICK(isa, wb_noise_at)(noise, x, z, count, out);
}

void wb_noise_3d_at(wb_isa isa, const wb_octave *octave, const int32_t *x, const int32_t *y, const int32_t *z,
                    int32_t count, float *out) {
    WB_PICK(isa, wb_noise_3d_at)(octave, x, y, z, count, out);
}

void wb_noise_grid(wb_isa isa, const wb_noise *noise, wb_grid grid, float *out) {
    WB_PICK(isa, wb_noise_grid)(noise, grid, out);
}
