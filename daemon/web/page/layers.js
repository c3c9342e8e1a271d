// The choice of layer, and its legend.
import { get, latestOnly, worldPath } from "./api.js";
import { find, make, swatch } from "./dom.js";
import { showsVoxels, state, update, watch } from "./state.js";

/**
 * @typedef {{label: string, color: string}} Entry
 * @typedef {{name: string, title: string, help: string, stage: boolean, max_scale: number | null,
 *            ramp: Entry[], keys: Entry[]}} Layer
 */

/** @type {Layer[]} */
let layers = [];
const nextSignal = latestOnly();

/** @param {Entry[]} keys */
export function keyList(keys) {
  return make(
    "ul",
    { className: "keys" },
    ...keys.map(({ label, color }) => make("li", {}, swatch(color), label)),
  );
}

/** @param {Entry[]} ramp */
function rampBar(ramp) {
  if (ramp.length === 0) return [];
  const bar = make("div", { className: "ramp" });
  bar.style.background = `linear-gradient(to right, ${ramp.map(({ color }) => color).join()})`;
  const labels = ramp.filter(({ label }) => label).map(({ label }) => make("span", {}, label));
  return [bar, make("div", { className: "ramp-labels" }, ...labels)];
}

function describe() {
  const layer = layers.find(({ name }) => name === state.layer);
  if (!layer) return layers.length && update({ layer: layers[0].name });
  const scale = state.view === "map" ? 2 ** -state.zoom : state.view === "design" ? state.span / 512 : 0;
  const tooFar = scale > (layer.max_scale ?? Infinity);
  const pale = state.view === "design" ? "" : " Paler land is not baked yet.";
  find("#layer", HTMLSelectElement).value = layer.name;
  find("#layer-help", HTMLElement).textContent = layer.help + (tooFar ? " Come closer to see it." : pale);
  find("#legend", HTMLElement).replaceChildren(...rampBar(layer.ramp), keyList(layer.keys));
}

/**
 * @param {string} label
 * @param {Layer[]} members
 */
function group(label, members) {
  return make(
    "optgroup",
    { label },
    ...members.map(({ name, title }) => make("option", { value: name }, title)),
  );
}

/** @param {string} path of a list of layers, whose legends follow a world's settings */
export async function loadLayers(path) {
  ({ layers } = await get(path, nextSignal()));
  find("#layer", HTMLSelectElement).replaceChildren(
    group(
      "The world",
      layers.filter(({ stage }) => !stage),
    ),
    group(
      "How it is made",
      layers.filter(({ stage }) => stage),
    ),
  );
  describe();
}

export function startLayers() {
  const select = find("#layer", HTMLSelectElement);
  const labels = find("#labels", HTMLInputElement);
  select.onchange = () => update({ layer: select.value });
  labels.onchange = () => update({ labels: labels.checked });
  watch(["labels"], () => (labels.checked = state.labels));
  watch(["world", "view"], () => state.view !== "design" && loadLayers(`${worldPath(state.world)}/layers`));
  watch(["layer", "zoom", "span"], describe);
  watch(["view", "reach"], () => (find("#layers", HTMLElement).hidden = showsVoxels()));
}
