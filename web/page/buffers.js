// Views of Python's memory, which spare a copy.

/** @typedef {import("pyodide/ffi").PyBuffer} PyBuffer */

/**
 * Lend `use` a view that it must not keep.
 * @param {PyBuffer} rgba
 * @param {(data: Uint8ClampedArray) => void} use
 */
export function borrowPixels(rgba, use) {
  const view = rgba.getBuffer("u8clamped");
  try {
    use(/** @type {Uint8ClampedArray} */ (view.data));
  } finally {
    view.release();
  }
}

/** An array of 16-bit numbers that Python fills again and again. */
export class KeptNumbers {
  /** @type {PyBuffer | undefined} */
  #array;
  /** @type {import("pyodide/ffi").PyBufferView | undefined} */
  #view;

  /** @param {PyBuffer} array */
  keep(array) {
    this.#view?.release();
    this.#view = undefined;
    this.#array?.destroy();
    this.#array = /** @type {PyBuffer} */ (array.copy());
  }

  /** @param {number} count */
  first(count) {
    // A view is emptied whenever Python's memory grows.
    if (!this.#view?.data.length) {
      this.#view?.release();
      this.#view = this.#array?.getBuffer("i16");
    }
    return /** @type {Int16Array} */ (this.#view?.data.subarray(0, count) ?? new Int16Array());
  }
}
