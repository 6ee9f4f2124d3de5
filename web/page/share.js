// Passes a link on: by the share sheet on a phone, and otherwise by the clipboard.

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
    // Without HTTPS there is no clipboard, and Safari lends it only within the click itself.
    prompt("Copy this link:", url);
  }
}
