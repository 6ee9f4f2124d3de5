// The loading screen. It is written into the page, so it works even if no other file arrives.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Build} */
const build = JSON.parse(element("build").textContent);
const running = new AbortController();

// Asks the service worker for the build that it keeps, and not for the newest.
const KEPT = "?kept";
const isKeptBuild = location.search === KEPT;

/** @param {string} scene */
function offerStatus(scene) {
  const fields = ["game", "mode", "seed", "tick", "score", "lives", "level", "outcome"];
  const unknown = Object.fromEntries(fields.map((field) => [field, null]));
  window.coinless = { status: () => ({ scene, ...unknown }) };
}

/** @param {number} share */
function onProgress(share) {
  /** @type {HTMLProgressElement} */ (element("progress")).value = share;
  // In steps, since each repaint takes time from starting Python.
  element("loading").style.setProperty("--share", String(Math.floor(share * 16) / 16));
}

function onFirstFrame() {
  performance.mark("first-frame");
  element("loading").hidden = true;
  element("cover").hidden = true;
}

/**
 * @param {string} message
 * @param {unknown} cause
 */
function fail(message, cause) {
  if (running.signal.aborted) return;
  running.abort();
  console.error(cause);
  offerStatus("error");
  element("message").textContent = message;
  element("cause").textContent = cause instanceof Error ? cause.message : String(cause);
  element("loading").hidden = true;
  element("failure").hidden = false;
  element("cover").hidden = false;
  element("cause").scrollTop = element("cause").scrollHeight;
  element("retry").focus();
}

function hasWorker() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // There are none in this browser, or it refuses them.
  }
}

/**
 * If a new build does not arrive whole, the one kept for offline play takes its place.
 * @param {unknown} cause
 */
function onDownloadFailure(cause) {
  if (isKeptBuild || !hasWorker()) {
    fail("The arcade could not be downloaded. Check your connection and try again.", cause);
  } else if (!running.signal.aborted) {
    running.abort();
    location.replace(KEPT + location.hash);
  }
}

/** @param {unknown} cause */
const onCrash = (cause) => fail("The arcade stopped because of an error.", cause);

/** What the arcade cannot start without, and this browser lacks. Safari 16.4 has it all. */
function missingFeatures() {
  const hasWasm = typeof WebAssembly === "object";
  const features = {
    WebAssembly: hasWasm,
    "WebAssembly exceptions": !hasWasm || "Tag" in WebAssembly,
    DecompressionStream: "DecompressionStream" in window,
  };
  return Object.entries(features).flatMap(([name, isHere]) => (isHere ? [] : [name]));
}

offerStatus("loading");
if (isKeptBuild) history.replaceState(history.state, "", location.pathname + location.hash);
// Safari on iOS zooms on a pinch, whatever the style sheet says.
element("screen").addEventListener("gesturestart", (event) => event.preventDefault());
element("retry").addEventListener("click", () => location.reload());

const missing = missingFeatures();
if (missing.length === 0) {
  // The runtime sets out now, without waiting for the scripts that will read it.
  // A returning player has it, and may have a snapshot that needs none.
  /** @param {string} name */
  const sendFor = (name) => fetch(build.paths[name], { signal: running.signal });
  /** @param {string} name */
  const isRuntime = (name) => build.paths[name].startsWith(build.folders.runtime);
  const needed = hasWorker() ? [] : Object.keys(build.sizes).filter(isRuntime);
  const early = new Map(needed.map((name) => [name, sendFor(name)]));
  early.forEach((response) => response.catch(() => {}));
  /** @param {string} name */
  const request = (name) => early.get(name) ?? sendFor(name);
  const cover = { request, onProgress, onFirstFrame, onDownloadFailure, onCrash };
  import(`./${build.folders.app}/start.js`)
    .then(({ start }) => start(build, cover, running.signal), onDownloadFailure)
    .catch(onCrash);
} else {
  fail(
    `The arcade needs ${missing.join(" and ")}. ` +
      "Use Safari 16.4 (iOS 16.4), Firefox 113, a recent Chrome, or anything newer." +
      (missing.includes("WebAssembly") ? " Lockdown Mode and some settings turn it off." : ""),
    `This browser has no ${missing.join(" and no ")}.`,
  );
}
