// Paints a picture as square pieces on the pool, and streams them into a PNG.
#pragma once
#include "export/picture/color.h"
#include "export/picture/frame.h"
#include "export/picture/scene.h"

#include <stdio.h>

typedef struct {
    int32_t x, y, width, height; // in pixels
} wb_piece;

typedef struct {
    int32_t width, height, piece_side;
    const void *context;
    wb_status (*paint)(const void *context, wb_worker *worker, wb_piece piece, wb_pixel *pixels,
                       wb_error *error);
    // Optional: the cells whose plans a piece will need. Workers build them side by side before it starts.
    void (*cells)(const void *context, wb_piece piece, wb_cell_list *list);
} wb_mosaic;

wb_status wb_mosaic_draw(const wb_scene *scene, const wb_mosaic *mosaic, FILE *png, wb_progress progress,
                         wb_error *error);
