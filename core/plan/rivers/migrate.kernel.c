// The inner loop of meandering: see meander.c.
#include "core/math/vector.h"
#include "core/plan/rivers/course.h"

enum { STEPS = 6 };

// Curvature is in units of the bend scale, and the normal points to the outside of the bend.
static void measure_bends(const wb_migration *self) {
    for (int32_t i = 1; i + 1 < self->count; i += WB_LANES) {
        const vfloat x = v_load(self->x + i), z = v_load(self->z + i), scale = v_load(self->scale + i);
        const vfloat in_x = x - v_load(self->x + i - 1), in_z = z - v_load(self->z + i - 1);
        const vfloat out_x = v_load(self->x + i + 1) - x, out_z = v_load(self->z + i + 1) - z;
        const vfloat span_x = in_x + out_x, span_z = in_z + out_z;
        const vfloat span = v_sqrt(span_x * span_x + span_z * span_z) + 0.001F, per_span = 1 / span;
        v_store(self->curvature + i,
                v_clamp(8 * scale * (in_x * out_z - in_z * out_x) * per_span * per_span * per_span, -1, 1));
        v_store(self->normal_x + i, span_z * per_span);
        v_store(self->normal_z + i, -span_x * per_span);
        v_store(self->upstream + i, span / (span + 2.9F * scale));
    }
}

// Turns each point's weight into the curvature averaged over the last one and a half bend scales.
static void average_upstream(const wb_migration *self) {
    float average = 0;
    for (int32_t i = 1; i + 1 < self->count; i++)
        self->upstream[i] = average =
            average * (1 - self->upstream[i]) + self->curvature[i] * self->upstream[i];
}

static void move_banks(const wb_migration *self) {
    for (int32_t i = 1; i + 1 < self->count; i += WB_LANES) {
        // Tight bends are pushed out less, so they round off instead of growing to a point.
        const vfloat upstream = v_load(self->upstream + i);
        const vfloat push = v_load(self->push + i) * upstream / (1 + 0.9F * v_abs(upstream));
        const vfloat shift = v_load(self->speed + i) * (push - v_load(self->curvature + i));
        const vint moves = i + v_lane_index() < self->count - 1;
        const vfloat x = v_load(self->x + i), z = v_load(self->z + i);
        v_store(self->x + i, v_select(moves, x + v_load(self->normal_x + i) * shift, x));
        v_store(self->z + i, v_select(moves, z + v_load(self->normal_z + i) * shift, z));
    }
}

void WB_KERNEL(wb_migrate)(const wb_migration *migration) {
    for (int step = 0; step < STEPS; step++) {
        measure_bends(migration);
        average_upstream(migration);
        move_banks(migration);
    }
}
