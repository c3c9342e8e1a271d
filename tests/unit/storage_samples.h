// A small palette and random chunks that are sound for it, for the tests of storage/.
#pragma once
#include "core/math/hash.h"
#include "core/math/scalar.h"
#include "storage/world.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline const wb_palette *sample_palette(void) {
    static wb_palette palette;
    if (palette.height)
        return &palette;
    palette = (wb_palette){.height = WB_MAX_HEIGHT,
                           .sea_level = 64,
                           .lava_level = 9,
                           .stone = 1,
                           .floor = 1,
                           .water = 2,
                           .ice = 2,
                           .lava = 3,
                           .block_count = 7,
                           .biome_count = 3,
                           .soil_count = 2,
                           .plant_count = 4,
                           .template_count = 300,
                           .template_block_count = 300};
    for (int i = 0; i < palette.block_count; i++)
        palette.blocks[i] =
            (wb_block){"a \"blöck\"", "axis=x", (wb_block_kind)i, 0x0a0b0cU << i, (uint16_t)i};
    for (int i = 0; i < palette.biome_count; i++)
        palette.biomes[i] = (wb_biome){"no", 0xffeeddU, i == 1};
    palette.soils[1] = (wb_soil){"010", 2, 3, 5, {{1, 2}, {4, 3}}, {1, 4, 5}};
    for (int i = 0; i < palette.plant_count; i++)
        palette.plants[i] = (wb_plant){(wb_habitat)i, 2, {6, 5}};
    for (int i = 0; i < palette.template_count; i++) {
        palette.templates[i] = (wb_template){"oak", (wb_replace_rule)(i % 2), i, 1, 5};
        palette.template_blocks[i].dx = -5;
        palette.template_blocks[i].dy = (int8_t)(i % 100 - 50);
        palette.template_blocks[i].block = 4;
    }
    return &palette;
}

static inline void sample_column(wb_chunk *chunk, int i, int32_t roughness, wb_random *random) {
    const int32_t ground =
        wb_clampi(500 + i / 40 + wb_random_below(random, roughness) - roughness / 2, 0, 1022);
    const bool varied = wb_random_below(random, 1000) < roughness;
    chunk->ground[i] = (int16_t)ground;
    chunk->water_kind[i] = (uint8_t)(varied ? wb_random_below(random, 4) : 0);
    chunk->water[i] =
        (int16_t)(chunk->water_kind[i] ? ground + 1 + wb_random_below(random, 1023 - ground) : -1);
    if (chunk->water_kind[i] == WB_RIVER) {
        chunk->flow_x[i] = (int8_t)(wb_random_below(random, 15) - 7);
        chunk->flow_z[i] = (int8_t)(-1 - wb_random_below(random, 7));
        chunk->flow_speed[i] = (uint8_t)wb_random_below(random, 256);
    }
    chunk->biome[i] = (uint8_t)(varied ? wb_random_below(random, 3) : 2);
    chunk->soil[i] = (uint8_t)(varied ? wb_random_below(random, 2) : 0);
    chunk->plant[i] = (uint8_t)(varied ? wb_random_below(random, 5) : 0);
    int32_t y = -1;
    while (chunk->gap_count[i] < WB_MAX_COLUMN_GAPS && wb_random_below(random, 40) < roughness) {
        const int32_t from = y + 2 + wb_random_below(random, 1 + roughness / 20);
        y = from + wb_random_below(random, 4);
        if (y >= ground)
            break;
        chunk->gaps[chunk->gap_total++] = (wb_gap){(int16_t)from, (int16_t)y};
        chunk->gap_count[i]++;
    }
}

// Roughness runs from 1, nearly flat and bare, to 2000, noise over every number's whole range.
static inline void sample_chunk(wb_chunk *chunk, int32_t cx, int32_t cz, int32_t roughness) {
    wb_random random = {wb_hash2((uint64_t)roughness, cx, cz)};
    memset(chunk, 0, sizeof *chunk);
    chunk->cx = cx;
    chunk->cz = cz;
    for (int i = 0; i < WB_CHUNK_COLUMNS; i++)
        sample_column(chunk, i, roughness, &random);
    chunk->placement_count = wb_mini(WB_MAX_PLACEMENTS, 3 * (roughness - 1));
    for (int i = 0; i < chunk->placement_count; i++) {
        wb_placement *placement = &chunk->placements[i];
        placement->template_index = (uint16_t)wb_random_below(&random, 300);
        placement->y = (int16_t)wb_random_below(&random, WB_MAX_HEIGHT);
        placement->x = (int8_t)(wb_random_below(&random, 42) - 5);
        placement->z = (int8_t)(wb_random_below(&random, 42) - 5);
        placement->turns = (uint8_t)wb_random_below(&random, 4);
    }
}

static inline bool same_chunks(const wb_chunk *a, const wb_chunk *b) {
    bool same = memcmp(a, b, offsetof(wb_chunk, gaps) + (size_t)a->gap_total * sizeof *a->gaps) == 0;
    for (int i = 0; same && i < a->placement_count; i++)
        same = memcmp(&a->placements[i], &b->placements[i], offsetof(wb_placement, turns) + 1) == 0;
    return same;
}

static inline wb_world_def sample_definition(void) {
    return (wb_world_def){"seed: \"it's\"\n", "it's", 1, {-3, 70, 5}, sample_palette()};
}
