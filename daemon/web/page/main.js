// Starts the page, and shows one view at a time.
import { Refusal, wasAborted } from "./api.js";
import { startColumn } from "./column.js";
import { findAll, notify } from "./dom.js";
import { startDraft } from "./draft.js";
import { startJobs } from "./jobs.js";
import { startLayers } from "./layers.js";
import { startMap } from "./map.js";
import { startSearch } from "./search.js";
import { followAddress, state, update, watch } from "./state.js";
import { loadWorlds, startWorlds, worldNamed, worlds } from "./worlds.js";

/**
 * Each view is loaded and started when it is first shown.
 * @type {Map<string, () => unknown>}
 */
const starters = new Map([
  ["map", startMapView],
  ["3d", async () => (await import("./scene.js")).startScene()],
  ["design", async () => (await import("./designer.js")).startDesigner()],
]);
const started = new Set();

function startMapView() {
  const map = startMap();
  startColumn(map);
  startDraft(map);
  startJobs(map);
}

/**
 * @param {import("./state.js").State} wanted
 * @returns {import("./state.js").State}
 */
function complete(wanted) {
  const world = worldNamed(wanted.world) ?? worlds.at(0);
  if (!world) return { ...wanted, world: "", view: "design" };
  if (wanted.world && wanted.world !== world.name) notify(`This daemon has no world named ${wanted.world}.`);
  const [x, , z] = Number.isNaN(wanted.x + wanted.z) ? world.spawn : [wanted.x, 0, wanted.z];
  return { ...wanted, world: world.name, view: starters.has(wanted.view) ? wanted.view : "map", x, z };
}

async function showView() {
  for (const part of findAll("[data-in]")) part.hidden = !part.dataset.in?.split(" ").includes(state.view);
  for (const tab of findAll("[data-view]"))
    tab.setAttribute("aria-pressed", String(tab.dataset.view === state.view));
  if (started.has(state.view)) return;
  started.add(state.view);
  await starters.get(state.view)?.();
}

addEventListener("unhandledrejection", (event) => {
  if (!wasAborted(event.reason)) notify(event.reason.message);
  if (wasAborted(event.reason) || event.reason instanceof Refusal) event.preventDefault();
});

notify("");
await loadWorlds();
followAddress(complete);
for (const tab of findAll("[data-view]")) {
  tab.onclick = () => update({ view: tab.dataset.view });
  tab.hidden = worlds.length === 0 && tab.dataset.view !== "design";
}
watch(["view"], showView);
startWorlds();
startLayers();
startSearch();
