#include "config/schema.h"

// A key's path is its field's path in the struct. A key that is added after a release, and whose default
// changes the terrain, also needs `.absent`: the value that leaves older worlds as they were.
#define KEY(owner, field, ...)                                                                               \
    { .path = #field, .offset = offsetof(owner, field), __VA_ARGS__ }
#define SETTING(field, ...) KEY(wb_settings, field, __VA_ARGS__)
#define BOOL(value) .type = WB_KEY_BOOL, .initial = #value
#define INTEGER(value, low, high) .type = WB_KEY_INTEGER, .initial = #value, .min = (low), .max = (high)
#define NUMBER(value, low, high) .type = WB_KEY_NUMBER, .initial = #value, .min = (low), .max = (high)
#define CHOICE(value, names) .type = WB_KEY_CHOICE, .initial = #value, .choices = (names)
#define COLOR(value) .type = WB_KEY_COLOR, .initial = (value)
#define BLOCK(allowed) .type = WB_KEY_NAME, .section = WB_SECTION_BLOCKS, .kinds = (allowed)
#define SOIL .type = WB_KEY_NAME, .section = WB_SECTION_SOILS
#define BIOME .type = WB_KEY_NAME, .section = WB_SECTION_BIOMES
#define KIND(kind) (1U << WB_KIND_##kind)

// In the order of their enums.
static const char *const shapes[] = {"continents",     "island",  "polygons", "hills", "pyramids",
                                     "diamond-square", "simplex", "perlin",   "flat",  NULL};
static const char *const routers[] = {"drainage",  "descent", "meander", "steamroller",
                                      "backtrack", "scored",  NULL};
static const char *const forms[] = {"round", "slender", "cone",    "pine", "umbrella",
                                    "giant", "palm",    "weeping", "bush", NULL};
static const char *const habitats[] = {"land", "shore", "underwater", "floating", NULL};
const char *const wb_schema_block_kinds[] = {"air",  "solid",  "water", "lava",
                                             "wood", "leaves", "plant", NULL};

// clang-format off
const wb_key_def wb_schema_keys[] = {
    SETTING(world.height, INTEGER(256, 64, WB_MAX_HEIGHT), .help = "Blocks from the floor to the sky."),
    SETTING(world.sea_level, INTEGER(64, 8, 960), .help = "The y of the sea's top block; at least 32 below the height."),
    SETTING(world.cell_size, INTEGER(16384, 2048, 65536), .help = "Blocks across a cell: one land mass or island group, with sea around it."),
    SETTING(world.extent, INTEGER(0, 512, 30000000), .zero_is_off = true, .help = "Land ends this many blocks from the origin; 0 for no end."),

    SETTING(terrain.shape, CHOICE(continents, shapes), .help = "The method that shapes the land."),
    SETTING(terrain.land_share, NUMBER(0.4, 0.05, 0.8), .help = "Roughly how much of the world is land."),
    SETTING(terrain.mountains, NUMBER(1, 0, 2), .help = "Scales the height of mountain ranges."),
    SETTING(terrain.detail, NUMBER(1, 0, 3), .help = "Scales small hills and bumps."),
    SETTING(terrain.overhangs, NUMBER(1, 0, 4), .help = "Scales overhanging cliffs; 0 for none."),
    SETTING(terrain.jitter, NUMBER(0.35, 0, 0.35), .help = "How far the plan's nodes leave their lattice, in spacings."),
    SETTING(terrain.erosion_steps, INTEGER(12, 0, 40), .help = "Rounds of river erosion; more cut deeper valleys."),
    SETTING(terrain.island.size, INTEGER(8192, 512, 50000), .help = "island: blocks across it, up to 0.8 of world.cell_size."),
    SETTING(terrain.polygons.corners, INTEGER(9, 3, 64), .help = "polygons: the corners of each."),
    SETTING(terrain.polygons.size, NUMBER(0.4, 0.1, 0.8), .help = "polygons: the width of the largest, as a share of the cell's."),
    SETTING(terrain.polygons.roughness, NUMBER(1, 0, 3), .help = "polygons: scales the noise that roughens their edges."),
    SETTING(terrain.hills.density, NUMBER(26, 0, 100), .help = "hills, pyramids: about how many stand on a square kilometre of land."),
    SETTING(terrain.hills.height, INTEGER(44, 4, 400), .help = "hills, pyramids: the most blocks that a single one rises; those in ranges rise more."),
    SETTING(terrain.hills.level_width, INTEGER(2, 1, 16), .help = "hills, pyramids: blocks outward for each block down, on the steeper ones."),
    SETTING(terrain.hills.mix, NUMBER(0, 0, 1), .help = "hills, pyramids: the share that are of the other kind."),
    SETTING(terrain.diamond_square.tile_size, INTEGER(2048, 64, 16384), .help = "diamond-square: blocks across a tile, rounded down to a power of two."),
    SETTING(terrain.diamond_square.roughness, NUMBER(0.52, 0.3, 0.8), .help = "diamond-square: what each halving leaves of the displacement."),
    SETTING(terrain.diamond_square.skew, NUMBER(0.4, -0.8, 0.8), .help = "diamond-square: above 0 for wide lowlands and sharp peaks, below 0 for plateaus."),
    SETTING(terrain.noise.wavelength, INTEGER(5000, 256, 65536), .help = "simplex, perlin: blocks across the largest features."),
    SETTING(terrain.noise.octaves, INTEGER(6, 1, 10), .help = "simplex, perlin: layers of noise, each half the size of the last."),
    SETTING(terrain.noise.persistence, NUMBER(0.5, 0.2, 0.8), .help = "simplex, perlin: the height of each layer against the last."),
    SETTING(terrain.noise.skew, NUMBER(0.4, -0.8, 0.8), .help = "simplex, perlin: above 0 for wide lowlands and sharp peaks, below 0 for plateaus."),
    SETTING(terrain.flat.height, INTEGER(4, 0, 800), .help = "flat: blocks from the sea's top up to the plain, within the world's height."),

    SETTING(rivers.router, CHOICE(drainage, routers), .help = "The method that lays out rivers."),
    SETTING(rivers.sources, INTEGER(300, 0, 5000), .help = "Springs in a cell, for the routers that start from springs."),
    SETTING(rivers.spring_area, NUMBER(0.06, 0.02, 100), .help = "Square kilometres of average rain that a valley needs to have a stream."),
    SETTING(rivers.width, NUMBER(1, 0.25, 2), .help = "Scales the width of rivers."),
    SETTING(rivers.meanders, NUMBER(1, 0, 2), .help = "Scales how much rivers wind."),
    SETTING(rivers.lakes, NUMBER(1, 0, 4), .help = "Scales how many hollows hold a lake; 0 for none."),
    SETTING(rivers.descent.lake_area, NUMBER(0.25, 0.004, 4), .help = "descent: the most square kilometres that a pit's lake covers."),
    SETTING(rivers.descent.overflow, BOOL(false), .help = "descent: whether a river goes on from a lake that fills its pit."),
    SETTING(rivers.meander.swing, NUMBER(30, 0, 60), .help = "meander: the most degrees that the sine turns the heading in one step of 32 blocks."),
    SETTING(rivers.meander.period, INTEGER(12, 4, 64), .help = "meander: about how many steps one swing to both sides takes."),
    SETTING(rivers.meander.penalty, NUMBER(5, 0, 100), .help = "meander: the cost of a step at right angles to the heading, in blocks of altitude."),
    SETTING(rivers.steamroller.valley, INTEGER(2, 0, 6), .help = "steamroller: the regions flattened on each side of a hammered one."),
    SETTING(rivers.steamroller.sway, NUMBER(12, 0, 24), .help = "steamroller: the most blocks that the sine displaces a straight run."),
    SETTING(rivers.backtrack.spacing, INTEGER(320, 64, 4096), .help = "backtrack: the least blocks between two sources."),
    SETTING(rivers.backtrack.rain, NUMBER(0.15, 0, 1), .help = "backtrack: added to the rainfall along rivers."),
    SETTING(rivers.scored.ahead, INTEGER(-1, -50, 50), .help = "scored: added to the score of a step straight ahead. The lowest score wins."),
    SETTING(rivers.scored.uphill, INTEGER(2, -50, 50), .help = "scored: added to the score of a step uphill."),
    SETTING(rivers.scored.downhill, INTEGER(-1, -50, 50), .help = "scored: added to the score of a step downhill."),
    SETTING(rivers.scored.climb, INTEGER(6, 0, 100), .help = "scored: ground more than this many blocks above the water is a dead end."),
    SETTING(rivers.scored.branching, NUMBER(0.08, 0, 1), .help = "scored: the chance that a turn starts a branch."),

    SETTING(climate.temperature, NUMBER(0, -1, 1), .help = "Added to the temperature, which runs from 0 to 1."),
    SETTING(climate.rain, NUMBER(0, -1, 1), .help = "Added to the rainfall, which runs from 0 to 1."),
    SETTING(climate.scale, INTEGER(9000, 500, 1000000), .help = "Blocks from one warm zone to the next."),
    SETTING(climate.biome_size, INTEGER(96, 24, 2048), .help = "Blocks across the patches that biomes are made of."),
    SETTING(climate.table, .type = WB_KEY_TABLE, .section = WB_SECTION_BIOMES, .help = "The Whittaker table: up to 12 rows from cold to hot, each of up to 12 biomes from dry to wet."),
    SETTING(climate.zones.ocean, BIOME, .help = "Temperate sea."),
    SETTING(climate.zones.cold_ocean, BIOME, .help = "Cold sea."),
    SETTING(climate.zones.warm_ocean, BIOME, .help = "Warm sea."),
    SETTING(climate.zones.beach, BIOME, .help = "Gentle coasts."),
    SETTING(climate.zones.rocky_shore, BIOME, .help = "Steep or cold coasts."),
    SETTING(climate.zones.wetland, BIOME, .help = "Low, wet, flat land."),
    SETTING(climate.zones.alpine, BIOME, .help = "Land above the tree line."),
    SETTING(climate.zones.peaks, BIOME, .help = "The highest land."),

    SETTING(caves.enabled, BOOL(true), .help = "Whether there are caves."),
    SETTING(caves.tunnels, NUMBER(1, 0, 3), .help = "Scales winding tunnels."),
    SETTING(caves.caverns, NUMBER(1, 0, 3), .help = "Scales large chambers."),
    SETTING(caves.lava_level, INTEGER(10, 0, 512), .help = "Caves hold lava up to and including this y, which is below the sea level."),

    SETTING(trees.enabled, BOOL(true), .help = "Whether there are trees."),
    SETTING(trees.density, NUMBER(1, 0, 4), .help = "Scales every biome's tree_density."),

    SETTING(materials.stone, BLOCK(KIND(SOLID)), .help = "All rock below the soil."),
    SETTING(materials.floor, BLOCK(KIND(SOLID)), .help = "The block at y = 0."),
    SETTING(materials.water, BLOCK(KIND(WATER)), .help = "Seas, rivers and lakes."),
    SETTING(materials.ice, BLOCK(KIND(WATER)), .help = "The top block of frozen water."),
    SETTING(materials.lava, BLOCK(KIND(LAVA)), .help = "Fills deep caves."),
    SETTING(materials.rock_soil, SOIL, .help = "Bare rock."),
    SETTING(materials.sand_soil, SOIL, .help = "Sandy beds and shores."),
    SETTING(materials.gravel_soil, SOIL, .help = "Stony beds and shores."),
    SETTING(materials.mud_soil, SOIL, .help = "Muddy beds."),
    SETTING(materials.clay_soil, SOIL, .help = "Clay beds."),
    {0},
};

static const wb_key_def block_keys[] = {
    KEY(wb_block_def, kind, CHOICE(solid, wb_schema_block_kinds), .help = "What it is to the generator and to exports. Ice on water and submerged plants are water; fruit is leaves."),
    KEY(wb_block_def, color, COLOR("#808080"), .help = "Its colour on maps."),
    {0},
};

static const wb_key_def soil_keys[] = {
    KEY(wb_soil, layers, .type = WB_KEY_LAYERS, .section = WB_SECTION_BLOCKS, .kinds = KIND(SOLID), .min = 1, .max = 64, .initial = "null", .help = "Up to 4, from the top down, each as `{block: NAME, depth: BLOCKS}`."),
    KEY(wb_soil, bands, .type = WB_KEY_BANDS, .section = WB_SECTION_BLOCKS, .kinds = KIND(SOLID), .initial = "null", .help = "Up to 16 blocks that repeat by height below the layers, as in a mesa."),
    KEY(wb_soil, band_depth, INTEGER(0, 0, WB_MAX_HEIGHT), .help = "How many blocks deep the bands go."),
    {0},
};

static const wb_key_def species_keys[] = {
    KEY(wb_tree_def, form, CHOICE(round, forms), .help = "The shape of its crown."),
    KEY(wb_tree_def, wood, BLOCK(KIND(WOOD)), .help = "Its trunk and branches."),
    KEY(wb_tree_def, leaves, BLOCK(KIND(LEAVES)), .help = "Its crown."),
    KEY(wb_tree_def, fruit, BLOCK(KIND(LEAVES)), .initial = "null", .help = "What hangs in its crown."),
    KEY(wb_tree_def, min_height, INTEGER(5, 1, 64), .help = "Of the smallest tree."),
    KEY(wb_tree_def, max_height, .type = WB_KEY_INTEGER, .min = 1, .max = 64, .like = "min_height", .help = "Of the largest tree."),
    {0},
};

static const wb_key_def plant_keys[] = {
    KEY(wb_plant_def, habitat, CHOICE(land, habitats), .help = "Where it grows."),
    KEY(wb_plant_def, block, BLOCK(KIND(PLANT) | KIND(WATER)), .help = "What it is made of: of kind water if it grows underwater, else plant."),
    KEY(wb_plant_def, min_height, INTEGER(1, 1, WB_MAX_PLANT_HEIGHT), .help = "Of the shortest plant."),
    KEY(wb_plant_def, max_height, .type = WB_KEY_INTEGER, .min = 1, .max = WB_MAX_PLANT_HEIGHT, .like = "min_height", .help = "Of the tallest plant."),
    KEY(wb_plant_def, halves, BOOL(false), .help = "Whether it is two blocks high, with a lower and an upper half."),
    {0},
};

static const wb_key_def ore_keys[] = {
    KEY(wb_ore_def, block, BLOCK(KIND(SOLID)), .help = "What replaces stone."),
    KEY(wb_ore_def, from, INTEGER(1, 0, WB_MAX_HEIGHT), .help = "The lowest y of its veins."),
    KEY(wb_ore_def, to, INTEGER(64, 0, WB_MAX_HEIGHT), .help = "The highest y of its veins."),
    KEY(wb_ore_def, size, INTEGER(8, 1, 256), .help = "Mean blocks in a vein."),
    KEY(wb_ore_def, veins, NUMBER(8, 0, 200), .help = "Mean veins in a chunk, if stone fills the band; up to 2000 for all ores together."),
    {0},
};

static const wb_key_def biome_keys[] = {
    KEY(wb_biome_def, color, COLOR("#80a060"), .help = "Its colour on maps."),
    KEY(wb_biome_def, frozen, BOOL(false), .help = "Whether ice covers its seas and lakes."),
    KEY(wb_biome_def, roughness, NUMBER(3, 0, 40), .help = "Blocks of small hills."),
    KEY(wb_biome_def, dunes, NUMBER(0, 0, 40), .help = "Blocks of wind-blown ridges."),
    KEY(wb_biome_def, terraces, NUMBER(0, 0, 1), .help = "How far slopes are cut into benches and cliffs."),
    KEY(wb_biome_def, soil, SOIL, .help = "On open ground."),
    KEY(wb_biome_def, patch_soil, SOIL, .like = "soil", .help = "In scattered patches."),
    KEY(wb_biome_def, cliff_soil, SOIL, .like = "materials.rock_soil", .help = "On steep faces."),
    KEY(wb_biome_def, riverside, BIOME, .like = "name", .help = "What it turns into beside fresh water."),
    KEY(wb_biome_def, tree_density, NUMBER(0, 0, 1), .help = "The share of tree sites that are used."),
    KEY(wb_biome_def, plant_density, NUMBER(0, 0, 1), .help = "The share of plant sites that are used."),
    KEY(wb_biome_def, boulders, NUMBER(0, 0, 1), .help = "The share of boulder sites that are used."),
    KEY(wb_biome_def, trees, .type = WB_KEY_WEIGHTS, .section = WB_SECTION_SPECIES, .max = 1000, .initial = "null", .help = "How common each of up to 12 species is, as `{oak: 3, birch: 1}`."),
    KEY(wb_biome_def, plants, .type = WB_KEY_WEIGHTS, .section = WB_SECTION_PLANTS, .max = 1000, .initial = "null", .help = "How common each of up to 12 plants is."),
    {0},
};
// clang-format on

#define SECTION(field, count, entry, limit)                                                                  \
    .path = #field, .offset = offsetof(wb_settings, field), .count_offset = offsetof(wb_settings, count),    \
    .entry_size = sizeof(entry), .capacity = (limit)

const wb_section_def wb_schema_sections[WB_SECTION_COUNT] = {
    {SECTION(blocks, block_count, wb_block_def, WB_MAX_BLOCK_DEFS), .noun = "block", .keys = block_keys,
     .help = "What the world is made of. `air` is always there, and comes first."},
    {SECTION(soils, soil_count, wb_soil, WB_MAX_SOILS), .noun = "soil", .keys = soil_keys,
     .help = "What a column is made of from its ground block down to the stone."},
    {SECTION(species, species_count, wb_tree_def, WB_MAX_TREE_DEFS), .noun = "species", .keys = species_keys,
     .help = "Kinds of tree. The shapes of all species and ores may come to 131,072 blocks."},
    {SECTION(plants, plant_count, wb_plant_def, WB_MAX_PLANT_DEFS), .noun = "plant", .keys = plant_keys,
     .help = "What grows in a single column."},
    {SECTION(ores, ore_count, wb_ore_def, WB_MAX_ORE_DEFS), .noun = "ore", .keys = ore_keys,
     .help = "Veins in the stone."},
    {SECTION(biomes, biome_count, wb_biome_def, WB_MAX_BIOMES), .noun = "biome", .keys = biome_keys,
     .help =
         "Kinds of land. A biome appears where `climate.table`, `climate.zones` or a `riverside` names it."},
};
