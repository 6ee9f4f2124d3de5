// Files that the player drops on the page or picks from a dialog, and files to download.

import { openCopyBox } from "./copy-box.js";

// As in games/engine/host.py.
const MOST_FILE_BYTES = 8_000_000;
// Some browsers read a download only once the player has agreed to it.
const DOWNLOAD_LIFE_MS = 600_000;

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/**
 * @param {string} name
 * @param {string} text
 * @param {boolean} isPhone There, an app's own browser may drop a download and say nothing.
 */
export function offerFile(name, text, isPhone) {
  download(new File([text], name, { type: "application/octet-stream" }));
  if (isPhone) openCopyBox(name, "If no download began, copy the file's text and keep that.", text);
}

export class Files {
  #report;
  #picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));

  /**
   * @param {ReportEvent} report
   * @param {AbortSignal} signal
   */
  constructor(report, signal) {
    this.#report = report;
    this.#picker.addEventListener("change", () => this.#open(this.#picker.files));
    // Left alone, a browser would leave the arcade to show the file.
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    /** @param {DragEvent} event */
    const onDrop = (event) => {
      event.preventDefault();
      this.#open(event.dataTransfer?.files);
    };
    addEventListener("drop", onDrop, { signal });
  }

  pick() {
    this.#picker.value = ""; // So that the same file can be picked again after an edit.
    this.#picker.click();
  }

  /** @param {FileList | null | undefined} files */
  #open(files) {
    const file = files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onloadend = () => {
      const base64 = typeof reader.result === "string" ? reader.result.split(",")[1] : null;
      this.#report(["file", file.name, base64 === undefined ? "" : base64]);
    };
    reader.readAsDataURL(file.slice(0, MOST_FILE_BYTES + 1));
  }
}
