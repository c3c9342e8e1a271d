#include "core/plan/lattice.h"

#include "core/math/hash.h"
#include "core/math/scalar.h"

enum { SCAN_SIDE = 73, SEA_RINGS = 2 };

// A grid of nodes around every part of the cell that may hold land, aligned with all other cells'.
static wb_grid bounds_of(const wb_land *land) {
    const int32_t step = land->cells->size / 24;
    const wb_grid scan = {land->outline.x + (int32_t)land->outline.own.x - SCAN_SIDE / 2 * step,
                          land->outline.z + (int32_t)land->outline.own.z - SCAN_SIDE / 2 * step, step,
                          SCAN_SIDE, SCAN_SIDE};
    float inset[SCAN_SIDE * SCAN_SIDE];
    wb_land_inset(land, scan, inset);
    int32_t west = SCAN_SIDE, east = -1, north = SCAN_SIDE, south = -1;
    for (int32_t n = 0; n < SCAN_SIDE * SCAN_SIDE; n++) {
        if (inset[n] < 0)
            continue;
        west = wb_mini(west, n % SCAN_SIDE);
        east = wb_maxi(east, n % SCAN_SIDE);
        north = wb_mini(north, n / SCAN_SIDE);
        south = wb_maxi(south, n / SCAN_SIDE);
    }
    if (east < 0)
        west = east = north = south = SCAN_SIDE / 2;
    const int32_t margin = step + (SEA_RINGS + 2) * WB_NODE_SPACING;
    return (wb_grid){
        wb_floor_div(scan.x0 + west * step - margin, WB_NODE_SPACING) * WB_NODE_SPACING,
        wb_floor_div(scan.z0 + north * step - margin, WB_NODE_SPACING) * WB_NODE_SPACING,
        WB_NODE_SPACING,
        ((east - west) * step + 2 * margin) / WB_NODE_SPACING + 2,
        ((south - north) * step + 2 * margin) / WB_NODE_SPACING + 2,
    };
}

static void place_nodes(wb_lattice *lattice, const wb_land *land) {
    const wb_grid grid = lattice->grid;
    const float jitter = land->shape->exact ? 0 : 2 * land->settings->terrain.jitter;
    const uint64_t key = wb_key(land->key, "nodes");
    for (int32_t j = 0, node = 0; j < grid.height; j++) {
        for (int32_t i = 0; i < grid.width; i++, node++) {
            const uint64_t hash = wb_mix64(key + (uint64_t)node * 0x9e3779b97f4a7c15U);
            lattice->x[node] = ((float)i + jitter * (wb_unit(hash) - 0.5F)) * WB_NODE_SPACING;
            lattice->z[node] = ((float)j + jitter * (wb_unit(hash << 24) - 0.5F)) * WB_NODE_SPACING;
            // With no jitter the diagonals tie, so a spare bit settles it.
            lattice->links[node] = (uint8_t)(hash & 1);
            if (wb_mini(wb_mini(i, grid.width - 1 - i), wb_mini(j, grid.height - 1 - j)) < SEA_RINGS)
                lattice->height[node] = wb_minf(lattice->height[node], -2);
        }
    }
}

static void link_nodes(wb_lattice *lattice) {
    const int32_t width = lattice->grid.width;
    // Backward, so that each square reads its corner's spare bit before any link is written there.
    for (int32_t node = lattice->count - 1; node >= 0; node--) {
        const bool tie_falls = lattice->links[node];
        lattice->links[node] = 0x55;
        if (node % width == width - 1 || node + width >= lattice->count)
            continue;
        const float falling = wb_node_distance(lattice, node, node + width + 1);
        const float rising = wb_node_distance(lattice, node + 1, node + width);
        if (falling < rising || (falling == rising && tie_falls)) {
            lattice->links[node] |= 1 << 1;
            lattice->links[node + width + 1] |= 1 << 5;
        } else {
            lattice->links[node + 1] |= 1 << 3;
            lattice->links[node + width] |= 1 << 7;
        }
    }
}

bool wb_lattice_make(wb_lattice *lattice, const wb_land *land, wb_arena *arena) {
    const wb_grid grid = bounds_of(land);
    const int32_t width = grid.width, count = width * grid.height;
    *lattice = (wb_lattice){
        .grid = grid,
        .count = count,
        .steps = {1, width + 1, width, width - 1, -1, -width - 1, -width, -width + 1},
    };
    float **planes[] = {&lattice->x,      &lattice->z,     &lattice->height,
                        &lattice->uplift, &lattice->share, &lattice->rain,
                        &lattice->filled, &lattice->area,  &lattice->discharge};
    for (int32_t i = 0; i < WB_COUNT(planes); i++)
        *planes[i] = WB_TAKE(arena, float, count);
    lattice->links = WB_TAKE(arena, uint8_t, count);
    lattice->order = WB_TAKE(arena, int32_t, count);
    lattice->receiver = WB_TAKE(arena, int32_t, count);
    if (arena->failed)
        return false;
    wb_land_sample(land, grid, lattice->height, lattice->uplift, lattice->share);
    place_nodes(lattice, land);
    link_nodes(lattice);
    return true;
}

int32_t wb_node_near(const wb_lattice *lattice, float x, float z) {
    const int32_t i = wb_clampi(wb_floori(x / WB_NODE_SPACING + 0.5F), 1, lattice->grid.width - 2);
    const int32_t j = wb_clampi(wb_floori(z / WB_NODE_SPACING + 0.5F), 1, lattice->grid.height - 2);
    return j * lattice->grid.width + i;
}
