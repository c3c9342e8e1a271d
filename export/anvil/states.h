// Minecraft's side of a mapping table. A block's name is its state: minecraft:oak_log[axis=x].
#pragma once
#include "export/buffer.h"
#include "export/game/mapping.h"

// A block's nature is how the game's height maps count it.
typedef enum {
    WB_STATE_AIR,
    WB_STATE_PASSABLE,
    WB_STATE_FLUID,
    WB_STATE_LEAVES,
    WB_STATE_SOLID
} wb_state_nature;

extern const wb_mapping_rules wb_anvil_rules;

// Writes a block of a mapping as an item of a section's palette.
void wb_state_write(wb_buffer *out, const wb_game_block *block);
