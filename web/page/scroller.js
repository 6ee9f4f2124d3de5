// A screen reader or a test tool reaches a control that is out of view by scrolling its layer.
// The picture has to move with it, so that scrolling is undone, and given to the arcade as a wheel.

export class Scroller {
  #layer;
  #report;
  #top = 0;
  #isIgnoring = false;

  /**
   * @param {HTMLElement} layer
   * @param {ReportEvent} report
   */
  constructor(layer, report) {
    this.#layer = layer;
    this.#report = report;
    layer.addEventListener("scroll", () => this.#passOn());
    // A press may come before the scroll event does.
    layer.addEventListener("pointerdown", () => this.#passOn());
  }

  /** @param {number} top How far the highest control lies above the window, in CSS pixels. */
  rest(top) {
    if (top === this.#top) return;
    this.#top = top;
    this.#layer.style.setProperty("--above", `${top}px`);
    this.#layer.scrollTop = top;
  }

  ignoreThisFrame() {
    this.#isIgnoring = true;
    requestAnimationFrame(() => (this.#isIgnoring = false));
  }

  #passOn() {
    const pixels = Math.trunc(this.#layer.scrollTop - this.#top);
    this.#layer.scrollTo(0, this.#top);
    if (pixels && !this.#isIgnoring) this.#report(["wheel", pixels]);
  }
}
