// Prints the blocks of Minecraft 1.21.4 with the values of their properties, and its biomes, as JSON.
import minecraftData from "minecraft-data";

const { blocksArray, biomesArray } = minecraftData("1.21.4");
const blocks = blocksArray.map((block) => [
  `minecraft:${block.name}`,
  Object.fromEntries(block.states.map((state) => [state.name, state.values ?? ["true", "false"]])),
]);
const biomes = biomesArray.map((biome) => `minecraft:${biome.name}`);
console.log(JSON.stringify({ blocks: Object.fromEntries(blocks), biomes }));
