#include "export/picture/frame.h"

#include "core/math/scalar.h"

#include <stdlib.h>

bool wb_cell_list_add(wb_cell_list *list, wb_cell cell) {
    for (int32_t i = list->count - 1; i >= 0; i--)
        if (list->cells[i].i == cell.i && list->cells[i].j == cell.j)
            return false;
    if (list->count < WB_MAX_FRAME_CELLS)
        list->cells[list->count++] = cell;
    return true;
}

static int compare_cells(const void *first, const void *second) {
    const wb_cell *a = first;
    const wb_cell *b = second;
    return a->j != b->j ? a->j - b->j : a->i - b->i;
}

static int32_t inside_world(double coordinate) {
    return wb_clampi((int32_t)floor(coordinate), -WB_WORLD_EDGE, WB_WORLD_EDGE - 1);
}

// Cells meet in open sea, so a sliver that slips between the probes holds nothing to draw.
void wb_frame_cells(const wb_frame *frame, const wb_generator *generator, wb_cell_list *list) {
    const double spacing = wb_generator_settings(generator)->world.cell_size / 32.0;
    const double width = frame->width * frame->scale;
    const double height = frame->height * frame->scale;
    const int32_t columns = (int32_t)ceil(width / spacing);
    const int32_t rows = (int32_t)ceil(height / spacing);
    list->count = 0;
    for (int32_t j = 0; j <= rows; j++)
        for (int32_t i = 0; i <= columns; i++)
            wb_cell_list_add(list, wb_cell_at(generator, inside_world(frame->x0 + width * i / columns),
                                              inside_world(frame->z0 + height * j / rows)));
    qsort(list->cells, (size_t)list->count, sizeof *list->cells, compare_cells);
}
