// Paints one piece of a map. Pieces join without a seam, however a map is cut into them.
#pragma once
#include "export/picture/picture.h"

// The side in pixels of pieces that take a modest, fixed amount of memory.
int32_t wb_map_piece_side(const wb_map *map);

// Fills the pixels of map->frame, row by row.
wb_status wb_map_piece_paint(const wb_scene *scene, wb_worker *worker, const wb_map *map, wb_pixel *pixels,
                             wb_error *error);
