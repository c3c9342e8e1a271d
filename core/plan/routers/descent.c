// From random sources to the lowest neighbour, until none is lower. The pit there becomes a lake.
#include "core/math/scalar.h"
#include "core/plan/routers/classic.h"

// WB_NO_NODE if none of the eight is lower than the node.
static int32_t lowest_neighbour(const wb_lattice *lattice, int32_t node) {
    int32_t lowest = node;
    for (int d = 0; d < WB_DIRECTIONS; d++)
        if (lattice->height[node + lattice->steps[d]] < lattice->height[lowest])
            lowest = node + lattice->steps[d];
    return lowest == node ? WB_NO_NODE : lowest;
}

// Fills the pit at the trail's head, and tells whether the water reached the pit's lowest pass.
static bool fill_pit(const wb_trail *trail) {
    wb_routes *routes = trail->routes;
    const int32_t pit = wb_trail_head(trail), lake = routes->lake_levels.count;
    const float brim = trail->lattice->filled[pit];
    wb_routes_add_lake(routes, pit, brim,
                       wb_floori(routes->land->settings->rivers.descent.lake_area / WB_NODE_AREA_KM2 + 0.5F));
    return routes->lake_levels.count > lake && routes->lake_levels.items[lake] >= brim;
}

// Leads the trail over the pass, to where descending cannot bring it back.
static void overflow(wb_trail *trail) {
    const wb_lattice *lattice = trail->lattice;
    const float brim = lattice->filled[wb_trail_head(trail)];
    do
        wb_trail_step(trail, lattice->receiver[wb_trail_head(trail)]);
    while (!wb_ends_routes(trail->routes, wb_trail_head(trail)) &&
           lattice->filled[wb_trail_head(trail)] >= brim);
}

void wb_descent_lay(wb_trail *trail, int32_t source) {
    const wb_routes *routes = trail->routes;
    if (lowest_neighbour(trail->lattice, source) == WB_NO_NODE)
        return;
    wb_trail_start(trail, source);
    for (int32_t at = source; !wb_ends_routes(routes, at) && routes->lake_at[at] < 0;
         at = wb_trail_head(trail)) {
        const int32_t next = lowest_neighbour(trail->lattice, at);
        if (next != WB_NO_NODE)
            wb_trail_step(trail, next);
        else if (fill_pit(trail) && routes->land->settings->rivers.descent.overflow)
            overflow(trail);
        else
            break;
    }
    wb_trail_lay(trail, false);
}

static void lay(void *trail, int32_t source) {
    wb_descent_lay(trail, source);
}

static bool route(wb_routes *routes) {
    wb_trail trail;
    return wb_trail_open(&trail, routes) && wb_lay_from_random_sources(routes, lay, &trail);
}

const wb_router wb_router_descent = {.route = route, .wander = 0.8F};
