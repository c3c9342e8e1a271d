#include "core/arena.h"

#include <stdlib.h>
#include <string.h>

struct wb_arena_block {
    struct wb_arena_block *next;
    max_align_t content[];
};

void *wb_arena_take(wb_arena *arena, int32_t count, size_t size) {
    const size_t bytes = sizeof(struct wb_arena_block) + (size_t)count * size;
    struct wb_arena_block *block = arena->failed || count < 0 ? NULL : calloc(1, bytes);
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->next = arena->blocks;
    arena->blocks = block;
    arena->bytes += bytes;
    return block->content;
}

void *wb_arena_grow(wb_arena *arena, void *items, int32_t *capacity, size_t size) {
    const int32_t larger = *capacity > INT32_MAX / 4 ? -1 : 2 * *capacity + 64;
    void *room = wb_arena_take(arena, larger, size);
    if (!room)
        return items;
    if (items)
        memcpy(room, items, (size_t)*capacity * size);
    *capacity = larger;
    return room;
}

void wb_arena_free(wb_arena *arena) {
    while (arena->blocks) {
        struct wb_arena_block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    *arena = (wb_arena){0};
}
