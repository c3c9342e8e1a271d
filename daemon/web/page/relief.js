// Land too wide for voxels: a mesh of heights, draped in the map's tiles.
import { getPicture, request, worldPath } from "./api.js";
import { make } from "./dom.js";
import { Quads } from "./quads.js";
import { state, TEXTURE_PIXELS } from "./state.js";
import * as THREE from "./three.js";
import { TILE_PIXELS, tilePath } from "./tiles.js";

const SQUARES = 256; // on a side of the mesh, as /heights gives them
const WALL_COLOR = 0x7a7068;

/**
 * @param {import("./map.js").Place} corner
 * @param {number} width in blocks
 * @param {string} layer
 * @param {AbortSignal} signal
 */
async function loadTexture({ x: x0, z: z0 }, width, layer, signal) {
  const canvas = make("canvas", { width: TEXTURE_PIXELS, height: TEXTURE_PIXELS });
  const scale = width / TEXTURE_PIXELS;
  const side = TILE_PIXELS * scale;
  const tiles = [];
  for (let z = Math.floor(z0 / side); z * side < z0 + width; z++)
    for (let x = Math.floor(x0 / side); x * side < x0 + width; x++) tiles.push([x, z]);
  await Promise.all(
    tiles.map(async ([x, z]) => {
      const picture = await getPicture(tilePath(layer, 0 - Math.log2(scale), x, z), signal);
      canvas.getContext("2d")?.drawImage(picture, (x * side - x0) / scale, (z * side - z0) / scale);
      picture.close();
    }),
  );
  return Object.assign(new THREE.CanvasTexture(canvas), { anisotropy: 4 });
}

/**
 * Walls under the mesh's edges, so that it reads as a block of land.
 * @param {THREE.BufferAttribute | THREE.InterleavedBufferAttribute} points
 * @param {number} floor
 */
function makeWalls(points, floor) {
  const row = SQUARES + 1;
  const walls = new Quads(["position", "color"]);
  for (const { start, step, light } of [
    { start: 0, step: 1, light: 0.7 },
    { start: SQUARES * row, step: 1, light: 1 },
    { start: 0, step: row, light: 1.1 },
    { start: SQUARES, step: row, light: 0.8 },
  ])
    for (let at = start; at < start + SQUARES * step; at += step)
      [at, at, at + step, at + step].forEach((index, corner) => {
        const low = corner === 1 || corner === 2;
        walls.put(points.getX(index), low ? floor : points.getY(index), points.getZ(index));
        walls.putColor(WALL_COLOR, low ? 0.7 * light : light);
      });
  const material = new THREE.MeshBasicMaterial({ vertexColors: THREE.VertexColors, side: THREE.DoubleSide });
  return new THREE.Mesh(walls.toGeometry(), material);
}

/**
 * @param {import("./map.js").Place} corner the north-west one
 * @param {number} width in blocks
 * @param {string} layer
 * @param {AbortSignal} signal
 */
export async function loadRelief(corner, width, layer, signal) {
  const path = `${worldPath(state.world)}/heights/${corner.x}/${corner.z}?step=${width / SQUARES}`;
  const [texture, bytes] = await Promise.all([
    loadTexture(corner, width, layer, signal),
    request(path, { signal }).then((reply) => reply.arrayBuffer()),
  ]);
  signal.throwIfAborted();
  const stretch = Math.sqrt(width / 1024); // or wide land would look flat
  const heights = new Float32Array(bytes).map((height) => height * stretch);
  const geometry = new THREE.PlaneBufferGeometry(width, width, SQUARES, SQUARES);
  const points = geometry
    .rotateX(-Math.PI / 2)
    .translate(width / 2, 0, width / 2)
    .getAttribute("position");
  heights.forEach((height, index) => points.setY(index, height));
  const floor = heights.reduce((low, height) => Math.min(low, height)) - width / 40;
  return [new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ map: texture })), makeWalls(points, floor)];
}
