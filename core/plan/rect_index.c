#include "core/plan/rect_index.h"

enum { BUCKET = 128 }; // blocks

void wb_rect_index_open(wb_rect_index *index, wb_grid grid, int32_t capacity, wb_arena *arena) {
    *index = (wb_rect_index){.columns = grid.width * grid.step / BUCKET + 1,
                             .rows = grid.height * grid.step / BUCKET + 1};
    index->buckets = WB_TAKE(arena, int32_t, index->columns * index->rows);
    index->entries.items = WB_TAKE(arena, wb_rect_entry, capacity);
    index->entries.capacity = index->entries.items ? capacity : 0;
}

static int32_t bucket_along(float position, int32_t count) {
    return (int32_t)wb_clampf(position / BUCKET, 0, (float)(count - 1));
}

static int32_t *bucket_of(const wb_rect_index *index, wb_rect rect) {
    return &index->buckets[bucket_along(0.5F * (rect.north + rect.south), index->rows) * index->columns +
                           bucket_along(0.5F * (rect.west + rect.east), index->columns)];
}

bool wb_rect_index_add(wb_rect_index *index, wb_rect rect, wb_arena *arena) {
    int32_t *bucket = bucket_of(index, rect);
    if (!WB_PUSH(arena, index->entries, (wb_rect_entry){rect, *bucket}))
        return false;
    *bucket = index->entries.count;
    // The extra block covers rounding.
    index->widest =
        wb_maxf(index->widest, 1 + 0.5F * wb_maxf(rect.east - rect.west, rect.south - rect.north));
    return true;
}

void wb_rect_index_drop_last(wb_rect_index *index) {
    const wb_rect_entry *last = &index->entries.items[--index->entries.count];
    *bucket_of(index, last->rect) = last->earlier;
}

wb_rect_search wb_rect_search_start(const wb_rect_index *index, wb_rect rect) {
    const wb_rect middles = wb_rect_grown(rect, index->widest);
    const int32_t first_column = bucket_along(middles.west, index->columns);
    return (wb_rect_search){
        .index = index,
        .rect = rect,
        .first_column = first_column,
        .last_column = bucket_along(middles.east, index->columns),
        .last_row = bucket_along(middles.south, index->rows),
        .column = first_column,
        .row = bucket_along(middles.north, index->rows),
    };
}

int32_t wb_rect_search_next(wb_rect_search *search) {
    const wb_rect_index *index = search->index;
    for (int32_t next = search->next;;) {
        for (; next; next = index->entries.items[next - 1].earlier) {
            if (wb_rect_gap(index->entries.items[next - 1].rect, search->rect) <= 0) {
                search->next = index->entries.items[next - 1].earlier;
                return next - 1;
            }
        }
        if (search->row > search->last_row)
            return -1;
        next = index->buckets[search->row * index->columns + search->column];
        const bool row_ends = search->column == search->last_column;
        search->column = row_ends ? search->first_column : search->column + 1;
        search->row += row_ends;
    }
}
