#include "core/plan/lattice.h"

#include "core/math/hash.h"
#include "core/math/scalar.h"

#include <string.h>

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
        }
    }
}

static void sink_rim(wb_lattice *lattice) {
    const wb_grid grid = lattice->grid;
    for (int32_t j = 0; j < grid.height; j++) {
        float *row = lattice->height + j * grid.width;
        const int32_t depth = wb_mini(j, grid.height - 1 - j) < SEA_RINGS ? grid.width : SEA_RINGS;
        for (int32_t i = 0; i < depth; i++) {
            row[i] = wb_minf(row[i], -2);
            row[grid.width - 1 - i] = wb_minf(row[grid.width - 1 - i], -2);
        }
    }
}

static void link_nodes(wb_lattice *lattice) {
    enum { AXES = 0x55 };
    const int32_t width = lattice->grid.width;
    uint8_t *links = lattice->links;
    memset(links + lattice->count - width, AXES, (size_t)width);
    // Backward, so that each square reads its corner's spare bit before any link is written there.
    for (int32_t row = lattice->count - 2 * width; row >= 0; row -= width) {
        links[row + width - 1] = AXES;
        for (int32_t node = row + width - 2; node >= row; node--) {
            const float falling = wb_node_distance_squared(lattice, node, node + width + 1);
            const float rising = wb_node_distance_squared(lattice, node + 1, node + width);
            const unsigned falls = (falling < rising) | ((falling == rising) & links[node]), rises = !falls;
            links[node] = (uint8_t)(AXES | falls << 1);
            links[node + 1] |= (uint8_t)(rises << 3);
            links[node + width + 1] |= (uint8_t)(falls << 5);
            links[node + width] |= (uint8_t)(rises << 7);
        }
    }
}

bool wb_lattice_open(wb_lattice *lattice, wb_grid grid, wb_isa isa, wb_arena *keep, wb_arena *scratch) {
    const int32_t width = grid.width, count = width * grid.height;
    *lattice = (wb_lattice){
        .grid = grid,
        .isa = isa,
        .count = count,
        .steps = {1, width + 1, width, width - 1, -1, -width - 1, -width, -width + 1},
    };
    float **kept[] = {&lattice->height, &lattice->uplift, &lattice->share, &lattice->rain};
    for (int32_t i = 0; i < WB_COUNT(kept); i++)
        *kept[i] = WB_TAKE(keep, float, count);
    float **planes[] = {&lattice->x, &lattice->z, &lattice->filled, &lattice->area, &lattice->discharge};
    for (int32_t i = 0; i < WB_COUNT(planes); i++)
        *planes[i] = WB_TAKE(scratch, float, count);
    int32_t **lists[] = {&lattice->groups, &lattice->order, &lattice->spare_order, &lattice->receiver};
    for (int32_t i = 0; i < WB_COUNT(lists); i++)
        *lists[i] = WB_TAKE(scratch, int32_t, count);
    lattice->links = WB_TAKE(scratch, uint8_t, count);
    lattice->waiting = WB_TAKE(scratch, bool, count);
    return !keep->failed && !scratch->failed;
}

bool wb_lattice_make(wb_lattice *lattice, const wb_land *land, wb_arena *keep, wb_arena *scratch) {
    if (!wb_lattice_open(lattice, bounds_of(land), land->isa, keep, scratch))
        return false;
    wb_land_sample(land, lattice->grid, lattice->height, lattice->uplift, lattice->share);
    sink_rim(lattice);
    place_nodes(lattice, land);
    link_nodes(lattice);
    return true;
}

int32_t wb_node_near(const wb_lattice *lattice, float x, float z) {
    const int32_t i = wb_clampi(wb_floori(x / WB_NODE_SPACING + 0.5F), 1, lattice->grid.width - 2);
    const int32_t j = wb_clampi(wb_floori(z / WB_NODE_SPACING + 0.5F), 1, lattice->grid.height - 2);
    return j * lattice->grid.width + i;
}
