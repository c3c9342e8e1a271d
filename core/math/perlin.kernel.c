#include "core/math/perlin.h"
#include "core/math/noise_vector.h"

WB_INLINE vfloat fade(vfloat t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
}

WB_INLINE vfloat slope_from(const wb_octave *octave, vuint u, vuint v, vfloat du, vfloat dv) {
    const vuint hash = v_corner_hash(octave->seed, u ^ (v >> 8));
    return v_float((vint)hash) * du + v_float((vint)(hash << 10)) * dv;
}

WB_INLINE vfloat perlin(const wb_octave *octave, vint x, vint z) {
    const v_axis u = v_axis_at(octave, 0, v_axis_position(octave, 0, x, z));
    const v_axis v = v_axis_at(octave, 1, v_axis_position(octave, 1, x, z));
    const vfloat du = u.fraction, dv = v.fraction;
    const vfloat near = v_lerp(slope_from(octave, u.low, v.low, du, dv),
                               slope_from(octave, u.high, v.low, du - 1, dv), fade(du));
    const vfloat far = v_lerp(slope_from(octave, u.low, v.high, du, dv - 1),
                              slope_from(octave, u.high, v.high, du - 1, dv - 1), fade(du));
    return v_lerp(near, far, fade(dv)) * (octave->gain * 2 * 0x1p-31F);
}

void WB_KERNEL(wb_perlin_grid)(const wb_noise *noise, wb_grid grid, float *out) {
    for (int32_t j = 0; j < grid.height; j++, out += grid.width) {
        const vint z = v_splat_int(grid.z0 + j * grid.step);
        for (int32_t i = 0; i < grid.width; i += WB_LANES) {
            vfloat sum = {0};
            for (int32_t k = 0; k < noise->count; k++)
                sum += perlin(&noise->octaves[k], grid.x0 + (i + v_lane_index()) * grid.step, z);
            memcpy(out + i, &sum, (size_t)wb_mini(WB_LANES, grid.width - i) * sizeof *out);
        }
    }
}
