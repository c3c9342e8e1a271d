// Everything that decides a world, resolved and checked. config/ fills it in, and holds each key's
// range, default and help. Plain data with no pointers. Names in the YAML are indices here.
#pragma once
#include "core/voxel/palette.h"

enum {
    WB_GENERATOR_VERSION = 1,
    WB_SEED_TEXT_SIZE = 256,
    WB_MAX_BLOCK_DEFS = 160,
    WB_MAX_TREE_DEFS = 32,
    WB_MAX_PLANT_DEFS = 48,
    WB_MAX_ORE_DEFS = 24,
    WB_MAX_CHOICES = 12,
    WB_MAX_CLIMATE_STEPS = 12,
};

typedef enum {
    WB_SHAPE_CONTINENTS,
    WB_SHAPE_ISLAND,
    WB_SHAPE_POLYGONS,
    WB_SHAPE_HILLS,
    WB_SHAPE_PYRAMIDS,
    WB_SHAPE_DIAMOND_SQUARE,
    WB_SHAPE_SIMPLEX,
    WB_SHAPE_PERLIN,
    WB_SHAPE_FLAT,
} wb_shape_kind;

typedef enum {
    WB_ROUTER_DRAINAGE,
    WB_ROUTER_DESCENT,
    WB_ROUTER_MEANDER,
    WB_ROUTER_STEAMROLLER,
    WB_ROUTER_BACKTRACK,
    WB_ROUTER_SCORED,
} wb_router_kind;

typedef struct {
    char name[WB_NAME_SIZE];
    wb_block_kind kind;
    uint32_t color;
} wb_block_def;

typedef enum {
    WB_FORM_ROUND,
    WB_FORM_SLENDER,
    WB_FORM_CONE,
    WB_FORM_PINE,
    WB_FORM_UMBRELLA,
    WB_FORM_GIANT,
    WB_FORM_PALM,
    WB_FORM_WEEPING,
    WB_FORM_BUSH,
} wb_tree_form;

typedef struct {
    char name[WB_NAME_SIZE];
    wb_tree_form form;
    int32_t wood, leaves, fruit; // blocks; fruit is -1 for none
    int32_t min_height, max_height;
} wb_tree_def;

typedef struct {
    char name[WB_NAME_SIZE];
    wb_habitat habitat;
    int32_t block;
    int32_t min_height, max_height;
    bool halves; // two blocks high, a lower and an upper half
} wb_plant_def;

typedef struct {
    char name[WB_NAME_SIZE];
    int32_t block;
    int32_t from, to; // the band of y that holds its veins
    int32_t size;     // mean blocks in a vein
    float veins;      // mean veins in a chunk, if stone fills the band
} wb_ore_def;

// A weighted pick among trees or plants.
typedef struct {
    int32_t count;
    struct {
        int32_t index;
        float weight;
    } options[WB_MAX_CHOICES];
} wb_choices;

typedef struct {
    char name[WB_NAME_SIZE];
    uint32_t color;
    bool frozen;
    float roughness;     // blocks of small hills
    float dunes;         // blocks of wind-blown ridges
    float terraces;      // 0 to 1: how far slopes are cut into benches and cliffs
    int32_t soil;        // on open ground; trees and plants grow on this soil and on patch_soil
    int32_t patch_soil;  // in scattered patches
    int32_t cliff_soil;  // on steep faces
    int32_t riverside;   // the biome that it turns into beside fresh water; itself if none
    float tree_density;  // 0 to 1: the share of tree sites that are used
    float plant_density; // the same for plant sites
    float boulders;      // the same for boulder sites
    wb_choices trees, plants;
} wb_biome_def;

typedef struct {
    int32_t wavelength, octaves;
    float persistence, skew;
} wb_noise_settings;

typedef struct {
    float density; // to the square kilometre
    int32_t height, level_width;
    float mix; // the share that are of the other kind
} wb_hill_settings;

typedef struct {
    float swing;    // degrees
    int32_t period; // steps
    float penalty;  // blocks of altitude that a right angle costs
} wb_meander_settings;

typedef struct {
    int32_t ahead, uphill, downhill, climb;
    float branching;
} wb_scored_settings;

typedef struct {
    uint64_t seed;
    char seed_text[WB_SEED_TEXT_SIZE]; // as it was given
    char preset[WB_NAME_SIZE];
    struct {
        int32_t height, sea_level, cell_size;
        int32_t extent; // land ends this far from the origin; 0 for no end
    } world;
    struct {
        wb_shape_kind shape;
        float land_share, mountains, detail, overhangs;
        float jitter;
        int32_t erosion_steps;
        struct {
            int32_t size;
        } island;
        struct {
            int32_t corners;
            float size, roughness;
        } polygons;
        wb_hill_settings hills;
        struct {
            int32_t tile_size;
            float roughness, skew;
        } diamond_square;
        wb_noise_settings noise;
        struct {
            int32_t height;
        } flat;
    } terrain;
    struct {
        wb_router_kind router;
        int32_t sources;
        float spring_area; // square kilometres that must drain to a place for a stream to rise
        float width, meanders, lakes;
        struct {
            float lake_area; // square kilometres
            bool overflow;
        } descent;
        wb_meander_settings meander;
        struct {
            int32_t valley; // regions to each side
            float sway;     // blocks
        } steamroller;
        struct {
            int32_t spacing;
            float rain;
        } backtrack;
        wb_scored_settings scored;
    } rivers;
    struct {
        float temperature, rain; // added everywhere, on scales from 0 to 1
        int32_t scale;           // blocks from one warm zone to the next
        int32_t biome_size;
        // The Whittaker table: rows from cold to hot, columns from dry to wet.
        int32_t table_rows, table_columns;
        int32_t table[WB_MAX_CLIMATE_STEPS][WB_MAX_CLIMATE_STEPS];
        // Biomes that a place's height or water picks, not its climate.
        struct {
            int32_t ocean, cold_ocean, warm_ocean, beach, rocky_shore, wetland, alpine, peaks;
        } zones;
    } climate;
    struct {
        bool enabled;
        float tunnels, caverns;
        int32_t lava_level;
    } caves;
    struct {
        bool enabled;
        float density;
    } trees;
    // Blocks and soils that the generator itself needs.
    struct {
        int32_t stone, floor, water, ice, lava;
        int32_t rock_soil, sand_soil, gravel_soil, mud_soil, clay_soil;
    } materials;
    int32_t block_count, soil_count, biome_count, species_count, plant_count, ore_count;
    wb_block_def blocks[WB_MAX_BLOCK_DEFS]; // the first is air; the palette starts with these, in order
    wb_soil soils[WB_MAX_SOILS];
    wb_biome_def biomes[WB_MAX_BIOMES];
    wb_tree_def species[WB_MAX_TREE_DEFS];
    wb_plant_def plants[WB_MAX_PLANT_DEFS];
    wb_ore_def ores[WB_MAX_ORE_DEFS];
} wb_settings;
