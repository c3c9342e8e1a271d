// Rivers that step in four directions, each time the way with the lowest score, and branch at their turns.
#include "core/math/hash.h"
#include "core/math/scalar.h"
#include "core/plan/routers/classic.h"

enum { FOUR_DIRECTIONS = 0x55, SHORTEST_BRANCH = 5 }; // nodes

int32_t wb_scored_score(const wb_scored_settings *settings, int32_t from, int32_t to, bool ahead) {
    const int32_t slope = to > from ? settings->uphill : to < from ? settings->downhill : 0;
    return to + slope + (ahead ? settings->ahead : 0);
}

static const wb_scored_settings *settings_of(const wb_trail *trail) {
    return &trail->routes->land->settings->rivers.scored;
}

// The highest ground that the river may step onto: a little above the lowest that its water has been.
static float ceiling_of(const wb_trail *trail) {
    return trail->level[trail->count - 1] + (float)settings_of(trail)->climb;
}

// The node behind has been seen, so a river never goes back. Of equal scores, the truly lower wins.
static int32_t best_step(const wb_trail *trail) {
    const wb_lattice *lattice = trail->lattice;
    const int32_t node = wb_trail_head(trail);
    const int heading = trail->count > 1 ? wb_trail_direction(trail, trail->count - 1) : -1;
    int32_t best = WB_NO_NODE, least = INT32_MAX;
    for (int d = 0; d < WB_DIRECTIONS; d += 2) {
        const int32_t other = node + lattice->steps[d];
        if (wb_trail_has_seen(trail, other) || lattice->height[other] > ceiling_of(trail))
            continue;
        const int32_t score = wb_scored_score(settings_of(trail), wb_floori(lattice->height[node]),
                                              wb_floori(lattice->height[other]), d == heading);
        if (score < least || (score == least && lattice->height[other] < lattice->height[best])) {
            least = score;
            best = other;
        }
    }
    return best;
}

typedef struct {
    int32_t route, node;
    int heading; // the way that the river ran before it turned
} turn;

typedef WB_LIST(turn) turn_list;

// Searches on from the trail's head and lays the river. The turns that are to branch join `turns`.
static void finish(wb_trail *trail, bool branch, turn_list *turns) {
    wb_routes *routes = trail->routes;
    const int32_t route = routes->routes.count;
    if (!wb_trail_search(trail, best_step, true))
        return;
    wb_trail_cut_corners(trail, FOUR_DIRECTIONS);
    if (branch && trail->count < SHORTEST_BRANCH)
        return;
    wb_trail_lay(trail, branch);
    const uint64_t key = wb_key(routes->land->key, "turns");
    for (int32_t i = 1; routes->routes.count > route && i + 1 < trail->count; i++) {
        const turn here = {route, trail->nodes[i], wb_trail_direction(trail, i)};
        if (here.heading != wb_trail_direction(trail, i + 1) &&
            wb_unit(wb_hash2(key, here.node, 0)) < settings_of(trail)->branching)
            (void)WB_PUSH(routes->arena, *turns, here);
    }
}

// A branch runs straight on where its parent turned, and may not come back beside the parent.
static void branch_from(wb_trail *trail, turn from, turn_list *turns) {
    const wb_routes *routes = trail->routes;
    const wb_lattice *lattice = trail->lattice;
    const wb_route parent = routes->routes.items[from.route];
    const int32_t first = from.node + lattice->steps[from.heading];
    wb_trail_start(trail, from.node);
    if (lattice->height[first] > ceiling_of(trail))
        return;
    for (int32_t at = parent.first; at < parent.first + parent.count; at++) {
        const int32_t node = routes->points.items[at].node;
        for (int d = 0; d < WB_DIRECTIONS && !wb_is_sea(lattice, node); d += 2)
            trail->seen[node + lattice->steps[d]] = trail->walk;
    }
    wb_trail_step(trail, first);
    finish(trail, true, turns);
}

void wb_scored_lay(wb_trail *trail, int32_t source) {
    turn_list turns = {0};
    wb_trail_start(trail, source);
    finish(trail, false, &turns);
    for (int32_t i = 0; i < turns.count; i++)
        branch_from(trail, turns.items[i], &turns);
}

static void lay(void *trail, int32_t source) {
    wb_scored_lay(trail, source);
}

static bool route(wb_routes *routes) {
    wb_trail trail;
    wb_routes_fill_pits(routes);
    return wb_trail_open(&trail, routes) && wb_lay_from_random_sources(routes, lay, &trail);
}

const wb_router wb_router_scored = {.route = route, .wander = 0.7F};
