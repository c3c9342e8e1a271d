// Minecraft's chunks of 16 x 16 columns, four to one of ours.
#pragma once
#include "export/buffer.h"
#include "export/game/volume.h"

#define WB_ANVIL_VERSION_NAME "1.21.4"

enum {
    WB_ANVIL_DATA_VERSION = 4189,
    WB_ANVIL_BOTTOM = -64,
    WB_ANVIL_HEIGHT = 384,
    WB_ANVIL_SEA_LEVEL = 62, // the top block of the game's sea
};

typedef struct wb_anvil_encoder wb_anvil_encoder;                      // one thread's
wb_anvil_encoder *wb_anvil_encoder_create(const wb_game_frame *frame); // NULL if out of memory
void wb_anvil_encoder_destroy(wb_anvil_encoder *encoder);              // NULL is harmless

// The chunk must last while its quarters are encoded.
void wb_anvil_encoder_load(wb_anvil_encoder *encoder, const wb_chunk *chunk);

// Appends quarter 0 to 3, counted along x first, as a zlib stream.
wb_status wb_anvil_encode(wb_anvil_encoder *encoder, int32_t quarter, wb_buffer *out, wb_error *error);

// Whether a chunk's tags say that it has only air, as have those that the game generates around an export.
bool wb_anvil_chunk_is_empty(const wb_buffer *document);
