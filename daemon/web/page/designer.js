// The designer: a preset, a seed and changed settings, previewed beside other seeds.
import { get, getPicture, latestOnly, Refusal, request, sleep } from "./api.js";
import { hasControl, makeControl } from "./controls.js";
import { find, findAll, make, showPicture } from "./dom.js";
import { distance } from "./format.js";
import { showLayers } from "./layers.js";
import { PREVIEW_PIXELS, state, update, watch } from "./state.js";

/** @typedef {{name: string, description: string, settings: object}} Preset */

const SPANS = [2048, 4096, 8192, 16384, 65536, 131072];
const RIVALS = 6;
const RIVAL_PIXELS = 224;
const SETTLE_MS = 60; // lets a slider that is being dragged come to rest

/**
 * @param {Preset} preset
 * @param {string} key such as terrain.island.size
 */
function valueIn({ settings }, key) {
  return String(key.split(".").reduce((part, name) => Reflect.get(part, name), settings));
}

/** @returns {Map<string, string>} */
function changedSettings() {
  const pairs = state.set
    .split(" ")
    .filter(Boolean)
    .map((pair) => pair.split("="));
  return new Map(pairs.map(([key, value = ""]) => [key, value]));
}

/** @param {Record<string, string>} more */
function designQuery(more = {}) {
  const query = new URLSearchParams({ preset: state.preset, seed: state.seed, ...more });
  for (const [key, value] of changedSettings()) query.append("set", `${key}=${value}`);
  return query;
}

/**
 * @param {HTMLElement} figure has a canvas as its first child
 * @param {string} seed
 * @param {number} pixels
 * @param {AbortSignal} signal
 */
async function paint(figure, seed, pixels, signal) {
  const query = designQuery({ seed, layer: state.layer, span: String(state.span), size: String(pixels) });
  const picture = await getPicture(`v1/design/preview.png?${query}`, signal);
  showPicture(/** @type {HTMLCanvasElement} */ (figure.firstElementChild), picture);
  figure.setAttribute("aria-busy", "false");
}

function randomSeed() {
  return String(1 + Math.floor(Math.random() * 999_999));
}

function rivalSeeds() {
  return state.compare
    .split(",")
    .map((seed) => seed.trim())
    .filter(Boolean)
    .slice(0, RIVALS);
}

/** Choosing a rival swaps it with the seed on show. */
function listRivals() {
  const list = find("#seeds", HTMLElement);
  const seeds = rivalSeeds();
  while (list.children.length > seeds.length) list.lastChild?.remove();
  while (list.children.length < seeds.length)
    list.append(make("button", { type: "button" }, make("canvas"), make("span")));
  list.querySelectorAll("button").forEach((button, index) => {
    button.children[1].textContent = seeds[index];
    button.onclick = () =>
      update({
        seed: seeds[index],
        compare: seeds.map((seed, i) => (i === index ? state.seed : seed)).join(", "),
      });
  });
}

/** @param {AbortSignal} signal */
async function preview(signal) {
  const problem = find("#design-error", HTMLElement);
  const figures = [find("#preview", HTMLElement), ...findAll("#seeds button")];
  for (const figure of figures) figure.setAttribute("aria-busy", "true");
  await sleep(SETTLE_MS);
  try {
    await paint(figures[0], state.seed, PREVIEW_PIXELS, signal);
    find("#preview figcaption", HTMLElement).textContent =
      `seed ${state.seed} · ${distance(state.span)} across`;
    problem.hidden = true;
    showLayers(await get(`v1/design/layers?${designQuery()}`, signal));
    for (const [index, seed] of rivalSeeds().entries())
      await paint(figures[1 + index], seed, RIVAL_PIXELS, signal);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const figure of figures) figure.setAttribute("aria-busy", "false");
    problem.textContent = error.message.replace(/^--set: /, "");
    problem.hidden = false;
  }
}

async function download() {
  const yaml = await (await request(`v1/design/settings.yaml?${designQuery()}`)).blob();
  const link = make("a", { href: URL.createObjectURL(yaml), download: "world.yaml" });
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * The fold that holds a key's control. Folds nest as keys do, and each is made when it is first needed.
 * @param {string} key
 * @returns {HTMLElement}
 */
function foldFor(key) {
  const path = key.split(".").slice(0, -1);
  if (path.length === 0) return find("#settings", HTMLElement);
  const id = `fold-${path.join("-")}`;
  const title = make("summary", {}, path[path.length - 1].replaceAll("_", " "));
  return document.getElementById(id) ?? foldFor(path.join(".")).appendChild(make("details", { id }, title));
}

/**
 * @param {import("./controls.js").Key[]} keys
 * @param {() => Preset} preset gives the one in use
 */
function buildControls(keys, preset) {
  for (const key of keys) {
    const control = makeControl(key, (value) => {
      const changed = changedSettings().set(key.key, value);
      if (value === valueIn(preset(), key.key)) changed.delete(key.key);
      update({ set: [...changed].map((pair) => pair.join("=")).join(" ") });
    });
    watch(["preset", "set"], () => {
      control.show(changedSettings().get(key.key) ?? valueIn(preset(), key.key));
      control.element.classList.toggle("changed", changedSettings().has(key.key));
    });
    foldFor(key.key).append(control.element);
  }
}

/**
 * @param {Preset[]} presets
 * @param {() => Preset} preset gives the one in use
 */
function buildForm(presets, preset) {
  const choice = find("#preset", HTMLSelectElement);
  const seed = find("#seed", HTMLInputElement);
  const rivals = find("#compare", HTMLInputElement);
  const span = find("#span", HTMLSelectElement);
  choice.replaceChildren(...presets.map(({ name }) => make("option", { value: name }, name)));
  span.replaceChildren(
    ...SPANS.map((blocks) => make("option", { value: String(blocks) }, `${distance(blocks)} across`)),
  );
  choice.onchange = () => update({ preset: choice.value, set: "" });
  seed.onchange = () => update({ seed: seed.value.trim() });
  rivals.onchange = () => update({ compare: rivals.value });
  span.onchange = () => update({ span: Number(span.value) });
  const randomRivals = () => Array.from({ length: RIVALS }, randomSeed).join(", ");
  find("#dice", HTMLElement).onclick = () => update({ seed: randomSeed(), compare: randomRivals() });
  find("#reset", HTMLElement).onclick = () => update({ set: "" });
  find("#download", HTMLElement).onclick = download;
  watch(["preset", "seed", "compare", "span"], () => {
    if (!state.seed) update({ seed: randomSeed(), compare: state.compare || randomRivals() });
    if (state.preset !== preset().name) update({ preset: preset().name });
    [choice.value, seed.value, rivals.value, span.value] = [
      state.preset,
      state.seed,
      state.compare,
      String(state.span),
    ];
    find("#preset-help", HTMLElement).textContent = preset().description;
    listRivals();
  });
}

export async function startDesigner() {
  /** @type {[{keys: import("./controls.js").Key[]}, {presets: Preset[]}]} */
  const [{ keys }, { presets }] = await Promise.all([get("v1/design/schema"), get("v1/presets")]);
  const preset = () => presets.find(({ name }) => name === state.preset) ?? presets[0];
  const nextSignal = latestOnly();
  buildForm(presets, preset);
  buildControls(keys.filter(hasControl), preset);
  watch(["view", "layer", "preset", "seed", "compare", "span", "set"], () => {
    const signal = nextSignal();
    if (state.view === "design") preview(signal);
  });
}
