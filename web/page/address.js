// Keeps the history to two entries: the lobby, and over it wherever the player is.

// Each entry's state says whether going back from it leads to the lobby.
const OVER_LOBBY = "over-lobby";
const BASE = "base";

const currentFragment = () => location.hash.slice(1);

/** @param {string} fragment */
function addressOf(fragment) {
  const url = new URL(location.href);
  url.hash = fragment;
  return url.href;
}

export class Address {
  #report;
  #wanted = currentFragment();
  #isGoingBack = false;

  /**
   * @param {ReportEvent} report
   * @param {AbortSignal} signal
   */
  constructor(report, signal) {
    this.#report = report;
    if (history.state === null) history.replaceState(BASE, "");
    if (this.#wanted) report(["link", this.#wanted]);
    addEventListener("popstate", () => this.#onMove(), { signal });
  }

  /** @param {string} fragment Empty for the lobby. */
  set(fragment) {
    this.#wanted = fragment;
    if (this.#isGoingBack) return;
    if (history.state !== OVER_LOBBY) {
      if (currentFragment()) history.replaceState(BASE, "", addressOf(""));
      if (fragment) history.pushState(OVER_LOBBY, "", addressOf(fragment));
    } else if (!fragment) {
      this.#isGoingBack = true;
      history.back();
    } else if (addressOf(fragment) !== location.href) {
      history.replaceState(OVER_LOBBY, "", addressOf(fragment));
    }
  }

  #onMove() {
    if (this.#isGoingBack) {
      this.#isGoingBack = false;
      this.set(this.#wanted);
      return;
    }
    // An entry with no state is new: the player has edited the address.
    if (history.state === null) history.replaceState(this.#wanted ? BASE : OVER_LOBBY, "");
    this.#wanted = currentFragment();
    this.#report(["link", this.#wanted]);
  }
}
