// Eroded land has no pits, so lake basins are dug afterwards, as ice or a landslide would leave them.
#include "core/math/hash.h"
#include "core/math/scalar.h"
#include "core/plan/lattice.h"

enum { LARGEST_BASIN = 160 }; // nodes

// Whether a node is too close to the sea, another basin or lower land to hold water at `level`.
static bool would_leak(const wb_lattice *lattice, const uint8_t *dug, int32_t node, int32_t outlet,
                       float level) {
    for (int d = 0; d < WB_DIRECTIONS; d++) {
        const int32_t other = node + lattice->steps[d];
        if (dug[other] || (other != outlet && lattice->height[other] < level - 1.5F))
            return true;
    }
    return false;
}

// Floods the valleys above an outlet for about `length` blocks.
static void scoop(wb_lattice *lattice, uint8_t *dug, int32_t outlet, float length) {
    const float level = lattice->height[outlet];
    const float depth = length * (0.005F + 0.075F * lattice->uplift[outlet]);
    int32_t members[LARGEST_BASIN] = {outlet}, count = 1;
    for (int32_t i = 0; i < count; i++) {
        for (int d = 0; d < WB_DIRECTIONS && count < LARGEST_BASIN; d++) {
            const int32_t node = members[i] + lattice->steps[d];
            if (lattice->receiver[node] != members[i] ||
                (i == 0 && 2 * lattice->area[node] < lattice->area[outlet]))
                continue;
            const float cost =
                (lattice->height[node] - level) / depth + wb_node_distance(lattice, outlet, node) / length;
            if (cost < 1 && !would_leak(lattice, dug, node, outlet, level))
                members[count++] = node;
        }
    }
    for (int32_t i = 1; count > 2 && i < count; i++) {
        dug[members[i]] = true;
        lattice->height[members[i]] = wb_maxf(0.01F, level - 3 + 0.001F * (float)i);
    }
}

bool wb_scoop_basins(wb_lattice *lattice, const wb_land *land, wb_arena *arena) {
    uint8_t *dug = WB_TAKE(arena, uint8_t, lattice->count);
    if (!dug)
        return false;
    const uint64_t key = wb_key(land->key, "basins");
    const float least_discharge = 3 * land->settings->rivers.spring_area / WB_NODE_AREA_KM2;
    for (int32_t i = 0; i < lattice->land_count; i++) {
        const int32_t node = lattice->order[i];
        if (dug[node] || lattice->discharge[node] < least_discharge || lattice->height[node] < 3.5F)
            continue;
        wb_random random = {wb_hash2(key, node, 0)};
        if (wb_random_between(&random, 0, 1) >= 0.024F * lattice->rain[node] * land->settings->rivers.lakes)
            continue;
        const float size = wb_random_between(&random, 0, 1);
        scoop(lattice, dug, node, 230 + size * size * wb_minf(1100, 55 * sqrtf(lattice->area[node])));
    }
    return true;
}
