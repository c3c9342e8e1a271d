// Relief for shapes that draw only an outline: a rise from the coast, rolling hills, and ridged ranges.
#pragma once
#include "core/plan/shape.h"

typedef struct {
    wb_noise ridges, hills;
} wb_uplands;

// `grain` is about the distance in blocks from one ridge to the next.
wb_uplands wb_uplands_make(uint64_t key, float grain);

// `inland` is 0 at the coast, below 0 at sea, and about 1 furthest from it. `ranges`, from 0 to 1, says
// how mountainous each sample is. The grid has WB_SHAPE_BATCH samples at most.
void wb_uplands_sample(const wb_uplands *uplands, const wb_land *land, wb_grid grid, const float *inland,
                       const float *ranges, float *height, float *uplift);
