// The 3D view: voxels close up, and a mesh of heights further out.
import { latestOnly } from "./api.js";
import { find, findAll, make } from "./dom.js";
import { distance } from "./format.js";
import { keyList } from "./layers.js";
import { meshVoxels, ORIGIN_COLORS } from "./mesher.js";
import { Orbit } from "./orbit.js";
import { loadRelief } from "./relief.js";
import { MAX_VOXEL_REACH, showsVoxels, state, update, watch } from "./state.js";
import * as THREE from "./three.js";
import { loadVoxels } from "./voxels.js";
import { waterMaterial } from "./water.js";

const REACHES = [128, 256, 1024, 4096, 16384];

const canvas = find("#scene", HTMLCanvasElement);
const cutSlider = find("#cut", HTMLInputElement);
const blockMaterial = new THREE.MeshBasicMaterial({ vertexColors: THREE.VertexColors });
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {number} dx in quarters of the view
 * @param {number} dz
 */
function move(dx, dz) {
  update({
    x: Math.round(state.x + (dx * state.reach) / 4),
    z: Math.round(state.z + (dz * state.reach) / 4),
  });
}

/** @param {number} step 1 for the next wider view, -1 for the next closer */
function changeReach(step) {
  const reach = REACHES[REACHES.indexOf(state.reach) + step];
  if (reach) update({ reach });
  return reach !== undefined;
}

class Scene {
  renderer = new THREE.WebGLRenderer({ canvas, alpha: true, antialias: true });
  orbit = new Orbit(canvas, { changed: () => this.redraw(), leave: changeReach, move });
  contents = new THREE.Scene();
  nextSignal = latestOnly();
  /** @type {import("./voxels.js").Voxels | null} */
  voxels = null;
  needsMesh = false;
  frameAsked = false;

  async load() {
    const signal = this.nextSignal();
    if (state.view !== "3d") return;
    const { reach } = state;
    canvas.setAttribute("aria-busy", "true");
    if (showsVoxels()) {
      const [cx, cz] = [state.x, state.z].map((middle) => Math.round((middle - reach / 2) / 32));
      this.voxels = await loadVoxels(cx, cz, reach / 32, signal);
      cutSlider.max = String(this.voxels.layers);
      this.remesh();
    } else {
      const { meshes, level } = await loadRelief(reach, signal);
      this.voxels = null;
      this.show(meshes, reach, new THREE.Vector3(0, level - reach / 12, 0));
    }
  }

  remesh() {
    cutSlider.value = String(state.cut || cutSlider.max);
    find("#cut-value", HTMLElement).textContent = state.cut ? `y ${state.cut}` : "nowhere";
    this.needsMesh = true;
    this.redraw();
  }

  /** @param {import("./voxels.js").Voxels} voxels */
  buildMeshes(voxels) {
    const ceiling = Math.max(Math.floor(state.cut), 0) || Infinity;
    const { solid, water } = meshVoxels(voxels, ceiling, state.origin);
    const middle = new THREE.Vector3(
      voxels.side / 2,
      Math.min(voxels.meanGround, ceiling) - 10,
      voxels.side / 2,
    );
    const height = Math.max(Math.min(voxels.layers, ceiling) - voxels.lowestGround, 0);
    const meshes = [new THREE.Mesh(solid, blockMaterial), new THREE.Mesh(water, waterMaterial)];
    this.show(meshes, Math.hypot(voxels.side, height), middle);
  }

  /**
   * @param {THREE.Mesh[]} meshes
   * @param {number} width
   * @param {THREE.Vector3} middle
   */
  show(meshes, width, middle) {
    for (const old of this.contents.children.splice(0)) {
      const { geometry, material } = /** @type {THREE.Mesh} */ (old);
      geometry.dispose();
      if (material instanceof THREE.MeshBasicMaterial && material !== blockMaterial) {
        material.map?.dispose();
        material.dispose();
      }
    }
    this.contents.add(...meshes);
    Object.assign(this.orbit, { width, target: middle });
    canvas.setAttribute("aria-busy", "false");
    this.redraw();
  }

  redraw() {
    if (!this.frameAsked) requestAnimationFrame((time) => this.draw(time));
    this.frameAsked = true;
  }

  /** @param {number} time in milliseconds */
  draw(time) {
    if (this.needsMesh && this.voxels) this.buildMeshes(this.voxels);
    this.frameAsked = this.needsMesh = false;
    if (canvas.hidden) return;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.floor(side * Math.min(devicePixelRatio, 2)),
    );
    if (canvas.width !== width || canvas.height !== height) this.renderer.setSize(width, height, false);
    waterMaterial.uniforms.time.value = (time / 1000) % 1000;
    this.orbit.place(width / height);
    this.renderer.render(this.contents, this.orbit.camera);
    if (this.voxels && !calm.matches) this.redraw();
  }
}

function buildControls() {
  const reach = find("#reach", HTMLSelectElement);
  const origin = find("#origin", HTMLInputElement);
  const legend = find("#origin-legend", HTMLElement);
  const hex = (/** @type {number} */ color) => `#${new THREE.Color(color).getHexString()}`;
  legend.append(
    keyList([
      { label: "2D base", color: hex(ORIGIN_COLORS.base) },
      { label: "added by 3D noise", color: hex(ORIGIN_COLORS.added) },
      { label: "hollowed out", color: hex(ORIGIN_COLORS.removed) },
    ]),
  );
  reach.append(
    ...REACHES.map((blocks) =>
      make(
        "option",
        { value: String(blocks) },
        `${distance(blocks)}, ${blocks <= MAX_VOXEL_REACH ? "blocks" : "heights"}`,
      ),
    ),
  );
  reach.onchange = () => update({ reach: Number(reach.value) });
  origin.onchange = () => update({ origin: origin.checked });
  cutSlider.oninput = () => update({ cut: cutSlider.value === cutSlider.max ? 0 : cutSlider.valueAsNumber });
  for (const button of findAll("[data-move]")) {
    const [dx, dz] = String(button.dataset.move).split(",").map(Number);
    button.onclick = () => move(dx, dz);
  }
  watch(["reach", "origin", "x", "z"], () => {
    if (!REACHES.includes(state.reach)) update({ reach: REACHES[0] });
    reach.value = String(state.reach);
    origin.checked = state.origin;
    legend.hidden = !state.origin;
    find("#voxel-controls", HTMLFieldSetElement).disabled = state.reach > MAX_VOXEL_REACH;
    find("#scene-place", HTMLElement).textContent = `Around ${state.x}, ${state.z}.`;
  });
}

export function startScene() {
  buildControls();
  const scene = new Scene();
  new ResizeObserver(() => scene.redraw()).observe(canvas);
  watch(["cut", "origin"], () => scene.remesh());
  watch(["view", "world", "x", "z", "reach", "layer"], () => scene.load());
}
