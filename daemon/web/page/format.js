// Amounts as people read them.

/** @param {number} value */
export function count(value) {
  return value.toLocaleString("en");
}

/** @param {number} value */
export function bytes(value) {
  const units = ["B", "kB", "MB", "GB", "TB", "PB"];
  const power = Math.min(Math.floor(Math.log10(Math.max(value, 1)) / 3), units.length - 1);
  return `${Number((value / 1000 ** power).toPrecision(3))} ${units[power]}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 1) return "under a second";
  if (seconds < 90) return `${Math.round(seconds)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  if (seconds < 172800) return `${Math.round(seconds / 3600)} h`;
  return `${count(Math.round(seconds / 86400))} days`;
}

/** @param {number} blocks */
export function distance(blocks) {
  return blocks < 1000 ? `${Math.round(blocks)} m` : `${count(Math.round(blocks / 1000))} km`;
}

/** @param {number[]} flow as dx and dz */
export function heading([dx, dz]) {
  const points = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];
  return points[(Math.round(Math.atan2(dz, dx) / (Math.PI / 4)) + 8) % 8];
}
