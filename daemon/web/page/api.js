// Requests to the daemon. They ask for the token when it is needed, and wait while the daemon is away or busy.
import { find } from "./dom.js";

const TOKEN_KEY = "worldbake-token";
const RETRY_MS = 1000;
// A browser opens six connections to a host. Pictures leave two of them free for clicks and jobs.
const PICTURES_AT_ONCE = 4;

/** A request that the daemon refused, with its reason. */
export class Refusal extends Error {}

/** @type {Promise<void> | null} */
let signingIn = null;

/** @param {string | null} refused the token that did not work */
function signIn(refused) {
  if (refused !== sessionStorage.getItem(TOKEN_KEY)) return Promise.resolve();
  signingIn ??= new Promise((resolve) => {
    const dialog = find("#sign-in", HTMLDialogElement);
    const input = find("#token", HTMLInputElement);
    find("#token-error", HTMLElement).hidden = refused === null;
    input.value = "";
    dialog.onclose = () => {
      // Anything else cannot go in a header, and fetch would fail as if the daemon were away.
      sessionStorage.setItem(TOKEN_KEY, input.value.trim().replace(/[^ -~]/g, "?"));
      signingIn = null;
      resolve();
    };
    dialog.showModal();
  });
  return signingIn;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {string} path
 * @param {RequestInit} init
 * @param {string | null} token
 * @returns {Promise<Response | null>} null if the daemon is away
 */
async function attempt(path, init, token) {
  const headers = new Headers(init.headers);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(path, { ...init, headers }).catch(() => null);
  init.signal?.throwIfAborted();
  // 502 and 504 come from a proxy in front of the daemon.
  const away = !response || response.status === 502 || response.status === 504;
  find("#away", HTMLElement).hidden = !away;
  return away ? null : response;
}

/**
 * Only reads are repeated: a change might have been made even though its answer was lost.
 * @param {string} path
 * @param {RequestInit} init
 * @returns {Promise<Response>}
 */
export async function request(path, init = {}) {
  for (;;) {
    const token = sessionStorage.getItem(TOKEN_KEY);
    const response = await attempt(path, init, token);
    if (response?.ok) return response;
    if (response?.status === 401) await signIn(token);
    else if (!init.method && (!response || response.status === 503)) await sleep(RETRY_MS);
    else if (!response) throw new Refusal("The daemon did not answer.");
    else throw new Refusal((await response.json().catch(() => ({}))).error ?? `Error ${response.status}`);
  }
}

/**
 * @param {string} path
 * @param {AbortSignal} [signal]
 */
export async function get(path, signal) {
  return (await request(path, { signal })).json();
}

/**
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} [signal]
 */
export async function post(path, body = {}, signal) {
  const headers = { "Content-Type": "application/json" };
  return (await request(path, { method: "POST", headers, body: JSON.stringify(body), signal })).json();
}

/** @type {(() => void)[]} */
const waitingPictures = [];
let runningPictures = 0;

/**
 * @param {string} path
 * @param {AbortSignal} signal
 * @returns {Promise<ImageBitmap>}
 */
export async function getPicture(path, signal) {
  if (runningPictures < PICTURES_AT_ONCE) runningPictures++;
  else await new Promise((resolve) => waitingPictures.push(() => resolve(null)));
  try {
    const picture = await createImageBitmap(await (await request(path, { signal })).blob());
    signal.throwIfAborted();
    return picture;
  } finally {
    const next = waitingPictures.shift();
    if (next) next();
    else runningPictures--;
  }
}

/** @param {string} world */
export function worldPath(world) {
  return `v1/worlds/${encodeURIComponent(world)}`;
}

/**
 * Makes a source of signals, each of which aborts the one before.
 * @returns {() => AbortSignal}
 */
export function latestOnly() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

/** @param {unknown} error */
export function wasAborted(error) {
  return error instanceof DOMException && error.name === "AbortError";
}
