// Turns the browser's keys, pointers and focus into Host events.

// These would scroll the page, go back or open a search box. Tab and F1-F12 stay the browser's.
const GAME_KEY = /^(Arrow|Key|Digit|Page|Space$|Home$|End$|Backspace$|Slash$|Quote$)/;
const MAIN_BUTTON = 1;

/**
 * @param {HTMLElement} screen
 * @param {ReportEvent} report
 * @param {() => void} onHidden Called once the loss of focus has been reported.
 * @param {AbortSignal} signal
 */
export function watchInput(screen, report, onHidden, signal) {
  const releaseKeys = watchKeys(report, signal);
  watchPointers(screen, report, signal);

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
    onHidden();
  }
  addEventListener("pagehide", hide, { signal });
  const onVisibility = () => (document.hidden ? hide() : setFocus(document.hasFocus()));
  document.addEventListener("visibilitychange", onVisibility, { signal });
}

/**
 * @param {ReportEvent} report
 * @param {AbortSignal} signal
 * @returns {() => void} Releases every key.
 */
function watchKeys(report, signal) {
  /** @type {Set<string>} */
  const held = new Set();
  /** @param {string} code */
  const release = (code) => held.delete(code) && report(["key", code, false, ""]);
  const releaseAll = () => held.forEach(release);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    // macOS reports no release of a key while Command is down.
    if (event.metaKey) releaseAll();
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (GAME_KEY.test(event.code)) event.preventDefault();
    if (event.repeat) return;
    held.add(event.code);
    report(["key", event.code, true, [...event.key].length === 1 ? event.key : ""]);
  }

  addEventListener("keydown", onKeyDown, { signal });
  addEventListener("keyup", (event) => release(event.code), { signal });
  return releaseAll;
}

/**
 * @param {HTMLElement} screen
 * @param {ReportEvent} report
 * @param {AbortSignal} signal
 */
function watchPointers(screen, report, signal) {
  /** @type {Set<number>} */
  const pressed = new Set();

  // A main button pressed or released while another is held comes as a move, so go by `buttons`.
  /** @param {PointerEvent} event */
  function onPointer(event) {
    const { pointerId, type } = event;
    const finger = event.pointerType === "mouse" ? null : pointerId;
    const isCancelled = type === "pointercancel";
    const isPressed = !isCancelled && Boolean(event.buttons & MAIN_BUTTON);
    let phase = "move";
    if (isPressed && !pressed.has(pointerId) && event.button === 0) {
      phase = "down";
      pressed.add(pointerId);
      screen.setPointerCapture(pointerId);
    } else if (!isPressed && pressed.delete(pointerId)) {
      phase = isCancelled ? "cancel" : "up";
    } else if (finger !== null && !isPressed) {
      return;
    }
    const { left, top } = screen.getBoundingClientRect();
    const x = Math.floor((event.clientX - left) * devicePixelRatio);
    const y = Math.floor((event.clientY - top) * devicePixelRatio);
    report(["pointer", phase, x, y, finger]);
  }

  screen.addEventListener("pointerdown", onPointer, { signal });
  screen.addEventListener("pointermove", onPointer, { signal });
  screen.addEventListener("pointerup", onPointer, { signal });
  screen.addEventListener("pointercancel", onPointer, { signal });
  // A finger held still would open a menu over the game.
  screen.addEventListener("contextmenu", (event) => pressed.size && event.preventDefault(), {
    signal,
  });
}
