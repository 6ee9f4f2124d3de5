// Lays a real, transparent control over the picture of each widget, as Python's Outline lists them.
// It decides nothing: what is done to a control is reported, and the next outline shows the result.

import { createControl, describe, isTextBox, showValue } from "./controls.js";
import { Scroller } from "./scroller.js";

// A text box waits this long after a keystroke before it drops what the arcade did not accept.
const TYPING_MS = 150;

/**
 * Give `parent` these children, and move as few as may be: an element that moves loses the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
function setChildren(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

export class Mirror {
  #layer = /** @type {HTMLElement} */ (document.getElementById("controls"));
  #texts = /** @type {HTMLElement} */ (document.getElementById("texts"));
  #report;
  #hurry;
  #scroller;
  /** @type {Map<number, HTMLElement>} */
  #elements = new Map();
  /** @type {Map<unknown, Control>} By element. */
  #controls = new Map();
  /** @type {WeakMap<Element, Element>} By their first tab. */
  #tabLists = new WeakMap();
  /** @type {HTMLElement | undefined} The control that has the arcade's own focus. */
  #focus;
  #isComposing = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #typingTimer;

  /**
   * @param {ReportEvent} report
   * @param {() => void} hurry Runs a frame at once.
   * @param {import("./pointers.js").Pointers} pointers
   * @param {AbortSignal} signal
   */
  constructor(report, hurry, pointers, signal) {
    this.#report = report;
    this.#hurry = hurry;
    const layer = this.#layer;
    this.#scroller = new Scroller(layer, report);
    layer.addEventListener("focusin", (event) => this.#onFocus(event.target));
    layer.addEventListener("compositionstart", () => (this.#isComposing = true));
    layer.addEventListener("compositionend", () => (this.#isComposing = false));
    layer.addEventListener("input", ({ target }) => {
      const input = /** @type {HTMLInputElement} */ (target);
      // The arcade moves a slider by the pointer itself, along the track that it has drawn.
      if (pointers.isDown && !isTextBox(input)) this.#restore(input);
      else this.#onInput(input);
    });
    /** @param {MouseEvent} event */
    const onClick = (event) => pointers.claim(event) || this.press(event.target);
    addEventListener("click", onClick, { signal });
    signal.addEventListener("abort", () => {
      layer.hidden = this.#texts.hidden = true;
    });
  }

  /** The arcade has a focus of its own, which it has not during play. */
  get isMenu() {
    return Boolean(this.#focus);
  }

  /**
   * Whether this is a button that Tab has reached but the arcade's focus cannot, such as Pause.
   * @param {unknown} target
   */
  isAside(target) {
    return target instanceof HTMLButtonElement && this.#controls.get(target)?.has_focus === false;
  }

  /** @param {unknown} target */
  press(target) {
    const control = this.#controls.get(target);
    if (!control || !(target instanceof HTMLButtonElement)) return;
    this.#report(["control", control.id, "press", ""]);
    this.#hurry();
  }

  /**
   * @param {Outline} outline
   * @param {number} zoom CSS pixels to an art pixel.
   */
  show([texts, controls, isSettling], zoom) {
    const active = document.activeElement;
    this.#showTexts(texts.length ? texts : [document.title]);
    this.#showControls(controls, zoom);
    this.#layer.classList.toggle("settling", isSettling);

    const before = this.#focus;
    this.#focus = this.#elements.get(controls.find((control) => control.has_focus)?.id ?? -1);
    if (this.#focus !== before || document.activeElement !== active) {
      this.#focus?.focus({ preventScroll: true });
    }
  }

  /** @param {string[]} texts */
  #showTexts(texts) {
    const lines = texts.map((text, at) => {
      const line = this.#texts.children[at] ?? document.createElement(at ? "p" : "h1");
      if (line.textContent !== text) line.textContent = text;
      return line;
    });
    setChildren(this.#texts, lines);
  }

  /**
   * @param {Control[]} controls
   * @param {number} zoom
   */
  #showControls(controls, zoom) {
    const old = this.#elements;
    this.#elements = new Map();
    this.#controls.clear();
    const above = Math.ceil(Math.max(0, ...controls.map(({ box }) => -box[1] * zoom)));
    controls.forEach((control, at) => {
      const element = old.get(control.id) ?? createControl(control.role);
      this.#elements.set(control.id, element);
      this.#controls.set(element, control);
      describe(element, control);
      this.#restore(element);
      const [x, y, width, height] = control.box.map((length) => length * zoom);
      Object.assign(element.style, {
        left: `${x}px`,
        top: `${y + above}px`,
        width: `${width}px`,
        height: `${height}px`,
        zIndex: control.role === "img" ? 0 : controls.length - at,
      });
    });
    setChildren(this.#layer, this.#withTabLists([...this.#elements.values()]));
    this.#scroller.rest(above);
  }

  /**
   * Gather each run of tabs into a list.
   * @param {Element[]} elements
   */
  #withTabLists(elements) {
    /** @param {Element | undefined} element */
    const isTab = (element) => this.#controls.get(element)?.role === "tab";
    return elements.flatMap((element, at) => {
      if (!isTab(element)) return [element];
      if (isTab(elements[at - 1])) return [];
      const end = elements.findIndex((other, place) => place > at && !isTab(other));
      const list = this.#tabLists.get(element) ?? document.createElement("div");
      this.#tabLists.set(element, list);
      list.setAttribute("role", "tablist");
      setChildren(list, elements.slice(at, end < 0 ? undefined : end));
      return [list];
    });
  }

  /**
   * Show the arcade's value, unless a phone's keyboard is in the middle of a word.
   * @param {HTMLElement} element
   */
  #restore(element) {
    const control = this.#controls.get(element);
    const isBusy = this.#isComposing && element === document.activeElement;
    if (control && !isBusy) showValue(element, control);
  }

  /** @param {unknown} target */
  #onFocus(target) {
    this.#isComposing = false;
    const control = this.#controls.get(target);
    if (!control || control.has_focus) return;
    this.#scroller.ignoreThisFrame(); // The arcade brings its focus into view by itself.
    this.#report(["control", control.id, "focus", ""]);
  }

  /** @param {HTMLInputElement} input */
  #onInput(input) {
    const control = this.#controls.get(input);
    if (!control) return;
    this.#report(["control", control.id, "change", input.value]);
    // What the arcade refuses changes no outline, so it has to be taken out here.
    clearTimeout(this.#typingTimer);
    this.#typingTimer = setTimeout(() => {
      this.#hurry();
      this.#restore(input);
    }, TYPING_MS);
  }
}
