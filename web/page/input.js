// Turns the browser's keys and the window's focus into Host events.

import { isTextBox } from "./controls.js";
import { isCopyBoxOpen } from "./copy-box.js";

// These would scroll the page, go back or press a control. Tab and F1-F12 stay the browser's.
const GAME_KEY = /^(Arrow|Key|Digit|Page|(Space|Home|End|Backspace|Slash|Quote|(Numpad)?Enter)$)/;
const STEERING_KEY = /^(Arrow|(Key[WASD]|Space|Enter)$)/;
const LEAVES_TEXT_BOX = /^(Enter|Escape|ArrowUp|ArrowDown)$/;
const SLIDER_KEY = /^(Home|End|PageUp|PageDown)$/;

/** @typedef {import("./mirror.js").Mirror} Mirror */

/**
 * @param {Mirror} mirror
 * @param {ReportEvent} report
 * @param {() => void} hurry Runs a frame at once.
 * @param {AbortSignal} signal
 */
export function watchInput(mirror, report, hurry, signal) {
  const releaseKeys = watchKeys(mirror, report, hurry, signal);

  let hasFocus = true;
  /** @param {boolean} gained */
  function setFocus(gained) {
    if (!gained) releaseKeys();
    if (gained !== hasFocus) report(["focus", gained]);
    hasFocus = gained;
  }
  addEventListener("blur", () => setFocus(false), { signal });
  addEventListener("focus", () => setFocus(!document.hidden), { signal });

  // The arcade hears of this even after a blur, since it may be its last chance to save.
  function hide() {
    hasFocus = true;
    setFocus(false);
    hurry();
  }
  addEventListener("pagehide", hide, { signal });
  const onVisibility = () => (document.hidden ? hide() : setFocus(document.hasFocus()));
  document.addEventListener("visibilitychange", onVisibility, { signal });
}

/**
 * Whether the element with the focus has its own use for a key.
 * @param {KeyboardEvent} event
 */
function isForElement({ target, key, isComposing }) {
  if (isCopyBoxOpen()) return true;
  if (isTextBox(target)) return isComposing || !LEAVES_TEXT_BOX.test(key);
  return target instanceof HTMLInputElement && SLIDER_KEY.test(key);
}

/**
 * @param {Mirror} mirror
 * @param {ReportEvent} report
 * @param {() => void} hurry
 * @param {AbortSignal} signal
 * @returns {() => void} Releases every key.
 */
function watchKeys(mirror, report, hurry, signal) {
  /** @type {Set<string>} */
  const held = new Set();
  /** @param {string} code */
  const release = (code) => held.delete(code) && report(["key", code, false, ""]);
  const releaseAll = () => held.forEach(release);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    // macOS reports no release of a key while Command is down.
    if (event.metaKey) releaseAll();
    if (event.ctrlKey || event.altKey || event.metaKey || isForElement(event)) return;
    const code = event.code || event.key; // A phone's keyboard has no physical keys.
    const text = [...event.key].length === 1 ? event.key : "";
    if (text || GAME_KEY.test(code)) event.preventDefault();
    if (event.repeat) return;
    // In play, Space fires wherever the focus is.
    const presses = event.key === "Enter" || (code === "Space" && mirror.isMenu);
    if (presses && mirror.isAside(event.target)) return mirror.press(event.target);
    held.add(code);
    report(["key", code, true, text]);
    // Steering opens nothing, and a frame for each of two players' presses would slow the game.
    if (code !== "Tab" && (mirror.isMenu || !STEERING_KEY.test(code))) hurry();
  }

  /** @param {KeyboardEvent} event */
  function onKeyUp(event) {
    if (event.code === "Space" && !isForElement(event)) event.preventDefault();
    release(event.code || event.key);
  }

  addEventListener("keydown", onKeyDown, { signal });
  addEventListener("keyup", onKeyUp, { signal });
  return releaseAll;
}
