// A layer of map tiles. They are fetched by script because an <img> cannot send the token.
import { getPicture, wasAborted, worldPath } from "./api.js";
import { make, notify, showPicture } from "./dom.js";
import * as L from "./leaflet.js";
import { state } from "./state.js";

export const TILE_PIXELS = 256;

/**
 * @param {number} zoom
 * @param {number} x
 * @param {number} z
 */
export function tilePath(zoom, x, z) {
  return `${worldPath(state.world)}/tiles/${encodeURIComponent(state.layer)}/${zoom}/${x}/${z}.png`;
}

/** @typedef {{coords: L.Coords, controller: AbortController, busy: boolean, stale: boolean}} Tile */

export class Tiles extends L.GridLayer {
  /** @type {Map<HTMLElement, Tile>} */
  #tiles = new Map();

  /** @param {L.LatLngBounds} bounds */
  constructor(bounds) {
    super({ bounds, minZoom: -Infinity, updateWhenZooming: false, updateWhenIdle: false });
    this.on("tileunload", ({ tile }) => {
      this.#tiles.get(tile)?.controller.abort();
      this.#tiles.delete(tile);
    });
  }

  /**
   * @param {L.Coords} coords
   * @param {L.DoneCallback} done
   */
  createTile(coords, done) {
    const canvas = make("canvas");
    const tile = { coords, controller: new AbortController(), busy: false, stale: false };
    this.#tiles.set(canvas, tile);
    this.#paint(canvas, tile).then(() => tile.controller.signal.aborted || done(undefined, canvas));
    return canvas;
  }

  /**
   * Paints tiles again in place, with no flicker.
   * @param {number[]} [bounds] only those that touch [x0, z0, x1, z1]
   */
  refresh([x0, z0, x1, z1] = [-Infinity, -Infinity, Infinity, Infinity]) {
    for (const [canvas, tile] of this.#tiles) {
      const { x, y, z: zoom } = tile.coords;
      const side = TILE_PIXELS / 2 ** zoom;
      const touches = x * side < x1 && (x + 1) * side > x0 && y * side < z1 && (y + 1) * side > z0;
      if (touches && canvas instanceof HTMLCanvasElement) this.#paint(canvas, tile);
    }
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Tile} tile
   */
  async #paint(canvas, tile) {
    tile.stale = tile.busy;
    if (tile.busy) return;
    tile.busy = true;
    const { x, y, z: zoom } = tile.coords;
    try {
      const path = tilePath(zoom, x, y) + (state.labels ? "?labels=true" : "");
      showPicture(canvas, await getPicture(path, tile.controller.signal));
    } catch (error) {
      if (wasAborted(error)) return;
      notify(`A tile could not be drawn: ${error instanceof Error ? error.message : error}`);
    }
    tile.busy = false;
    if (tile.stale) this.#paint(canvas, tile);
  }
}
