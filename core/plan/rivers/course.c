#include "core/plan/rivers/course.h"

#include "core/math/hash.h"

static inline wb_course_point between(const wb_course_point *a, const wb_course_point *b, float t) {
    return (wb_course_point){
        wb_lerp(a->x, b->x, t),
        wb_lerp(a->z, b->z, t),
        wb_lerp(a->home_x, b->home_x, t),
        wb_lerp(a->home_z, b->home_z, t),
        wb_lerp(a->level, b->level, t),
        wb_lerp(a->area, b->area, t),
        wb_lerp(a->discharge, b->discharge, t),
        wb_lerp(a->width, b->width, t),
        wb_lerp(a->slope, b->slope, t),
        wb_lerp(a->freedom, b->freedom, t),
        wb_lerp(a->softness, b->softness, t),
    };
}

static void start_draft(wb_drafting *drafting, int32_t first) {
    drafting->spare.count = 0;
    for (int32_t i = 0; i <= first; i++)
        (void)WB_PUSH(drafting->arena, drafting->spare, drafting->course.items[i]);
}

static void adopt_draft(wb_drafting *drafting) {
    const wb_course old = drafting->course;
    if (!WB_PUSH(drafting->arena, drafting->spare, old.items[old.count - 1]) || drafting->arena->failed)
        return;
    drafting->course = drafting->spare;
    drafting->spare = old;
}

void wb_course_round_corners(wb_drafting *drafting) {
    for (int pass = 0; pass < 3; pass++) {
        const wb_course_point *points = drafting->course.items;
        start_draft(drafting, 0);
        for (int32_t i = 0; i + 1 < drafting->course.count; i++) {
            (void)WB_PUSH(drafting->arena, drafting->spare, between(&points[i], &points[i + 1], 0.25F));
            (void)WB_PUSH(drafting->arena, drafting->spare, between(&points[i], &points[i + 1], 0.75F));
        }
        adopt_draft(drafting);
    }
}

void wb_course_resample(wb_drafting *drafting, int32_t first) {
    const wb_course_point *points = drafting->course.items;
    const int32_t last = drafting->course.count - 1;
    start_draft(drafting, first);
    float ahead = wb_course_step(points[first].width);
    for (int32_t i = first; i < last; i++) {
        const float length = wb_course_gap(&points[i], &points[i + 1]);
        while (ahead < length) {
            (void)WB_PUSH(drafting->arena, drafting->spare,
                          between(&points[i], &points[i + 1], ahead / length));
            ahead += wb_course_step(points[i].width);
        }
        ahead -= length;
    }
    if (drafting->spare.count > first + 1 && ahead > 0.6F * wb_course_step(points[last].width))
        drafting->spare.count--;
    adopt_draft(drafting);
}

// Swings from side to side once per unit of phase, each swing with a size of its own.
typedef struct {
    wb_random random;
    float turn; // the phase at which it next turns back
    float from, to;
} swinger;

static inline float swing(swinger *self, float phase) {
    while (phase >= self->turn) {
        const float side = wb_floori(2 * self->turn) & 1 ? 1 : -1;
        self->from = self->to;
        self->to = side * wb_random_between(&self->random, -0.1F, 0.9F);
        self->turn += 0.5F;
    }
    return wb_lerp(self->to, self->from, wb_ease(0, 0.5F, self->turn - phase));
}

void wb_course_wind(wb_drafting *drafting, uint64_t key, float strength) {
    wb_course_point *points = drafting->course.items;
    const int32_t last = drafting->course.count - 1;
    swinger pace = {.random = {key}}, short_bends = {.random = {key + 1}}, long_bends = {.random = {key + 2}};
    swinger softness = {.random = {key + 3}};
    float phase = 0;
    for (int32_t i = 1; i < last; i++) {
        wb_course_point *point = &points[i];
        const float along_x = points[i + 1].home_x - points[i - 1].home_x;
        const float along_z = points[i + 1].home_z - points[i - 1].home_z;
        const float span = wb_length(along_x, along_z) + 0.001F;
        const float brook = wb_ease(6, 2, point->width); // too small to meander, so it winds the more
        const float wavelength = 11 * wb_bend_scale(point->width) - 22;
        phase += 0.5F * span / wavelength * (1 + 0.6F * swing(&pace, 0.43F * phase));
        const float bends =
            (0.2F + 0.04F * brook + (0.12F + 0.08F * brook) * point->freedom) * swing(&short_bends, phase) +
            (0.3F + 0.44F * brook) * swing(&long_bends, 0.37F * phase);
        point->softness = wb_minf(1, 0.82F + 0.4F * swing(&softness, 0.21F * phase));
        const float pinned = wb_ease(0, 5, (float)wb_mini(i, last - i));
        const float shift = strength * pinned * wb_minf(wavelength, 45 + 60 * point->freedom) * bends / span;
        point->x -= along_z * shift;
        point->z += along_x * shift;
    }
}

// On steep ground some bands of height gather their drop into falls, with a gorge below each.
void wb_course_add_falls(wb_drafting *drafting, uint64_t key) {
    static const float drops[] = {0, 0, 3, 4, 4, 6, 6, 12};
    for (int32_t i = 1; i < drafting->course.count; i++) {
        wb_course_point *point = &drafting->course.items[i];
        const float drop = drops[wb_hash2(key, wb_floori(point->level / 12), 0) % 8];
        if (drop > 0 && point->slope * wb_clampf(0.5F * point->width, 1, 5) > 0.02F + 0.006F * drop)
            point->level = drop * floorf(point->level / drop);
    }
}
