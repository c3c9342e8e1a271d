// The 3D view: voxels close up, and a mesh of heights further out.
import { latestOnly } from "./api.js";
import { find } from "./dom.js";
import { shownLayer, worldLayers } from "./layers.js";
import { meshVoxels } from "./mesher.js";
import { Orbit } from "./orbit.js";
import { loadRelief } from "./relief.js";
import { changeWidth, move, showCut, startSceneControls } from "./scene-controls.js";
import { showsVoxels, state, update, watch } from "./state.js";
import * as THREE from "./three.js";
import { loadVoxels } from "./voxels.js";
import { waterMaterial } from "./water.js";

const canvas = find("#scene", HTMLCanvasElement);
const compass = find("#compass", HTMLElement);
const blockMaterial = new THREE.MeshBasicMaterial({ vertexColors: THREE.VertexColors });
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {number} step
 * @returns {import("./map.js").Place} the north-west corner of the land on show, at a multiple of step
 */
function cornerOnGrid(step) {
  const [x, z] = [state.x, state.z].map((middle) => Math.round((middle - state.width / 2) / step) * step);
  return { x, z };
}

/** @param {THREE.Object3D} mesh */
function dispose(mesh) {
  const { geometry, material } = /** @type {THREE.Mesh} */ (mesh);
  geometry.dispose();
  if (material instanceof THREE.MeshBasicMaterial && material !== blockMaterial) {
    material.map?.dispose();
    material.dispose();
  }
}

class Scene {
  orbit = new Orbit(canvas, { changed: () => this.redraw(), leave: changeWidth, move });
  contents = new THREE.Scene();
  corner = { x: 0, z: 0 };
  nextSignal = latestOnly();
  /** @type {import("./voxels.js").Voxels | null} */
  voxels = null;
  needsMesh = false;
  frameAsked = false;

  /** @param {WebGLRenderingContext} context */
  constructor(context) {
    this.renderer = new THREE.WebGLRenderer({ canvas, context, alpha: true });
  }

  async load() {
    const signal = this.nextSignal();
    if (state.view !== "3d") return;
    canvas.setAttribute("aria-busy", "true");
    await this.#fetchLand(signal).finally(() => signal.aborted || canvas.setAttribute("aria-busy", "false"));
  }

  /** @param {AbortSignal} signal */
  async #fetchLand(signal) {
    const layer = shownLayer((await worldLayers()).layers).name;
    const corner = cornerOnGrid(Math.max(32, state.width / 256));
    if (showsVoxels()) {
      this.voxels = await loadVoxels(corner, state.width, layer, signal);
      this.remesh();
    } else {
      this.show(await loadRelief(corner, state.width, layer, signal));
      this.voxels = null;
    }
    this.corner = corner;
  }

  /** The work waits for the next frame, so that a slider that is being dragged does not pile it up. */
  remesh() {
    if (this.voxels) showCut(this.voxels.layers);
    this.needsMesh = true;
    this.redraw();
  }

  /** @param {THREE.Mesh[]} meshes with their north-west corner at the origin */
  show(meshes) {
    this.contents.children.splice(0).forEach(dispose);
    this.contents.add(...meshes);
    this.orbit.frame(new THREE.Box3().setFromObject(this.contents));
    this.redraw();
  }

  /** @param {MouseEvent} event */
  visit({ offsetX, offsetY }) {
    const sight = new THREE.Raycaster();
    const at = { x: (2 * offsetX) / canvas.clientWidth - 1, y: 1 - (2 * offsetY) / canvas.clientHeight };
    sight.setFromCamera(at, this.orbit.camera);
    const point = sight.intersectObjects(this.contents.children).at(0)?.point;
    if (!point) return;
    update({ x: Math.floor(this.corner.x + point.x), z: Math.floor(this.corner.z + point.z) });
    changeWidth(-1);
  }

  redraw() {
    if (!this.frameAsked) requestAnimationFrame((time) => this.draw(time));
    this.frameAsked = true;
  }

  /** @param {number} time in milliseconds */
  draw(time) {
    if (this.needsMesh && this.voxels) {
      const { solid, water } = meshVoxels(this.voxels, Math.max(Math.floor(state.cut), 0) || Infinity);
      const wet = water.getIndex()?.count ? [new THREE.Mesh(water, waterMaterial)] : [];
      this.show([new THREE.Mesh(solid, blockMaterial), ...wet]);
    }
    this.frameAsked = this.needsMesh = false;
    if (canvas.hidden) return;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.floor(side * Math.min(devicePixelRatio, 2)),
    );
    if (canvas.width !== width || canvas.height !== height) this.renderer.setSize(width, height, false);
    waterMaterial.uniforms.time.value = (time / 1000) % 1000;
    this.orbit.place(width / height);
    compass.style.rotate = `${this.orbit.turn}rad`;
    this.renderer.render(this.contents, this.orbit.camera);
    const hasWater = this.voxels && this.contents.children.length > 1;
    if (hasWater && !calm.matches) this.redraw();
  }
}

export function startScene() {
  startSceneControls();
  const context = canvas.getContext("webgl");
  find("#no-webgl", HTMLElement).hidden = context !== null;
  if (!context) return;
  const scene = new Scene(context);
  canvas.ondblclick = (event) => scene.visit(event);
  new ResizeObserver(() => scene.redraw()).observe(canvas);
  watch(["cut"], () => scene.remesh());
  watch(["view", "world", "x", "z", "width", "layer"], () => scene.load());
}
