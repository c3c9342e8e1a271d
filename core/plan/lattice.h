// The nodes on which a cell's land and drainage are planned: a 64-block lattice, jittered, with the
// shorter diagonal of each square. The graph is planar, so paths along it cannot cross.
#pragma once
#include "core/math/scalar.h"
#include "core/plan/shape.h"

enum { WB_NODE_SPACING = 64, WB_DIRECTIONS = 8, WB_NO_NODE = -1 };
#define WB_NODE_AREA_KM2 0.004096F

// Node j * grid.width + i. The two outermost rings are always sea, so land nodes and their
// neighbours have all eight neighbours.
typedef struct {
    wb_grid grid;
    int32_t count;
    int32_t steps[WB_DIRECTIONS]; // to the neighbours: east first, then clockwise seen from above
    float *x, *z;                 // in blocks from the grid's corner
    uint8_t *links;               // bit d is set if the graph has an edge in direction d
    float *height;                // below 0 is sea
    float *uplift;
    float *share; // as wb_land_sample gives it
    float *rain;  // 0 to 1
    // Set by wb_flood:
    int32_t land_count;
    int32_t *order;    // the land nodes, each after its receiver
    int32_t *receiver; // where a land node's water goes; WB_NO_NODE at sea
    float *filled;     // the height of a land node with every pit full of water
    // Set by wb_accumulate:
    float *area, *discharge; // of all that drains through a node, in nodes
} wb_lattice;

static inline bool wb_is_sea(const wb_lattice *lattice, int32_t node) {
    return lattice->height[node] < 0;
}

// How much water a land node sheds, against one with average rain.
static inline float wb_runoff(const wb_lattice *lattice, int32_t node) {
    return 0.4F + 1.2F * lattice->rain[node];
}

// Covers the cell and samples its shape. Here and below, false means that the arena failed.
bool wb_lattice_make(wb_lattice *lattice, const wb_land *land, wb_arena *arena);

// The node whose unjittered place is nearest, kept off the outermost ring.
int32_t wb_node_near(const wb_lattice *lattice, float x, float z);
static inline float wb_node_distance(const wb_lattice *lattice, int32_t from, int32_t to) {
    return wb_length(lattice->x[to] - lattice->x[from], lattice->z[to] - lattice->z[from]);
}

// Turns each enclosed sea of up to `largest` nodes into low land.
bool wb_raise_puddles(wb_lattice *lattice, int32_t largest, wb_arena *arena);

// Gives every land node a way to the sea: its steepest descent or, from a pit, the lowest pass.
bool wb_flood(wb_lattice *lattice, wb_arena *arena);
void wb_accumulate(wb_lattice *lattice);

// Replaces the land's heights with those that its uplift and its rivers would settle on.
bool wb_erode(wb_lattice *lattice, const wb_land *land, wb_arena *arena);

// Deepens some stretches of valley into pits, which become lakes. Needs wb_accumulate.
bool wb_scoop_basins(wb_lattice *lattice, const wb_land *land, wb_arena *arena);
