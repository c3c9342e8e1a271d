// Land too wide for voxels: a mesh of heights, draped in the map's tiles.
import { getPicture, request, worldPath } from "./api.js";
import { make } from "./dom.js";
import { state } from "./state.js";
import * as THREE from "./three.js";
import { TILE_PIXELS, tilePath } from "./tiles.js";

const TEXTURE_PIXELS = 1024;
const SQUARES = 256; // on a side of the mesh, as /heights gives them

/**
 * @param {number} x0
 * @param {number} z0
 * @param {number} width in blocks
 * @param {AbortSignal} signal
 */
async function loadTexture(x0, z0, width, signal) {
  const canvas = make("canvas", { width: TEXTURE_PIXELS, height: TEXTURE_PIXELS });
  const scale = width / TEXTURE_PIXELS;
  const side = TILE_PIXELS * scale;
  const tiles = [];
  for (let z = Math.floor(z0 / side); z * side < z0 + width; z++)
    for (let x = Math.floor(x0 / side); x * side < x0 + width; x++) tiles.push([x, z]);
  await Promise.all(
    tiles.map(async ([x, z]) => {
      const picture = await getPicture(tilePath(0 - Math.log2(scale), x, z), signal);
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
  const positions = [];
  const colors = [];
  for (const [start, step, light] of [
    [0, 1, 0.7],
    [SQUARES * row, 1, 1],
    [0, row, 1.1],
    [SQUARES, row, 0.8],
  ])
    for (let at = start; at < start + SQUARES * step; at += step)
      for (const [along, top] of [
        [0, 1],
        [0, 0],
        [1, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ]) {
        const index = at + along * step;
        positions.push(points.getX(index), top ? points.getY(index) : floor, points.getZ(index));
        colors.push(0.36 * light, 0.33 * light, 0.3 * light);
      }
  const geometry = new THREE.BufferGeometry();
  geometry.setAttribute("position", new THREE.Float32BufferAttribute(positions, 3));
  geometry.setAttribute("color", new THREE.Float32BufferAttribute(colors, 3));
  return new THREE.Mesh(
    geometry,
    new THREE.MeshBasicMaterial({ vertexColors: THREE.VertexColors, side: THREE.DoubleSide }),
  );
}

/**
 * @param {number} width in blocks
 * @param {AbortSignal} signal
 * @returns {Promise<{meshes: THREE.Mesh[], level: number}>} meshes centred on the page's place, and their mean y
 */
export async function loadRelief(width, signal) {
  const step = width / SQUARES;
  const [x0, z0] = [state.x, state.z].map((middle) => Math.round(middle / step) * step - width / 2);
  const [texture, bytes] = await Promise.all([
    loadTexture(x0, z0, width, signal),
    request(`${worldPath(state.world)}/heights/${x0}/${z0}?step=${step}`, { signal }).then((reply) =>
      reply.arrayBuffer(),
    ),
  ]);
  const stretch = Math.sqrt(width / 1024); // or wide land would look flat
  const heights = new Float32Array(bytes).map((height) => height * stretch);
  const geometry = new THREE.PlaneBufferGeometry(width, width, SQUARES, SQUARES).rotateX(-Math.PI / 2);
  const points = geometry.getAttribute("position");
  heights.forEach((height, index) => points.setY(index, height));
  const floor = heights.reduce((low, height) => Math.min(low, height)) - width / 50;
  return {
    meshes: [
      new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ map: texture })),
      makeWalls(points, floor),
    ],
    level: heights.reduce((sum, height) => sum + height) / heights.length,
  };
}
