// The 3D view's panel: how much land it shows, where, and the cut-away.
import { find, findAll, make } from "./dom.js";
import { distance } from "./format.js";
import { MAX_VOXEL_WIDTH, state, update, watch } from "./state.js";

const WIDTHS = [64, 128, 256, 1024, 4096, 16384];

const cutSlider = find("#cut", HTMLInputElement);

/**
 * @param {number} dx in quarters of the view
 * @param {number} dz
 */
export function move(dx, dz) {
  const step = Math.max(state.width / 4, 32); // blocks come in whole chunks
  update({ x: Math.round(state.x + dx * step), z: Math.round(state.z + dz * step) });
}

/**
 * @param {number} step 1 for the next wider view, -1 for the next closer
 * @returns {boolean} whether there is one
 */
export function changeWidth(step) {
  const width = WIDTHS[WIDTHS.indexOf(state.width) + step];
  if (width) update({ width });
  return width !== undefined;
}

/** @param {number} layers one above the highest block on show */
export function showCut(layers) {
  cutSlider.max = String(layers);
  cutSlider.value = String(state.cut || layers);
  find("#cut-value", HTMLElement).textContent = state.cut ? `from y ${state.cut} up` : "nothing";
}

export function startSceneControls() {
  const width = find("#width", HTMLSelectElement);
  for (const blocks of WIDTHS)
    width.add(
      make(
        "option",
        { value: String(blocks) },
        `${distance(blocks)}, as ${blocks <= MAX_VOXEL_WIDTH ? "blocks" : "a mesh"}`,
      ),
    );
  width.onchange = () => update({ width: Number(width.value) });
  cutSlider.oninput = () => update({ cut: cutSlider.value === cutSlider.max ? 0 : cutSlider.valueAsNumber });
  for (const button of findAll("[data-move]")) {
    const [dx, dz] = String(button.dataset.move).split(",").map(Number);
    button.onclick = () => move(dx, dz);
  }
  watch(["width", "x", "z"], () => {
    if (!WIDTHS.includes(state.width)) update({ width: WIDTHS[1] });
    width.value = String(state.width);
    find("#cut-away", HTMLElement).hidden = state.width > MAX_VOXEL_WIDTH;
    find("#scene-place", HTMLElement).textContent = `Around ${state.x}, ${state.z}.`;
  });
}
