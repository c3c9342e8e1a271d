// Laying one course into the weave.
#include "core/plan/rivers/weave.h"

enum { MOST_DETOURS = 16, SHORTEST_BRANCH = 12, SHORTEST_STREAM = 8 }; // lengths are in vertices

// The buckets that may hold a segment within `reach` of a box.
typedef struct {
    int32_t first, columns, rows;
} bucket_range;

// As wb_node_near, on one axis.
static inline int32_t bucket_along(float position, int32_t count) {
    return (int32_t)wb_clampf(position / WB_NODE_SPACING + 0.5F, 1, (float)(count - 2));
}

static inline bucket_range buckets_near(const wb_weave *weave, float ax, float az, float bx, float bz,
                                        float reach) {
    const wb_grid *grid = &weave->lattice->grid;
    reach += 0.5F * weave->longest;
    const int32_t west = bucket_along(wb_minf(ax, bx) - reach, grid->width),
                  north = bucket_along(wb_minf(az, bz) - reach, grid->height);
    return (bucket_range){north * grid->width + west,
                          bucket_along(wb_maxf(ax, bx) + reach, grid->width) - west + 1,
                          bucket_along(wb_maxf(az, bz) + reach, grid->height) - north + 1};
}

static int32_t *bucket_of(const wb_weave *weave, const wb_vertex *from) {
    const wb_vertex *to = &weave->vertices.items[from->next];
    return &weave->buckets[wb_node_near(weave->lattice, 0.5F * (from->x + to->x), 0.5F * (from->z + to->z))];
}

static void link_vertices(wb_weave *weave, int32_t from, int32_t to) {
    wb_vertex *start = &weave->vertices.items[from];
    const wb_vertex *end = &weave->vertices.items[to];
    start->next = to;
    int32_t *bucket = bucket_of(weave, start);
    start->same_bucket = *bucket;
    *bucket = from;
    weave->longest = wb_maxf(weave->longest, wb_length(end->x - start->x, end->z - start->z));
}

// Takes back the latest segments, so that `vertex` is the last one and leads nowhere.
static void unlay_after(wb_weave *weave, int32_t vertex) {
    for (int32_t at = weave->vertices.count - 1; at >= vertex; at--) {
        wb_vertex *undone = &weave->vertices.items[at];
        if (undone->next >= 0)
            *bucket_of(weave, undone) = undone->same_bucket;
        undone->next = -1;
    }
    weave->vertices.count = vertex + 1;
}

static float distance_to_segment(const wb_vertex *a, const wb_vertex *b, float x, float z) {
    const float dx = b->x - a->x, dz = b->z - a->z;
    const float t = wb_clampf(((x - a->x) * dx + (z - a->z) * dz) / (dx * dx + dz * dz + 1e-6F), 0, 1);
    return wb_length(x - a->x - t * dx, z - a->z - t * dz);
}

// As wb_weave_nearest, among the segments before `limit`.
static int32_t nearest_before(const wb_weave *weave, float x, float z, float reach, int32_t limit) {
    const wb_vertex *vertices = weave->vertices.items;
    const bucket_range range = buckets_near(weave, x, z, x, z, reach);
    int32_t nearest = -1;
    for (int32_t row = 0; row < range.rows; row++) {
        for (int32_t column = 0; column < range.columns; column++) {
            int32_t at = weave->buckets[range.first + row * weave->lattice->grid.width + column];
            for (; at >= 0; at = vertices[at].same_bucket) {
                const float distance =
                    at < limit ? distance_to_segment(&vertices[at], &vertices[vertices[at].next], x, z)
                               : reach;
                nearest = distance < reach ? at : nearest;
                reach = wb_minf(distance, reach);
            }
        }
    }
    return nearest;
}

int32_t wb_weave_nearest(const wb_weave *weave, float x, float z, float reach) {
    return nearest_before(weave, x, z, reach, weave->vertices.count);
}

static bool same_place(const wb_vertex *a, const wb_vertex *b) {
    return a->x == b->x && a->z == b->z;
}

static double side_of(const wb_vertex *a, const wb_vertex *b, const wb_vertex *point) {
    return ((double)b->x - a->x) * ((double)point->z - a->z) -
           ((double)b->z - a->z) * ((double)point->x - a->x);
}

// How far along a-b it crosses c-d, or 2 if it does not. Sharing an end is no crossing.
static double crossing(const wb_vertex *a, const wb_vertex *b, const wb_vertex *c, const wb_vertex *d) {
    const double from = side_of(c, d, a), to = side_of(c, d, b);
    if (from * to > 0 || from == to || side_of(a, b, c) * side_of(a, b, d) > 0)
        return 2;
    if (same_place(a, c) || same_place(a, d) || same_place(b, c) || same_place(b, d))
        return 2;
    return from / (from - to);
}

static int32_t first_crossed(const wb_weave *weave, const wb_vertex *from, const wb_vertex *to) {
    const wb_vertex *vertices = weave->vertices.items;
    const bucket_range range = buckets_near(weave, from->x, from->z, to->x, to->z, 0);
    const float west = wb_minf(from->x, to->x), east = wb_maxf(from->x, to->x);
    const float north = wb_minf(from->z, to->z), south = wb_maxf(from->z, to->z);
    int32_t first = -1;
    double soonest = 2;
    for (int32_t row = 0; row < range.rows; row++) {
        for (int32_t column = 0; column < range.columns; column++) {
            int32_t at = weave->buckets[range.first + row * weave->lattice->grid.width + column];
            for (; at >= 0; at = vertices[at].same_bucket) {
                const wb_vertex *a = &vertices[at], *b = &vertices[a->next];
                const float apart =
                    wb_maxf(wb_maxf(west - wb_maxf(a->x, b->x), wb_minf(a->x, b->x) - east),
                            wb_maxf(north - wb_maxf(a->z, b->z), wb_minf(a->z, b->z) - south));
                if (apart > 0)
                    continue;
                const double along = crossing(from, to, a, b);
                first = along < soonest ? at : first;
                soonest = along < soonest ? along : soonest;
            }
        }
    }
    return first;
}

// Until a course is complete, a vertex's area and discharge are running totals.
static wb_vertex vertex_at(const wb_course_point *point) {
    return (wb_vertex){.x = point->x,
                       .z = point->z,
                       .next = -1,
                       .fork = -1,
                       .lake = -1,
                       .level = wb_floori(point->level),
                       .area = point->area,
                       .discharge = point->discharge,
                       .width = point->width,
                       .slope = point->slope,
                       .freedom = point->freedom};
}

static float clearance(const wb_course_point *point) {
    return 7 + wb_minf(0.5F * point->width, 6);
}

typedef enum { GOES_ON, JOINED, STUCK } progress;

// Extends the course that begins at vertex `first` toward a point.
static progress advance(wb_weave *weave, int32_t first, const wb_course_point *point, float reach) {
    const wb_vertex fresh = vertex_at(point);
    const int32_t near = reach > 0 ? nearest_before(weave, point->x, point->z, reach, first) : -1;
    int32_t joined = near < 0 ? -1 : weave->vertices.items[near].next;
    for (int detour = 0; detour < MOST_DETOURS; detour++) {
        const wb_vertex *vertices = weave->vertices.items;
        const int32_t last = weave->vertices.count - 1;
        const int32_t crossed =
            first_crossed(weave, &vertices[last], joined < 0 ? &fresh : &vertices[joined]);
        if (crossed >= first) {
            unlay_after(weave, crossed); // it has tied a knot in itself
        } else if (crossed >= 0) {
            joined = detour % 2 ? crossed : vertices[crossed].next;
        } else if (joined >= 0) {
            link_vertices(weave, last, joined);
            return JOINED;
        } else if (WB_PUSH(weave->arena, weave->vertices, fresh)) {
            link_vertices(weave, last, last + 1);
            return GOES_ON;
        }
    }
    return STUCK;
}

// Whether water from one vertex gets to another.
static bool feeds(wb_weave *weave, int32_t from, int32_t to) {
    const int32_t mark = ++weave->searches;
    WB_LIST(int32_t) forks = {0};
    for (int32_t at = from; at != to;) {
        if (at >= 0 && weave->vertices.items[at].visit != mark) {
            weave->vertices.items[at].visit = mark;
            if (weave->vertices.items[at].fork >= 0)
                (void)WB_PUSH(weave->arena, forks, weave->vertices.items[at].fork);
            at = wb_weave_downstream(weave, at);
        } else if (forks.count) {
            at = forks.items[--forks.count];
        } else {
            return false;
        }
    }
    return true;
}

// The one level step: a course cuts through every rise, and stays as high as the water that it ends in.
static void make_levels_fall(wb_weave *weave, int32_t first, int32_t end_level) {
    int32_t level = weave->vertices.items[first].level;
    for (int32_t at = first; at < weave->vertices.count; at++) {
        wb_vertex *vertex = &weave->vertices.items[at];
        level = wb_mini(level, vertex->level);
        vertex->level = wb_maxi(level, end_level);
    }
}

// Turns running totals into gains. What the course would have gained further on is gained at its end.
static void settle_gains(wb_weave *weave, int32_t first) {
    const wb_course *course = &weave->drafting.course;
    wb_vertex *vertices = weave->vertices.items;
    vertices[weave->vertices.count - 1].area = course->items[course->count - 1].area;
    vertices[weave->vertices.count - 1].discharge = course->items[course->count - 1].discharge;
    for (int32_t at = weave->vertices.count - 1; at > first; at--) {
        vertices[at].area = wb_maxf(0, vertices[at].area - vertices[at - 1].area);
        vertices[at].discharge = wb_maxf(0, vertices[at].discharge - vertices[at - 1].discharge);
    }
}

// Checks the end of a course that was laid from `first`, and ties it in. `parent` is where it branches.
static bool tie_in(wb_weave *weave, int32_t first, int32_t parent, wb_course_ends ends) {
    wb_vertex *vertices = weave->vertices.items, *last = &vertices[weave->vertices.count - 1];
    const int32_t length = weave->vertices.count - first;
    int32_t end_level = 0, onward = last->next;
    if (last->next >= 0) {
        end_level = vertices[last->next].level;
    } else if (ends.to_lake >= 0) {
        end_level = weave->lakes[ends.to_lake].level;
        onward = weave->lakes[ends.to_lake].outlet;
    }
    if (parent >= 0 &&
        (length < SHORTEST_BRANCH || end_level > vertices[parent].level || feeds(weave, onward, parent)))
        return false;
    if (last->next >= 0 && ends.from_lake < 0 && length < SHORTEST_STREAM)
        return false;

    if (last->next < 0) {
        last->level = end_level;
        last->lake = ends.to_lake;
        if (ends.to_lake >= 0)
            weave->lakes[ends.to_lake].wet = true;
    }
    make_levels_fall(weave, first, end_level);
    settle_gains(weave, first);
    if (parent >= 0)
        vertices[parent].fork = first;
    if (ends.from_lake >= 0) {
        vertices[first].lake = ends.from_lake;
        weave->lakes[ends.from_lake] = (wb_weave_lake){true, first, vertices[first].level};
    }
    return true;
}

bool wb_weave_lay(wb_weave *weave, wb_course_ends ends) {
    const wb_course *course = &weave->drafting.course;
    const int32_t first = weave->vertices.count;
    wb_vertex start = vertex_at(&course->items[0]);
    start.starts = true;
    int32_t parent = -1, at = 1;
    float leaving = 0; // within this distance of its start, a branch may lie close to its parent
    if (ends.branch) {
        parent = wb_weave_nearest(weave, start.x, start.z, 2 * WB_NODE_SPACING);
        if (parent < 0 || weave->vertices.items[parent].fork >= 0 || weave->vertices.items[parent].starts)
            return true;
        start.x = weave->vertices.items[parent].x;
        start.z = weave->vertices.items[parent].z;
        start.level = weave->vertices.items[parent].level;
        leaving = 40;
    }
    if (!WB_PUSH(weave->arena, weave->vertices, start))
        return true;
    // A branch was drawn from where its parent lay before it meandered, so its start is eased over.
    const float moved_x = start.x - course->items[0].x, moved_z = start.z - course->items[0].z;
    progress state = GOES_ON;
    for (; state == GOES_ON && at < course->count; at++) {
        wb_course_point point = course->items[at];
        const float moved = wb_ease((float)wb_mini(course->count - 1, 40), 0, (float)at);
        point.x += moved_x * moved;
        point.z += moved_z * moved;
        const bool left = wb_length(point.x - start.x, point.z - start.z) >= leaving;
        state = advance(weave, first, &point, left ? clearance(&point) : 0);
    }
    const bool ran_out = state == GOES_ON && ends.open;
    if (state == STUCK || ran_out || !tie_in(weave, first, parent, ends)) {
        unlay_after(weave, first);
        weave->vertices.count = first;
    }
    return !ran_out;
}
