// Where a map lies in the world, and the cells whose plans it shows.
#pragma once
#include "core/generator.h"

// Pixel (i, j) covers the square of `scale` blocks at (x0 + i * scale, z0 + j * scale).
typedef struct {
    double x0, z0, scale;
    int32_t width, height;
} wb_frame;

enum { WB_MAX_FRAME_CELLS = 256 };

typedef struct {
    int32_t count;
    wb_cell cells[WB_MAX_FRAME_CELLS];
} wb_cell_list;

// Adds the cell unless it is there or the list is full, and says whether it was missing.
bool wb_cell_list_add(wb_cell_list *list, wb_cell cell);

// The cells with land in the frame, in an order that is the same for every frame.
void wb_frame_cells(const wb_frame *frame, const wb_generator *generator, wb_cell_list *list);
