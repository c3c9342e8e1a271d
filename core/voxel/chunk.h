// One chunk, as the generator makes it and the codec stores it: planes of columns, the gaps below
// the ground, and placed templates. Never a dense block array.
#pragma once
#include <stdint.h>

enum {
    WB_CHUNK_SIZE = 32,
    WB_CHUNK_COLUMNS = WB_CHUNK_SIZE * WB_CHUNK_SIZE,
    WB_WORLD_EDGE = 30000000, // x and z lie in [-WB_WORLD_EDGE, WB_WORLD_EDGE)
    WB_MAX_COLUMN_GAPS = 15,
    WB_MAX_PLACEMENTS = 4096,
    WB_FLOW_UNIT = 7, // the length of a flow vector
};

typedef enum { WB_DRY, WB_SEA, WB_RIVER, WB_LAKE } wb_water_kind;

// A cave or the room under an overhang: 1 <= from <= to < ground, and gaps of a column do not touch.
typedef struct {
    int16_t from, to;
} wb_gap;

typedef struct {
    uint16_t template_index;
    int16_t y;     // of the anchor, within the world's height
    int8_t x, z;   // of the anchor, from the chunk's corner: up to WB_TEMPLATE_REACH outside the chunk
    uint8_t turns; // quarter turns, 0 to 3; each takes (dx, dz) to (-dz, dx)
} wb_placement;

// Planes are indexed z * WB_CHUNK_SIZE + x.
typedef struct {
    int32_t cx, cz;
    int16_t ground[WB_CHUNK_COLUMNS];     // y of the highest solid block
    int16_t water[WB_CHUNK_COLUMNS];      // y of the top water block, above ground; -1 where dry
    uint8_t water_kind[WB_CHUNK_COLUMNS]; // a wb_water_kind
    uint8_t biome[WB_CHUNK_COLUMNS];
    uint8_t soil[WB_CHUNK_COLUMNS];
    uint8_t plant[WB_CHUNK_COLUMNS]; // 0 for none, else 1 + its index in the palette
    int8_t flow_x[WB_CHUNK_COLUMNS]; // downstream, not both 0 on a river, and 0 elsewhere
    int8_t flow_z[WB_CHUNK_COLUMNS];
    uint8_t flow_speed[WB_CHUNK_COLUMNS]; // tenths of a block per second; 0 off rivers
    uint8_t gap_count[WB_CHUNK_COLUMNS];
    int32_t gap_total, placement_count;
    wb_gap gaps[WB_CHUNK_COLUMNS * WB_MAX_COLUMN_GAPS]; // column by column, each bottom up
    wb_placement placements[WB_MAX_PLACEMENTS];         // applied in order; veins first, then trees
} wb_chunk;

// The chunk that holds a block coordinate. The shift rounds down, negative numbers included.
static inline int32_t wb_chunk_of(int32_t block) {
    return block >> 5;
}
