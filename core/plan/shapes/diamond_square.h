// Midpoint displacement in square tiles, which start at multiples of the tile's size.
#pragma once
#include "core/math/grid.h"
#include "core/settings.h"

enum { WB_DIAMOND_SQUARE_FINEST = 4 }; // blocks between the closest points

typedef struct {
    uint64_t key;
    int32_t tile_size; // a power of two
    float roughness;   // what each halving leaves of the displacement
} wb_diamond_square;

wb_diamond_square wb_diamond_square_of(const wb_settings *settings);

// The random part of the point at a column, from -1 to 1, before it is scaled for the point's level.
float wb_diamond_square_offset(const wb_diamond_square *field, int32_t x, int32_t z);

// The field on any grid; a column between points takes the one to its north-west. Tile corners lie
// between -1 and 1.
void wb_diamond_square_grid(const wb_diamond_square *field, wb_grid grid, float *out);
