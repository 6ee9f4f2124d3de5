// Opens the link in a message that is pasted anywhere on the page.

import { isTextBox } from "./controls.js";
import { isCopyBoxOpen } from "./copy-box.js";

// As in games/hosts/pygame_input.py.
const FRAGMENT = /#((?:run|level|challenge)[=%].*|game[=%]\S*)/s;

/**
 * @param {ReportEvent} report
 * @param {AbortSignal} signal
 */
export function watchPaste(report, signal) {
  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const fragment = event.clipboardData?.getData("text/plain").match(FRAGMENT)?.[1];
    if (!fragment || isCopyBoxOpen() || isTextBox(event.target)) return;
    event.preventDefault();
    report(["link", fragment]);
  }
  addEventListener("paste", onPaste, { signal });
}
