// Chunks as JSON, for `query` and the HTTP API. Each function returns a new reference,
// or NULL if memory ran out.
#pragma once
#include "core/voxel/chunk.h"
#include "core/voxel/palette.h"

#include <jansson.h>

// The column at the world coordinates (x, z), which lie in this chunk: x, z, ground, water (null if
// dry), water_kind, biome, soil, flow [dx, dz], flow_speed (blocks a second), and runs
// [{block, from, to}] bottom up, sky included. A run also has `properties` if its block has any.
json_t *wb_column_json(const wb_palette *palette, const wb_chunk *chunk, int32_t x, int32_t z);

// The decoded chunk: cx, cz, x0, z0, size; the planes ground, water, water_kind, biome, soil, plant,
// flow, flow_speed and gaps, each a list indexed z * size + x; and placements. Numbers that stand
// for biomes, soils, plants and templates are indices into the palette's lists (wb_world_palette_json).
json_t *wb_chunk_json(const wb_chunk *chunk);
