// A course is one stretch of a route, drawn finely: from a spring, lake or fork to the next lake,
// the sea, or some way down the river that it joins.
#pragma once
#include "core/arena.h"
#include "core/math/scalar.h"
#include "core/plan/lattice.h"
#include "core/plan/rivers/planes.h"

typedef struct {
    float x, z;
    float home_x, home_z;  // where it lay before it wandered
    float level;           // of the water, not yet rounded down
    float area, discharge; // gained along this course so far, in nodes
    float width;
    float slope;
    float freedom;  // 1 on a flood plain, 0 between steep walls
    float softness; // of its banks, up to 1
} wb_course_point;

typedef WB_LIST(wb_course_point) wb_course;

// A loop that a meander cut off: part of the list of oxbow points.
typedef struct {
    int32_t first, count;
} wb_oxbow;

typedef struct {
    wb_arena *arena;
    wb_isa isa;
    wb_course_planes planes;
    wb_course course, spare;
    wb_course oxbow_points;
    WB_LIST(wb_oxbow) oxbows;
} wb_drafting;

static inline float wb_river_width(const wb_settings *settings, float discharge) {
    return wb_clampf(6.8F * settings->rivers.width * sqrtf(discharge * WB_NODE_AREA_KM2), 1.5F, 96);
}

// The length that sets the size of a river's bends, which come about fourteen of them apart.
static inline float wb_bend_scale(float width) {
    return wb_minf(4.5F + 0.55F * width, 32);
}

static inline float wb_course_step(float width) {
    return wb_maxf(0.62F * wb_bend_scale(width), 4.5F);
}

static inline float wb_course_gap(const wb_course_point *a, const wb_course_point *b) {
    return wb_length(b->x - a->x, b->z - a->z);
}

// Copies the course's points from `first` on into drafting->planes, and what a kernel changed back again.
bool wb_course_to_planes(wb_drafting *drafting, int32_t first);
void wb_course_from_planes(wb_drafting *drafting, int32_t first);

// Each of these rewrites drafting->course, which has two points or more, and keeps its ends in place.
void wb_course_round_corners(wb_drafting *drafting);
void wb_course_resample(wb_drafting *drafting,
                        int32_t first); // from there on, in steps that grow with the width
void wb_course_wind(wb_drafting *drafting, uint64_t key, float strength);
void wb_course_meander(wb_drafting *drafting, float strength);
void wb_course_add_falls(wb_drafting *drafting, uint64_t key);
