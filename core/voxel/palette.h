// The tables that give a chunk's numbers their meaning. A world file stores them, so that reading
// needs no generator. Plain data with no pointers: copy it, compare it, keep it on the heap.
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum {
    WB_NAME_SIZE = 48, // with the terminator
    WB_MAX_HEIGHT = 1024,
    WB_MAX_BLOCKS = 512,
    WB_MAX_BIOMES = 64,
    WB_MAX_SOILS = 64,
    WB_MAX_SOIL_LAYERS = 4,
    WB_MAX_SOIL_BANDS = 16,
    WB_MAX_PLANTS = 128,
    WB_MAX_PLANT_HEIGHT = 8,
    WB_MAX_TEMPLATES = 512,
    WB_MAX_TEMPLATE_BLOCKS = 1 << 17, // of all templates together
    WB_TEMPLATE_REACH = 5,            // how far a template may extend sideways from its anchor
    WB_AIR = 0,                       // block 0 of every palette
};

typedef enum {
    WB_KIND_AIR,
    WB_KIND_SOLID,
    WB_KIND_WATER, // ice on water and submerged plants too
    WB_KIND_LAVA,
    WB_KIND_WOOD,
    WB_KIND_LEAVES, // hanging fruit too
    WB_KIND_PLANT,
} wb_block_kind;

typedef struct {
    char name[WB_NAME_SIZE];       // shared by entries that differ only in properties
    char properties[WB_NAME_SIZE]; // "axis=x", "half=upper" or ""; several are joined by commas
    wb_block_kind kind;
    uint32_t color;  // 0xRRGGBB
    uint16_t turned; // the entry that this one becomes after a quarter turn
} wb_block;

typedef struct {
    char name[WB_NAME_SIZE];
    uint32_t color;
    bool frozen; // the top block of its seas and lakes is ice
} wb_biome;

typedef struct {
    uint16_t block, depth;
} wb_soil_layer;

// What a column is made of from its ground block down: the layers, then band_depth blocks of
// bands[y % band_count], then stone.
typedef struct {
    char name[WB_NAME_SIZE];
    int32_t layer_count, band_count, band_depth;
    wb_soil_layer layers[WB_MAX_SOIL_LAYERS];
    uint16_t bands[WB_MAX_SOIL_BANDS];
} wb_soil;

typedef enum {
    WB_HABITAT_LAND,       // stands on dry ground
    WB_HABITAT_SHORE,      // the same, but only right beside water
    WB_HABITAT_UNDERWATER, // stands on the bed, and stays below the water's top block
    WB_HABITAT_FLOATING,   // lies on the water
} wb_habitat;

// A stack of blocks in one column. It grows after the trees and stops at the first block in its way.
typedef struct {
    wb_habitat habitat;
    int32_t height;
    uint16_t blocks[WB_MAX_PLANT_HEIGHT]; // bottom up
} wb_plant;

typedef enum {
    WB_REPLACE_STONE, // veins: only the palette's stone gives way
    WB_REPLACE_AIR,   // trees: only air gives way, and leaves give way to wood
} wb_replace_rule;

typedef struct {
    int8_t dx, dy, dz; // from the anchor
    uint16_t block;
} wb_template_block;

typedef struct {
    char name[WB_NAME_SIZE]; // the tree or ore that it is a variant of
    wb_replace_rule rule;
    int32_t first, count; // its part of template_blocks
    int32_t reach;        // the largest |dx| or |dz|
} wb_template;

typedef struct {
    int32_t height, sea_level;
    int32_t lava_level;                      // gaps hold lava up to and including this y
    uint16_t stone, floor, water, ice, lava; // floor is the block at y = 0
    int32_t block_count, biome_count, soil_count, plant_count, template_count, template_block_count;
    wb_block blocks[WB_MAX_BLOCKS];
    wb_biome biomes[WB_MAX_BIOMES];
    wb_soil soils[WB_MAX_SOILS];
    wb_plant plants[WB_MAX_PLANTS];
    wb_template templates[WB_MAX_TEMPLATES];
    wb_template_block template_blocks[WB_MAX_TEMPLATE_BLOCKS];
} wb_palette;
