// Reads the gamepads once a frame, and reports each in the standard mapping when it changes.

const PAD_BUTTONS = 16;
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15].map((button) => 1 << button);
// A hat on one axis goes clockwise from -1 to 1 in eight steps, and rests beyond 1.
const HAT_STEPS = [UP, UP | RIGHT, RIGHT, DOWN | RIGHT, DOWN, DOWN | LEFT, LEFT, UP | LEFT];
const HAT_AT_REST = 1.1;
// Linux gives a hat two axes, after those of the sticks and triggers.
const LEAST_AXES_WITH_HAT = 6;
// To look for pads is slow. Not every browser tells of one that is already plugged in.
const FRAMES_BETWEEN_LOOKS = 30;

export class Pads {
  #report;
  #onPress;
  /** @type {Map<number, { hats: Hats, state: number[] }>} */
  #known = new Map();
  #framesToLook = 0;

  /**
   * @param {ReportEvent} report
   * @param {() => void} onPress
   * @param {AbortSignal} signal
   */
  constructor(report, onPress, signal) {
    this.#report = report;
    this.#onPress = onPress;
    addEventListener("gamepadconnected", () => (this.#framesToLook = 0), { signal });
  }

  poll() {
    if (!this.#known.size && this.#framesToLook-- > 0) return;
    this.#framesToLook = FRAMES_BETWEEN_LOOKS;
    const pads = connectedPads();
    for (const number of this.#known.keys()) {
      if (pads.some((pad) => pad.index === number)) continue;
      this.#known.delete(number);
      this.#report(["unplugged", number]);
    }
    for (const pad of pads) this.#read(pad);
  }

  /** @param {Gamepad} pad */
  #read(pad) {
    const { hats, state } = this.#known.get(pad.index) ?? { hats: new Hats(), state: [0, 0, 0] };
    let buttons = pad.buttons
      .slice(0, PAD_BUTTONS)
      .reduce((bits, { pressed }, button) => bits | (Number(pressed) << button), 0);
    if (pad.mapping !== "standard") buttons |= hats.read(pad.axes);
    const [x, y] = [0, 1].map((axis) => Math.round(100 * clamp(pad.axes[axis] || 0)));
    const now = [buttons, x, y];
    this.#known.set(pad.index, { hats, state: now });
    if (now.some((value, at) => value !== state[at])) {
      this.#report(["pad", pad.index, buttons, x, y]);
    }
    if (buttons & ~state[0]) this.#onPress();
  }
}

/** Finds the D-pad among the axes of a pad that the browser has no map of. */
class Hats {
  /** @type {Set<number>} Axes seen beyond 1, where only a hat goes. */
  #dials = new Set();
  /** @type {Set<number>} Axes seen at 0, where a trigger does not rest. */
  #centred = new Set();
  /** @type {Set<number>} Axes seen part of the way, where half of a hat never is. */
  #analogue = new Set();

  /** @param {readonly number[]} axes */
  read(axes) {
    axes.forEach((value, axis) => {
      if (value > HAT_AT_REST) this.#dials.add(axis);
      else if (value === 0) this.#centred.add(axis);
      else if (Math.abs(value) !== 1) this.#analogue.add(axis);
    });
    let ways = 0;
    for (const axis of this.#dials) ways |= HAT_STEPS[Math.round((axes[axis] + 1) * 3.5)] ?? 0;
    const pair = [axes.length - 2, axes.length - 1];
    const isHalf = (/** @type {number} */ axis) =>
      this.#centred.has(axis) && !this.#analogue.has(axis);
    if (this.#dials.size || axes.length < LEAST_AXES_WITH_HAT || !pair.every(isHalf)) return ways;
    const [x, y] = axes.slice(-2);
    return [LEFT, 0, RIGHT][x + 1] | [UP, 0, DOWN][y + 1];
  }
}

/** An insecure page has no `getGamepads`, and in a frame that is denied it, it throws. */
function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    return [];
  }
}

/** @param {number} tilt */
function clamp(tilt) {
  return Math.max(-1, Math.min(tilt, 1));
}
