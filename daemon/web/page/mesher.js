// Turns voxels into faces. Light is worked out here once, so that drawing stays cheap without a GPU.
import { Quads } from "./quads.js";
import { AIR, GROUND, LAVA, PLANT, TREE, WATER } from "./voxels.js";

const PLINTH = 14; // blocks shown under the lowest ground
const FLOOR = (GROUND << 24) | 0x55555e;
const SUN = [-0.55, 1, 0.3]; // the way to it, for each block of height
const SHADOW_REACH = 40;
const PLANT_WIDTH = 0.4;
const PLANT_TIP = 0.7; // the height of its top block

// A cell of the grid holds a form, and this bit if it is opaque.
const OPAQUE = 8;
const COLORED_AIR = 6;

/** A face's normal, the two ways along it (whose cross product is the normal), and its light in shade and sun. */
const FACES = [
  { n: [0, 1, 0], u: [0, 0, 1], v: [1, 0, 0], shade: 0.76, sun: 1.08 },
  { n: [0, -1, 0], u: [1, 0, 0], v: [0, 0, 1], shade: 0.5, sun: 0.5 },
  { n: [1, 0, 0], u: [0, 1, 0], v: [0, 0, 1], shade: 0.7, sun: 0.7 },
  { n: [-1, 0, 0], u: [0, 0, 1], v: [0, 1, 0], shade: 0.7, sun: 0.96 },
  { n: [0, 0, 1], u: [1, 0, 0], v: [0, 1, 0], shade: 0.74, sun: 0.9 },
  { n: [0, 0, -1], u: [0, 1, 0], v: [1, 0, 0], shade: 0.64, sun: 0.64 },
];
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/**
 * A face as steps in the grid: to the cell in front, and from there to those beside each corner.
 * @typedef {{x: number, y: number, z: number, first: number, second: number}} Corner from the block's own
 * @typedef {typeof FACES[0] & {front: number, corners: Corner[]}} Face
 */

/** @type {(x: number, y: number, z: number) => number} from -0.5 to 0.5, and unlike its neighbours' */
function speckle(x, y, z) {
  const mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(z, 0x2545f491);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) / 2 ** 32;
}

/** @param {number} block */
function cellFor(block) {
  const form = block >>> 24;
  if (form === AIR) return block ? COLORED_AIR : AIR;
  return form === GROUND || form === TREE || form === LAVA ? form | OPAQUE : form;
}

class Mesher {
  solid = new Quads(["position", "color"]);
  water = new Quads(["position", "color", "current"]);

  /**
   * @param {import("./voxels.js").Voxels} voxels
   * @param {number} ceiling blocks from this y up are cut away
   */
  constructor(voxels, ceiling) {
    this.voxels = voxels;
    this.ceiling = Math.max(Math.min(ceiling, voxels.layers), 1);
    this.floor = Math.max(Math.min(voxels.lowestGround, this.ceiling) - PLINTH, 0);
    // The grid has a border of air, so that every block has neighbours.
    this.east = this.ceiling - this.floor + 2;
    this.south = this.east * (voxels.side + 2);
    this.grid = new Uint8Array(this.south * (voxels.side + 2));
    this.faces = FACES.map((face) => this.#inSteps(face));
  }

  /** @type {(face: typeof FACES[0]) => Face} */
  #inSteps(face) {
    const step = (/** @type {number[]} */ [x, y, z]) => x * this.east + y + z * this.south;
    const corners = CORNERS.map(([a, b]) => {
      const [x, y, z] = face.n.map((n, axis) => (1 + n + a * face.u[axis] + b * face.v[axis]) / 2);
      return { x, y, z, first: a * step(face.u), second: b * step(face.v) };
    });
    return { ...face, front: step(face.n), corners };
  }

  /** @type {(x: number, y: number, z: number) => number} */
  cellAt(x, y, z) {
    return (x + 1) * this.east + y - this.floor + 1 + (z + 1) * this.south;
  }

  /** @param {(block: number, x: number, z: number, from: number, end: number) => void} visit gets each run on show */
  eachRun(visit) {
    const { side } = this.voxels;
    for (let z = 0; z < side; z++)
      for (let x = 0; x < side; x++) {
        visit(FLOOR, x, z, this.floor, this.floor + 1); // or caves would be holes in the picture
        this.voxels.eachRun(z * side + x, (block, from, end) => {
          if (block && end > this.floor + 1 && from < this.ceiling)
            visit(block, x, z, Math.max(from, this.floor + 1), Math.min(end, this.ceiling));
        });
      }
  }

  /** @type {(x: number, y: number, z: number) => boolean} */
  inSun(x, y, z) {
    for (let rise = 1; rise < SHADOW_REACH && y + rise < this.ceiling; rise++) {
      const sunX = Math.round(x + SUN[0] * rise);
      const sunZ = Math.round(z + SUN[2] * rise);
      if (sunX < 0 || sunZ >= this.voxels.side) break;
      if (this.grid[this.cellAt(sunX, y + rise, sunZ)] & OPAQUE) return false;
    }
    return true;
  }

  /** @type {(x: number, y: number, z: number, face: Face, form: number) => number} */
  lightOn(x, y, z, { n, sun, shade }, form) {
    if (form === LAVA) return 1.1;
    const sunny = sun > shade && this.inSun(x + n[0], y + n[1], z + n[2]);
    return (sunny ? sun : shade) + speckle(x, y, z) * (form === TREE ? 0.14 : 0.05);
  }

  /** @type {(front: number, corner: Corner) => number} blocks beside a corner shut out some of the sky */
  openness(front, { first, second }) {
    const one = this.grid[front + first] & OPAQUE;
    const other = this.grid[front + second] & OPAQUE;
    const between = one && other ? OPAQUE : this.grid[front + first + second] & OPAQUE;
    return 1 - (0.1 * (one + other + between)) / OPAQUE;
  }

  /** @type {(block: number, x: number, y: number, z: number, face: Face) => void} */
  addSolidFace(block, x, y, z, face) {
    const { n } = face;
    const front = this.cellAt(x, y, z) + face.front;
    const lined = this.grid[front] === COLORED_AIR;
    const color = lined ? this.voxels.blockAt((z + n[2]) * this.voxels.side + x + n[0], y + n[1]) : block;
    const light = this.lightOn(x, y, z, face, block >>> 24);
    for (const corner of face.corners) {
      this.solid.put(x + corner.x, y + corner.y, z + corner.z);
      this.solid.putColor(color, light * this.openness(front, corner));
    }
  }

  /** @type {(block: number, x: number, y: number, z: number, face: Face) => void} a plant is a slim post */
  addPlantFace(block, x, y, z, face) {
    const height = this.grid[this.cellAt(x, y + 1, z)] === PLANT ? 1 : PLANT_TIP;
    const light = this.lightOn(x, y, z, face, PLANT);
    const inset = (1 - PLANT_WIDTH) / 2;
    for (const corner of face.corners) {
      this.solid.put(
        x + inset + corner.x * PLANT_WIDTH,
        y + corner.y * height,
        z + inset + corner.z * PLANT_WIDTH,
      );
      this.solid.putColor(block, light);
    }
  }

  /**
   * The mean flow of the water around a corner, so that currents blend where rivers meet.
   * @type {(x: number, z: number) => number[]}
   */
  flowAt(x, z) {
    const { side, flow } = this.voxels;
    let [dx, dz, count] = [0, 0, 0];
    for (let j = Math.max(z - 1, 0); j < Math.min(z + 1, side); j++)
      for (let i = Math.max(x - 1, 0); i < Math.min(x + 1, side); i++) {
        const at = (j * side + i) * 2;
        dx += flow[at];
        dz += flow[at + 1];
        if (flow[at] || flow[at + 1]) count++;
      }
    return count ? [dx / count, dz / count] : [0, 0];
  }

  /** @type {(block: number, x: number, y: number, z: number, face: Face) => void} */
  addWaterFace(block, x, y, z, face) {
    const depth = Math.max(y - this.voxels.ground[z * this.voxels.side + x], 1);
    for (const corner of face.corners) {
      const [dx, dz] = this.flowAt(x + corner.x, z + corner.z);
      this.water.put(x + corner.x, y + corner.y, z + corner.z);
      this.water.putColor(block, 1);
      this.water.put(dx, dz, face.n[1] ? depth : -depth);
    }
  }

  /** @type {(block: number, x: number, z: number, from: number, end: number) => void} */
  addRun(block, x, z, from, end) {
    const { grid, east, south } = this;
    const form = block >>> 24;
    if (form === AIR) return;
    for (let y = from, at = this.cellAt(x, y, z); y < end; y++, at++) {
      const around = grid[at - east] & grid[at + east] & grid[at - south] & grid[at + south];
      if (around & grid[at - 1] & grid[at + 1] & OPAQUE) continue;
      for (const face of this.faces) {
        const front = grid[at + face.front];
        if (front & OPAQUE || (y === this.floor && face.n[1] < 0)) continue;
        if (form === PLANT) this.addPlantFace(block, x, y, z, face);
        else if (form !== WATER) this.addSolidFace(block, x, y, z, face);
        else if (front !== WATER) this.addWaterFace(block, x, y, z, face);
      }
    }
  }
}

/**
 * @param {import("./voxels.js").Voxels} voxels
 * @param {number} ceiling blocks from this y up are cut away
 */
export function meshVoxels(voxels, ceiling) {
  const mesher = new Mesher(voxels, ceiling);
  mesher.eachRun((block, x, z, from, end) =>
    mesher.grid.fill(cellFor(block), mesher.cellAt(x, from, z), mesher.cellAt(x, end, z)),
  );
  mesher.eachRun((block, x, z, from, end) => mesher.addRun(block, x, z, from, end));
  return { solid: mesher.solid.toGeometry(), water: mesher.water.toGeometry() };
}
