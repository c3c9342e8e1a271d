// Ore veins. They are seeded in squares that lie half a chunk off the chunks, so a chunk gathers
// all that reach into it from four squares.
#include "core/chunk/workspace.h"
#include "core/math/hash.h"
#include "core/math/vector.h"

// Trees must always find room: at most one in 16 of the columns that reach into a chunk has one.
enum { MOST_VEINS = WB_MAX_PLACEMENTS - 256 };

// The veins of one ore from the square on one of the chunk's corners.
static void gather(const wb_generator *generator, int32_t ore_index, int32_t corner, int32_t highest,
                   wb_chunk *chunk) {
    const wb_ore_def *ore = &generator->settings.ores[ore_index];
    const wb_variants variants = generator->catalog.ores[ore_index];
    const wb_template *templates = generator->catalog.palette.templates;
    const uint64_t key =
        wb_hash2(generator->textures.vein_keys[ore_index], chunk->cx + corner % 2, chunk->cz + corner / 2);
    const int32_t count = (int32_t)(ore->veins + wb_unit(key)), band = wb_maxi(1, ore->to - ore->from + 1);
    int32_t placed = chunk->placement_count;
    for (int32_t n = 0; n < count && placed < MOST_VEINS; n += WB_LANES) {
        const vint index = n + v_lane_index();
        const vuint bits = v_hash(key, index, (vint){0});
        const vint x = (vint)(bits & 31) + corner % 2 * WB_CHUNK_SIZE - WB_CHUNK_SIZE / 2;
        const vint z = (vint)(bits >> 5 & 31) + corner / 2 * WB_CHUNK_SIZE - WB_CHUNK_SIZE / 2;
        const vint y = ore->from + ((vint)(bits >> 18) * band >> 14);
        const vint variant = variants.first + ((vint)(bits >> 12 & 63) * variants.count >> 6);
        const vint outside = v_floor(v_max(v_abs(v_float(x) - 15.5F), v_abs(v_float(z) - 15.5F))) - 15;
        for (uint32_t near = v_bits((index < count) & (y <= highest) & (outside <= WB_TEMPLATE_REACH));
             near && placed < MOST_VEINS; near &= near - 1) {
            const int lane = __builtin_ctz(near);
            chunk->placements[placed] =
                (wb_placement){(uint16_t)variant[lane], (int16_t)y[lane], (int8_t)x[lane], (int8_t)z[lane],
                               (uint8_t)(bits[lane] >> 10 & 3)};
            placed += outside[lane] <= templates[variant[lane]].reach;
        }
    }
    chunk->placement_count = placed;
}

void WB_KERNEL(wb_place_veins)(const wb_generator *generator, int32_t highest_ground, wb_chunk *chunk) {
    // A vein anchored above this could replace no stone here.
    const int32_t highest = wb_mini(highest_ground + WB_TEMPLATE_REACH, generator->settings.world.height - 1);
    for (int32_t ore = 0; ore < generator->settings.ore_count; ore++)
        for (int32_t corner = 0; corner < 4 && generator->settings.ores[ore].from <= highest; corner++)
            gather(generator, ore, corner, highest, chunk);
}
