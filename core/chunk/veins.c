// Ore veins. Each chunk seeds its own, and gathers those of its neighbours that reach into it.
#include "core/chunk/workspace.h"
#include "core/math/hash.h"

// Trees must always find room: a chunk has at most one site in 16 of the columns that reach into it.
enum { MOST_VEINS = WB_MAX_PLACEMENTS - 256 };

// The veins of one ore that the chunk (di, dj) away seeds.
static void gather(const wb_generator *generator, int32_t ore_index, uint64_t key, int32_t di, int32_t dj,
                   int32_t highest, wb_chunk *chunk) {
    const wb_ore_def *ore = &generator->settings.ores[ore_index];
    const wb_variants variants = generator->catalog.ores[ore_index];
    const wb_template *templates = generator->catalog.palette.templates;
    wb_random random = {wb_hash2(key, chunk->cx + di, chunk->cz + dj)};
    const int32_t count = (int32_t)(ore->veins + wb_unit(random.state));
    const uint64_t band = (uint64_t)wb_maxi(1, ore->to - ore->from + 1);
    int32_t placed = chunk->placement_count;
    for (int32_t n = 0; n < count && placed < MOST_VEINS; n++) {
        const uint64_t bits = wb_random_bits(&random);
        const int32_t x = di * WB_CHUNK_SIZE + (int32_t)(bits & 31),
                      z = dj * WB_CHUNK_SIZE + (int32_t)(bits >> 5 & 31);
        const int32_t y = ore->from + (int32_t)((bits >> 32) * band >> 32);
        const int32_t variant = variants.first + (int32_t)(bits >> 12 & 0xff) * variants.count / 256;
        const int32_t reach = templates[variant].reach;
        chunk->placements[placed] =
            (wb_placement){(uint16_t)variant, (int16_t)y, (int8_t)x, (int8_t)z, (uint8_t)(bits >> 10 & 3)};
        const uint32_t span = (uint32_t)(WB_CHUNK_SIZE + 2 * reach);
        placed += ((uint32_t)(x + reach) < span) & ((uint32_t)(z + reach) < span) & (y <= highest);
    }
    chunk->placement_count = placed;
}

void wb_place_veins(const wb_generator *generator, int32_t highest_ground, wb_chunk *chunk) {
    // A vein anchored above this could replace no stone here.
    const int32_t highest = wb_mini(highest_ground + WB_TEMPLATE_REACH, generator->settings.world.height - 1);
    for (int32_t ore = 0; ore < generator->settings.ore_count; ore++) {
        if (generator->settings.ores[ore].from > highest)
            continue;
        const uint64_t key = wb_key(generator->textures.vein_key, generator->settings.ores[ore].name);
        for (int32_t dj = -1; dj <= 1; dj++)
            for (int32_t di = -1; di <= 1; di++)
                gather(generator, ore, key, di, dj, highest, chunk);
    }
}
