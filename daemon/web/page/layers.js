// The choice of layer, and its legend.
import { get, latestOnly, worldPath } from "./api.js";
import { find, make, swatch } from "./dom.js";
import { PREVIEW_PIXELS, showsVoxels, state, TEXTURE_PIXELS, update, watch } from "./state.js";

/**
 * @typedef {{label: string, color: string}} Entry
 * @typedef {{name: string, title: string, help: string, stage: boolean, in_3d: boolean,
 *            max_scale: number | null, ramp: Entry[], keys: Entry[]}} Layer
 * @typedef {{layers: Layer[], min_zoom: number, max_zoom: number}} Listing
 */

/** @type {Layer[]} */
let layers = [];
/** @type {{world: string, listing: Promise<Listing>} | undefined} */
let asked;

/** The layers of the world on show. The daemon is asked once for all who want them. */
export function worldLayers() {
  if (asked?.world !== state.world)
    asked = { world: state.world, listing: get(`${worldPath(state.world)}/layers`) };
  return asked.listing;
}

/** @param {Layer} layer */
function suitsView(layer) {
  return layer.in_3d || !showsVoxels();
}

/**
 * The chosen layer, or the first if this view cannot show that.
 * @param {Layer[]} among
 */
export function shownLayer(among) {
  return among.find((layer) => layer.name === state.layer && suitsView(layer)) ?? among[0];
}

function blocksPerPixel() {
  if (state.view === "design") return state.span / PREVIEW_PIXELS;
  return state.view === "map" ? 2 ** -state.zoom : state.width / TEXTURE_PIXELS;
}

/** @param {Layer} layer */
function tooFarFor(layer) {
  return blocksPerPixel() > (layer.max_scale ?? Infinity);
}

/** @param {Entry[]} keys */
function keyList(keys) {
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

/** @param {Layer} layer */
function advice(layer) {
  if (tooFarFor(layer)) return "Come closer to see it.";
  if (state.view === "map" && state.labels && state.zoom < 0) return "Come closer to see the numbers.";
  return state.view === "design" ? "" : "Paler land is not baked yet.";
}

function describe() {
  if (layers.length === 0) return;
  if (!layers.some(({ name }) => name === state.layer)) return update({ layer: layers[0].name });
  const layer = shownLayer(layers);
  const select = find("#layer", HTMLSelectElement);
  for (const option of select.options)
    option.disabled = !layers.some((other) => other.name === option.value && suitsView(other));
  select.value = layer.name;
  find("#layer-help", HTMLElement).textContent = `${layer.help} ${advice(layer)}`;
  find("#legend", HTMLElement).replaceChildren(...rampBar(layer.ramp), keyList(layer.keys));
}

/**
 * A map that is too far out for the layer comes close enough to see it well.
 * @param {string} name
 */
function choose(name) {
  const layer = layers.find((other) => other.name === name);
  const zooms = state.view === "map" && layer?.max_scale && tooFarFor(layer);
  update({ layer: name, zoom: zooms ? 2 - Math.log2(Number(layer.max_scale)) : state.zoom });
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

/** @param {Listing} listing whose legends follow the settings of a world or a design */
export function showLayers(listing) {
  ({ layers } = listing);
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
  select.onchange = () => choose(select.value);
  labels.onchange = () => update({ labels: labels.checked });
  watch(["labels"], () => (labels.checked = state.labels));
  const nextSignal = latestOnly();
  watch(["world", "view"], async () => {
    const signal = nextSignal();
    // The designer needs the room for its settings.
    find("#legend-box", HTMLDetailsElement).open = state.view !== "design";
    if (state.view === "design") return;
    const listing = await worldLayers();
    if (!signal.aborted) showLayers(listing);
  });
  watch(["layer", "labels", "zoom", "span", "width"], describe);
}
