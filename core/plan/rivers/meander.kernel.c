// The inner loop of meandering: see meander.c.
#include "core/math/vector.h"
#include "core/plan/rivers/planes.h"

enum { STEPS = 6, PINNED_POINTS = 6 };

typedef struct {
    int32_t count;
    float *x, *z, *scale;
    float *speed, *push;
    float *curvature, *fading, *upstream, *normal_x, *normal_z;
} migration;

// Soft banks give way fastest, and a river that has strayed from its belt is pushed out less.
static void weigh_banks(const wb_course_planes *course, migration self) {
    for (int32_t i = 1; i + 1 < self.count; i += WB_LANES) {
        const vfloat scale = v_load(self.scale + i), index = v_float(i + v_lane_index());
        const vfloat dx = v_load(self.x + i) - v_load(course->home_x + i);
        const vfloat dz = v_load(self.z + i) - v_load(course->home_z + i);
        const vfloat strayed =
            v_sqrt(dx * dx + dz * dz) / (scale * (0.9F + 5.6F * v_load(course->freedom + i)));
        v_store(self.speed + i, 0.3F * scale * v_load(course->softness + i) *
                                    v_ease(WB_NARROWEST_MEANDER, 6, v_load(course->width + i)) *
                                    v_ease(0, PINNED_POINTS, v_min(index, (float)(self.count - 1) - index)));
        v_store(self.push + i, 1.1F + 1.5F * v_ease(1.4F, 0.5F, strayed));
    }
}

// Curvature is in units of the bend scale, and the normal points to the outside of the bend.
static void measure_bends(migration self) {
    for (int32_t i = 1; i + 1 < self.count; i += WB_LANES) {
        const vfloat x = v_load(self.x + i), z = v_load(self.z + i), scale = v_load(self.scale + i);
        const vfloat in_x = x - v_load(self.x + i - 1), in_z = z - v_load(self.z + i - 1);
        const vfloat out_x = v_load(self.x + i + 1) - x, out_z = v_load(self.z + i + 1) - z;
        const vfloat span_x = in_x + out_x, span_z = in_z + out_z;
        const vfloat span = v_sqrt(span_x * span_x + span_z * span_z) + 0.001F, per_span = 1 / span;
        const vfloat curvature =
            v_clamp(8 * scale * (in_x * out_z - in_z * out_x) * per_span * (per_span * per_span), -1, 1);
        const vfloat weight = span / (span + 2.9F * scale);
        v_store(self.curvature + i, curvature);
        v_store(self.normal_x + i, span_z * per_span);
        v_store(self.normal_z + i, -span_x * per_span);
        v_store(self.fading + i, 1 - weight);
        v_store(self.upstream + i, curvature * weight);
    }
}

// Averages the curvature over the last one and a half bend scales. Two points at a time halve the
// chain of sums that wait for each other.
static void average_upstream(migration self) {
    float average = 0;
    for (int32_t i = 1; i + 1 < self.count; i += 2) {
        const float fading = self.fading[i], next_fading = self.fading[i + 1];
        const float added = self.upstream[i], next_added = self.upstream[i + 1];
        self.upstream[i] = average * fading + added;
        self.upstream[i + 1] = average =
            average * (fading * next_fading) + (added * next_fading + next_added);
    }
}

static void move_banks(migration self) {
    for (int32_t i = 1; i + 1 < self.count; i += WB_LANES) {
        // Tight bends are pushed out less, so they round off instead of growing to a point.
        const vfloat upstream = v_load(self.upstream + i);
        const vfloat push = v_load(self.push + i) * upstream / (1 + 0.9F * v_abs(upstream));
        const vfloat shift = v_load(self.speed + i) * (push - v_load(self.curvature + i));
        const vint moves = i + v_lane_index() < self.count - 1;
        const vfloat x = v_load(self.x + i), z = v_load(self.z + i);
        v_store(self.x + i, v_select(moves, x + v_load(self.normal_x + i) * shift, x));
        v_store(self.z + i, v_select(moves, z + v_load(self.normal_z + i) * shift, z));
    }
}

void WB_KERNEL(wb_migrate)(const wb_course_planes *course) {
    float *const *spare = course->spare;
    const migration self = {course->count, course->x, course->z, course->bend_scale, spare[0], spare[1],
                            spare[2],      spare[3],  spare[4],  spare[5],           spare[6]};
    weigh_banks(course, self);
    for (int step = 0; step < STEPS; step++) {
        measure_bends(self);
        average_upstream(self);
        move_banks(self);
    }
}
