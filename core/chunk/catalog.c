#include "core/chunk/catalog.h"

#include "core/chunk/templates/sketch.h"
#include "core/math/scalar.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TREE_VARIANTS = 8, VEIN_VARIANTS = 6 };

_Static_assert(WB_MAX_BLOCK_DEFS + 2 * WB_MAX_TREE_DEFS + 2 * WB_MAX_PLANT_DEFS <= WB_MAX_BLOCKS,
               "every log's axes and every plant's halves fit in the palette");
_Static_assert((WB_MAX_TREE_DEFS * TREE_VARIANTS) + (WB_MAX_ORE_DEFS * VEIN_VARIANTS) <= WB_MAX_TEMPLATES,
               "every variant fits in the palette");

static void set_name(char name[WB_NAME_SIZE], const char *text) {
    (void)snprintf(name, WB_NAME_SIZE, "%s", text);
}

static void copy_tables(const wb_settings *settings, wb_palette *palette) {
    palette->height = settings->world.height;
    palette->sea_level = settings->world.sea_level;
    palette->lava_level = settings->caves.lava_level;
    palette->stone = (uint16_t)settings->materials.stone;
    palette->floor = (uint16_t)settings->materials.floor;
    palette->water = (uint16_t)settings->materials.water;
    palette->ice = (uint16_t)settings->materials.ice;
    palette->lava = (uint16_t)settings->materials.lava;
    palette->block_count = settings->block_count;
    for (int32_t i = 0; i < settings->block_count; i++) {
        const wb_block_def *def = &settings->blocks[i];
        wb_block *block = &palette->blocks[i];
        set_name(block->name, def->name);
        set_name(block->properties, def->kind == WB_KIND_WOOD ? "axis=y" : "");
        block->kind = def->kind;
        block->color = def->color;
        block->turned = (uint16_t)i;
    }
    palette->biome_count = settings->biome_count;
    for (int32_t i = 0; i < settings->biome_count; i++) {
        set_name(palette->biomes[i].name, settings->biomes[i].name);
        palette->biomes[i].color = settings->biomes[i].color;
        palette->biomes[i].frozen = settings->biomes[i].frozen;
    }
    palette->soil_count = settings->soil_count;
    memcpy(palette->soils, settings->soils, (size_t)settings->soil_count * sizeof(wb_soil));
}

// The entry for a block with these properties, which is added if it is new.
static uint16_t block_with(wb_palette *palette, int32_t base, const char *properties) {
    for (int32_t i = 0; i < palette->block_count; i++)
        if (strcmp(palette->blocks[i].name, palette->blocks[base].name) == 0 &&
            strcmp(palette->blocks[i].properties, properties) == 0)
            return (uint16_t)i;
    const uint16_t index = (uint16_t)palette->block_count++;
    wb_block *block = &palette->blocks[index];
    *block = palette->blocks[base];
    memset(block->properties, 0, sizeof block->properties);
    set_name(block->properties, properties);
    block->turned = index;
    return index;
}

static wb_status add_template(wb_palette *palette, const char *name, wb_replace_rule rule,
                              const wb_sketch *sketch, const uint16_t blocks[WB_INK_COUNT], wb_error *error) {
    wb_template *added = &palette->templates[palette->template_count++];
    set_name(added->name, name);
    added->rule = rule;
    added->first = palette->template_block_count;
    for (int32_t i = 0; i < wb_sketch_volume(sketch); i++) {
        const wb_spot at = wb_sketch_spot(sketch, i);
        const wb_ink ink = wb_sketch_get(sketch, at);
        if (ink == WB_INK_NONE)
            continue;
        if (palette->template_block_count == WB_MAX_TEMPLATE_BLOCKS)
            return wb_fail(error, WB_ERR_INPUT,
                           "the shapes of all species and ores come to more than %d blocks, at '%s'; "
                           "use fewer or smaller ones",
                           WB_MAX_TEMPLATE_BLOCKS, name);
        wb_template_block *part = &palette->template_blocks[palette->template_block_count++];
        part->dx = (int8_t)at.x;
        part->dy = (int8_t)at.y;
        part->dz = (int8_t)at.z;
        part->block = blocks[ink];
        added->count++;
        added->reach = wb_maxi(added->reach, wb_maxi(abs(at.x), abs(at.z)));
    }
    return WB_OK;
}

static wb_status add_species(wb_palette *palette, uint64_t key, const wb_tree_def *def, wb_error *error) {
    if (def->min_height < 1 || def->min_height > def->max_height || def->max_height > WB_MAX_TREE_HEIGHT)
        return wb_fail(error, WB_ERR_INPUT, "species.%s: min_height and max_height must rise within 1 to %d",
                       def->name, WB_MAX_TREE_HEIGHT);
    uint16_t blocks[WB_INK_COUNT] = {[WB_INK_LEAF] = (uint16_t)def->leaves,
                                     [WB_INK_FRUIT] = (uint16_t)wb_maxi(def->fruit, 0),
                                     [WB_INK_LOG_Y] = (uint16_t)def->wood};
    blocks[WB_INK_LOG_X] = block_with(palette, def->wood, "axis=x");
    blocks[WB_INK_LOG_Z] = block_with(palette, def->wood, "axis=z");
    palette->blocks[blocks[WB_INK_LOG_X]].turned = blocks[WB_INK_LOG_Z];
    palette->blocks[blocks[WB_INK_LOG_Z]].turned = blocks[WB_INK_LOG_X];
    wb_status status = WB_OK;
    for (int32_t i = 0; i < TREE_VARIANTS && status == WB_OK; i++) {
        const int32_t growth = (2 * i * (def->max_height - def->min_height) / (TREE_VARIANTS - 1) + 1) / 2;
        wb_sketch sketch;
        wb_sketch_tree(&sketch, wb_hash2(key, i, 0), def->form, def->min_height + growth, def->fruit >= 0);
        status = add_template(palette, def->name, WB_REPLACE_AIR, &sketch, blocks, error);
    }
    return status;
}

static wb_status add_ore(wb_palette *palette, uint64_t key, const wb_ore_def *def, wb_error *error) {
    static const int32_t percent_off_mean[VEIN_VARIANTS] = {-50, -25, -10, 10, 25, 50};
    const int32_t largest_mean = WB_MAX_VEIN_BLOCKS * 2 / 3;
    if (def->size < 1 || def->size > largest_mean)
        return wb_fail(error, WB_ERR_INPUT, "ores.%s.size must be from 1 to %d", def->name, largest_mean);
    const uint16_t blocks[WB_INK_COUNT] = {[WB_INK_ORE] = (uint16_t)def->block};
    wb_status status = WB_OK;
    for (int32_t i = 0; i < VEIN_VARIANTS && status == WB_OK; i++) {
        wb_sketch sketch;
        wb_sketch_vein(&sketch, wb_hash2(key, i, 0), def->size + def->size * percent_off_mean[i] / 100);
        status = add_template(palette, def->name, WB_REPLACE_STONE, &sketch, blocks, error);
    }
    return status;
}

static wb_status add_plant(wb_palette *palette, const wb_plant_def *def, wb_error *error) {
    const int32_t shortest = def->halves ? 2 : def->min_height;
    const int32_t tallest = def->halves ? 2 : def->max_height;
    if (shortest < 1 || shortest > tallest || tallest > WB_MAX_PLANT_HEIGHT)
        return wb_fail(error, WB_ERR_INPUT, "plants.%s: min_height and max_height must rise within 1 to %d",
                       def->name, WB_MAX_PLANT_HEIGHT);
    for (int32_t height = shortest; height <= tallest; height++) {
        if (palette->plant_count == WB_MAX_PLANTS)
            return wb_fail(error, WB_ERR_INPUT,
                           "plants.%s: all plants together may have %d heights; remove some, or bring "
                           "min_height and max_height closer",
                           def->name, WB_MAX_PLANTS);
        wb_plant *plant = &palette->plants[palette->plant_count++];
        plant->habitat = def->habitat;
        plant->height = height;
        for (int32_t y = 0; y < height; y++)
            plant->blocks[y] = def->halves ? block_with(palette, def->block, y ? "half=upper" : "half=lower")
                                           : (uint16_t)def->block;
    }
    return WB_OK;
}

static wb_variants added_since(int32_t first, int32_t end) {
    return (wb_variants){first, end - first};
}

wb_status wb_catalog_build(const wb_settings *settings, wb_catalog *catalog, wb_error *error) {
    memset(catalog, 0, sizeof *catalog);
    wb_palette *palette = &catalog->palette;
    copy_tables(settings, palette);
    wb_status status = WB_OK;
    for (int32_t i = 0; i < settings->species_count && status == WB_OK; i++) {
        const wb_tree_def *def = &settings->species[i];
        const int32_t first = palette->template_count;
        status = add_species(palette, wb_key(wb_key(settings->seed, "tree shapes"), def->name), def, error);
        catalog->species[i] = added_since(first, palette->template_count);
    }
    for (int32_t i = 0; i < settings->ore_count && status == WB_OK; i++) {
        const wb_ore_def *def = &settings->ores[i];
        const int32_t first = palette->template_count;
        status = add_ore(palette, wb_key(wb_key(settings->seed, "vein shapes"), def->name), def, error);
        catalog->ores[i] = added_since(first, palette->template_count);
    }
    for (int32_t i = 0; i < settings->plant_count && status == WB_OK; i++) {
        const int32_t first = palette->plant_count;
        status = add_plant(palette, &settings->plants[i], error);
        catalog->plants[i] = added_since(first, palette->plant_count);
    }
    return status;
}
