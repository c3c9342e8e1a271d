// The world's jobs: their progress, their buttons, and the tiles that they fill in.
import { get, latestOnly, post, sleep } from "./api.js";
import { outlineOf } from "./areas.js";
import { find, make } from "./dom.js";
import { count, duration } from "./format.js";
import { ACCENT } from "./map.js";
import { state, watch } from "./state.js";
import { loadWorlds } from "./worlds.js";

/**
 * @typedef {{id: number, world: string, state: string, done: number, total: number,
 *            eta_seconds: number | null, area: import("./areas.js").Area, bounds: number[],
 *            error?: string | null}} Job
 */

const BUSY_POLL_MS = 700;
const IDLE_POLL_MS = 2000;
const ENDED_JOBS_SHOWN = 3;

const changes = new EventTarget();

/** Asks for the jobs now, not at the next turn. */
export function pollJobs() {
  changes.dispatchEvent(new Event("change"));
}

/** @param {Job} job */
function isOpen(job) {
  return job.state !== "done" && job.state !== "cancelled";
}

/** A job's row is kept from one poll to the next, so that its buttons keep the keyboard's focus. */
class Row {
  title = make("span");
  bar = make("progress");
  details = make("p", { className: "hint" });
  toggle = make("button", { type: "button" });
  cancel = make("button", { type: "button" }, "Cancel");
  element = make(
    "li",
    {},
    make("div", { className: "row" }, this.title, this.toggle, this.cancel),
    this.bar,
    this.details,
  );

  /**
   * @param {Job} job
   * @param {import("./map.js").WorldMap} map
   */
  constructor(job, map) {
    this.map = map;
    const style = { color: ACCENT, weight: 2, dashArray: "6 6", fill: false, interactive: false };
    this.outline = outlineOf(job.area, style);
    this.bar.setAttribute("aria-label", `Job ${job.id}`);
    this.cancel.onclick = () => post(`v1/jobs/${job.id}/cancel`).then(pollJobs);
  }

  /** @param {Job} job */
  show(job) {
    const stopped = job.state === "paused" || job.state === "failed";
    const left =
      job.state === "running" && job.eta_seconds !== null ? ` · ${duration(job.eta_seconds)} left` : "";
    this.title.textContent = `Job ${job.id} · ${job.state}`;
    this.details.textContent = job.error ?? `${count(job.done)} of ${count(job.total)} chunks${left}`;
    this.bar.value = job.done / Math.max(job.total, 1);
    this.toggle.textContent = stopped ? "Resume" : "Pause";
    this.toggle.onclick = () => post(`v1/jobs/${job.id}/${stopped ? "resume" : "pause"}`).then(pollJobs);
    this.toggle.hidden = this.cancel.hidden = this.bar.hidden = !isOpen(job);
    if (isOpen(job)) this.outline.addTo(this.map.leaflet);
    else this.outline.remove();
  }

  remove() {
    this.element.remove();
    this.outline.remove();
  }
}

/**
 * @param {Job[]} jobs
 * @param {Map<number, Row>} rows
 * @param {import("./map.js").WorldMap} map
 */
function showRows(jobs, rows, map) {
  const ended = jobs.filter((job) => !isOpen(job)).slice(-ENDED_JOBS_SHOWN);
  const shown = jobs.filter((job) => isOpen(job) || ended.includes(job));
  for (const [id, row] of rows) {
    if (shown.some((job) => job.id === id)) continue;
    row.remove();
    rows.delete(id);
  }
  for (const job of shown) {
    const row = rows.get(job.id) ?? new Row(job, map);
    if (!rows.has(job.id)) find("#jobs", HTMLElement).prepend(row.element);
    rows.set(job.id, row);
    row.show(job);
  }
}

/** @param {import("./map.js").WorldMap} map */
export function startJobs(map) {
  /** @type {Map<number, Row>} */
  const rows = new Map();
  /** @type {Map<number, number> | null} how far each job had come at the last poll */
  let progress = null;
  const nextSignal = latestOnly();
  const poll = async () => {
    const signal = nextSignal();
    while (!signal.aborted) {
      /** @type {Job[]} */
      const all = (await get("v1/jobs", signal)).jobs;
      const jobs = all.filter((job) => job.world === state.world);
      const advanced = jobs.filter((job) => progress && job.done !== (progress.get(job.id) ?? 0));
      progress = new Map(all.map((job) => [job.id, job.done]));
      showRows(jobs, rows, map);
      for (const job of advanced) map.tiles.refresh(job.bounds);
      if (advanced.length) await loadWorlds();
      await sleep(jobs.some((job) => job.state === "running") ? BUSY_POLL_MS : IDLE_POLL_MS);
    }
  };
  changes.addEventListener("change", poll);
  watch(["world"], poll);
}
