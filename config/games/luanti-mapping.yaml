# Our blocks as the nodes of Minetest Game. This is the built-in table of `export --format luanti`;
# docs/games.md explains how to write another for --mapping.
blocks:
  air: air
  stone: default:stone
  bedrock: worldbake:bedrock # from the world's own mod
  water: &water {name: "default:water_source", fresh: "default:river_water_source"}
  ice: default:ice
  lava: {name: "default:lava_source", glow: 13}

  grass_block: default:dirt_with_grass
  dry_grass_block: default:dry_dirt_with_dry_grass
  snowy_grass_block: default:dirt_with_snow
  jungle_litter: default:dirt_with_rainforest_litter
  podzol: default:dirt_with_coniferous_litter
  moss_block: default:dirt_with_grass
  permafrost: default:permafrost_with_moss
  dirt: default:dirt
  coarse_dirt: default:dry_dirt
  mud: default:dirt
  clay: default:clay
  sand: default:sand
  red_sand: default:desert_sand
  gravel: default:gravel
  snow_block: default:snowblock
  packed_ice: {name: "default:cave_ice", light: dims}
  sandstone: default:sandstone
  red_sandstone: default:desert_sandstone
  terracotta: default:desert_stone
  white_terracotta: default:silver_sandstone
  brown_terracotta: default:desert_stone
  granite: default:desert_stone
  andesite: default:stone
  coral_block: default:coral_orange
  silver_sand: default:silver_sand

  coal_ore: default:stone_with_coal
  iron_ore: default:stone_with_iron
  copper_ore: default:stone_with_copper
  tin_ore: default:stone_with_tin
  gold_ore: default:stone_with_gold
  diamond_ore: default:stone_with_diamond
  emerald_ore: default:stone_with_mese
  mese_ore: default:stone_with_mese
  mese_block_ore: {name: "default:mese", light: dims, glow: 3}

  # param2 lays a trunk on its side.
  oak_log: default:tree
  oak_log[axis=x]: {name: "default:tree", param2: 12}
  oak_log[axis=z]: {name: "default:tree", param2: 4}
  birch_log: default:aspen_tree
  birch_log[axis=x]: {name: "default:aspen_tree", param2: 12}
  birch_log[axis=z]: {name: "default:aspen_tree", param2: 4}
  spruce_log: default:pine_tree
  spruce_log[axis=x]: {name: "default:pine_tree", param2: 12}
  spruce_log[axis=z]: {name: "default:pine_tree", param2: 4}
  acacia_log: default:acacia_tree
  acacia_log[axis=x]: {name: "default:acacia_tree", param2: 12}
  acacia_log[axis=z]: {name: "default:acacia_tree", param2: 4}
  jungle_log: default:jungletree
  jungle_log[axis=x]: {name: "default:jungletree", param2: 12}
  jungle_log[axis=z]: {name: "default:jungletree", param2: 4}
  dark_oak_log: default:tree
  dark_oak_log[axis=x]: {name: "default:tree", param2: 12}
  dark_oak_log[axis=z]: {name: "default:tree", param2: 4}
  cherry_log: default:aspen_tree
  cherry_log[axis=x]: {name: "default:aspen_tree", param2: 12}
  cherry_log[axis=z]: {name: "default:aspen_tree", param2: 4}
  oak_leaves: default:leaves
  birch_leaves: default:aspen_leaves
  spruce_leaves: default:pine_needles
  acacia_leaves: default:acacia_leaves
  jungle_leaves: default:jungleleaves
  dark_oak_leaves: default:leaves
  cherry_leaves: default:aspen_leaves
  willow_leaves: default:leaves
  apple: {name: "default:apple", light: clear}

  short_grass: default:grass_3
  tall_grass: default:junglegrass # drops cotton seeds
  tall_grass[half=upper]: air
  dry_grass: default:dry_grass_4
  fern: default:fern_2
  large_fern: default:fern_3
  large_fern[half=upper]: air
  dead_bush: {name: "default:dry_shrub", param2: 4}
  berry_bush: {name: "default:blueberry_bush_leaves_with_berries", light: dims}
  cactus: {name: "default:cactus", light: opaque}
  reeds: default:papyrus
  poppy: flowers:rose
  dandelion: flowers:dandelion_yellow
  cornflower: flowers:geranium
  daisy: flowers:dandelion_white
  tulip: flowers:tulip
  allium: flowers:viola
  brown_mushroom: flowers:mushroom_brown
  red_mushroom: flowers:mushroom_red
  lily_pad: {name: "flowers:waterlily_waving", light: dims}
  # The game has no plant that shares a node with water.
  seagrass: *water
  kelp: *water
