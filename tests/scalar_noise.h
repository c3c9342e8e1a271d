// The generator's simplex noise in plain scalar C, one sample at a time. The kernels must match it bit
// for bit, and their speed is measured against it.
#pragma once
#include "core/math/noise.h"
#include "core/math/scalar.h"

// A position's place in its lattice cell, and the cell's term of the hash.
typedef struct {
    float fraction;
    uint32_t term, step;
} scalar_axis;

static inline scalar_axis scalar_axis_at(const wb_octave *octave, int axis, int32_t x, int32_t y, int32_t z) {
    const uint32_t at = (uint32_t)x * octave->per_x[axis] + (uint32_t)y * octave->per_y[axis] +
                        (uint32_t)z * octave->per_z[axis] + octave->offset[axis];
    return (scalar_axis){(float)(int32_t)(at & octave->fraction_mask) * octave->fraction_unit,
                         (at & ~octave->fraction_mask) * wb_axis_multipliers[axis], octave->next_term[axis]};
}

static inline uint32_t scalar_end(scalar_axis axis, int far) {
    return axis.term + (far ? axis.step : 0);
}

static inline uint32_t scalar_hash(const wb_octave *octave, uint32_t terms) {
    terms ^= octave->seed;
    return (terms ^ terms >> 15) * 0x27d4eb2dU;
}

static inline float scalar_corner_2d(const wb_octave *octave, float dx, float dz, uint32_t u, uint32_t v) {
    const uint32_t hash = scalar_hash(octave, u ^ v >> 8);
    float weight = wb_maxf(0.5F - dx * dx - dz * dz, 0);
    weight *= weight;
    return weight * weight * ((float)(int32_t)hash * dx + (float)(int32_t)(hash << 10) * dz);
}

static inline float scalar_simplex_2d(const wb_octave *octave, int32_t x, int32_t z) {
    const float unskew = 0.21132487F;
    const scalar_axis u = scalar_axis_at(octave, 0, x, 0, z), v = scalar_axis_at(octave, 1, x, 0, z);
    const float shift = (u.fraction + v.fraction) * unskew, dx = u.fraction - shift, dz = v.fraction - shift;
    const int along_u = u.fraction > v.fraction;
    float sum = scalar_corner_2d(octave, dx, dz, u.term, v.term);
    sum += scalar_corner_2d(octave, dx + (unskew - (float)along_u), dz + (unskew - (float)!along_u),
                            scalar_end(u, along_u), scalar_end(v, !along_u));
    sum += scalar_corner_2d(octave, dx + (2 * unskew - 1), dz + (2 * unskew - 1), scalar_end(u, 1),
                            scalar_end(v, 1));
    return sum * (octave->gain * 90 * 0x1p-31F);
}

static inline float scalar_corner_3d(const wb_octave *octave, const scalar_axis axes[3],
                                     const float offset[3], float unskew, int far_u, int far_v, int far_w) {
    const float dx = offset[0] + unskew - (float)far_u, dz = offset[1] + unskew - (float)far_v,
                dy = offset[2] + unskew - (float)far_w;
    const uint32_t hash = scalar_hash(octave, scalar_end(axes[0], far_u) ^ scalar_end(axes[1], far_v) >> 4 ^
                                                  scalar_end(axes[2], far_w) >> 8);
    float weight = wb_maxf(0.5F - dx * dx - dz * dz - dy * dy, 0);
    weight *= weight;
    return weight * weight *
           ((float)(int32_t)hash * dx + (float)(int32_t)(hash << 7) * dz + (float)(int32_t)(hash << 14) * dy);
}

static inline float scalar_simplex_3d(const wb_octave *octave, int32_t x, int32_t y, int32_t z) {
    const scalar_axis axes[3] = {scalar_axis_at(octave, 0, x, y, z), scalar_axis_at(octave, 1, x, y, z),
                                 scalar_axis_at(octave, 2, x, y, z)};
    const float u = axes[0].fraction, v = axes[1].fraction, w = axes[2].fraction,
                shift = (u + v + w) * (1.0F / 6);
    const float offset[3] = {u - shift, v - shift, w - shift};
    const int uv = u >= v, vw = v >= w, uw = u >= w, vu = !uv, wv = !vw, wu = !uw;
    float sum = scalar_corner_3d(octave, axes, offset, 0, 0, 0, 0);
    sum += scalar_corner_3d(octave, axes, offset, 1.0F / 6, uv & uw, vu & vw, wu & wv);
    sum += scalar_corner_3d(octave, axes, offset, 2.0F / 6, uv | uw, vu | vw, wu | wv);
    sum += scalar_corner_3d(octave, axes, offset, 3.0F / 6, 1, 1, 1);
    return sum * (100 * 0x1p-31F);
}
