// The weave is every river of a cell as one graph of short segments. Courses are laid into it one at
// a time, and each ends where it first touches one laid before. So no two cross and none runs in a ring.
#pragma once
#include "core/plan/rivers/course.h"
#include "core/plan/routes.h"

// A point, and the segment from it to `next`.
typedef struct {
    float x, z;
    int32_t next; // -1 where it ends in the sea or a lake
    int32_t fork; // the first vertex of a branch, at this same place, or -1
    int32_t lake; // the lake that it ends in or is the outlet of, or -1
    int32_t level;
    float area, discharge; // gained here; after wb_weave_accumulate, all that leaves along `next`
    float width, slope, freedom;
    float to_sea; // blocks to go, as far as the next lake
    int32_t inflows;
    bool starts; // the first of its course
    int32_t same_bucket;
    int32_t visit;
} wb_vertex;

typedef struct {
    bool wet;       // a river touches it
    int32_t outlet; // a vertex, or -1
    int32_t level;
} wb_weave_lake;

typedef struct {
    wb_arena *arena;
    const wb_lattice *lattice;
    WB_LIST(wb_vertex) vertices;
    int32_t *buckets; // for each node, the latest segment whose middle is nearest to it, or -1
    float longest;    // of the segments
    int32_t searches; // each marks the vertices that it visits with its own number
    wb_weave_lake *lakes;
    int32_t *order; // set by wb_weave_accumulate: the vertices, each before those that it feeds
    wb_drafting drafting;
} wb_weave;

// How a course begins and ends.
typedef struct {
    int32_t from_lake, to_lake; // or -1
    bool branch;
    bool open; // it stops short of any sea or lake, so it must touch a river
} wb_course_ends;

// Lays every route. False if the arena failed.
bool wb_weave_routes(wb_weave *weave, const wb_routes *routes, float wander);

// Lays drafting.course, and makes its levels fall or hold all the way. False if it found no end.
bool wb_weave_lay(wb_weave *weave, wb_course_ends ends);

// The first vertex of the segment nearest to a place, if it is within `reach`, else -1.
int32_t wb_weave_nearest(const wb_weave *weave, float x, float z, float reach);

// Sums area and discharge downstream, and sets widths from them.
bool wb_weave_accumulate(wb_weave *weave, const wb_settings *settings);

// The vertex that takes a vertex's water: the next, or a lake's outlet. -1 if there is none.
static inline int32_t wb_weave_downstream(const wb_weave *weave, int32_t vertex) {
    const wb_vertex *self = &weave->vertices.items[vertex];
    return self->next < 0 && self->lake >= 0 ? weave->lakes[self->lake].outlet : self->next;
}

// How many of a lake node's eight neighbours are in its lake.
static inline int32_t wb_lake_neighbours(const wb_routes *routes, int32_t node) {
    int32_t count = 0;
    for (int d = 0; d < WB_DIRECTIONS; d++)
        count += routes->lake_at[node + routes->lattice->steps[d]] == routes->lake_at[node];
    return count;
}

// Describes the weave as reaches, in memory taken from `keep`.
bool wb_weave_to_network(const wb_weave *weave, const wb_routes *routes, wb_network *network, wb_arena *keep);
