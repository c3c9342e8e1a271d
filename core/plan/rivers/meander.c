// Meanders by migration, after Howard and Knutson: a bank wears away where the current has been
// turning for a while, so bends grow, lean downstream, and at last cut themselves off.
#include "core/plan/rivers/course.h"

enum { ROUNDS = 6, SHORTEST_LOOP = 12, LONGEST_LOOP = 64 };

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

// A neck is several points wide, so looking from every other one finds it.
static void cut_off_loops(wb_drafting *drafting, int32_t first) {
    wb_course *course = &drafting->course;
    int32_t kept = first;
    for (int32_t i = first; i < course->count; kept++) {
        const int32_t across = (i - first) % 2 ? i : across_neck(course, i);
        if (across > i)
            keep_oxbow(drafting, &course->items[i], across - i);
        if (kept < i)
            course->items[kept] = course->items[i];
        i = wb_maxi(across, i + 1);
    }
    course->count = kept;
}

void wb_course_meander(wb_drafting *drafting, float strength) {
    int32_t first = 0;
    while (first < drafting->course.count && drafting->course.items[first].width < WB_NARROWEST_MEANDER)
        first++;
    const int32_t rounds = (int32_t)(ROUNDS * strength + 0.5F);
    for (int32_t round = 0; round < rounds && drafting->course.count - first > 2; round++) {
        if (!wb_course_to_planes(drafting, first))
            return;
        WB_PICK(drafting->isa, wb_migrate)(&drafting->planes);
        wb_course_from_planes(drafting, first);
        // Loops take a few rounds to close.
        if (round > 2)
            cut_off_loops(drafting, first);
        if (round % 2 || round + 1 == rounds)
            wb_course_resample(drafting, first);
    }
}
