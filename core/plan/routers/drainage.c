// The default router: a stream wherever enough rain has gathered, down the steepest way.
#include "core/math/hash.h"
#include "core/math/heap.h"
#include "core/math/scalar.h"
#include "core/plan/routes.h"

enum { LONGEST_DISTRIBUTARY = 16 }; // nodes
#define SPRING_SHARE 0.12F          // of rivers.spring_area, gathered where a mountain stream rises
#define DELTA_DISCHARGE_KM2 5.0F

// From a node on a large river, a lesser arm to the sea, turned aside by `turns`.
static void add_distributary(wb_routes *routes, int32_t fork, int32_t mouth, float turns) {
    const wb_lattice *lattice = routes->lattice;
    const float scale = WB_NODE_SPACING / wb_node_distance(lattice, fork, mouth);
    const float seaward_x = (lattice->x[mouth] - lattice->x[fork]) * scale;
    const float seaward_z = (lattice->z[mouth] - lattice->z[fork]) * scale;
    float x[LONGEST_DISTRIBUTARY] = {lattice->x[fork]}, z[LONGEST_DISTRIBUTARY] = {lattice->z[fork]};
    for (int32_t count = 1; count < LONGEST_DISTRIBUTARY; count++) {
        x[count] = x[count - 1] + seaward_x * wb_cos_turns(turns) - seaward_z * wb_sin_turns(turns);
        z[count] = z[count - 1] + seaward_x * wb_sin_turns(turns) + seaward_z * wb_cos_turns(turns);
        turns *= 0.86F;
        const int32_t node = wb_node_near(lattice, x[count], z[count]);
        if (lattice->height[node] > lattice->height[fork] + 14 || (count > 1 && routes->point_at[node] >= 0))
            return;
        if (!wb_is_sea(lattice, node))
            continue;
        wb_route_begin(routes, true);
        for (int32_t i = 0; i <= count; i++)
            if (i != 1 || routes->point_at[wb_node_near(lattice, x[i], z[i])] < 0)
                wb_route_add_point(routes, x[i], z[i]);
        wb_route_end(routes);
        return;
    }
}

// Most large rivers split into a delta if the land lets them. The others keep one mouth, which widens into an
// estuary.
static void add_delta(wb_routes *routes, const int32_t *main_donor, int32_t last) {
    const wb_lattice *lattice = routes->lattice;
    wb_random random = {wb_hash2(wb_key(routes->land->key, "deltas"), last, 0)};
    if (lattice->discharge[last] * WB_NODE_AREA_KM2 < DELTA_DISCHARGE_KM2 || !wb_random_below(&random, 3))
        return;
    int32_t fork = last;
    float side = wb_random_below(&random, 2) ? 1 : -1;
    for (int32_t steps = 1; steps <= 8 && main_donor[fork] != WB_NO_NODE; steps++) {
        fork = main_donor[fork];
        if (steps < 3 || steps % 2 == 0 || lattice->height[fork] > 5)
            continue;
        add_distributary(routes, fork, lattice->receiver[last],
                         side * wb_random_between(&random, 0.12F, 0.19F));
        side = -side;
    }
}

// Routes the best-fed line of nodes that ends with `last`, from a spring high on its slope.
static void add_stem(wb_routes *routes, const int32_t *main_donor, int32_t last) {
    const wb_lattice *lattice = routes->lattice;
    int32_t node = last;
    while (main_donor[node] != WB_NO_NODE)
        node = main_donor[node];
    if (node == last)
        return;
    wb_route_begin(routes, false);
    for (; node != last; node = lattice->receiver[node])
        wb_route_add_node(routes, node);
    wb_route_add_node(routes, last);
    wb_route_add_node(routes, lattice->receiver[last]);
    wb_route_end(routes);
    if (wb_is_sea(lattice, lattice->receiver[last]))
        add_delta(routes, main_donor, last);
}

static bool route(wb_routes *routes) {
    wb_lattice *lattice = routes->lattice;
    int32_t *main_donor = WB_TAKE(routes->arena, int32_t, lattice->count);
    wb_heap stems = {WB_TAKE(routes->arena, uint64_t, lattice->land_count), 0};
    if (routes->arena->failed)
        return false;
    wb_accumulate(lattice);
    wb_routes_fill_pits(routes);
    const float least = routes->land->settings->rivers.spring_area / WB_NODE_AREA_KM2;
    for (int32_t i = 0; i < lattice->land_count; i++) {
        const int32_t node = lattice->order[i], receiver = lattice->receiver[node];
        main_donor[node] = WB_NO_NODE;
        // In hills a stream may rise at any node, but in a range that would put springs on the crests.
        const bool too_high = lattice->uplift[node] > 0.4F && lattice->discharge[node] < SPRING_SHARE * least;
        if (too_high || wb_is_sea(lattice, receiver))
            continue;
        if (main_donor[receiver] == WB_NO_NODE ||
            lattice->discharge[node] > lattice->discharge[main_donor[receiver]])
            main_donor[receiver] = node;
    }
    for (int32_t i = 0; i < lattice->land_count; i++) {
        const int32_t node = lattice->order[i], receiver = lattice->receiver[node];
        if (lattice->discharge[node] >= least &&
            (wb_is_sea(lattice, receiver) || main_donor[receiver] != node))
            wb_heap_push(&stems, -lattice->discharge[node], node);
    }
    while (stems.count)
        add_stem(routes, main_donor, wb_heap_pop(&stems));
    return !routes->arena->failed;
}

const wb_router wb_router_drainage = {.route = route, .wander = 1};
