// Downhill from region to region while that is possible. A trapped river heads for the nearest coast,
// and hammers down whatever is in its way.
#include "core/math/hash.h"
#include "core/math/scalar.h"
#include "core/plan/routers/classic.h"

enum { POINTS_PER_REGION = 6 };
#define HALF_REGION (0.5F * WB_NODE_SPACING)

// For the even directions.
static const float east_of[WB_DIRECTIONS] = {[0] = 1, [4] = -1},
                   south_of[WB_DIRECTIONS] = {[2] = 1, [6] = -1};

static int32_t squared_gap(int32_t width, int32_t from, int32_t to) {
    const int32_t east = to % width - from % width, south = to / width - from / width;
    return east * east + south * south;
}

int32_t *wb_steamroller_coasts(const wb_lattice *lattice, wb_arena *arena) {
    int32_t *coasts = WB_TAKE(arena, int32_t, lattice->count);
    const int32_t width = lattice->grid.width;
    // Down the lattice from the neighbours already passed, then back up it.
    for (int pass = 0; coasts && pass < 2; pass++) {
        for (int32_t i = 0; i < lattice->count; i++) {
            const int32_t node = pass ? lattice->count - 1 - i : i;
            if (wb_is_sea(lattice, node)) {
                coasts[node] = node;
                continue;
            }
            for (int d = pass ? 0 : 4; d < (pass ? 4 : 8); d++) {
                const int32_t coast = coasts[node + lattice->steps[d]];
                if (squared_gap(width, node, coast) < squared_gap(width, node, coasts[node]))
                    coasts[node] = coast;
            }
        }
    }
    return coasts;
}

// One of the four regions beside a node that lie lower, or WB_NO_NODE. Always taking the lowest would rule
// straight lines down every even slope, so each has a chance that grows with its drop. Water is never passed
// by.
static int32_t downhill_from(const wb_routes *routes, int32_t node) {
    const wb_lattice *lattice = routes->lattice;
    wb_random random = {wb_hash2(wb_key(routes->land->key, "downhill"), node, 0)};
    int32_t chosen = WB_NO_NODE;
    float total = 0;
    for (int d = 0; d < WB_DIRECTIONS; d += 2) {
        const int32_t other = node + lattice->steps[d];
        const float drop = lattice->height[node] - lattice->height[other];
        if (drop <= 0)
            continue;
        if (wb_ends_routes(routes, other))
            return other;
        const float chance = sqrtf(sqrtf(drop));
        total += chance;
        chosen = wb_random_between(&random, 0, total) <= chance ? other : chosen;
    }
    return chosen;
}

// The lowest of the four regions beside a node, among those that are nearer to `goal`.
static int32_t lowest_toward(const wb_lattice *lattice, int32_t node, int32_t goal) {
    const int32_t width = lattice->grid.width;
    int32_t lowest = WB_NO_NODE;
    for (int d = 0; d < WB_DIRECTIONS; d += 2) {
        const int32_t other = node + lattice->steps[d];
        if (squared_gap(width, other, goal) < squared_gap(width, node, goal) &&
            (lowest == WB_NO_NODE || lattice->height[other] < lattice->height[lowest]))
            lowest = other;
    }
    return lowest;
}

// Lowers a region to `level`, and those to its left and right part of the way.
static void hammer(wb_routes *routes, int32_t node, int32_t step, float level) {
    wb_lattice *lattice = routes->lattice;
    const int32_t valley = routes->land->settings->rivers.steamroller.valley;
    const int32_t sideways = step == 1 || step == -1 ? lattice->grid.width : 1;
    lattice->height[node] = level;
    for (int32_t side = -1; side <= 1; side += 2) {
        for (int32_t away = 1; away <= valley; away++) {
            const int32_t other = node + side * away * sideways;
            if (wb_ends_routes(routes, other))
                break;
            const float kept = (float)away / (float)(valley + 1);
            lattice->height[other] =
                wb_minf(lattice->height[other], wb_lerp(level, lattice->height[other], kept * kept));
        }
    }
}

// A river that is joined from lower down is hammered too, so that the water need not climb into it.
static void hammer_onward(wb_routes *routes, int32_t node, float level) {
    for (int32_t at = routes->point_at[node]; at >= 0; at = routes->points.items[at].next) {
        const int32_t next = routes->points.items[at].node;
        if (next == node)
            continue;
        if (routes->lattice->height[next] <= level)
            return;
        hammer(routes, next, next - node, level);
        node = next;
    }
}

// Each step either falls or nears the goal, which is kept until the next fall. So the walk ends.
static void walk(wb_trail *trail, const int32_t *coasts) {
    const wb_lattice *lattice = trail->lattice;
    int32_t goal = WB_NO_NODE, at = wb_trail_head(trail);
    while (!wb_ends_routes(trail->routes, at)) {
        const float level = lattice->height[at];
        int32_t next = downhill_from(trail->routes, at);
        if (next != WB_NO_NODE) {
            goal = WB_NO_NODE;
        } else {
            goal = goal == WB_NO_NODE ? coasts[at] : goal;
            next = lowest_toward(lattice, at, goal);
            hammer(trail->routes, next, next - at, level);
            hammer_onward(trail->routes, next, level);
        }
        wb_trail_step(trail, next);
        at = next;
    }
}

void wb_steamroller_curve(int in, int out, float along, float sway, float *x, float *z) {
    float forward = (2 * along - 1) * HALF_REGION, aside = sway * wb_sin_turns(along);
    int side = (in + 2) % WB_DIRECTIONS;
    if (out != in) {
        forward = (wb_sin_turns(0.25F * along) - 1) * HALF_REGION;
        aside = (1 - wb_cos_turns(0.25F * along)) * HALF_REGION;
        side = out;
    }
    *x = forward * east_of[in] + aside * east_of[side];
    *z = forward * south_of[in] + aside * south_of[side];
}

// A spring and a mouth or merge lie in the middle of their regions.
static void draw(const wb_trail *trail) {
    wb_routes *routes = trail->routes;
    const uint64_t key = wb_key(routes->land->key, "sway");
    wb_route_begin(routes, false);
    wb_route_add_node(routes, trail->nodes[0]);
    for (int32_t i = 1; i + 1 < trail->count; i++) {
        const int32_t column = trail->nodes[i] % trail->lattice->grid.width;
        const int32_t row = trail->nodes[i] / trail->lattice->grid.width;
        const float sway =
            routes->land->settings->rivers.steamroller.sway * wb_unit(wb_hash2(key, column, row));
        for (int32_t k = 0; k < POINTS_PER_REGION; k++) {
            float x, z;
            wb_steamroller_curve(wb_trail_direction(trail, i), wb_trail_direction(trail, i + 1),
                                 ((float)k + 0.5F) / POINTS_PER_REGION, sway, &x, &z);
            wb_route_add_point(routes, (float)(column * WB_NODE_SPACING) + x,
                               (float)(row * WB_NODE_SPACING) + z);
        }
    }
    wb_route_add_node(routes, wb_trail_head(trail));
    wb_route_end(routes);
}

void wb_steamroller_lay(wb_trail *trail, const int32_t *coasts, int32_t source) {
    wb_trail_start(trail, source);
    walk(trail, coasts);
    draw(trail);
}

typedef struct {
    wb_trail trail;
    const int32_t *coasts;
} steamroller;

static void lay(void *context, int32_t source) {
    steamroller *self = context;
    wb_steamroller_lay(&self->trail, self->coasts, source);
}

static bool route(wb_routes *routes) {
    steamroller self = {.coasts = wb_steamroller_coasts(routes->lattice, routes->arena)};
    return wb_trail_open(&self.trail, routes) && wb_lay_from_random_sources(routes, lay, &self) &&
           wb_flood(routes->lattice);
}

const wb_router wb_router_steamroller = {.route = route};
