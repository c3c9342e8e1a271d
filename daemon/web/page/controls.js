// The designer's controls, one for each switch, number and choice of the settings schema.
import { make } from "./dom.js";

/**
 * @typedef {{key: string, type: string, help: string, min?: number,
 *            max?: number, zero_is_off?: boolean, choices?: string[]}} Key
 * @typedef {{element: HTMLElement, show: (value: string) => void}} Control
 * @typedef {(value: string) => void} Setter
 */

const SLIDER_STEPS = 200;

/** @param {Key} key */
export function hasControl({ type }) {
  return ["boolean", "integer", "number", "choice"].includes(type);
}

/**
 * A range that spans more than a factor of 30 slides by ratio, so that its low end can be reached.
 * @param {Key} key
 */
function sliderScale({ min = 0, max = 1, type, zero_is_off: zeroIsOff }) {
  const byRatio = min > 0 && max / min > 30;
  const step = type === "integer" ? 1 : 10 ** Math.floor(Math.log10((max - min) / 100));
  return {
    /** @param {number} value */
    toShare: (value) =>
      byRatio ? Math.log(Math.max(value, min) / min) / Math.log(max / min) : (value - min) / (max - min),
    /** @param {number} share */
    toValue: (share) => {
      if (zeroIsOff && share === 0) return 0;
      const exact = byRatio
        ? min * (max / min) ** share
        : Math.round((min + (max - min) * share) / step) * step;
      const rounded = Number(exact.toPrecision(byRatio ? 3 : 8));
      return Math.min(Math.max(type === "integer" ? Math.round(rounded) : rounded, min), max);
    },
  };
}

/**
 * @param {Key} key
 * @param {Setter} set
 */
function numberInputs(key, set) {
  const scale = sliderScale(key);
  const box = make("input", { type: "number", step: key.type === "integer" ? "1" : "any" });
  const slider = make("input", { type: "range", max: String(SLIDER_STEPS) });
  const sliderValue = () => scale.toValue(slider.valueAsNumber / SLIDER_STEPS);
  slider.setAttribute("aria-label", key.key);
  slider.oninput = () => set(String(sliderValue()));
  box.onchange = () => box.value && set(box.value);
  /** @param {string} value */
  const show = (value) => {
    box.value = value;
    slider.setAttribute("aria-valuetext", value);
    // Several steps may give one value, and snapping back to the first would trap the arrow keys.
    if (sliderValue() !== Number(value)) slider.valueAsNumber = scale.toShare(Number(value)) * SLIDER_STEPS;
  };
  return { inputs: [box, slider], show };
}

/**
 * @param {Key} key
 * @param {Setter} set
 * @returns {{inputs: (HTMLInputElement | HTMLSelectElement)[], show: (value: string) => void}}
 */
function inputsFor(key, set) {
  if (key.type === "boolean") {
    const box = make("input", { type: "checkbox", onchange: () => set(String(box.checked)) });
    return { inputs: [box], show: (value) => (box.checked = value === "true") };
  }
  if (key.type === "choice") {
    const options = (key.choices ?? []).map((value) => make("option", { value }, value));
    const select = make("select", { onchange: () => set(select.value) }, ...options);
    return { inputs: [select], show: (value) => (select.value = value) };
  }
  return numberInputs(key, set);
}

/**
 * @param {Key} key
 * @param {Setter} set
 * @returns {Control}
 */
export function makeControl(key, set) {
  const { inputs, show } = inputsFor(key, set);
  const name = key.key.slice(key.key.lastIndexOf(".") + 1).replaceAll("_", " ");
  inputs[0].name = key.key;
  const label = make("label", { className: "field" }, make("span", {}, name), ...inputs);
  return {
    element: make("div", { className: "setting" }, label, make("p", { className: "hint" }, key.help)),
    show,
  };
}
