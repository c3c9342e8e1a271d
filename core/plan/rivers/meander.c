// Meanders by migration, after Howard and Knutson: a bank wears away where the current has been
// turning for a while, so bends grow, lean downstream, and at last cut themselves off.
#include "core/plan/rivers/course.h"

enum { STEPS = 46, STEPS_PER_RESAMPLING = 4, SHORTEST_LOOP = 12, LONGEST_LOOP = 64, PINNED_POINTS = 6 };
#define NARROWEST 3.5F // streams below this width only wind

static void migrate(wb_course_point *points, int32_t count) {
    float upstream = 0; // curvature, averaged over the last 1.5 widths
    float before_x = points[0].x, before_z = points[0].z;
    for (int32_t i = 1; i + 1 < count; i++) {
        wb_course_point *point = &points[i];
        const float in_x = point->x - before_x, in_z = point->z - before_z;
        const float out_x = points[i + 1].x - point->x, out_z = points[i + 1].z - point->z;
        before_x = point->x;
        before_z = point->z;
        if (point->width < NARROWEST)
            continue;
        const float width = wb_bend_scale(point->width);
        const float span = wb_length(in_x + out_x, in_z + out_z) + 0.001F;
        const float curvature =
            wb_clampf(8 * width * (in_x * out_z - in_z * out_x) / (span * span * span), -1, 1);
        upstream += (curvature - upstream) * span / (span + 2.9F * width);
        // To the outside of the bend.
        const float normal_x = (in_z + out_z) / span, normal_z = -(in_x + out_x) / span;
        const float belt = width * (0.9F + 5.6F * point->freedom);
        const float strayed = wb_length(point->x - point->home_x, point->z - point->home_z);
        // Tight bends and bends at the belt's edge are pushed out less, so they round off instead of
        // growing to a point.
        const float push = 2.6F * upstream / (1 + 0.9F * fabsf(upstream));
        const float room = wb_ease(1.4F * belt, 0.5F * belt, strayed);
        float shift = 0.3F * width * (push * (0.42F + 0.58F * room) - curvature) * point->softness;
        shift *=
            wb_ease(NARROWEST, 6, point->width) * wb_ease(0, PINNED_POINTS, (float)wb_mini(i, count - 1 - i));
        point->x += normal_x * shift;
        point->z += normal_z * shift;
    }
}

static void keep_oxbow(wb_drafting *drafting, const wb_course_point *loop, int32_t count) {
    (void)WB_PUSH(drafting->arena, drafting->oxbows, (wb_oxbow){drafting->oxbow_points.count, count});
    for (int32_t i = 0; i < count; i++)
        (void)WB_PUSH(drafting->arena, drafting->oxbow_points, loop[i]);
}

// The far side of a neck that starts at point i, or i if there is none.
static int32_t across_neck(const wb_course *course, int32_t i) {
    const wb_course_point *points = course->items;
    if (points[i].width < NARROWEST)
        return i;
    const float neck = 1.5F * points[i].width + 4;
    const float step = wb_course_step(points[i].width);
    for (int32_t j = i + SHORTEST_LOOP; j < wb_mini(course->count, i + LONGEST_LOOP);) {
        const float gap = wb_course_gap(&points[i], &points[j]) - neck;
        if (gap < 0)
            return j;
        j += 1 + (int32_t)(0.7F * gap / step); // it cannot close in faster than this
    }
    return i;
}

static void cut_off_loops(wb_drafting *drafting) {
    wb_course *course = &drafting->course;
    int32_t kept = 0;
    for (int32_t i = 0; i < course->count;) {
        const int32_t across = across_neck(course, i);
        if (across > i)
            keep_oxbow(drafting, &course->items[i], across - i);
        course->items[kept++] = course->items[i];
        i = wb_maxi(across, i + 1);
    }
    course->count = kept;
}

void wb_course_meander(wb_drafting *drafting, float strength) {
    if (drafting->course.items[drafting->course.count - 1].width < NARROWEST)
        return;
    const int32_t steps = (int32_t)(STEPS * strength);
    for (int32_t step = 1; step <= steps; step++) {
        migrate(drafting->course.items, drafting->course.count);
        if (step % STEPS_PER_RESAMPLING == 0) {
            cut_off_loops(drafting);
            wb_course_resample(drafting);
        }
    }
}
