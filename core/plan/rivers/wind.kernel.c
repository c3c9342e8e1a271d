// Winding: noise moves a course from side to side, in short bends and long ones.
#include "core/math/hash.h"
#include "core/math/vector.h"
#include "core/plan/rivers/planes.h"

// Swings to each side once per unit of phase, each swing with a size of its own.
WB_INLINE vfloat swing(uint64_t key, vfloat phase) {
    const vint turn = v_floor(2 * phase), none = {0};
    const vfloat side = v_float((((turn + (int32_t)(key & 1)) & 1) << 1) - 1);
    const vfloat from = 0.4F + v_float((vint)v_hash(key, turn - 1, none)) * 0x1p-32F;
    const vfloat to = 0.4F + v_float((vint)v_hash(key, turn, none)) * 0x1p-32F;
    return side * v_lerp(-from, to, v_ease(0, 1, 2 * phase - v_float(turn)));
}

WB_INLINE vfloat wavelength_at(const wb_course_planes *course, int32_t i) {
    return 11 * v_load(course->bend_scale + i) - 22;
}

typedef struct {
    float *phase, *normal_x, *normal_z;
} bearings;

static void take_bearings(const wb_course_planes *course, bearings out) {
    for (int32_t i = 1; i + 1 < course->count; i += WB_LANES) {
        const vfloat along_x = v_load(course->home_x + i + 1) - v_load(course->home_x + i - 1);
        const vfloat along_z = v_load(course->home_z + i + 1) - v_load(course->home_z + i - 1);
        const vfloat span = v_sqrt(along_x * along_x + along_z * along_z) + 0.001F, per_span = 1 / span;
        v_store(out.phase + i, 0.5F * span / wavelength_at(course, i));
        v_store(out.normal_x + i, -along_z * per_span);
        v_store(out.normal_z + i, along_x * per_span);
    }
    float phase = 0;
    for (int32_t i = 1; i + 1 < course->count; i++)
        out.phase[i] = phase += out.phase[i];
    v_store(out.phase + course->count - 1, v_splat(0));
}

void WB_KERNEL(wb_wind)(const wb_course_planes *course, uint64_t key, float strength) {
    const bearings way = {course->spare[0], course->spare[1], course->spare[2]};
    const uint64_t pace = wb_key(key, "pace"), short_bends = wb_key(key, "short bends");
    const uint64_t long_bends = wb_key(key, "long bends"), softness = wb_key(key, "softness");
    take_bearings(course, way);
    for (int32_t i = 1; i + 1 < course->count; i += WB_LANES) {
        const vfloat steady = v_load(way.phase + i), phase = steady + 0.27F * swing(pace, 0.43F * steady);
        const vfloat freedom = v_load(course->freedom + i), index = v_float(i + v_lane_index());
        const vfloat brook =
            v_ease(6, 2, v_load(course->width + i)); // too small to meander, so it winds the more
        const vfloat bends =
            (0.2F + 0.04F * brook + (0.12F + 0.08F * brook) * freedom) * swing(short_bends, phase) +
            (0.3F + 0.44F * brook) * swing(long_bends, 0.37F * phase);
        const vfloat pinned = v_ease(0, 5, v_min(index, (float)(course->count - 1) - index));
        const vfloat shift = strength * pinned * v_min(wavelength_at(course, i), 45 + 60 * freedom) * bends;
        v_store(course->x + i, v_load(course->x + i) + v_load(way.normal_x + i) * shift);
        v_store(course->z + i, v_load(course->z + i) + v_load(way.normal_z + i) * shift);
        v_store(course->softness + i, v_min(v_splat(1), 0.82F + 0.4F * swing(softness, 0.21F * phase)));
    }
}
