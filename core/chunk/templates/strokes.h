// The parts that trees are drawn from. Headings are in whole turns.
#pragma once
#include "core/chunk/templates/sketch.h"

enum {
    WB_LOWEST_LIMB = 3, // terrain never reaches this high beside a trunk
    WB_LEAF_REACH = 6,  // games let leaves decay further than this from wood
};

// An ellipsoid of leaves with a ragged skin.
typedef struct {
    float x, y, z;
    float radius, up, down;
} wb_clump;

void wb_draw_leaf(wb_sketch *sketch, wb_spot at); // only where nothing is drawn yet
void wb_draw_clump(wb_sketch *sketch, wb_clump clump);

// One layer of leaves around the trunk, whose edge swells and shrinks by `waves` of its radius.
void wb_draw_whorl(wb_sketch *sketch, int32_t y, float radius, float waves);

// The trunk, from the anchor up to and including `top`.
void wb_draw_trunk(wb_sketch *sketch, int32_t top);

// A limb that leaves the trunk at y, climbs `rise` blocks beside it, and with `outer` goes one block
// further out. Too low a limb is left out. Returns its tip.
wb_spot wb_draw_limb(wb_sketch *sketch, int32_t y, float heading, int32_t rise, bool outer);

// Removes the leaves that are too far from wood that terrain cannot cut away, or that hang loose.
void wb_prune_leaves(wb_sketch *sketch);

void wb_hang_fruit(wb_sketch *sketch);
