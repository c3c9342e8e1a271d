// The blocks of a few chunks, unpacked from the daemon's /voxels (docs/map.md describes the bytes).
import { request, worldPath } from "./api.js";
import { state } from "./state.js";

export const AIR = 0;
export const GROUND = 1;
export const TREE = 2;
export const WATER = 3;
export const PLANT = 4;
export const LAVA = 5;

const COLUMN_BYTES = 10;
const RUN_BYTES = 6;

export class Voxels {
  /**
   * @param {DataView} bytes
   * @param {number} side in columns
   */
  constructor(bytes, side) {
    this.side = side;
    this.ground = new Int16Array(side * side);
    /** The ground that the 2D height alone would give. */
    this.base = new Int16Array(side * side);
    this.top = new Int16Array(side * side);
    /** Pairs of dx and dz, in blocks a second. */
    this.flow = new Float32Array(side * side * 2);
    this.layers = bytes.getInt16(0, true);
    /** Each is a form << 24 | 0xRRGGBB, at (z * side + x) * layers + y. */
    this.blocks = new Uint32Array(side * side * this.layers);
    for (let column = 0, at = 2; column < side * side; column++) at = this.#readColumn(bytes, at, column);
    this.lowestGround = this.ground.reduce((low, y) => Math.min(low, y));
    this.meanGround = this.ground.reduce((sum, y) => sum + y) / this.ground.length;
  }

  /**
   * @param {DataView} bytes
   * @param {number} at
   * @param {number} column
   * @returns {number} where the next column starts
   */
  #readColumn(bytes, at, column) {
    const end = at + COLUMN_BYTES + bytes.getInt16(at + 8, true) * RUN_BYTES;
    const [dx, dz] = [bytes.getInt8(at + 4), bytes.getInt8(at + 5)];
    const speed = bytes.getUint8(at + 6) / 10 / (Math.hypot(dx, dz) || 1);
    this.ground[column] = bytes.getInt16(at, true);
    this.base[column] = bytes.getInt16(at + 2, true);
    this.flow.set([dx * speed, dz * speed], column * 2);
    for (let run = at + COLUMN_BYTES, from = 0; run < end; run += RUN_BYTES) {
      this.top[column] = bytes.getInt16(run, true);
      const start = column * this.layers;
      this.blocks.fill(bytes.getUint32(run + 2, true), start + from, start + this.top[column] + 1);
      from = this.top[column] + 1;
    }
    return end;
  }
}

/**
 * @param {number} cx the north-west chunk
 * @param {number} cz
 * @param {number} chunks on a side
 * @param {AbortSignal} signal
 */
export async function loadVoxels(cx, cz, chunks, signal) {
  const response = await request(`${worldPath(state.world)}/voxels/${cx}/${cz}?chunks=${chunks}`, { signal });
  return new Voxels(new DataView(await response.arrayBuffer()), chunks * 32);
}
