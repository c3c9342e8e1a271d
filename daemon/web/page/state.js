// What the page shows. It lives in the address, so that a link shares the view.

const DEFAULTS = {
  view: "map",
  world: "",
  layer: "map",
  labels: false,
  x: NaN, // until the world's spawn is known
  z: NaN,
  zoom: -3,
  pick: "", // the column on show, as "x,z"
  width: 128, // of the land in 3D
  cut: 0, // none
  preset: "",
  seed: "",
  compare: "", // other seeds, with commas between
  span: 8192,
  set: "", // changed settings, as KEY=VALUE with spaces between
};

/** @typedef {typeof DEFAULTS} State */

const WORLD_EDGE = 30_000_000;
const ADDRESS_DELAY_MS = 200; // browsers limit how often the address may change

/** @returns {State} */
function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const entries = Object.entries(DEFAULTS).map(([key, fallback]) => {
    const text = given.get(key);
    if (!text) return [key, fallback];
    if (typeof fallback === "number")
      return [key, Math.abs(Number(text)) <= WORLD_EDGE ? Number(text) : fallback];
    return [key, typeof fallback === "boolean" ? text === "true" : text];
  });
  return Object.fromEntries(entries);
}

/** @type {Readonly<State>} */
export const state = readAddress();

export const MAX_VOXEL_WIDTH = 256;
export const TEXTURE_PIXELS = 1024; // across the land in 3D, beyond that width
export const PREVIEW_PIXELS = 512; // across the designer's span

export function showsVoxels() {
  return state.view === "3d" && state.width <= MAX_VOXEL_WIDTH;
}

/** @type {{keys: (keyof State)[], react: () => unknown}[]} */
const watchers = [];
let addressTimer = 0;

/** @param {State} other */
function keysThatDiffer(other) {
  const keys = /** @type {(keyof State)[]} */ (Object.keys(DEFAULTS));
  return keys.filter((key) => !Object.is(state[key], other[key]));
}

function writeAddress() {
  const pairs = keysThatDiffer(DEFAULTS).map((key) => [key, String(state[key])]);
  history.replaceState(null, "", `#${new URLSearchParams(pairs).toString().replaceAll("%2C", ",")}`);
}

/** @param {Partial<State>} changes */
export function update(changes) {
  const changed = keysThatDiffer({ ...state, ...changes });
  Object.assign(state, changes);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, ADDRESS_DELAY_MS);
  for (const { keys, react } of watchers) if (keys.some((key) => changed.includes(key))) react();
}

/**
 * Calls react now, and whenever one of the keys changes.
 * @param {(keyof State)[]} keys
 * @param {() => unknown} react
 */
export function watch(keys, react) {
  watchers.push({ keys, react });
  react();
}

/** @param {(wanted: State) => State} complete fills in what an address leaves out or gets wrong */
export function followAddress(complete) {
  const follow = () => update(complete(readAddress()));
  addEventListener("hashchange", follow);
  follow();
}
