#include "core/voxel/expand.h"

#include "core/math/scalar.h"

#include <string.h>

// The square of a chunk's columns that is being expanded.
typedef struct {
    const wb_palette *palette;
    const wb_chunk *chunk;
    int32_t x0, z0, size;
    int32_t layers;  // blocks in each column of the array
    int32_t ceiling; // nothing is put at this y or above
    uint16_t *blocks;
    int16_t *tops;
} window;

// Sets blocks[from] to blocks[to - 1].
static void fill(uint16_t *blocks, int32_t from, int32_t to, uint16_t block) {
    enum { STRIDE = 8 };
    const uint16_t pattern[STRIDE] = {block, block, block, block, block, block, block, block};
    for (; from + STRIDE <= to; from += STRIDE)
        memcpy(blocks + from, pattern, sizeof pattern);
    for (; from < to; from++)
        blocks[from] = block;
}

static void lay_ground(const wb_palette *palette, const wb_soil *soil, int32_t ground, uint16_t *column) {
    int32_t y = ground;
    for (int32_t i = 0; i < soil->layer_count; i++)
        for (const int32_t end = wb_maxi(y - soil->layers[i].depth, 0); y > end; y--)
            column[y] = soil->layers[i].block;
    if (soil->band_count > 0)
        for (const int32_t end = wb_maxi(y - soil->band_depth, 0); y > end; y--)
            column[y] = soil->bands[y % soil->band_count];
    fill(column, 1, y + 1, palette->stone);
    column[0] = palette->floor;
}

// Returns the y of the highest block.
static int32_t lay_column(const window *view, int32_t index, const wb_gap *gaps, uint16_t *column) {
    const wb_palette *palette = view->palette;
    const wb_chunk *chunk = view->chunk;
    const int32_t ground = wb_clampi(chunk->ground[index], 0, view->ceiling - 1);
    const int32_t top = wb_clampi(chunk->water[index], ground, view->ceiling - 1);
    lay_ground(palette, &palette->soils[chunk->soil[index]], ground, column);
    for (int32_t i = 0; i < chunk->gap_count[index]; i++) {
        const int32_t from = wb_maxi(gaps[i].from, 1);
        const int32_t end = wb_mini(gaps[i].to + 1, ground);
        const int32_t above_lava = wb_mini(wb_maxi(palette->lava_level + 1, from), end);
        fill(column, from, above_lava, palette->lava);
        fill(column, above_lava, end, WB_AIR);
    }
    fill(column, ground + 1, top + 1, palette->water);
    if (top > ground && chunk->water_kind[index] != WB_RIVER && palette->biomes[chunk->biome[index]].frozen)
        column[top] = palette->ice;
    memset(column + top + 1, 0, (size_t)(view->layers - top - 1) * sizeof *column);
    return top;
}

static uint16_t *column_of(const window *view, int32_t slot) {
    return view->blocks + (size_t)slot * (size_t)view->layers;
}

static int32_t chunk_index(const window *view, int32_t slot) {
    return (view->z0 + slot / view->size) * WB_CHUNK_SIZE + view->x0 + slot % view->size;
}

// A window is one column or the whole chunk, so its columns' gaps follow each other.
static void lay_columns(const window *view) {
    const wb_gap *gaps = view->chunk->gaps;
    const int32_t first = chunk_index(view, 0);
    for (int32_t index = 0; index < first; index++)
        gaps += view->chunk->gap_count[index];
    for (int32_t slot = 0; slot < view->size * view->size; slot++) {
        view->tops[slot] = (int16_t)lay_column(view, first + slot, gaps, column_of(view, slot));
        gaps += view->chunk->gap_count[first + slot];
    }
}

static bool gives_way(const wb_palette *palette, wb_replace_rule rule, uint16_t standing, uint16_t coming) {
    if (rule == WB_REPLACE_STONE)
        return standing == palette->stone;
    return standing == WB_AIR ||
           (palette->blocks[standing].kind == WB_KIND_LEAVES && palette->blocks[coming].kind == WB_KIND_WOOD);
}

static void place(const window *view, wb_placement placement) {
    static const int32_t cosines[4] = {1, 0, -1, 0};
    const wb_palette *palette = view->palette;
    const wb_template *shape = &palette->templates[placement.template_index];
    const int32_t anchor_x = placement.x - view->x0;
    const int32_t anchor_z = placement.z - view->z0;
    if (wb_mini(anchor_x, anchor_z) + shape->reach < 0 ||
        wb_maxi(anchor_x, anchor_z) - shape->reach >= view->size)
        return;
    const int32_t cosine = cosines[placement.turns & 3];
    const int32_t sine = cosines[(placement.turns + 3) & 3];
    const wb_template_block *parts = palette->template_blocks + shape->first;
    for (int32_t i = 0; i < shape->count; i++) {
        const int32_t x = anchor_x + parts[i].dx * cosine - parts[i].dz * sine;
        const int32_t z = anchor_z + parts[i].dx * sine + parts[i].dz * cosine;
        const int32_t y = placement.y + parts[i].dy;
        if (x < 0 || x >= view->size || z < 0 || z >= view->size || y < 0 || y >= view->ceiling)
            continue;
        const int32_t slot = z * view->size + x;
        uint16_t *target = column_of(view, slot) + y;
        uint16_t block = parts[i].block;
        if (!gives_way(palette, shape->rule, *target, block))
            continue;
        for (int32_t turn = 0; turn < placement.turns; turn++)
            block = palette->blocks[block].turned;
        *target = block;
        view->tops[slot] = (int16_t)wb_maxi(view->tops[slot], y);
    }
}

static void grow_plant(const window *view, int32_t slot, int32_t index) {
    const wb_palette *palette = view->palette;
    const wb_plant *plant = &palette->plants[view->chunk->plant[index] - 1];
    uint16_t *column = column_of(view, slot);
    const int32_t water = wb_mini(view->chunk->water[index], view->ceiling - 1);
    const bool submerged = plant->habitat == WB_HABITAT_UNDERWATER;
    const bool floating = plant->habitat == WB_HABITAT_FLOATING;
    if (floating && (water < 0 || column[water] != palette->water))
        return;
    const int32_t base = wb_maxi(floating ? water : view->chunk->ground[index], 0) + 1;
    const int32_t room = wb_mini(plant->height, (submerged ? water : view->ceiling) - base);
    const uint16_t medium = submerged ? palette->water : WB_AIR;
    int32_t height = 0;
    while (height < room && column[base + height] == medium)
        height++;
    if (height == 0 || (height < plant->height &&
                        strstr(palette->blocks[plant->blocks[height - 1]].properties, "half=lower")))
        return;
    memcpy(column + base, plant->blocks, (size_t)height * sizeof *column);
    view->tops[slot] = (int16_t)wb_maxi(view->tops[slot], base + height - 1);
}

static int32_t expand(const window *view) {
    lay_columns(view);
    for (int32_t i = 0; i < view->chunk->placement_count; i++)
        place(view, view->chunk->placements[i]);
    const int32_t first = chunk_index(view, 0);
    int32_t highest = 0;
    for (int32_t slot = 0; slot < view->size * view->size; slot++) {
        if (view->chunk->plant[first + slot])
            grow_plant(view, slot, first + slot);
        highest = wb_maxi(highest, view->tops[slot]);
    }
    return highest;
}

int32_t wb_chunk_ceiling(const wb_palette *palette, const wb_chunk *chunk) {
    int32_t highest = 0;
    for (int32_t i = 0; i < WB_CHUNK_COLUMNS; i++) {
        const int32_t plant = chunk->plant[i] ? palette->plants[chunk->plant[i] - 1].height : 0;
        highest = wb_maxi(highest, wb_maxi(chunk->ground[i], chunk->water[i]) + plant);
    }
    for (int32_t i = 0; i < chunk->placement_count; i++) {
        const wb_template *shape = &palette->templates[chunk->placements[i].template_index];
        if (shape->rule == WB_REPLACE_STONE)
            continue;
        for (int32_t part = shape->first; part < shape->first + shape->count; part++)
            highest = wb_maxi(highest, chunk->placements[i].y + palette->template_blocks[part].dy);
    }
    return wb_mini(highest + 1, palette->height);
}

int32_t wb_expand_layers(const wb_palette *palette, const wb_chunk *chunk, int32_t layers, uint16_t *blocks,
                         int16_t *tops) {
    int16_t own_tops[WB_CHUNK_COLUMNS];
    return expand(&(window){.palette = palette,
                            .chunk = chunk,
                            .size = WB_CHUNK_SIZE,
                            .layers = layers,
                            .ceiling = wb_mini(layers, palette->height),
                            .blocks = blocks,
                            .tops = tops ? tops : own_tops});
}

void wb_expand_chunk(const wb_palette *palette, const wb_chunk *chunk, uint16_t *blocks) {
    wb_expand_layers(palette, chunk, palette->height, blocks, NULL);
}

int32_t wb_expand_column(const wb_palette *palette, const wb_chunk *chunk, int32_t x, int32_t z,
                         uint16_t *blocks) {
    int16_t top = 0;
    return expand(&(window){.palette = palette,
                            .chunk = chunk,
                            .x0 = x,
                            .z0 = z,
                            .size = 1,
                            .layers = palette->height,
                            .ceiling = palette->height,
                            .blocks = blocks,
                            .tops = &top});
}

int32_t wb_column_runs(const wb_palette *palette, const wb_chunk *chunk, int32_t x, int32_t z, wb_run *runs) {
    uint16_t column[WB_MAX_HEIGHT];
    wb_expand_column(palette, chunk, x, z, column);
    int32_t count = 0;
    for (int32_t y = 0; y < palette->height; y++) {
        if (y == 0 || column[y] != column[y - 1])
            runs[count++] = (wb_run){.block = column[y], .from = (int16_t)y};
        runs[count - 1].to = (int16_t)y;
    }
    return count;
}

const char *wb_block_kind_name(wb_block_kind kind) {
    static const char *const names[] = {"air", "solid", "water", "lava", "wood", "leaves", "plant"};
    return names[kind];
}

const char *wb_water_kind_name(wb_water_kind kind) {
    static const char *const names[] = {"dry", "sea", "river", "lake"};
    return names[kind];
}

const char *wb_habitat_name(wb_habitat habitat) {
    static const char *const names[] = {"land", "shore", "underwater", "floating"};
    return names[habitat];
}
