// A dialog with text to select or copy, for when the browser will not pass it on by itself.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const dialog = /** @type {HTMLDialogElement} */ (element("copy-box"));
const field = /** @type {HTMLTextAreaElement} */ (element("copy-text"));

function selectAll() {
  field.focus();
  field.setSelectionRange(0, field.value.length);
}

async function copy() {
  selectAll();
  // The old way needs neither HTTPS nor a permission, which in-app browsers withhold.
  let isCopied = document.execCommand("copy");
  if (!isCopied && navigator.clipboard) {
    isCopied = await navigator.clipboard.writeText(field.value).then(
      () => true,
      () => false,
    );
  }
  element("copy-result").textContent = isCopied
    ? "Copied."
    : "This browser would not copy it. Select the text and copy it yourself.";
}

/**
 * @param {string} heading
 * @param {string} advice
 * @param {string} text
 */
export function openCopyBox(heading, advice, text) {
  element("copy-heading").textContent = heading;
  element("copy-advice").textContent = advice;
  element("copy-result").textContent = "";
  field.value = text;
  if (!dialog.open) dialog.showModal();
  selectAll();
  field.scrollTop = 0;
}

export const closeCopyBox = () => dialog.close();
export const isCopyBoxOpen = () => dialog.open;

element("copy").addEventListener("click", copy);
element("copy-close").addEventListener("click", closeCopyBox);
addEventListener("popstate", closeCopyBox);
