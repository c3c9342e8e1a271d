// Drawing an area to bake, one click for each point, and its estimate.
import { latestOnly, post, worldPath } from "./api.js";
import { outlineOf } from "./areas.js";
import { find, findAll } from "./dom.js";
import { bytes, count, duration } from "./format.js";
import { pollJobs } from "./jobs.js";
import * as L from "./leaflet.js";
import { ACCENT, toLatLng } from "./map.js";
import { state, watch } from "./state.js";

/**
 * @typedef {import("./map.js").Place} Place
 * @typedef {{hint: string, points: number, area: (points: Place[]) => import("./areas.js").Area}} Shape
 */

const STYLE = { color: ACCENT, weight: 2, fillOpacity: 0.07, interactive: false };
const CLOSING_PIXELS = 10;

/** @param {Place[]} points the centre, and one on the rim */
function radiusOf([center, rim]) {
  return Math.max(1, Math.round(Math.hypot(rim.x - center.x, rim.z - center.z)));
}

/** @type {Record<string, Shape>} */
const SHAPES = {
  rectangle: {
    hint: "Click two opposite corners.",
    points: 2,
    area: ([a, b]) => ({
      area: [Math.min(a.x, b.x), Math.min(a.z, b.z), Math.max(a.x, b.x) + 1, Math.max(a.z, b.z) + 1],
    }),
  },
  circle: {
    hint: "Click the centre, then the rim.",
    points: 2,
    area: (points) => ({ shape: "circle", center: [points[0].x, points[0].z], radius: radiusOf(points) }),
  },
  polygon: {
    hint: "Click each corner, then the first one again.",
    points: 1024,
    area: (points) => ({ polygon: points.map(({ x, z }) => [x, z]) }),
  },
};

/** @param {{chunks: number, stored: number, bytes: number, seconds: number}} estimate of the whole area */
function describe(estimate) {
  const missing = estimate.chunks - estimate.stored;
  if (missing === 0) return `All ${count(estimate.chunks)} chunks are baked already.`;
  const share = missing / estimate.chunks;
  return `${count(missing)} chunks to bake: about ${bytes(estimate.bytes * share)}, in ${duration(estimate.seconds * share)}.`;
}

class Draft {
  /** @type {Place[]} */
  points = [];
  shape = SHAPES.rectangle;
  outline = L.layerGroup();
  nextSignal = latestOnly();
  text = find("#draft", HTMLElement);
  finishButton = find("#finish", HTMLButtonElement);
  startButton = find("#start", HTMLButtonElement);

  /** @param {import("./map.js").WorldMap} map */
  constructor(map) {
    this.map = map;
    this.outline.addTo(map.leaflet);
  }

  /** @param {string} [name] of a shape; with none, the draft is dropped */
  begin(name) {
    this.nextSignal();
    this.points = [];
    this.outline.clearLayers();
    this.shape = SHAPES[name ?? "rectangle"];
    this.text.textContent = name ? this.shape.hint : "Draw an area to get an estimate.";
    this.finishButton.hidden = this.startButton.hidden = true;
    find("#draft-actions", HTMLElement).hidden = !name;
    for (const button of findAll("[data-shape]"))
      button.setAttribute("aria-pressed", String(button.dataset.shape === name));
    this.#takeClicks(name !== undefined);
    if (name) this.map.element.focus();
  }

  /** @param {boolean} drawing */
  #takeClicks(drawing) {
    this.map.tool = drawing ? this : null;
    this.map.element.classList.toggle("drawing", drawing);
    this.map.leaflet.doubleClickZoom[drawing ? "disable" : "enable"]();
  }

  /** @param {Place} place */
  click(place) {
    const ends = this.points.filter((_, index) => index === 0 || index === this.points.length - 1);
    const onEnd = ends.some(
      ({ x, z }) => Math.hypot(x - place.x, z - place.z) * 2 ** state.zoom < CLOSING_PIXELS,
    );
    if (!onEnd) this.points.push(place);
    this.hover(place);
    this.finishButton.hidden = this.points.length < 3;
    if (this.points.length === this.shape.points || (onEnd && this.points.length >= 3)) this.finish();
  }

  /** @param {Place} place */
  hover(place) {
    if (this.points.length === 0) return;
    const first = L.circleMarker(toLatLng(this.points[0]), { ...STYLE, radius: 4, fillOpacity: 1 });
    this.outline
      .clearLayers()
      .addLayer(outlineOf(this.shape.area([...this.points, place]), STYLE))
      .addLayer(first);
  }

  async finish() {
    this.#takeClicks(false);
    this.outline.clearLayers().addLayer(outlineOf(this.shape.area(this.points), STYLE));
    this.finishButton.hidden = true;
    this.text.textContent = "Estimating…";
    const signal = this.nextSignal();
    try {
      const estimate = await post(`${worldPath(state.world)}/estimate`, this.shape.area(this.points), signal);
      this.text.textContent = describe(estimate);
      this.startButton.hidden = estimate.stored === estimate.chunks;
      this.startButton.focus();
    } catch (error) {
      if (!signal.aborted && error instanceof Error) this.text.textContent = error.message;
    }
  }

  async start() {
    this.startButton.disabled = true;
    try {
      await post(`${worldPath(state.world)}/jobs`, this.shape.area(this.points));
      this.begin();
      this.map.element.focus();
      pollJobs();
    } finally {
      this.startButton.disabled = false;
    }
  }
}

/** @param {import("./map.js").WorldMap} map */
export function startDraft(map) {
  const draft = new Draft(map);
  for (const button of findAll("[data-shape]")) button.onclick = () => draft.begin(button.dataset.shape);
  draft.finishButton.onclick = () => draft.finish();
  draft.startButton.onclick = () => draft.start();
  find("#discard", HTMLElement).onclick = () => draft.begin();
  addEventListener("keydown", (event) => event.key === "Escape" && draft.begin(), { capture: true });
  watch(["world"], () => draft.begin());
}
