// A growing list of four-cornered faces, which becomes a geometry.
import * as THREE from "./three.js";

const TRIANGLE_CORNERS = [0, 1, 2, 0, 2, 3];

export class Quads {
  #values = new Float32Array(1 << 12);
  #length = 0;

  /** @param {string[]} attributes their names; each vertex has three numbers for each, in this order */
  constructor(attributes) {
    this.attributes = attributes;
  }

  /** @type {(a: number, b: number, c: number) => void} gives the next attribute its value */
  put(a, b, c) {
    if (this.#length + 3 > this.#values.length) {
      const values = new Float32Array(2 * this.#values.length);
      values.set(this.#values);
      this.#values = values;
    }
    this.#values[this.#length++] = a;
    this.#values[this.#length++] = b;
    this.#values[this.#length++] = c;
  }

  /** @type {(color: number, light: number) => void} takes 0xRRGGBB */
  putColor(color, light) {
    const share = light / 255;
    this.put(((color >> 16) & 255) * share, ((color >> 8) & 255) * share, (color & 255) * share);
  }

  toGeometry() {
    const stride = 3 * this.attributes.length;
    const indices = new Uint32Array((this.#length / stride / 4) * 6);
    for (let i = 0; i < indices.length; i++) indices[i] = Math.floor(i / 6) * 4 + TRIANGLE_CORNERS[i % 6];
    const buffer = new THREE.InterleavedBuffer(this.#values.slice(0, this.#length), stride);
    const geometry = new THREE.BufferGeometry();
    geometry.setIndex(new THREE.BufferAttribute(indices, 1));
    this.attributes.forEach((name, n) =>
      geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(buffer, 3, 3 * n)),
    );
    return geometry;
  }
}
