// Meanders by migration, after Howard and Knutson: a bank wears away where the current has been
// turning for a while, so bends grow, lean downstream, and at last cut themselves off.
#include "core/plan/rivers/course.h"

enum { ROUNDS = 6, SHORTEST_LOOP = 12, LONGEST_LOOP = 64, PINNED_POINTS = 6 };
#define NARROWEST 3.5F // streams below this width only wind

static bool make_room(wb_drafting *drafting, int32_t count) {
    wb_migration *migration = &drafting->migration;
    if (count + 2 * WB_MAX_LANES <= migration->capacity)
        return true;
    migration->capacity = 2 * (count + WB_MAX_LANES);
    float **planes[] = {&migration->x,        &migration->z,        &migration->scale,
                        &migration->speed,    &migration->push,     &migration->curvature,
                        &migration->upstream, &migration->normal_x, &migration->normal_z};
    for (int32_t i = 0; i < WB_COUNT(planes); i++)
        *planes[i] = WB_TAKE(drafting->arena, float, migration->capacity);
    return !drafting->arena->failed;
}

// One round of migration, for the points from `first` on.
static void migrate(wb_drafting *drafting, int32_t first) {
    wb_course_point *points = drafting->course.items + first;
    wb_migration *migration = &drafting->migration;
    const int32_t count = migration->count = drafting->course.count - first;
    if (drafting->arena->failed || !make_room(drafting, count))
        return;
    for (int32_t i = 0; i < count; i++) {
        const wb_course_point *point = &points[i];
        const float scale = wb_bend_scale(point->width), belt = scale * (0.9F + 5.6F * point->freedom);
        const float strayed = wb_length(point->x - point->home_x, point->z - point->home_z) / belt;
        migration->x[i] = point->x;
        migration->z[i] = point->z;
        migration->scale[i] = scale;
        migration->speed[i] = 0.3F * scale * point->softness * wb_ease(NARROWEST, 6, point->width) *
                              wb_ease(0, PINNED_POINTS, (float)wb_mini(i, count - 1 - i));
        migration->push[i] = 1.1F + 1.5F * wb_ease(1.4F, 0.5F, strayed);
    }
    WB_PICK(drafting->isa, wb_migrate)(migration);
    for (int32_t i = 1; i + 1 < count; i++) {
        points[i].x = migration->x[i];
        points[i].z = migration->z[i];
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

    const float neck = 1.5F * points[i].width + 4;
    const float per_step = 0.7F / wb_course_step(points[i].width);
    for (int32_t j = i + SHORTEST_LOOP; j < wb_mini(course->count, i + LONGEST_LOOP);) {
        const float gap = wb_course_gap(&points[i], &points[j]) - neck;
        if (gap < 0)
            return j;
        j += 1 + (int32_t)(gap * per_step); // it cannot close in faster than this
    }
    return i;
}

static void cut_off_loops(wb_drafting *drafting, int32_t first) {
    wb_course *course = &drafting->course;
    int32_t kept = first;
    for (int32_t i = first; i < course->count;) {
        const int32_t across = across_neck(course, i);
        if (across > i)
            keep_oxbow(drafting, &course->items[i], across - i);
        course->items[kept++] = course->items[i];
        i = wb_maxi(across, i + 1);
    }
    course->count = kept;
}

void wb_course_meander(wb_drafting *drafting, float strength) {
    int32_t first = 0;
    while (first < drafting->course.count && drafting->course.items[first].width < NARROWEST)
        first++;
    const int32_t rounds = (int32_t)(ROUNDS * strength + 0.5F);
    for (int32_t round = 0; round < rounds && drafting->course.count - first > 2; round++) {
        migrate(drafting, first);
        // Loops take a few rounds to close.
        if (round > 2)
            cut_off_loops(drafting, first);
        if (round % 2 || round + 1 == rounds)
            wb_course_resample(drafting, first);
    }
}
