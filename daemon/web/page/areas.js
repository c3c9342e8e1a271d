// Areas as jobs take and give them, and their outlines on the map.
import * as L from "./leaflet.js";
import { toLatLng, toLatLngBounds } from "./map.js";

/**
 * @typedef {{area: number[]} | {shape: "circle", center: number[], radius: number} | {polygon: number[][]}} Area
 */

/**
 * @param {Area} area
 * @param {L.PathOptions} style
 */
export function outlineOf(area, style) {
  const point = (/** @type {number[]} */ [x, z]) => toLatLng({ x, z });
  if ("polygon" in area) return L.polygon(area.polygon.map(point), style);
  if ("radius" in area) return L.circle(point(area.center), { ...style, radius: area.radius });
  return L.rectangle(toLatLngBounds(area.area), style);
}
