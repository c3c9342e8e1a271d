#include "export/game/mapping.h"

#include "config/embedded.h"
#include "config/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const wb_embedded_file wb_mapping_files[];

enum { TABLES = 2, LIST_SIZE = 400 };

typedef struct {
    const wb_mapping_rules *rules;
    const wb_palette *palette;
    const wb_yaml *tables[TABLES]; // the first wins; the second may be NULL
    wb_mapping *mapping;
} reader;

static wb_status check_table(const wb_yaml *root, wb_error *error) {
    static const char *const keys[] = {"inherit", "blocks", "biomes", NULL};
    wb_status status = wb_yaml_check_keys(root, keys, error);
    for (const char *const *key = keys + 1; !status && *key; key++)
        if (wb_yaml_get(root, *key))
            status = wb_yaml_expect(wb_yaml_get(root, *key), WB_YAML_MAP, error);
    return status;
}

// An entry for the block with its properties comes before one for its name alone.
static const wb_yaml *find_in(const wb_yaml *owner, const wb_block *block) {
    const wb_yaml *blocks = wb_yaml_get(owner, "blocks");
    char key[2 * WB_NAME_SIZE + 2];
    snprintf(key, sizeof key, "%s[%s]", block->name, block->properties);
    const wb_yaml *entry = wb_yaml_get(blocks, key);
    return entry ? entry : wb_yaml_get(blocks, block->name);
}

static const wb_yaml *find_block(const reader *in, const wb_block *block) {
    const wb_yaml *entry = find_in(in->tables[0], block);
    return entry ? entry : find_in(in->tables[1], block);
}

static const wb_yaml *find_biome(const reader *in, const wb_biome *biome) {
    const wb_yaml *entry = wb_yaml_get(wb_yaml_get(in->tables[0], "biomes"), biome->name);
    return entry ? entry : wb_yaml_get(wb_yaml_get(in->tables[1], "biomes"), biome->name);
}

static void add_to_list(char list[LIST_SIZE], const char *name) {
    char item[WB_NAME_SIZE + 2];
    snprintf(item, sizeof item, " %s,", name);
    const size_t length = strlen(list);
    static const char more[] = " and more,";
    if (!strstr(list, item) && !strstr(list, more))
        stpcpy(list + length, length + strlen(item) + sizeof more <= LIST_SIZE ? item : more);
}

static wb_status check_complete(const reader *in, wb_error *error) {
    char missing[LIST_SIZE] = "";
    for (int32_t i = 0; i < in->palette->block_count; i++)
        if (!find_block(in, &in->palette->blocks[i]))
            add_to_list(missing, in->palette->blocks[i].name);
    const char *section = *missing ? "blocks" : "biomes";
    if (!*missing && in->rules->read_biome)
        for (int32_t i = 0; i < in->palette->biome_count; i++)
            if (!find_biome(in, &in->palette->biomes[i]))
                add_to_list(missing, in->palette->biomes[i].name);
    if (!*missing)
        return WB_OK;
    return wb_fail(error, WB_ERR_INPUT,
                   "%s has no mapping for%s which this world uses; list each under `%s:` in a file for "
                   "--mapping, where `inherit: true` keeps the built-in entries",
                   in->tables[0]->source, missing, section);
}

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
    const wb_yaml *entry = find_biome(in, &in->palette->biomes[biome]);
    const bool named = in->rules->read_biome != NULL;
    if (!entry)
        return WB_OK;
    wb_status status = WB_OK;
    if (entry->kind == WB_YAML_MAP || !named)
        status = wb_yaml_check_keys(entry, named ? keys : keys + 1, error);
    if (!status && wb_yaml_get(entry, "blocks"))
        status = wb_yaml_expect(wb_yaml_get(entry, "blocks"), WB_YAML_MAP, error);
    if (!status && named)
        status = read_name(entry, in->mapping->biomes[biome], error);
    if (!status && named)
        status = in->rules->read_biome(entry, in->mapping->biomes[biome], error);
    for (int32_t i = 0; !status && i < in->palette->block_count; i++) {
        const wb_yaml *local = find_in(entry, &in->palette->blocks[i]);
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
    wb_status status = check_complete(in, error);
    for (int32_t i = 0; !status && i < in->palette->block_count; i++)
        status = read_block(in, find_block(in, &in->palette->blocks[i]), i, mapping->ids[0], error);
    for (int32_t biome = 1; biome < in->palette->biome_count; biome++)
        memcpy(mapping->ids[biome], mapping->ids[0], sizeof mapping->ids[0]);
    for (int32_t biome = 0; !status && biome < in->palette->biome_count; biome++)
        status = read_biome(in, biome, error);
    sort_by_nature(mapping);
    return status;
}

static wb_status open_tables(reader *in, const char *file, wb_yaml_document *documents[TABLES],
                             wb_error *error) {
    const wb_embedded_file *built_in = wb_embedded_find(wb_mapping_files, in->rules->table);
    wb_status status =
        wb_yaml_parse(built_in->data, built_in->size, "the built-in table", &documents[0], error);
    if (!status && file)
        status = wb_yaml_read_file(file, &documents[1], error);
    if (status)
        return status;
    in->tables[0] = wb_yaml_root(documents[file ? 1 : 0]);
    status = check_table(in->tables[0], error);
    bool inherit = false;
    if (!status && wb_yaml_get(in->tables[0], "inherit"))
        status = wb_yaml_bool(wb_yaml_get(in->tables[0], "inherit"), &inherit, error);
    in->tables[1] = inherit ? wb_yaml_root(documents[0]) : NULL;
    return status;
}

wb_status wb_mapping_load(const wb_mapping_rules *rules, const char *file, const wb_palette *palette,
                          wb_mapping **mapping, wb_error *error) {
    reader in = {.rules = rules, .palette = palette, .mapping = calloc(1, sizeof **mapping)};
    wb_yaml_document *documents[TABLES] = {0};
    *mapping = NULL;
    if (!in.mapping)
        return wb_fail(error, WB_ERR_MEMORY, "out of memory");
    wb_status status = open_tables(&in, file, documents, error);
    if (!status)
        status = read_tables(&in, error);
    for (int i = 0; i < TABLES; i++)
        wb_yaml_destroy(documents[i]);
    if (status)
        free(in.mapping);
    else
        *mapping = in.mapping;
    return status;
}
