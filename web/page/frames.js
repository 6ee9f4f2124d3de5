// Gives Python its frames: one for each of the display's, a last one as the page is hidden, and one
// inside each of the player's presses. Only there will Safari open a picker, the share sheet, the
// clipboard or full screen.

export class Frames {
  /** @type {(now: number) => void} */
  #handler = () => {};
  /** @type {number | null} Set only while Python waits for a frame. */
  #request = null;
  #now = 0;

  /** @param {(now: number) => void} handler */
  setHandler(handler) {
    this.#handler = handler;
  }

  request() {
    this.#request = requestAnimationFrame((now) => this.#run(now));
  }

  /** Run the next frame at once, unless one is running or the arcade has stopped. */
  hurry() {
    if (this.#request === null) return;
    cancelAnimationFrame(this.#request);
    this.#run(performance.now());
  }

  /** @param {number} now */
  #run(now) {
    this.#request = null;
    // The display's next frame may be dated before a hurried one.
    this.#now = Math.max(this.#now, now);
    this.#handler(this.#now);
  }
}
