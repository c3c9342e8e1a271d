// Turns a square of chunks into rows of map.sqlite. Light needs each chunk's neighbours, so one thread goes
// through a square row by row and keeps three rows at hand.
#pragma once
#include "export/buffer.h"
#include "export/export.h"
#include "export/game/volume.h"

enum { WB_SQUARE_SIDE = 8 };

typedef struct {
    wb_chunk_box box;
    uint64_t wanted; // see wb_square_bit
} wb_square;

static inline uint64_t wb_square_bit(wb_chunk_box box, int32_t cx, int32_t cz) {
    return (uint64_t)1 << ((cz - box.cz0) * WB_SQUARE_SIDE + cx - box.cx0);
}

// The key of a chunk's map block: quarter 0 to 3, and the cube counted from the bottom of the frame.
int64_t wb_block_key(const wb_game_frame *frame, int32_t cx, int32_t cz, int32_t quarter, int32_t cube);

// How many map blocks stand on each other: the world, and sky above it to build in.
int32_t wb_stack_cubes(int32_t layers);

typedef struct wb_square_builder wb_square_builder;                      // one thread's
wb_square_builder *wb_square_builder_create(const wb_game_frame *frame); // NULL if out of memory
void wb_square_builder_destroy(wb_square_builder *builder);              // NULL is harmless

// Appends to rows, for wb_luanti_map_put.
wb_status wb_square_build(wb_square_builder *builder, const wb_export *job, wb_worker *worker,
                          wb_square square, wb_buffer *rows, wb_error *error);
