// Turns voxels into faces. Light is worked out here once, so that drawing stays cheap without a GPU.
import * as THREE from "./three.js";
import { AIR, GROUND, LAVA, PLANT, TREE, WATER } from "./voxels.js";

export const ORIGIN_COLORS = { base: 0xa9b4c2, added: 0xf2793a, removed: 0x7a5fd0 };

const PLINTH = 14; // blocks shown under the lowest ground
const FLOOR_COLOR = 0x4a4a52;
const SUN = [-0.55, 1, 0.3]; // the way to it, for each block of height
const SHADOW_REACH = 40;

/** A face's normal, the two ways along it (whose cross product is the normal), and its light in shade and sun. */
const FACES = [
  { n: [0, 1, 0], u: [0, 0, 1], v: [1, 0, 0], shade: 0.74, sun: 1.04 },
  { n: [0, -1, 0], u: [1, 0, 0], v: [0, 0, 1], shade: 0.5, sun: 0.5 },
  { n: [1, 0, 0], u: [0, 1, 0], v: [0, 0, 1], shade: 0.64, sun: 0.64 },
  { n: [-1, 0, 0], u: [0, 0, 1], v: [0, 1, 0], shade: 0.66, sun: 0.9 },
  { n: [0, 0, 1], u: [1, 0, 0], v: [0, 1, 0], shade: 0.68, sun: 0.82 },
  { n: [0, 0, -1], u: [0, 1, 0], v: [1, 0, 0], shade: 0.6, sun: 0.6 },
];
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** @typedef {typeof FACES[0]} Face */

/** @type {(x: number, y: number, z: number) => number} from -0.5 to 0.5, and unlike its neighbours' */
function speckle(x, y, z) {
  const mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(z, 0x2545f491);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) / 2 ** 32;
}

class Quads {
  /** @type {number[]} */
  positions = [];
  /** @type {number[]} three for each vertex */
  values = [];

  /**
   * @param {number[]} middle of the block
   * @param {Face} face
   * @param {number[]} corner
   * @param {number} size of the block
   */
  addVertex(middle, { n, u, v }, [a, b], size) {
    for (let axis = 0; axis < 3; axis++)
      this.positions.push(middle[axis] + (size / 2) * (n[axis] + a * u[axis] + b * v[axis]));
  }

  /** @param {string} name of the attribute that takes the values */
  toGeometry(name) {
    const order = [0, 1, 2, 0, 2, 3];
    const indices = new Uint32Array(this.positions.length / 2).map(
      (_, i) => Math.floor(i / 6) * 4 + order[i % 6],
    );
    const geometry = new THREE.BufferGeometry();
    geometry.setIndex(new THREE.BufferAttribute(indices, 1));
    geometry.setAttribute("position", new THREE.Float32BufferAttribute(this.positions, 3));
    geometry.setAttribute(name, new THREE.Float32BufferAttribute(this.values, 3));
    return geometry;
  }
}

class Mesher {
  solid = new Quads();
  water = new Quads();

  /**
   * @param {import("./voxels.js").Voxels} voxels
   * @param {number} ceiling blocks from this y up are cut away
   * @param {boolean} byOrigin shows only the ground, coloured by which noise made it
   */
  constructor(voxels, ceiling, byOrigin) {
    this.voxels = voxels;
    this.ceiling = Math.min(ceiling, voxels.layers);
    this.floor = Math.max(Math.min(voxels.lowestGround, this.ceiling) - PLINTH, 0);
    this.byOrigin = byOrigin;
  }

  /** @type {(x: number, y: number, z: number) => number} */
  formAt(x, y, z) {
    const { side, layers, blocks } = this.voxels;
    if (x < 0 || z < 0 || x >= side || z >= side || y >= this.ceiling || y < 0) return AIR;
    const form = y <= this.floor ? GROUND : blocks[(z * side + x) * layers + y] >>> 24;
    return this.byOrigin && (form === TREE || form === PLANT) ? AIR : form;
  }

  /** @type {(x: number, y: number, z: number) => number} 1 or 0 */
  opaqueAt(x, y, z) {
    const form = this.formAt(x, y, z);
    return form === GROUND || form === TREE || form === LAVA ? 1 : 0;
  }

  /** @type {(x: number, y: number, z: number) => boolean} */
  inSun(x, y, z) {
    for (let rise = 1; rise < SHADOW_REACH && y + rise < this.ceiling; rise++)
      if (this.opaqueAt(Math.round(x + SUN[0] * rise), y + rise, Math.round(z + SUN[2] * rise))) return false;
    return true;
  }

  /** @type {(x: number, y: number, z: number, face: Face) => number} as 0xRRGGBB */
  colorOf(x, y, z, { n }) {
    const { side, layers, blocks, base } = this.voxels;
    if (y === this.floor) return FLOOR_COLOR;
    if (!this.byOrigin) return blocks[(z * side + x) * layers + y] & 0xffffff;
    if (y > base[z * side + x]) return ORIGIN_COLORS.added;
    const [nx, ny, nz] = [x + n[0], y + n[1], z + n[2]];
    const inside = nx >= 0 && nz >= 0 && nx < side && nz < side && ny < this.ceiling;
    return inside && ny <= base[nz * side + nx] ? ORIGIN_COLORS.removed : ORIGIN_COLORS.base;
  }

  /**
   * Blocks that stand beside a corner shut out some of the sky.
   * @type {(x: number, y: number, z: number, face: Face, corner: number[]) => number}
   */
  openness(x, y, z, { u, v }, [a, b]) {
    const first = this.opaqueAt(x + a * u[0], y + a * u[1], z + a * u[2]);
    const second = this.opaqueAt(x + b * v[0], y + b * v[1], z + b * v[2]);
    const between = this.opaqueAt(x + a * u[0] + b * v[0], y + a * u[1] + b * v[1], z + a * u[2] + b * v[2]);
    return 1 - 0.1 * (first + second + (first && second ? 1 : between));
  }

  /** @type {(x: number, y: number, z: number, face: Face, form: number) => void} */
  addSolidFace(x, y, z, face, form) {
    const [nx, ny, nz] = [x + face.n[0], y + face.n[1], z + face.n[2]];
    const color = this.colorOf(x, y, z, face);
    const grain = speckle(x, y, z) * (form === TREE ? 0.14 : 0.05);
    const sunny = face.sun > face.shade && this.inSun(nx, ny, nz);
    const light = form === LAVA ? 1 : (sunny ? face.sun : face.shade) + grain;
    const size = form === PLANT ? 0.45 : 1;
    const middle = [x + 0.5, y + size / 2, z + 0.5];
    const stretched = form === PLANT && this.formAt(x, y + 1, z) === PLANT;
    for (const corner of CORNERS) {
      const lit = (light * (form === PLANT ? 1 : this.openness(nx, ny, nz, face, corner))) / 255;
      this.solid.addVertex(middle, face, corner, size);
      if (form === PLANT) this.#raisePlantTop(y, stretched ? 1 : 0.7);
      this.solid.values.push((color >> 16) * lit, ((color >> 8) & 255) * lit, (color & 255) * lit);
    }
  }

  /** @type {(y: number, height: number) => void} */
  #raisePlantTop(y, height) {
    const { positions } = this.solid;
    if (positions[positions.length - 2] > y + 0.1) positions[positions.length - 2] = y + height;
  }

  /**
   * The mean flow of the water around a corner, so that currents blend where rivers meet.
   * @type {(x: number, z: number) => number[]}
   */
  flowAt(x, z) {
    const { side, flow } = this.voxels;
    const around = CORNERS.map(([a, b]) => [x + (a - 1) / 2, z + (b - 1) / 2])
      .filter(([i, j]) => i >= 0 && j >= 0 && i < side && j < side)
      .map(([i, j]) => (j * side + i) * 2)
      .filter((at) => flow[at] || flow[at + 1]);
    return [0, 1].map((axis) => around.reduce((sum, at) => sum + flow[at + axis] / around.length, 0));
  }

  /**
   * Each vertex gets the flow's x and z, and the depth of the water, negative on an upright face.
   * @type {(x: number, y: number, z: number, face: Face) => void}
   */
  addWaterFace(x, y, z, face) {
    const depth = y - this.voxels.ground[z * this.voxels.side + x];
    for (const corner of CORNERS) {
      this.water.addVertex([x + 0.5, y + 0.5, z + 0.5], face, corner, 1);
      const [cornerX, , cornerZ] = this.water.positions.slice(-3);
      this.water.values.push(...this.flowAt(cornerX, cornerZ), face.n[1] ? depth : -depth);
    }
  }

  /** @type {(x: number, y: number, z: number) => void} */
  addBlock(x, y, z) {
    const form = this.formAt(x, y, z);
    if (form === AIR) return;
    for (const face of FACES) {
      const [nx, ny, nz] = [x + face.n[0], y + face.n[1], z + face.n[2]];
      if (this.opaqueAt(nx, ny, nz)) continue;
      if (form !== WATER) this.addSolidFace(x, y, z, face, form);
      else if (this.formAt(nx, ny, nz) !== WATER) this.addWaterFace(x, y, z, face);
    }
  }
}

/**
 * @param {import("./voxels.js").Voxels} voxels
 * @param {number} ceiling blocks from this y up are cut away
 * @param {boolean} byOrigin shows only the ground, coloured by which noise made it
 */
export function meshVoxels(voxels, ceiling, byOrigin) {
  const mesher = new Mesher(voxels, ceiling, byOrigin);
  const { side, top } = voxels;
  for (let z = 0; z < side; z++)
    for (let x = 0; x < side; x++)
      for (let y = Math.min(top[z * side + x], mesher.ceiling - 1); y >= mesher.floor; y--)
        mesher.addBlock(x, y, z);
  return { solid: mesher.solid.toGeometry("color"), water: mesher.water.toGeometry("current") };
}
