// A camera that circles a point, by mouse, touch or keyboard.
import * as THREE from "./three.js";

const MIN_DISTANCE = 0.12; // at 1, the subject just fits
const MAX_DISTANCE = 1.6;
const KEY_TURN = 0.12;

export class Orbit {
  camera = new THREE.PerspectiveCamera(35);
  #target = new THREE.Vector3();
  #size = new THREE.Vector3(1, 1, 1);
  #sphere = new THREE.Spherical(1, 1, 0.6);
  /** @type {Map<number, THREE.Vector2>} */
  #pointers = new Map();

  /**
   * @param {HTMLElement} element
   * @param {{changed: () => void, leave: (step: number) => boolean, move: (dx: number, dz: number) => void}} hooks
   *   leave(1) is called on going further out than the subject allows, and leave(-1) on going closer;
   *   it says whether another subject will come
   */
  constructor(element, hooks) {
    this.hooks = hooks;
    element.onpointerdown = (event) => {
      element.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, new THREE.Vector2(event.clientX, event.clientY));
    };
    element.onpointerup = element.onpointercancel = (event) => this.#pointers.delete(event.pointerId);
    element.onpointermove = (event) => this.#drag(event);
    element.onkeydown = (event) => this.#press(event);
    element.onwheel = (event) => {
      event.preventDefault();
      this.#zoom(event.deltaY > 0 ? 1.1 : 1 / 1.1);
    };
  }

  /** How far clockwise north is from straight ahead, in radians. */
  get turn() {
    return this.#sphere.theta;
  }

  /** @param {THREE.Box3} subject */
  frame(subject) {
    subject.getSize(this.#size);
    // The near corner looms larger than the far one, so the middle of the picture is below the subject's.
    subject.getCenter(this.#target).y -= this.#size.x / 9;
  }

  /** @param {number} aspect of the canvas */
  place(aspect) {
    const { camera } = this;
    const distance = Math.max((2.6 * this.#size.x) / aspect, 1.5 * this.#size.x + 1.3 * this.#size.y);
    camera.position.setFromSpherical(this.#sphere).multiplyScalar(distance).add(this.#target);
    camera.lookAt(this.#target);
    Object.assign(camera, { aspect, near: distance / 100, far: distance * 4 });
    camera.updateProjectionMatrix();
  }

  /**
   * @param {number} around
   * @param {number} down
   */
  #swing(around, down) {
    this.#sphere.theta += around;
    this.#sphere.phi = THREE.Math.clamp(this.#sphere.phi + down, 0.05, 1.55);
    this.hooks.changed();
  }

  /** @param {number} factor */
  #zoom(factor) {
    const wanted = this.#sphere.radius * factor;
    const allowed = THREE.Math.clamp(wanted, MIN_DISTANCE, MAX_DISTANCE);
    const leaves = wanted !== allowed && this.hooks.leave(Math.sign(wanted - allowed));
    this.#sphere.radius = leaves ? 0.6 : allowed;
    this.hooks.changed();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = new THREE.Vector2(event.clientX, event.clientY);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== before);
    this.#pointers.set(event.pointerId, now);
    if (other) this.#zoom((before.distanceTo(other) + 1) / (now.distanceTo(other) + 1));
    else this.#swing((before.x - now.x) / 200, (before.y - now.y) / 200);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const arrow = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    const zoom = { "+": 0.85, "=": 0.85, "-": 1 / 0.85 }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || zoom)) return;
    event.preventDefault();
    if (zoom) this.#zoom(zoom);
    if (arrow && event.shiftKey) {
      const step = new THREE.Vector2(...arrow).rotateAround(new THREE.Vector2(), -this.#sphere.theta);
      this.hooks.move(step.x, step.y);
    } else if (arrow) this.#swing(arrow[0] * KEY_TURN, arrow[1] * KEY_TURN);
  }
}
