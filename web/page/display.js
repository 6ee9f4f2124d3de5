// Draws a draw list on a canvas of the stage's size, which the browser enlarges with hard edges.

import { Scanlines } from "./scanlines.js";

// As in games/engine/host.py.
const COMMAND_LENGTH = 7;
const SPRITE = 0;
const RECT = 1;
const CLIP = 2;
const STRETCH = 3;
const OPAQUE = 255;

export class Display {
  #canvas;
  #context;
  #room;
  #width = 0;
  #height = 0;
  #zoom = 0;
  #scale = 0;
  /** @type {string[]} */
  #colours = [];
  /** @type {Map<number, ImageBitmap>} */
  #images = new Map();
  // Kept in main memory, so that its bitmaps outlive a reset of the graphics card.
  #easel = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
  );

  /** @param {HTMLElement} screen The canvas's parent, which fills the window. */
  constructor(screen) {
    this.#canvas = /** @type {HTMLCanvasElement} */ (screen.querySelector("canvas"));
    this.#context = /** @type {CanvasRenderingContext2D} */ (
      this.#canvas.getContext("2d", { alpha: false })
    );
    this.scanlines = new Scanlines(screen);
    this.#room = screen.getBoundingClientRect();
    new ResizeObserver(([entry]) => (this.#room = entry.contentRect)).observe(screen);
  }

  viewport() {
    const { width, height } = this.#room;
    const ratio = devicePixelRatio;
    return [Math.round(width * ratio), Math.round(height * ratio), ratio];
  }

  /** @param {Uint8ClampedArray} rgba */
  setPalette(rgba) {
    this.#colours = Array.from(
      { length: rgba.length / 4 },
      (_, ink) => `rgb(${rgba.subarray(4 * ink, 4 * ink + 3).join()})`,
    );
  }

  /**
   * @param {number} slot
   * @param {number} width
   * @param {number} height
   * @param {Uint8ClampedArray} rgba
   */
  loadImage(slot, width, height, rgba) {
    this.#images.get(slot)?.close();
    this.#images.delete(slot);
    if (!width || !height) return;
    Object.assign(this.#easel.canvas, { width, height });
    this.#easel.putImageData(new ImageData(rgba.slice(), width, height), 0, 0);
    this.#images.set(slot, this.#easel.canvas.transferToImageBitmap());
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} scale Device pixels to an art pixel.
   */
  fit(width, height, scale) {
    const canvas = this.#canvas;
    const zoom = scale / devicePixelRatio;
    const isSameSize = width === this.#width && height === this.#height;
    if (isSameSize && zoom === this.#zoom && scale === this.#scale) return;
    this.#width = width;
    this.#height = height;
    this.#scale = scale;
    this.#zoom = zoom;
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width * zoom}px`, height: `${height * zoom}px` });
    this.scanlines.fit(height, scale);
  }

  /** @param {Int16Array} commands */
  draw(commands) {
    const context = this.#context;
    let opacity = OPAQUE;
    context.save();
    for (let at = 0; at < commands.length; at += COMMAND_LENGTH) {
      const op = commands[at];
      const x = commands[at + 1];
      const y = commands[at + 2];
      const width = Math.max(commands[at + 3], 0);
      const height = Math.max(commands[at + 4], 0);
      const ink = commands[at + 5];
      if (op === CLIP) {
        context.restore();
        context.save();
        opacity = OPAQUE;
        if (x <= 0 && y <= 0 && width >= this.#width && height >= this.#height) continue;
        context.beginPath();
        context.rect(x, y, width, height);
        context.clip();
        continue;
      }
      if (opacity !== commands[at + 6]) {
        opacity = commands[at + 6];
        context.globalAlpha = opacity / OPAQUE;
      }
      if (op === SPRITE) {
        const image = this.#images.get(ink);
        if (image) context.drawImage(image, x, y);
      } else if (op === STRETCH) {
        const image = this.#images.get(ink);
        context.imageSmoothingEnabled = false;
        if (image) context.drawImage(image, x, y, width, height);
      } else if (op === RECT) {
        context.fillStyle = this.#colours[ink];
        context.fillRect(x, y, width, height);
      }
    }
    context.restore();
  }
}
