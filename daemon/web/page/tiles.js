// A layer of map tiles. They are fetched by script because an <img> cannot send the token.
import { getPicture, sleep, wasAborted, worldPath } from "./api.js";
import { make, notify, showPicture } from "./dom.js";
import * as L from "./leaflet.js";
import { state } from "./state.js";

export const TILE_PIXELS = 256;
const LONGEST_REST_MS = 500;

/**
 * @param {string} layer
 * @param {number} zoom
 * @param {number} x
 * @param {number} z
 */
export function tilePath(layer, zoom, x, z) {
  return `${worldPath(state.world)}/tiles/${encodeURIComponent(layer)}/${zoom}/${x}/${z}.png`;
}

/** @typedef {{coords: L.Coords, controller: AbortController, painted?: Promise<void>}} Tile */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Tile} tile
 */
async function paint(canvas, { coords, controller }) {
  const path = tilePath(state.layer, coords.z, coords.x, coords.y) + (state.labels ? "?labels=true" : "");
  try {
    showPicture(canvas, await getPicture(path, controller.signal));
  } catch (error) {
    if (!wasAborted(error) && error instanceof Error) notify(`A tile could not be drawn: ${error.message}`);
  }
}

/**
 * @param {L.Coords} coords
 * @param {number[]} bounds as [x0, z0, x1, z1]
 */
function touches({ x, y, z: zoom }, [x0, z0, x1, z1]) {
  const side = TILE_PIXELS / 2 ** zoom;
  return x * side < x1 && (x + 1) * side > x0 && y * side < z1 && (y + 1) * side > z0;
}

export class Tiles extends L.GridLayer {
  /** @type {Map<HTMLCanvasElement, Tile>} */
  #tiles = new Map();
  /** @type {Set<HTMLCanvasElement>} */
  #stale = new Set();
  #repainting = false;

  /** @param {L.LatLngBounds} bounds */
  constructor(bounds) {
    super({ bounds, minZoom: -Infinity, updateWhenZooming: false, updateWhenIdle: false });
    this.on("tileunload", (event) => {
      const canvas = /** @type {HTMLCanvasElement} */ (/** @type {HTMLElement} */ (event.tile));
      this.#tiles.get(canvas)?.controller.abort();
      this.#tiles.delete(canvas);
    });
  }

  /**
   * @param {L.Coords} coords
   * @param {L.DoneCallback} done
   */
  createTile(coords, done) {
    const canvas = make("canvas");
    /** @type {Tile} */
    const tile = { coords, controller: new AbortController() };
    this.#tiles.set(canvas, tile);
    tile.painted = paint(canvas, tile);
    tile.painted.then(() => tile.controller.signal.aborted || done(undefined, canvas));
    return canvas;
  }

  /**
   * Paints the tiles that touch a place again, with no flicker. Tiles go ahead of jobs in the daemon, so
   * this takes one at a time and rests between them: watching a bake must not hold it up.
   * @param {number[]} bounds as [x0, z0, x1, z1]
   */
  async refresh(bounds) {
    this.fire("baked");
    for (const [canvas, { coords }] of this.#tiles) if (touches(coords, bounds)) this.#stale.add(canvas);
    if (this.#repainting) return;
    this.#repainting = true;
    for (const canvas of this.#stale) {
      this.#stale.delete(canvas);
      const tile = this.#tiles.get(canvas);
      await tile?.painted;
      const start = performance.now();
      if (tile) await paint(canvas, tile);
      await sleep(Math.min(performance.now() - start, LONGEST_REST_MS));
    }
    this.#repainting = false;
  }
}
