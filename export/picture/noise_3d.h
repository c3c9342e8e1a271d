// Tells the 2D base apart from what 3D noise added to it and hollowed out of it, for every view.
#pragma once
#include "export/picture/scene.h"

enum { WB_BASE_GREY = 0x9ca1a8, WB_ADDED_ORANGE = 0xf2793a, WB_HOLLOW_VIOLET = 0x7a5fd0 };

// Fills the y of the ground before 3D noise, for a grid of step 1. Leaves what is outside the world.
wb_status wb_base_heights(const wb_scene *scene, wb_worker *worker, wb_grid grid, int16_t *heights,
                          wb_error *error);

// A palette with a block for the base, for what was added, and for water, and a coloured kind of air for
// hollows. The caller frees it. NULL if out of memory.
wb_palette *wb_noise_3d_palette(const wb_palette *world);

// Rewrites a column of the world's blocks in that palette, without trees and plants. `layers` is more
// than `base`. Returns the y of the highest that is not plain air.
int16_t wb_noise_3d_column(const wb_palette *world, int32_t base, uint16_t *blocks, int32_t layers);
