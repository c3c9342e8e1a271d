// Small helpers for the document. Text only ever goes in as text, never as HTML.

/**
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function findAll(selector) {
  return [...document.querySelectorAll(selector)].filter((node) => node instanceof HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** @param {string} color */
export function swatch(color) {
  const node = make("span", { className: "swatch" });
  node.style.backgroundColor = color;
  return node;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ImageBitmap} picture is used up
 */
export function showPicture(canvas, picture) {
  canvas.width = picture.width;
  canvas.height = picture.height;
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
}

const NOTICE_MS = 7000;
let noticeTimer = 0;

/**
 * Shows a line over the view for a while. An empty one clears it.
 * @param {string} text
 */
export function notify(text) {
  const notice = find("#notice", HTMLElement);
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ""), NOTICE_MS);
}
