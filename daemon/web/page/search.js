// Search by coordinate, or for the nearest biome, river, lake, mouth or peak.
import { get, latestOnly, worldPath } from "./api.js";
import { find, make, notify } from "./dom.js";
import { distance } from "./format.js";
import { worldLayers } from "./layers.js";
import { state, update, watch } from "./state.js";

/**
 * Reads "X, Z" or "X Y Z". 5k is 5000.
 * @param {string} text
 * @returns {import("./map.js").Place | null}
 */
export function parsePlace(text) {
  const parts = text.trim().split(/\s*[,\s]\s*/);
  if (parts.length < 2 || parts.length > 3 || !parts.every((part) => /^[-+]?\d+(\.\d+)?k?$/i.test(part)))
    return null;
  const numbers = parts.map((part) => Math.floor(Number(part.replace(/k/i, "e3"))));
  return { x: numbers[0], z: numbers[numbers.length - 1] };
}

/**
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<import("./map.js").Place>}
 */
async function look(text, signal) {
  const place = parsePlace(text);
  if (place) return (await get(`${worldPath(state.world)}/inspect/${place.x}/${place.z}`, signal)).column;
  notify(`Looking for ${text}…`);
  const query = new URLSearchParams({ what: text, near: `${Math.floor(state.x)},${Math.floor(state.z)}` });
  const found = await get(`${worldPath(state.world)}/locate?${query}`, signal);
  notify(`The nearest ${text} was ${distance(Math.hypot(found.x - state.x, found.z - state.z))} away.`);
  return found;
}

async function suggest() {
  if (!state.world) return;
  const { layers } = await worldLayers();
  const biomes = layers.find(({ name }) => name === "biome")?.keys.map(({ label }) => label) ?? [];
  const names = ["river", "lake", "mouth", "peak", ...biomes];
  find("#places", HTMLElement).replaceChildren(...names.map((value) => make("option", { value })));
}

export function startSearch() {
  const nextSignal = latestOnly();
  find("#search", HTMLFormElement).onsubmit = async (event) => {
    event.preventDefault();
    const { x, z } = await look(find("#query", HTMLInputElement).value.trim(), nextSignal());
    update({ x, z, zoom: Math.max(state.zoom, 0), pick: `${x},${z}` });
  };
  watch(["world"], suggest);
}
