// Finds the numbered rectangles near a place. Every search meets them in the same order, so sums over
// them do not depend on who asks.
#pragma once
#include "core/arena.h"
#include "core/math/grid.h"
#include "core/math/rect.h"

typedef struct {
    wb_rect rect;
    int32_t earlier; // in the same bucket, counted from 1
} wb_rect_entry;

typedef struct {
    WB_LIST(wb_rect_entry) entries;
    int32_t *buckets; // the latest entry whose middle lies in each, counted from 1
    int32_t columns, rows;
    float widest; // from the middle of any entry to its edge
} wb_rect_index;

// Covers a grid, measured from its corner. Places outside it are found too. Failures show in the arena.
void wb_rect_index_open(wb_rect_index *index, wb_grid grid, int32_t capacity, wb_arena *arena);
bool wb_rect_index_add(wb_rect_index *index, wb_rect rect, wb_arena *arena); // as entry number `count`
void wb_rect_index_drop_last(wb_rect_index *index);

typedef struct {
    const wb_rect_index *index;
    wb_rect rect;
    int32_t first_column, last_column, last_row;
    int32_t column, row, next;
} wb_rect_search;

wb_rect_search wb_rect_search_start(const wb_rect_index *index, wb_rect rect);
int32_t wb_rect_search_next(wb_rect_search *search); // an entry that touches the rectangle, or -1
