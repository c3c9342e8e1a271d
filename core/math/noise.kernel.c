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

void WB_KERNEL(wb_noise_grid)(const wb_noise *noise, wb_grid grid, float *out) {
    for (int32_t j = 0; j < grid.height; j++, out += grid.width) {
        const vint z = v_splat_int(grid.z0 + j * grid.step);
        for (int32_t i = 0; i < grid.width; i += WB_LANES) {
            const vfloat values = v_noise(noise, grid.x0 + (i + v_lane_index()) * grid.step, z);
            if (i + WB_LANES <= grid.width)
                v_store(out + i, values);
            else
                memcpy(out + i, &values, (size_t)(grid.width - i) * sizeof *out);
        }
    }
}
