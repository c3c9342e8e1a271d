# Crags, overhangs and thick woods, in small biomes that lurch from level meadow to broken rock.
terrain:
  shape: simplex
  land_share: 0.5
  mountains: 0.8
  overhangs: 3.4
climate:
  scale: 1400
  biome_size: 56
  rain: 0.08
trees:
  density: 1.7
biomes:
  plains: {roughness: 0.5, tree_density: 0.12, plant_density: 1}
  meadow: {roughness: 1, tree_density: 0.15, plant_density: 1}
  steppe: {roughness: 1, tree_density: 0.06, plant_density: 0.9}
  savanna: {roughness: 2, terraces: 0.7, tree_density: 0.2, plant_density: 0.95}
  birch_forest: {roughness: 3, plant_density: 0.85}
  forest: {roughness: 12, plant_density: 0.8}
  heath: {roughness: 16, terraces: 0.5, tree_density: 0.25, plant_density: 0.9}
  shrubland: {roughness: 18, terraces: 0.4, plant_density: 0.8}
  taiga: {roughness: 20, plant_density: 0.75}
  snowy_taiga: {roughness: 14}
  dark_forest: {roughness: 24, plant_density: 0.85}
  badlands: {roughness: 26}
  jungle: {roughness: 30, plant_density: 1}
