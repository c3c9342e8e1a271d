// A patch of chunks in the making: planes of columns, with an apron around them so that banks and
// trees that reach in from outside come out as they do in the patch next door.
#pragma once
#include "core/chunk/fields.h"

enum {
    WB_APRON = 8, // trees stand up to 5 outside and look 1 further; those columns' banks look 2 more
    WB_FIELD_STEP = 4,
    WB_FIELD_MARGIN = WB_APRON + WB_FIELD_STEP,
    WB_STRIDE = WB_TILE_SIZE + 2 * WB_APRON, // from one row of a plane to the next
    WB_PLANE = WB_STRIDE * WB_STRIDE,
    WB_CAVE_CELL = 8,
    WB_CAVE_LAYER_ROOM = (WB_STRIDE / WB_CAVE_CELL + 2) * (WB_STRIDE / WB_CAVE_CELL + 1) + 2 * WB_MAX_LANES,
    WB_CAVE_LAYERS = WB_MAX_HEIGHT / WB_CAVE_CELL + 1,
    WB_CAVE_WORDS = WB_MAX_HEIGHT / 32,
    WB_MOST_TREES = WB_PLANE / 16, // sites are maxima on a lattice of every other column
};

typedef struct {
    int8_t x, z;
    uint8_t speed;
} wb_flow;

// Heights here are y. Column (i, j) of `grid` is at j * WB_STRIDE + i.
typedef struct {
    wb_grid grid;
    int16_t ground[WB_PLANE], water[WB_PLANE], water_kind[WB_PLANE];
    int16_t cover[WB_PLANE];   // biome | soil << WB_COVER_SOIL_SHIFT
    int16_t chance[WB_PLANE];  // white noise, whose maxima are the plant sites
    int16_t ceiling[WB_PLANE]; // the highest y that a cave may take without nearing water
    uint8_t plant[WB_PLANE];
    bool has_fresh_water, has_rivers, has_hollows;
    uint8_t closeness[WB_PLANE]; // of the river that a column takes its flow from
    wb_flow flow[WB_PLANE];
    wb_gap hollow[WB_PLANE]; // under an overhang; from is 0 where there is none
    uint8_t gap_count[WB_PLANE];
    wb_gap gaps[WB_MAX_COLUMN_GAPS - 1][WB_PLANE]; // of caves, lowest first
} wb_columns;

typedef struct {
    int32_t x, z; // of its trunk
    wb_placement placement;
} wb_tree;

// The 3D fields at the corners of the cave cells. A stack of cells is named by its north-west corner.
typedef struct {
    int32_t width;
    int32_t layers[WB_CAVE_LAYER_ROOM]; // of each stack, up to its highest ground; nothing above is valid
    float walls[WB_CAVE_LAYERS][WB_CAVE_LAYER_ROOM], floors[WB_CAVE_LAYERS][WB_CAVE_LAYER_ROOM];
    float caverns[WB_CAVE_LAYERS][WB_CAVE_LAYER_ROOM];
    // A bit for each cell of a stack that may hold one.
    int32_t tunnel_cells[WB_CAVE_LAYERS / 32][WB_CAVE_LAYER_ROOM],
        cavern_cells[WB_CAVE_LAYERS / 32][WB_CAVE_LAYER_ROOM];
} wb_cave_lattice;

// A stack of cells with a bit for each block, set where a cave would take it.
typedef struct {
    int32_t first_column, word_count;
    int32_t roofs[2][2]; // the rock that must stay over a cave, in each square of the fields
    int32_t words[WB_CAVE_WORDS][WB_CAVE_CELL * WB_CAVE_CELL];
} wb_cave_stack;

enum { WB_OVERHANG_LAYERS = 16, WB_OVERHANG_STEP = 4 };

// Rock where density is above 0, at every fourth y from `first`.
typedef struct {
    int32_t first;
    float strength;
    float density[WB_OVERHANG_LAYERS];
    int32_t pillar_top; // the highest layer with rock all the way down
} wb_overhang_column;

struct wb_workspace {
    const wb_generator *generator;
    wb_stage_watcher *watcher;
    void *watcher_context;
    wb_fields fields;
    wb_columns columns;
    int32_t tree_count;
    wb_tree trees[WB_MOST_TREES];
    // Scratch, each for one stage:
    float rows[4][WB_FIELD_SIDE][WB_STRIDE];
    float shape[WB_PLANE];
    int16_t spread[2][WB_PLANE];
    int32_t sites[WB_PLANE / 4];
    wb_overhang_column overhangs[WB_FIELD_ROOM];
    wb_cave_lattice caves;
};

// The sample of the fields at or north-west of a column.
static inline int32_t wb_field_index(const wb_fields *fields, int32_t i, int32_t j) {
    return (j / WB_FIELD_STEP + 1) * fields->grid.width + i / WB_FIELD_STEP + 1;
}

static inline int32_t wb_biome_of(int16_t cover) {
    return cover & 0xff;
}

static inline int32_t wb_soil_of(int16_t cover) {
    return cover >> WB_COVER_SOIL_SHIFT;
}

static inline void wb_set_soil(int16_t *cover, int32_t soil) {
    *cover = (int16_t)(wb_biome_of(*cover) | soil << WB_COVER_SOIL_SHIFT);
}

// The stages of a patch, in order.
WB_DECLARE_KERNEL(void, wb_raise_surface, wb_workspace *, const wb_land *);
void wb_carve_water(wb_workspace *workspace, const wb_plan *plan);
void wb_scatter_boulders(wb_workspace *workspace);
WB_DECLARE_KERNEL(void, wb_hold_water, wb_workspace *);
WB_DECLARE_KERNEL(void, wb_add_overhangs, wb_workspace *);
WB_DECLARE_KERNEL(void, wb_dig_caves, wb_workspace *);
WB_DECLARE_KERNEL(void, wb_sample_caves, wb_workspace *);                     // its first step
WB_DECLARE_KERNEL(void, wb_list_gaps, wb_workspace *, const wb_cave_stack *); // and its last
void wb_plant_trees(wb_workspace *workspace);
void wb_sow_plants(wb_workspace *workspace);

// List in workspace->sites the columns that are 3 x 3 maxima of their noise, and return how many.
WB_DECLARE_KERNEL(int32_t, wb_find_tree_sites, wb_workspace *);
WB_DECLARE_KERNEL(int32_t, wb_find_plant_sites, wb_workspace *);

// Copies the chunk whose first column is at an index, and returns its highest ground.
WB_DECLARE_KERNEL(int32_t, wb_copy_columns, const wb_columns *, int32_t, wb_chunk *);
WB_DECLARE_KERNEL(void, wb_place_veins, const wb_generator *, int32_t, wb_chunk *);
