// The HTML element that stands for each kind of widget.

const INITIALS = 3;
const TEXT_BOX = {
  type: "text",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: "false",
  enterkeyhint: "done",
};

/** @type {Record<Control["role"], [tag: string, attributes: Record<string, string>]>} */
const KINDS = {
  // Safari's Tab passes over a button that has no tabindex.
  button: ["button", { type: "button", tabindex: "0" }],
  tab: ["button", { type: "button", tabindex: "0", role: "tab" }],
  switch: ["button", { type: "button", tabindex: "0", role: "switch" }],
  slider: ["input", { type: "range", tabindex: "0" }],
  textbox: ["input", TEXT_BOX],
  img: ["div", { role: "img" }],
};

/**
 * An attribute that is set again, even to the same value, may be read out again.
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean} value
 */
function set(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** @param {Control["role"]} role */
export function createControl(role) {
  const [tag, attributes] = KINDS[role];
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) set(element, name, value);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Control} control
 */
export function describe(element, control) {
  set(element, "aria-label", control.label);
  element.classList.toggle("lit", control.has_focus);
  if (control.role === "tab") set(element, "aria-selected", control.is_on);
  if (control.role === "switch") set(element, "aria-checked", control.is_on);
  if (control.role === "textbox") {
    set(element, "autocapitalize", control.most <= INITIALS ? "characters" : "sentences");
  }
  if (control.role === "slider") {
    set(element, "max", control.most);
    set(element, "aria-valuetext", control.value);
  }
}

/**
 * @param {HTMLElement} element
 * @param {Control} control
 */
export function showValue(element, control) {
  const value = control.role === "slider" ? String(control.step) : control.value;
  if (element instanceof HTMLInputElement && element.value !== value) element.value = value;
}

/** @param {unknown} target */
export const isTextBox = (target) => target instanceof HTMLInputElement && target.type === "text";
