// Turns the mouse, its wheel and fingers into Host events, whatever control they are over.

import { isTextBox } from "./controls.js";

const MAIN_BUTTON = 1;
// Some screen readers make up a pointer's press, just before the click that they also make up.
const MADE_UP_CLICK_MS = 100;
const LINE_PIXELS = 32;
// Less than this may round to nothing in art pixels.
const LEAST_WHEEL_PIXELS = 6;

/**
 * Where a mouse that has left the window went. Some browsers give only its last place inside.
 * @param {number[]} place
 * @param {number[]} step Its last movement.
 */
function beyondEdge(place, step) {
  const size = [innerWidth, innerHeight];
  if (place.some((at, axis) => at < 0 || at >= size[axis])) return place;
  const exits = place.flatMap((at, axis) =>
    [-1, size[axis]].map((edge) => {
      const speed = Math.max(step[axis] * Math.sign(edge - at), 1);
      return { axis, edge, time: Math.abs(edge - at) / speed };
    }),
  );
  const [{ axis, edge }] = exits.sort((one, other) => one.time - other.time);
  return place.map((at, each) => (each === axis ? edge : at));
}

/** @param {Event} event */
function preventUnlessTyping(event) {
  if (event.cancelable && !isTextBox(event.target)) event.preventDefault();
}

export class Pointers {
  #screen;
  #report;
  #hurry;
  /** @type {Set<number>} */
  #pressed = new Set();
  /** @type {number | null} When the last press ended, until its click has come. */
  #liftedAt = null;
  #mouse = { place: [0, 0], step: [0, 0] };
  #wheelPixels = 0;

  /**
   * @param {HTMLElement} screen
   * @param {ReportEvent} report
   * @param {() => void} hurry Runs a frame at once.
   * @param {AbortSignal} signal
   */
  constructor(screen, report, hurry, signal) {
    this.#screen = screen;
    this.#report = report;
    this.#hurry = hurry;
    const phases = /** @type {const} */ (["down", "move", "up", "cancel"]);
    for (const phase of phases) {
      screen.addEventListener(`pointer${phase}`, (event) => this.#onPointer(event), { signal });
    }
    const root = document.documentElement;
    root.addEventListener("pointerleave", (event) => this.#onLeave(event), { signal });
    screen.addEventListener("wheel", (event) => this.#onWheel(event), { signal, passive: true });
    // The browser's menu would cover the game, and swallow the release of a key.
    screen.addEventListener("contextmenu", preventUnlessTyping, { signal });
    // The arcade says what a press gives the focus to.
    screen.addEventListener("mousedown", preventUnlessTyping, { signal });
  }

  get isDown() {
    return this.#pressed.size > 0;
  }

  /**
   * Whether a click comes of a press that the arcade has already heard of.
   * @param {MouseEvent} click
   */
  claim(click) {
    const liftedAt = this.#liftedAt;
    this.#liftedAt = null;
    return liftedAt !== null && (click.detail > 0 || click.timeStamp - liftedAt < MADE_UP_CLICK_MS);
  }

  /**
   * A main button pressed or released while another is held comes as a move, so go by `buttons`.
   * @param {PointerEvent} event
   */
  #onPointer(event) {
    const { pointerId, clientX, clientY } = event;
    const finger = event.pointerType === "mouse" ? null : pointerId;
    const isCancelled = event.type === "pointercancel";
    const isPressed = !isCancelled && Boolean(event.buttons & MAIN_BUTTON);
    let phase = "move";
    if (isPressed && !this.#pressed.has(pointerId) && event.button === 0) {
      phase = "down";
      this.#hold(event);
    } else if (!isPressed && this.#pressed.delete(pointerId)) {
      phase = isCancelled ? "cancel" : "up";
    } else if (finger !== null && !isPressed) {
      return;
    }
    if (finger === null) {
      const [x, y] = this.#mouse.place;
      this.#mouse = { place: [clientX, clientY], step: [clientX - x, clientY - y] };
    }
    this.#send(phase, [clientX, clientY], finger);
    if (phase !== "up") return;
    this.#liftedAt = event.timeStamp;
    this.#hurry();
  }

  /** @param {PointerEvent} event */
  #hold(event) {
    this.#pressed.add(event.pointerId);
    if (!document.hasFocus()) window.focus(); // In a frame, the keys follow only a press.
    if (event.pointerType === "touch") {
      // A tap's click would land on whatever the tap has opened. By then the target may have left
      // the page, so that nothing else hears of the touch's end.
      event.target?.addEventListener("touchend", preventUnlessTyping, { once: true });
    }
    if (isTextBox(event.target) && event.pointerType !== "mouse") return;
    try {
      this.#screen.setPointerCapture(event.pointerId);
    } catch {
      // A pointer that a screen reader made up cannot be captured.
    }
  }

  /** @param {PointerEvent} event */
  #onLeave(event) {
    if (event.pointerType !== "mouse" || this.#pressed.has(event.pointerId)) return;
    this.#send("move", beyondEdge([event.clientX, event.clientY], this.#mouse.step), null);
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    if (event.ctrlKey) return; // That is the browser's zoom.
    this.#wheelPixels += event.deltaY * [1, LINE_PIXELS, innerHeight][event.deltaMode];
    if (Math.abs(this.#wheelPixels) < LEAST_WHEEL_PIXELS) return;
    this.#report(["wheel", Math.round(this.#wheelPixels)]);
    this.#wheelPixels = 0;
  }

  /**
   * @param {string} phase
   * @param {number[]} place In the window.
   * @param {number | null} finger
   */
  #send(phase, [clientX, clientY], finger) {
    const { left, top } = this.#screen.getBoundingClientRect();
    const x = Math.floor((clientX - left) * devicePixelRatio);
    const y = Math.floor((clientY - top) * devicePixelRatio);
    this.#report(["pointer", phase, x, y, finger]);
  }
}
