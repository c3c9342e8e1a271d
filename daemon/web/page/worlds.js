// The daemon's worlds, and the choice among them.
import { get } from "./api.js";
import { find, make } from "./dom.js";
import { count } from "./format.js";
import { state, update, watch } from "./state.js";

/** @typedef {{name: string, seed: string, chunks: number, spawn: number[]}} World */

/** @type {World[]} */
export let worlds = [];

/** @param {string} name */
export function worldNamed(name) {
  return worlds.find((world) => world.name === name);
}

function describe() {
  const world = worldNamed(state.world);
  const select = find("#world", HTMLSelectElement);
  if (worlds.map(({ name }) => name).join("/") !== [...select.options].map(({ value }) => value).join("/"))
    select.replaceChildren(...worlds.map(({ name }) => make("option", { value: name }, name)));
  select.value = state.world;
  document.title = world ? `${world.name} · worldbake` : "worldbake";
  find("#world-facts", HTMLElement).textContent = world
    ? `seed ${world.seed} · ${count(world.chunks)} chunks baked`
    : "";
}

export async function loadWorlds() {
  ({ worlds } = await get("v1/worlds"));
  describe();
}

export function startWorlds() {
  const select = find("#world", HTMLSelectElement);
  select.onchange = () => {
    const [x, , z] = worldNamed(select.value)?.spawn ?? [0, 0, 0];
    update({ world: select.value, x, z, pick: "" });
  };
  watch(["world"], describe);
}
