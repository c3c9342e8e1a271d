// A level plain, out to the sea along the cell's border.
#include "core/math/scalar.h"
#include "core/plan/shape.h"

static const void *prepare(const wb_land *land, wb_arena *arena) {
    float *level = WB_TAKE(arena, float, 1);
    // Half a block up, so that rounding never decides which block is the top.
    if (level)
        *level = wb_minf((float)land->settings->terrain.flat.height, floorf(0.85F * land->relief)) + 0.5F;
    return level;
}

static void sample(const wb_land *land, wb_grid grid, const float *inset, float *height, float *uplift) {
    (void)inset;
    for (int32_t n = 0; n < grid.width * grid.height; n++) {
        height[n] = *(const float *)land->state;
        uplift[n] = 0;
    }
}

const wb_shape wb_shape_flat = {.prepare = prepare, .sample = sample};
