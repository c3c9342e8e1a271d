// The YAML of a mapping: a user's table, over the built-in one if it inherits. Finds the entry for each of
// our blocks and biomes; mapping.c reads what the entries say.
#pragma once
#include "export/game/mapping.h"

typedef struct {
    const wb_mapping_rules *rules;
    const wb_palette *palette;
    const wb_yaml *tables[2]; // the first wins; the second may be NULL
    const wb_yaml *built_in;
    wb_yaml_document *documents[2];
} wb_tables;

// Refuses a misspelt key, and a table that leaves out anything in the palette. Close it even if this fails.
wb_status wb_tables_open(const wb_mapping_rules *rules, const char *file, const wb_palette *palette,
                         wb_tables *in, wb_error *error);
void wb_tables_close(const wb_tables *in);

const wb_yaml *wb_tables_block(const wb_tables *in, const wb_block *block);
const wb_yaml *wb_tables_biome(const wb_tables *in, const wb_biome *biome); // NULL if the game needs none

// Among the `blocks` of a table or of a biome's entry; NULL if it has none for the block.
const wb_yaml *wb_table_entry(const wb_yaml *owner, const wb_block *block);
