// Implicit stream-power erosion. Where uplift and erosion balance, slope is uplift over the square
// root of discharge: valleys branch, and rivers are steep at the head and level at the mouth.
#pragma once
#include "core/plan/lattice.h"

// Replaces the land's heights with those that its uplift and its rivers would settle on.
bool wb_erode(wb_lattice *lattice, const wb_land *land);

// In one step a node's height becomes `own` plus `carried` times its receiver's new height.
typedef struct {
    float steepness;
    float *shore; // the heights that the shape gave
    float *own, *carried;
} wb_erosion;

WB_DECLARE_KERNEL(void, wb_weigh_erosion, const wb_lattice *, const wb_erosion *);
