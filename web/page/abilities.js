// What this browser can do, and what the player should know of it.

import { canRecord } from "./recorder.js";

// Only Apple's browsers have `standalone`, which is true in an app on the home screen.
const isInstalled = Reflect.get(navigator, "standalone") === true;
const isTouchDevice = navigator.maxTouchPoints > 0;
const isIos = "standalone" in navigator && isTouchDevice;
const isSafari = isIos || "GestureEvent" in window;
// A desktop's Chromium has the function, and nothing to shake.
const canVibrate = "vibrate" in navigator && isTouchDevice;

let hasAskedToKeep = false;

/** The fields of `Abilities` in games/engine/host.py. */
export function abilities() {
  const canFillScreen = Boolean(document.fullscreenEnabled);
  return {
    can_vibrate: canVibrate,
    can_record: canRecord(),
    can_fill_screen: canFillScreen,
    has_home_screen: isIos && !canFillScreen && !isInstalled,
    has_silent_switch: isIos,
    may_forget: isSafari && !isInstalled,
  };
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  // Before the first touch, a browser refuses and logs an error.
  if (canVibrate && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate(milliseconds);
  }
}

/** Ask once that storage is never cleared to make room. Not in Firefox, which asks the player. */
export function keepStorage() {
  if (hasAskedToKeep || CSS.supports("-moz-appearance", "none")) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}
