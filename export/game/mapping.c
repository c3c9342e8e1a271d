#include "export/game/mapping.h"

#include "config/values.h"
#include "export/game/tables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

typedef struct {
    wb_tables tables;
    const wb_mapping_rules *rules;
    const wb_palette *palette;
    wb_mapping *mapping;
} reader;

// An entry is a name, or a map that has one.
static wb_status read_name(const wb_yaml *entry, char name[WB_GAME_NAME_SIZE], wb_error *error) {
    const wb_yaml *node = entry->kind == WB_YAML_MAP ? wb_yaml_get(entry, "name") : entry;
    if (!node)
        return wb_yaml_fail(error, entry, "`name` is missing");
    const char *text = NULL;
    const wb_status status = wb_yaml_text(node, &text, error);
    if (!status && snprintf(name, WB_GAME_NAME_SIZE, "%s", text) >= WB_GAME_NAME_SIZE)
        return wb_yaml_fail(error, node, "a name may have at most %d characters", WB_GAME_NAME_SIZE - 1);
    return status;
}

static bool same_block(const wb_game_block *a, const wb_game_block *b) {
    return a->nature == b->nature && a->param2 == b->param2 && a->glow == b->glow &&
           !strcmp(a->name, b->name);
}

static wb_status read_id(const reader *in, const wb_yaml *entry, int32_t ours, uint8_t *id, wb_error *error) {
    wb_mapping *mapping = in->mapping;
    wb_game_block block = {0};
    wb_status status = entry->kind == WB_YAML_MAP ? wb_yaml_check_keys(entry, in->rules->keys, error) : WB_OK;
    if (!status)
        status = read_name(entry, block.name, error);
    if (!status)
        status = in->rules->read_block(entry, &in->palette->blocks[ours], &block, error);
    if (status)
        return status;
    int32_t index = 0;
    while (index < mapping->count && !same_block(&mapping->blocks[index], &block))
        index++;
    if (ours == WB_AIR && (index || block.nature || block.param2 || block.glow))
        return wb_yaml_fail(error, entry, "air must be the same plain, clear block everywhere");
    if (index == WB_MAX_GAME_BLOCKS)
        return wb_yaml_fail(error, entry, "a world can use at most %d of a game's blocks",
                            WB_MAX_GAME_BLOCKS);
    if (index == mapping->count)
        mapping->blocks[mapping->count++] = block;
    *id = (uint8_t)index;
    return WB_OK;
}

static wb_status read_block(const reader *in, const wb_yaml *entry, int32_t ours,
                            uint8_t ids[2][WB_MAX_BLOCKS], wb_error *error) {
    const wb_yaml *fresh = wb_yaml_get(entry, "fresh");
    const wb_status status = read_id(in, entry, ours, &ids[0][ours], error);
    return status ? status : read_id(in, fresh ? fresh : entry, ours, &ids[1][ours], error);
}

static wb_status read_biome(const reader *in, int32_t biome, wb_error *error) {
    static const char *const keys[] = {"name", "blocks", NULL};
    const wb_yaml *entry = wb_tables_biome(&in->tables, &in->palette->biomes[biome]);
    const bool named = in->rules->read_biome != NULL;
    if (!entry)
        return WB_OK;
    wb_status status = WB_OK;
    if (entry->kind == WB_YAML_MAP || !named)
        status = wb_yaml_check_keys(entry, named ? keys : keys + 1, error);
    if (!status && named)
        status = read_name(entry, in->mapping->biomes[biome], error);
    if (!status && named)
        status = in->rules->read_biome(entry, in->mapping->biomes[biome], error);
    for (int32_t i = 0; !status && i < in->palette->block_count; i++) {
        const wb_yaml *local = wb_table_entry(entry, &in->palette->blocks[i]);
        if (local)
            status = read_block(in, local, i, in->mapping->ids[biome], error);
    }
    return status;
}

// So that one comparison of an id tells its nature.
static void sort_by_nature(wb_mapping *mapping) {
    wb_game_block sorted[WB_MAX_GAME_BLOCKS];
    uint8_t moved[WB_MAX_GAME_BLOCKS] = {0};
    size_t count = 0;
    for (int32_t nature = 0; nature < WB_MAX_NATURES; nature++)
        for (int32_t id = 0; id < mapping->count; id++)
            if (mapping->blocks[id].nature == nature) {
                moved[id] = (uint8_t)count;
                sorted[count++] = mapping->blocks[id];
            }
    memcpy(mapping->blocks, sorted, count * sizeof *sorted);
    uint8_t *ids = (uint8_t *)mapping->ids;
    for (size_t i = 0; i < sizeof mapping->ids; i++)
        ids[i] = moved[ids[i]];
}

static wb_status read_tables(const reader *in, wb_error *error) {
    wb_mapping *mapping = in->mapping;
    wb_status status = WB_OK;
    for (int32_t i = 0; !status && i < in->palette->block_count; i++)
        status =
            read_block(in, wb_tables_block(&in->tables, &in->palette->blocks[i]), i, mapping->ids[0], error);
    for (int32_t biome = 1; biome < in->palette->biome_count; biome++)
        memcpy(mapping->ids[biome], mapping->ids[0], sizeof mapping->ids[0]);
    for (int32_t biome = 0; !status && biome < in->palette->biome_count; biome++)
        status = read_biome(in, biome, error);
    sort_by_nature(mapping);
    return status;
}

wb_status wb_mapping_load(const wb_mapping_rules *rules, const char *file, const wb_palette *palette,
                          wb_mapping **mapping, wb_error *error) {
    reader in = {.rules = rules, .palette = palette, .mapping = calloc(1, sizeof **mapping)};
    *mapping = NULL;
    if (!in.mapping)
        return wb_fail_memory(error);
    wb_status status = wb_tables_open(rules, file, palette, &in.tables, error);
    if (!status)
        status = read_tables(&in, error);
    wb_tables_close(&in.tables);
    if (status)
        free(in.mapping);
    else
        *mapping = in.mapping;
    return status;
}

static uint64_t add_text(uint64_t digest, const char *text) {
    return XXH3_64bits_withSeed(text, strlen(text), digest);
}

static uint64_t add_block(uint64_t digest, const wb_game_block *block) {
    const uint8_t traits[] = {block->nature, block->param2, block->glow};
    return XXH3_64bits_withSeed(traits, sizeof traits, add_text(digest, block->name));
}

uint64_t wb_mapping_digest(const wb_mapping *mapping, const wb_palette *palette) {
    uint64_t digest = 0;
    for (int32_t biome = 0; biome < palette->biome_count; biome++) {
        digest = add_text(digest, mapping->biomes[biome]);
        for (int32_t fresh = 0; fresh < 2; fresh++)
            for (int32_t ours = 0; ours < palette->block_count; ours++)
                digest = add_block(digest, &mapping->blocks[mapping->ids[biome][fresh][ours]]);
    }
    return digest;
}
