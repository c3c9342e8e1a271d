// The column that was clicked: its facts and its stack of blocks.
import { get, latestOnly, worldPath } from "./api.js";
import { find, make, swatch } from "./dom.js";
import { heading } from "./format.js";
import * as L from "./leaflet.js";
import { ACCENT, toLatLng } from "./map.js";
import { parsePlace } from "./search.js";
import { state, update, watch } from "./state.js";

/**
 * @typedef {{block: string, from: number, to: number}} Run
 * @typedef {{x: number, z: number, ground: number, water: number | null, water_kind: string, biome: string,
 *            flow: number[], flow_speed: number, runs: Run[]}} Column
 * @typedef {{column: Column, baked: boolean, colors: Record<string, string>}} Inspection
 */

/** @param {Inspection} inspection */
function facts({ column, baked }) {
  const rows = [
    ["Place", `${column.x}, ${column.z}`],
    ["Chunk", `${column.x >> 5}, ${column.z >> 5} · ${baked ? "baked" : "not baked"}`],
    ["Ground", `y ${column.ground}`],
    ["Biome", column.biome],
    ["Water", column.water === null ? "none" : `${column.water_kind}, up to y ${column.water}`],
  ];
  if (column.flow.some(Boolean))
    rows.push([
      "Flow",
      `${heading(column.flow)} (${column.flow.join(", ")}), ${column.flow_speed.toFixed(1)} m/s`,
    ]);
  return rows.flatMap(([term, value]) => [make("dt", {}, term), make("dd", {}, value)]);
}

/** @param {Inspection} inspection */
function blocks({ column, colors }) {
  const belowSky = column.runs.at(-1)?.block === "air" ? column.runs.slice(0, -1) : [...column.runs];
  return belowSky.reverse().map(({ block, from, to }) => {
    const levels = from === to ? `${from}` : `${from}–${to}`;
    return make(
      "li",
      {},
      swatch(colors[block] ?? "transparent"),
      make("span", {}, block),
      make("span", {}, levels),
    );
  });
}

/** @param {import("./map.js").WorldMap} map */
export function startColumn(map) {
  const marker = L.circleMarker([0, 0], {
    radius: 6,
    color: "#fff",
    weight: 2,
    fillColor: ACCENT,
    fillOpacity: 1,
    interactive: false,
  });
  const nextSignal = latestOnly();
  find("#column-3d", HTMLElement).onclick = () =>
    update({ ...parsePlace(state.pick), view: "3d", width: 128 });
  let baked = true;
  const inspect = async () => {
    const signal = nextSignal();
    const place = parsePlace(state.pick);
    if (!place) marker.remove();
    else {
      marker.setLatLng(toLatLng({ x: place.x + 0.5, z: place.z + 0.5 })).addTo(map.leaflet);
      const inspection = await get(`${worldPath(state.world)}/inspect/${place.x}/${place.z}`, signal);
      ({ baked } = inspection);
      find("#column-facts", HTMLElement).replaceChildren(...facts(inspection));
      find("#column-blocks", HTMLElement).replaceChildren(...blocks(inspection));
    }
    find("#column-hint", HTMLElement).hidden = place !== null;
    find("#column-details", HTMLElement).hidden = place === null;
  };
  watch(["world", "pick"], inspect);
  map.tiles.on("baked", () => baked || inspect());
}
