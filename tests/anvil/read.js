// node read.js READER WORLD X0 Z0 X1 Z1 OUT
// Reads a rectangle of Minecraft's chunks with one public reader. Writes OUT.blocks and OUT.biomes as
// int16 [z][x][y], and prints the names of their numbers and the spawn point as JSON.
import { readFileSync, writeFileSync } from "node:fs";
import { NbtFile, NbtRegion } from "deepslate/nbt";
import provider from "prismarine-provider-anvil";

const BOTTOM = -64;
const HEIGHT = 384;

function stateText(name, properties) {
  const pairs = Object.entries(properties).map(([key, value]) => `${key}=${value}`);
  return pairs.length ? `${name}[${pairs.sort().join(",")}]` : name;
}

async function prismarine(world) {
  const anvil = new (provider.Anvil("1.21.4"))(`${world}/region`);
  const level = await provider.level.readLevel(`${world}/level.dat`);
  const states = new Map();
  return {
    spawn: [level.SpawnX, level.SpawnY, level.SpawnZ],
    async load(chunkX, chunkZ) {
      const chunk = await anvil.load(chunkX, chunkZ);
      return {
        block(x, y, z) {
          const id = chunk.getBlockStateId({ x, y, z });
          if (!states.has(id)) {
            const block = chunk.getBlock({ x, y, z });
            states.set(id, stateText(`minecraft:${block.name}`, block.getProperties()));
          }
          return states.get(id);
        },
        biome: (x, y, z) => `minecraft:${chunk.registry.biomes[chunk.getBiome({ x, y, z })].name}`,
      };
    },
  };
}

// deepslate reads regions and tags, and leaves packed indices to its user.
function unpack(container, palette, count, leastBits) {
  if (palette.length === 1) return Array(count).fill(palette[0]);
  const bits = Math.max(leastBits, Math.ceil(Math.log2(palette.length)));
  const values = [];
  container.getLongArray("data").forEach((word) => {
    for (let shift = 0; shift + bits <= 64; shift += bits)
      values.push(palette[Number(BigInt.asUintN(bits, word.toBigInt() >> BigInt(shift)))]);
  });
  return values;
}

function readSection(section) {
  const blocks = section.getCompound("block_states");
  const biomes = section.getCompound("biomes");
  const states = blocks
    .getList("palette")
    .map((state) => stateText(state.getString("Name"), state.getCompound("Properties").toSimplifiedJson()));
  const names = biomes.getList("palette").map((name) => name.getAsString());
  return [
    section.getNumber("Y"),
    { blocks: unpack(blocks, states, 4096, 4), biomes: unpack(biomes, names, 64, 1) },
  ];
}

function deepslate(world) {
  const level = NbtFile.read(readFileSync(`${world}/level.dat`)).root.getCompound("Data");
  return {
    spawn: ["SpawnX", "SpawnY", "SpawnZ"].map((name) => level.getNumber(name)),
    load(chunkX, chunkZ) {
      const file = readFileSync(`${world}/region/r.${chunkX >> 5}.${chunkZ >> 5}.mca`);
      const chunk = NbtRegion.read(new Uint8Array(file)).findChunk(chunkX & 31, chunkZ & 31);
      const sections = new Map(chunk.getRoot().getList("sections").map(readSection));
      return {
        block: (x, y, z) => sections.get(y >> 4).blocks[(y & 15) * 256 + z * 16 + x],
        biome: (x, y, z) => sections.get(y >> 4).biomes[((y & 15) >> 2) * 16 + (z >> 2) * 4 + (x >> 2)],
      };
    },
  };
}

const [name, world, ...rest] = process.argv.slice(2);
const out = rest.pop();
const [x0, z0, x1, z1] = rest.map(Number);
const reader = await { prismarine, deepslate }[name](world);
const chunks = new Map();
for (let z = z0; z < z1; z++) for (let x = x0; x < x1; x++) chunks.set(`${x},${z}`, await reader.load(x, z));

function save(kind, step) {
  const numbers = new Map();
  const values = [];
  for (let z = z0 * 16; z < z1 * 16; z += step)
    for (let x = x0 * 16; x < x1 * 16; x += step) {
      const chunk = chunks.get(`${x >> 4},${z >> 4}`);
      for (let y = BOTTOM; y < BOTTOM + HEIGHT; y += step) {
        const text = chunk[kind](x & 15, y, z & 15);
        if (!numbers.has(text)) numbers.set(text, numbers.size);
        values.push(numbers.get(text));
      }
    }
  writeFileSync(`${out}.${kind}s`, Int16Array.from(values));
  return [...numbers.keys()];
}

console.log(JSON.stringify({ blocks: save("block", 1), biomes: save("biome", 4), spawn: reader.spawn }));
