// Passes messages and pictures on: by a phone's share sheet, or else by clipboard or download.

import { openCopyBox } from "./copy-box.js";
import { download } from "./files.js";

/**
 * Whether the share sheet dealt with it. One that the player closed has.
 * @param {ShareData} data
 */
async function bySheet(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The second of these means that a sheet is open already.
    return error instanceof DOMException && /^(Abort|InvalidState)Error$/.test(error.name);
  }
}

/**
 * @param {string} text
 * @param {string} url
 * @param {boolean} prefersSheet
 * @param {ReportEvent} report
 */
export async function share(text, url, prefersSheet, report) {
  if (prefersSheet && "share" in navigator && (await bySheet({ text, url }))) return;
  const message = `${text} ${url}`;
  try {
    await navigator.clipboard.writeText(message);
    report(["said", "The message is copied. Paste it to a friend."]);
  } catch {
    // Without HTTPS there is no clipboard, and an in-app browser may refuse it.
    openCopyBox("Your message", "Copy it, and paste it to a friend.", message);
  }
}

/**
 * @param {File} file
 * @param {boolean} prefersSheet
 * @param {ReportEvent} report
 */
export async function shareFile(file, prefersSheet, report) {
  const data = { files: [file] };
  if (prefersSheet && navigator.canShare?.(data) && (await bySheet(data))) return;
  download(file);
  report(["said", `Your browser was asked to download ${file.name}.`]);
}

/**
 * A PNG with hard edges. Nothing is awaited, since a share sheet opens only in the player's event.
 * @param {string} name
 * @param {ImageData} picture
 * @param {number} zoom
 */
export function enlargedPng(name, picture, zoom) {
  const { width, height } = picture;
  const small = Object.assign(document.createElement("canvas"), { width, height });
  small.getContext("2d")?.putImageData(picture, 0, 0);
  const large = document.createElement("canvas");
  Object.assign(large, { width: width * zoom, height: height * zoom });
  const context = /** @type {CanvasRenderingContext2D} */ (large.getContext("2d"));
  context.imageSmoothingEnabled = false;
  context.drawImage(small, 0, 0, large.width, large.height);
  const bytes = Uint8Array.from(atob(large.toDataURL().split(",")[1]), (c) => c.charCodeAt(0));
  return new File([bytes], name, { type: "image/png" });
}
