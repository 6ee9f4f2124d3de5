// Keeps one history entry for each open screen, so that the browser's Back closes exactly one.
// An entry's state is its depth: how many entries of ours lie directly behind it.
// games/hosts/stock_history.py does the same for pygbag's stock runtime.

// A browser may refuse to move, if it has forgotten old entries or has been asked too often.
const PATIENCE_MS = 3000;

const currentFragment = () => location.hash.slice(1);

/** @returns {number} */
function currentDepth() {
  if (history.state === "over-lobby") return 1; // Version 1 of the page wrote this, or "base".
  return Number.isInteger(history.state) ? history.state : 0;
}

/** @param {string} fragment */
function addressOf(fragment) {
  const url = new URL(location.href);
  url.hash = fragment;
  return url.href;
}

/**
 * Add entries up to a depth, and show the fragment in the last.
 * @param {string} fragment
 * @param {number} depth
 */
function climbTo(fragment, depth) {
  const address = addressOf(fragment);
  const missing = depth - currentDepth();
  // A link arrives in the entry that becomes the lobby's.
  if (missing && !currentDepth() && currentFragment()) history.replaceState(0, "", addressOf(""));
  for (let count = 0; count < missing; count++) history.pushState(currentDepth() + 1, "", address);
  if (address !== location.href) history.replaceState(currentDepth(), "", address);
}

export class Address {
  #report;
  #wanted = { fragment: currentFragment(), depth: currentDepth() };
  /** @type {number | null} The depth that our own `history.go` is heading for. */
  #destination = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {ReportEvent} report
   * @param {AbortSignal} signal
   */
  constructor(report, signal) {
    this.#report = report;
    if (history.state === null) history.replaceState(0, "");
    addEventListener("popstate", () => this.#onMove(), { signal });
    if (currentFragment()) report(["link", currentFragment()]);
    else this.set("", 0);
  }

  /**
   * @param {string} fragment
   * @param {number} depth
   */
  set(fragment, depth) {
    this.#wanted = { fragment, depth };
    if (this.#destination === null) this.#catchUp();
  }

  #catchUp() {
    const { fragment, depth } = this.#wanted;
    this.#stopWaiting();
    if (depth < currentDepth()) {
      this.#destination = depth;
      this.#timer = setTimeout(() => this.#startAfresh(), PATIENCE_MS);
      history.go(depth - currentDepth());
      return;
    }
    try {
      climbTo(fragment, depth);
    } catch {
      // Safari throws after a hundred changes in quick succession.
      this.#timer = setTimeout(() => this.#catchUp(), PATIENCE_MS);
    }
  }

  #startAfresh() {
    history.replaceState(0, "");
    this.#catchUp();
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#destination = null;
  }

  #onMove() {
    const fragment = currentFragment();
    const isEdited = history.state === null;
    if (isEdited) {
      const isOverLobby = fragment && this.#wanted.depth === 0;
      history.replaceState(isOverLobby ? 1 : 0, "");
    } else if (this.#destination !== null && currentDepth() >= this.#destination) {
      if (currentDepth() === this.#destination) this.#catchUp();
      return;
    }
    const depth = currentDepth();
    const isBack = !isEdited && depth < (this.#destination ?? this.#wanted.depth);
    this.#stopWaiting();
    this.#wanted = { fragment, depth };
    this.#report(isBack ? ["back", depth] : ["link", fragment]);
  }
}
