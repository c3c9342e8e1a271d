# Our blocks and biomes as those of Minecraft: Java Edition 1.21.4. This is the built-in table of
# `export --format anvil`; docs/games.md explains how to write another for --mapping.
blocks:
  air: minecraft:air
  stone: minecraft:stone
  bedrock: minecraft:bedrock
  water: minecraft:water[level=0]
  ice: {name: "minecraft:ice", counts_as: solid}
  lava: minecraft:lava[level=0]

  grass_block: minecraft:grass_block[snowy=false]
  dry_grass_block: minecraft:grass_block[snowy=false]
  snowy_grass_block: minecraft:snow_block
  jungle_litter: minecraft:grass_block[snowy=false]
  podzol: minecraft:podzol[snowy=false]
  moss_block: minecraft:moss_block
  permafrost: minecraft:coarse_dirt
  dirt: minecraft:dirt
  coarse_dirt: minecraft:coarse_dirt
  mud: minecraft:mud
  clay: minecraft:clay
  sand: minecraft:sand
  red_sand: minecraft:red_sand
  gravel: minecraft:gravel
  snow_block: minecraft:snow_block
  packed_ice: minecraft:packed_ice
  sandstone: minecraft:sandstone
  red_sandstone: minecraft:red_sandstone
  terracotta: minecraft:terracotta
  white_terracotta: minecraft:white_terracotta
  brown_terracotta: minecraft:brown_terracotta
  granite: minecraft:granite
  andesite: minecraft:andesite
  diorite: minecraft:diorite
  tuff: minecraft:tuff
  coral_block: minecraft:brain_coral_block

  # The game has no tin.
  tin_ore: minecraft:redstone_ore[lit=false]
  coal_ore: minecraft:coal_ore
  iron_ore: minecraft:iron_ore
  copper_ore: minecraft:copper_ore
  gold_ore: minecraft:gold_ore
  diamond_ore: minecraft:diamond_ore
  emerald_ore: minecraft:emerald_ore
  redstone_ore: minecraft:redstone_ore[lit=false]
  lapis_ore: minecraft:lapis_ore

  # A property that our block has too, such as a log's axis or a plant's half, takes our block's value.
  oak_log: minecraft:oak_log[axis=y]
  birch_log: minecraft:birch_log[axis=y]
  spruce_log: minecraft:spruce_log[axis=y]
  acacia_log: minecraft:acacia_log[axis=y]
  jungle_log: minecraft:jungle_log[axis=y]
  dark_oak_log: minecraft:dark_oak_log[axis=y]
  cherry_log: minecraft:cherry_log[axis=y]
  oak_leaves: minecraft:oak_leaves[distance=7,persistent=true,waterlogged=false]
  birch_leaves: minecraft:birch_leaves[distance=7,persistent=true,waterlogged=false]
  spruce_leaves: minecraft:spruce_leaves[distance=7,persistent=true,waterlogged=false]
  acacia_leaves: minecraft:acacia_leaves[distance=7,persistent=true,waterlogged=false]
  jungle_leaves: minecraft:jungle_leaves[distance=7,persistent=true,waterlogged=false]
  dark_oak_leaves: minecraft:dark_oak_leaves[distance=7,persistent=true,waterlogged=false]
  cherry_leaves: minecraft:cherry_leaves[distance=7,persistent=true,waterlogged=false]
  willow_leaves: minecraft:oak_leaves[distance=7,persistent=true,waterlogged=false]
  apple: minecraft:oak_leaves[distance=7,persistent=true,waterlogged=false]

  short_grass: minecraft:short_grass
  tall_grass: minecraft:tall_grass[half=lower]
  dry_grass: minecraft:short_grass
  fern: minecraft:fern
  large_fern: minecraft:large_fern[half=lower]
  dead_bush: minecraft:dead_bush
  berry_bush: minecraft:sweet_berry_bush[age=3]
  cactus: {name: "minecraft:cactus[age=0]", counts_as: solid}
  reeds: minecraft:sugar_cane[age=0]
  poppy: minecraft:poppy
  dandelion: minecraft:dandelion
  cornflower: minecraft:cornflower
  daisy: minecraft:oxeye_daisy
  tulip: minecraft:orange_tulip
  allium: minecraft:allium
  brown_mushroom: minecraft:brown_mushroom
  red_mushroom: minecraft:red_mushroom
  lily_pad: minecraft:lily_pad
  seagrass: minecraft:seagrass
  kelp: minecraft:kelp_plant

biomes:
  ocean: minecraft:ocean
  cold_ocean: minecraft:cold_ocean
  warm_ocean: minecraft:warm_ocean
  beach: minecraft:beach
  rocky_shore: minecraft:stony_shore
  snowfield: minecraft:snowy_plains
  tundra: minecraft:snowy_plains
  snowy_taiga: minecraft:snowy_taiga
  taiga: minecraft:taiga
  heath: minecraft:windswept_hills
  steppe: minecraft:plains
  plains: minecraft:plains
  meadow: minecraft:meadow
  forest: minecraft:forest
  birch_forest: minecraft:birch_forest
  dark_forest: minecraft:dark_forest
  shrubland: minecraft:savanna
  savanna: minecraft:savanna
  desert: minecraft:desert
  badlands: minecraft:badlands
  oasis: minecraft:sparse_jungle
  jungle: minecraft:jungle
  swamp: minecraft:swamp
  alpine: minecraft:meadow
  snowy_peaks: minecraft:frozen_peaks
