#include "core/math/noise_vector.h"

void WB_KERNEL(wb_noise_at)(const wb_noise *noise, const int32_t *x, const int32_t *z, int32_t count,
                            float *out) {
    for (int32_t k = 0; k < noise->count; k++) {
        const wb_octave octave = noise->octaves[k];
        for (int32_t i = 0; i < count; i += WB_LANES) {
            const vfloat value = v_simplex(&octave, v_load_int(x + i), v_load_int(z + i));
            v_store(out + i, k ? v_load(out + i) + value : value);
        }
    }
}

void WB_KERNEL(wb_noise_3d_at)(const wb_octave *octave, const int32_t *x, const int32_t *y, const int32_t *z,
                               int32_t count, float *out) {
    const wb_octave local = *octave; // out cannot alias a copy, so its fields stay in registers
    for (int32_t i = 0; i < count; i += WB_LANES)
        v_store(out + i, v_simplex_3d(&local, v_load_int(x + i), v_load_int(y + i), v_load_int(z + i)));
}

enum { STRETCH = 256 }; // samples of a row that are summed at a time

WB_INLINE void add_octave(wb_octave octave, wb_grid row, float *sums) {
    const vint x = row.x0 + v_lane_index() * row.step, z = v_splat_int(row.z0);
    const uint32_t stride = WB_LANES * (uint32_t)row.step;
    vuint u = v_axis_position(&octave, 0, x, z), v = v_axis_position(&octave, 1, x, z);
    for (int32_t i = 0; i < row.width; i += WB_LANES) {
        v_store(sums + i, v_load(sums + i) + v_simplex_at(&octave, u, v));
        u += stride * octave.per_x[0];
        v += stride * octave.per_x[1];
    }
}

void WB_KERNEL(wb_noise_grid)(const wb_noise *noise, wb_grid grid, float *out) {
    for (int32_t j = 0; j < grid.height; j++) {
        for (int32_t i = 0; i < grid.width; i += STRETCH) {
            const wb_grid row = {grid.x0 + i * grid.step, grid.z0 + j * grid.step, grid.step,
                                 wb_mini(STRETCH, grid.width - i), 1};
            float sums[STRETCH];
            for (int32_t n = 0; n < row.width; n += WB_LANES)
                v_store(sums + n, v_splat(-0.0F)); // adding to it changes no bit
            for (int32_t k = 0; k < noise->count; k++)
                add_octave(noise->octaves[k], row, sums);
            memcpy(out + j * grid.width + i, sums, (size_t)row.width * sizeof *out);
        }
    }
}
