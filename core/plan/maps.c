// What a plan keeps of the lattice, for chunks and pictures to sample.
#include "core/math/hash.h"
#include "core/plan/plan.h"

// It goes down the lattice from the neighbours already passed, then back up it.
static void measure_to_coast(const wb_lattice *lattice, float *to_coast) {
    const int32_t count = lattice->group_count * WB_MAX_LANES, width = lattice->grid.width;
    for (int32_t i = 0; i < lattice->land_count; i++)
        to_coast[lattice->order[i]] = 1e5F;
    for (int32_t back = -1; back <= 1; back += 2) {
        for (int32_t i = 0; i < count; i++) {
            const int32_t node = wb_grouped_node(lattice, back < 0 ? i : count - 1 - i);
            const float *row = to_coast + node + back * width;
            const float slanting = wb_minf(row[-1], row[1]) + 1.4F * WB_NODE_SPACING;
            const float known = wb_minf(to_coast[node], wb_minf(slanting, row[0] + WB_NODE_SPACING));
            to_coast[node] = wb_minf(known, to_coast[node + back] + WB_NODE_SPACING);
        }
    }
}

// Reaches share a name if their water leaves by one mouth. `names` is 0 for those that have none yet.
static uint32_t name_of_reach(const wb_plan *plan, uint32_t *names, int32_t reach) {
    const wb_reach *reaches = plan->network.reaches;
    int32_t last = reach;
    while (!names[last] && reaches[last].to[0] >= 0)
        last = reaches[last].to[0];
    const wb_river_point *mouth = &plan->network.points[reaches[last].first + reaches[last].count - 1];
    const uint32_t name = names[last]
                              ? names[last]
                              : (uint32_t)wb_hash2(plan->land.key, (int32_t)mouth->x, (int32_t)mouth->z) | 1;
    for (; reach >= 0 && !names[reach]; reach = reaches[reach].to[0])
        names[reach] = name;
    return name;
}

// A node belongs with the river that passes it or, failing that, with its receiver.
static void name_basins(wb_plan *plan, const wb_lattice *lattice, uint32_t *names) {
    for (int32_t r = 0; r < plan->network.reach_count; r++) {
        const wb_reach *reach = &plan->network.reaches[r];
        const uint32_t name = name_of_reach(plan, names, r);
        for (int32_t at = reach->first; at < reach->first + reach->count; at += 4) {
            const int32_t node =
                wb_node_near(lattice, plan->network.points[at].x, plan->network.points[at].z);
            plan->basins[node] = wb_is_sea(lattice, node) ? 0 : name;
        }
    }
    for (int32_t i = 0; i < lattice->land_count; i++) {
        const int32_t node = lattice->order[i];
        const uint32_t below = plan->basins[lattice->receiver[node]];
        if (!plan->basins[node])
            plan->basins[node] = below ? below : (uint32_t)wb_hash2(plan->land.key, node, -2) | 1;
    }
}

// Chunks add an exact shape back themselves, so its relief holds only what the plan changed.
static const float *relief_heights(const wb_lattice *lattice, const wb_land *land, wb_arena *scratch) {
    if (!land->shape->exact)
        return lattice->height;
    float *heights = WB_TAKE(scratch, float, lattice->count);
    if (!heights)
        return NULL;
    wb_land_sample_exact(land, lattice->grid, heights);
    for (int32_t node = 0; node < lattice->count; node++)
        heights[node] = lattice->height[node] - lattice->share[node] * heights[node];
    return heights;
}

bool wb_plan_draw_maps(wb_plan *plan, const wb_lattice *lattice, wb_arena *scratch) {
    plan->nodes = lattice->grid;
    plan->relief_width = 2 * lattice->grid.width - 1;
    plan->relief_height = 2 * lattice->grid.height - 1;
    plan->relief = WB_TAKE(&plan->arena, float, plan->relief_width * plan->relief_height);
    plan->basins = WB_TAKE(&plan->arena, uint32_t, lattice->count);
    float *to_coast = WB_TAKE(&plan->arena, float, lattice->count);
    float *rows = WB_TAKE(scratch, float, 3 * plan->relief_width);
    uint32_t *names = WB_TAKE(scratch, uint32_t, plan->network.reach_count);
    const float *heights = relief_heights(lattice, &plan->land, scratch);
    if (plan->arena.failed || scratch->failed)
        return false;
    plan->height = lattice->height;
    plan->rain = lattice->rain;
    plan->uplift = lattice->uplift;
    plan->share = lattice->share;
    plan->to_coast = to_coast;
    measure_to_coast(lattice, to_coast);
    name_basins(plan, lattice, names);
    WB_PICK(lattice->isa, wb_draw_relief)(plan, lattice, heights, rows);
    return true;
}
