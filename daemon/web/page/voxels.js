// The blocks of a few chunks, as the daemon's /voxels gives them (docs/map.md describes the bytes).
import { request, worldPath } from "./api.js";
import { state } from "./state.js";

export const AIR = 0;
export const GROUND = 1;
export const TREE = 2;
export const WATER = 3;
export const PLANT = 4;
export const LAVA = 5;

const COLUMN_BYTES = 8;
const RUN_BYTES = 6;

/** Columns are numbered z * side + x. A block is its form << 24 | 0xRRGGBB. */
export class Voxels {
  #bytes;
  /** Where each column's bytes start, and where the last one's end. */
  #starts;

  /**
   * @param {DataView} bytes
   * @param {number} side in columns
   */
  constructor(bytes, side) {
    this.#bytes = bytes;
    this.#starts = new Int32Array(side * side + 1).fill(2);
    this.side = side;
    this.layers = bytes.getInt16(0, true);
    this.ground = new Int16Array(side * side);
    /** Pairs of dx and dz, in blocks a second. */
    this.flow = new Float32Array(side * side * 2);
    for (let column = 0; column < side * side; column++) this.#readColumn(column);
    this.lowestGround = this.ground.reduce((low, y) => Math.min(low, y));
  }

  /** @param {number} column */
  #readColumn(column) {
    const bytes = this.#bytes;
    const at = this.#starts[column];
    const dx = bytes.getInt8(at + 2);
    const dz = bytes.getInt8(at + 3);
    const speed = bytes.getUint8(at + 4) / 10 / (Math.hypot(dx, dz) || 1);
    this.ground[column] = bytes.getInt16(at, true);
    this.flow[column * 2] = dx * speed;
    this.flow[column * 2 + 1] = dz * speed;
    this.#starts[column + 1] = at + COLUMN_BYTES + bytes.getInt16(at + 6, true) * RUN_BYTES;
  }

  /**
   * @param {number} column
   * @param {(block: number, from: number, end: number) => void} visit gets each run, bottom up
   */
  eachRun(column, visit) {
    let from = 0;
    for (let at = this.#starts[column] + COLUMN_BYTES; at < this.#starts[column + 1]; at += RUN_BYTES) {
      const end = this.#bytes.getInt16(at, true) + 1;
      visit(this.#bytes.getUint32(at + 2, true), from, end);
      from = end;
    }
  }

  /** @type {(column: number, y: number) => number} */
  blockAt(column, y) {
    for (let at = this.#starts[column] + COLUMN_BYTES; at < this.#starts[column + 1]; at += RUN_BYTES)
      if (this.#bytes.getInt16(at, true) >= y) return this.#bytes.getUint32(at + 2, true);
    return AIR;
  }
}

/**
 * @param {import("./map.js").Place} corner the north-west one, at a chunk's
 * @param {number} side in columns
 * @param {string} layer
 * @param {AbortSignal} signal
 */
export async function loadVoxels({ x, z }, side, layer, signal) {
  const query = new URLSearchParams({ chunks: String(side / 32), layer });
  const response = await request(`${worldPath(state.world)}/voxels/${x / 32}/${z / 32}?${query}`, { signal });
  return new Voxels(new DataView(await response.arrayBuffer()), side);
}
