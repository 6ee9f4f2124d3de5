// Lets the player choose a game while Python loads. It is written into the page, as boot.js is.

// As in games/engine/stage.py.
const WHOLE_SCALE_SHARE = 0.8;
const TOUCH_TARGET = 44;
// Where host.js keeps the save.
const SAVE_KEY = "coinless:save";

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const hall = /** @type {HTMLElement} */ (document.getElementById("loading"));
const cabinets = [...hall.getElementsByTagName("nav")[0].querySelectorAll("a")];
const today = /** @type {HTMLAnchorElement} */ (document.getElementById("today"));
const links = [...cabinets, today];
let lit = cabinets[0];
let columns = cabinets.length;

/** @param {string} name */
const measure = (name) => Number(getComputedStyle(cover).getPropertyValue(`--${name}`));

/** Take the scale that the lobby will, so that nothing moves when it takes over. */
function fit() {
  const { width, height } = cover.getBoundingClientRect();
  const ratio = devicePixelRatio;
  if (!width || !height) return;
  const shape = height > width ? "upright" : "sideways";
  const least = { width: measure(`${shape}-width`), height: measure(`${shape}-height`) };
  const room = ratio * Math.min(width / least.width, height / least.height);
  const isWhole = ratio < 2 && Math.floor(room) >= Math.max(room * WHOLE_SCALE_SHARE, ratio);
  const pixel = (isWhole ? Math.floor(room) : room) / ratio;
  hall.style.setProperty("--px", `${pixel}px`);
  const inArt = (/** @type {number} */ length) => Math.ceil(length / pixel - 1e-6);
  layOut(inArt(width), inArt(height), inArt(TOUCH_TARGET));
}

/**
 * The sums of games/cabinet/parts/lobby_layout.py, in art pixels.
 * @param {number} width
 * @param {number} height
 * @param {number} finger
 */
function layOut(width, height, finger) {
  const { ceil, floor, max, min } = Math;
  const isUnder = !hall.dataset.sent && height > width;
  const isBeside = !hall.dataset.sent && !isUnder;
  const headroom = measure("headroom") + (isUnder ? measure("today-room") : 0);
  const leastAisle = measure("least-aisle");
  const shown = hall.dataset.sent ? 1 : cabinets.length;
  const rows = ceil(shown / floor((width - 6) / measure("least-pitch")));
  columns = ceil(cabinets.length / rows);
  const pitch = min(floor((width - 6) / columns), measure("most-pitch"));
  const band = max(measure("least-band"), finger + 4);
  const least = headroom + rows * (measure("cabinet-tall") + leastAisle) - leastAisle + band;
  const scrolls = least > height;
  const spare = max(height - least, 0);
  const wall = headroom + floor(spare / 2);
  const signY = isUnder ? floor((wall - headroom) / 3) + 22 : floor(wall / 2) - 2;
  const lengths = {
    finger,
    pitch,
    band,
    row: columns * pitch,
    aisle: leastAisle + floor(spare / (2 * rows + 1)),
    top: scrolls ? wall + band + leastAisle : wall,
    "band-y": scrolls ? wall : height - band,
    "sign-y": signY,
    "sign-shift": isBeside ? -measure("today-width") / 2 - 2 : 0,
    "today-shift": isBeside ? measure("sign-width") / 2 + 2 : 0,
    "today-y": signY + (isUnder ? measure("today-drop") + floor((wall - headroom) / 6) : 0),
  };
  for (const [name, length] of Object.entries(lengths)) {
    hall.style.setProperty(`--${name}`, `calc(${length} * var(--px))`);
  }
  hall.classList.toggle("scrolls", scrolls);
}

/** Point each link at the mode that the player chose last, as the lobby would. */
function recallModes() {
  let choices;
  try {
    choices = JSON.parse(localStorage.getItem(SAVE_KEY) ?? "{}").choices;
  } catch {
    return; // The arcade will say what is wrong with the storage or the save.
  }
  for (const cabinet of cabinets) {
    const game = gameIn(cabinet.hash);
    const mode = choices?.[`mode/${game}`];
    if (typeof mode !== "string") continue;
    const isKnown = cabinet.dataset.modes?.split(" ").includes(mode);
    cabinet.hash = `game=${game}${isKnown ? `&mode=${mode}` : ""}`;
  }
}

/** @param {HTMLAnchorElement} cabinet */
function light(cabinet) {
  lit = cabinet;
  for (const each of links) each.classList.toggle("lit", each === lit);
}

/**
 * A challenge names its game too, but only arrival.js can tell whether it is whole.
 * A link to any day's games gives "today".
 * @param {string} hash
 */
function gameIn(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  if (fields.has("today") && !fields.has("game")) return "today";
  return fields.has("challenge") ? undefined : fields.get("game")?.toLowerCase();
}

function showChoice() {
  const game = hall.dataset.sent || gameIn(location.hash);
  const chosen = links.find((link) => (link.dataset.game ?? link.id) === game);
  for (const each of links) each.setAttribute("aria-current", String(each === chosen));
  hall.classList.toggle("chosen", Boolean(chosen));
  light(chosen ?? lit);
}

/**
 * The choice waits in the address, and adds nothing to the history.
 * @param {HTMLAnchorElement} cabinet
 */
function choose(cabinet) {
  // The address may hold a friend's run, or name a mode, a seed or a day.
  if (hall.dataset.sent || gameIn(cabinet.hash) === gameIn(location.hash)) return;
  history.replaceState(history.state, "", cabinet.hash);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {KeyboardEvent | MouseEvent} event */
const isForBrowser = (event) => event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (hall.hidden || isForBrowser(event)) return;
  const { length } = cabinets;
  const row = columns;
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row };
  Object.assign(steps, { KeyA: -1, KeyD: 1, KeyW: -row, KeyS: row });
  if (event.code in steps) {
    const [from, step] = [cabinets.indexOf(lit), steps[event.code]];
    if (lit === today) light(cabinets[0]);
    else if (step === -row && from < row && !hall.dataset.sent) light(today);
    else light(cabinets[(from + step + length) % length]);
    lit.focus();
  } else if (event.key === "Enter" || event.code === "Space") {
    choose(lit);
  } else {
    return;
  }
  event.preventDefault();
}

for (const cabinet of links) {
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
addEventListener("popstate", fit);
new ResizeObserver(fit).observe(cover);
fit();
recallModes();
showChoice();
