// Passes a link on: by the share sheet on a phone, and otherwise by the clipboard.

import { openCopyBox } from "./copy-box.js";

/**
 * @param {string} url
 * @param {boolean} prefersSheet
 * @param {ReportEvent} report
 */
export async function share(url, prefersSheet, report) {
  if (prefersSheet && navigator.share) {
    try {
      return await navigator.share({ title: document.title, url });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  try {
    await navigator.clipboard.writeText(url);
    report(["said", "The link is copied. Paste it to a friend."]);
  } catch {
    // Without HTTPS there is no clipboard, and an in-app browser may refuse it.
    openCopyBox("Your link", "Copy it, and paste it to a friend.", url);
  }
}
