// Darkens the foot of each row of art pixels, with a strip that the browser stretches over the
// picture. Nothing is drawn from frame to frame.

// As in games/hosts/pygame_scanlines.py.
const SHADE = 0.14;
const LEAST_SCALE = 2;

export class Scanlines {
  #strip = Object.assign(document.createElement("canvas"), { width: 1, ariaHidden: "true" });
  #screen;

  /** @param {HTMLElement} screen */
  constructor(screen) {
    this.#screen = screen;
    Object.assign(this.#strip.style, { position: "absolute", top: 0, left: 0, width: "100%" });
  }

  /** @param {boolean} on */
  show(on) {
    if (on) this.#screen.append(this.#strip);
    else this.#strip.remove();
  }

  /**
   * @param {number} rows Of art pixels.
   * @param {number} scale Device pixels to an art pixel.
   */
  fit(rows, scale) {
    const height = Math.round(rows * scale);
    this.#strip.height = height;
    this.#strip.style.height = `${height / devicePixelRatio}px`;
    if (height < LEAST_SCALE * rows) return;
    const context = /** @type {CanvasRenderingContext2D} */ (this.#strip.getContext("2d"));
    const thickness = Math.max(Math.floor(height / rows / 3), 1);
    const top = (/** @type {number} */ row) => Math.ceil((row * height) / rows - 0.5);
    for (let row = 0; row < rows; row++) {
      context.globalAlpha = (SHADE * (top(row + 1) - top(row))) / thickness;
      context.fillRect(0, top(row + 1) - thickness, 1, thickness);
    }
  }
}
