// Lets the player choose a game while Python loads. It is written into the page, as boot.js is.

// As in games/engine/stage.py.
const WHOLE_SCALE_SHARE = 0.8;

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const hall = /** @type {HTMLElement} */ (document.getElementById("loading"));
const cabinets = [...hall.querySelectorAll("a")];
let lit = cabinets[0];

/** @param {string} name */
const measure = (name) => Number(getComputedStyle(cover).getPropertyValue(`--${name}`));

/** Take the scale that the lobby will, so that nothing moves when it takes over. */
function fit() {
  const { width, height } = cover.getBoundingClientRect();
  const ratio = devicePixelRatio;
  const room = ratio * Math.min(width / measure("least-width"), height / measure("least-height"));
  const isWhole = ratio < 2 && Math.floor(room) >= Math.max(room * WHOLE_SCALE_SHARE, ratio);
  hall.style.setProperty("--px", `${(isWhole ? Math.floor(room) : room) / ratio}px`);
}

/** @param {HTMLAnchorElement} cabinet */
function light(cabinet) {
  lit = cabinet;
  for (const each of cabinets) each.classList.toggle("lit", each === lit);
}

/** @param {string} hash */
const gameIn = (hash) => new URLSearchParams(hash.slice(1)).get("game")?.toLowerCase();

function showChoice() {
  const chosen = cabinets.find((cabinet) => gameIn(cabinet.hash) === gameIn(location.hash));
  for (const each of cabinets) each.setAttribute("aria-current", String(each === chosen));
  hall.classList.toggle("chosen", Boolean(chosen));
  light(chosen ?? lit);
}

/**
 * The choice waits in the address, and adds nothing to the history.
 * @param {HTMLAnchorElement} cabinet
 */
function choose(cabinet) {
  if (gameIn(cabinet.hash) === gameIn(location.hash)) return; // It may name a mode or a seed.
  history.replaceState(history.state, "", cabinet.hash);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {KeyboardEvent | MouseEvent} event */
const isForBrowser = (event) => event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (hall.hidden || isForBrowser(event)) return;
  const { length } = cabinets;
  const row = measure("columns");
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row };
  Object.assign(steps, { KeyA: -1, KeyD: 1, KeyW: -row, KeyS: row });
  if (event.code in steps) {
    light(cabinets[(cabinets.indexOf(lit) + steps[event.code] + length) % length]);
    lit.focus();
  } else if (event.key === "Enter" || event.code === "Space") {
    choose(lit);
  } else {
    return;
  }
  event.preventDefault();
}

for (const cabinet of cabinets) {
  cabinet.addEventListener("pointermove", () => light(cabinet));
  cabinet.addEventListener("focus", () => light(cabinet));
  cabinet.addEventListener("click", (event) => {
    if (isForBrowser(event)) return;
    event.preventDefault();
    choose(cabinet);
  });
}
addEventListener("keydown", onKey);
addEventListener("popstate", showChoice);
new ResizeObserver(fit).observe(cover);
showChoice();
