// The page's side of worker/service-worker.js. Without a worker, the arcade plays as ever.

/** @param {unknown} cause */
const doWithout = (cause) => console.warn(`The arcade will not work offline: ${cause}`);

/**
 * All of an owner's sites on GitHub Pages share their caches and locks.
 * @param {string} name
 */
export const cacheName = (name) => `coinless:${new URL(".", location.href).pathname}:${name}`;

/**
 * Stop the worker from clearing this build away for as long as the tab is open.
 * @param {Build} build
 */
export function holdBuild({ folders, edition }) {
  for (const name of [...Object.values(folders), edition, `start-${edition}`].map(cacheName)) {
    navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(doWithout);
  }
}

/**
 * Have the worker keep the newest build, with its sound in one encoding. Tells if there is one.
 * @param {import("./encoding.js").Encoding} encoding
 */
export async function keepForOffline(encoding) {
  const script = encoding === "mp3" ? "service-worker.js?mp3" : "service-worker.js";
  try {
    const registration = await navigator.serviceWorker?.register(script);
    if (registration?.active && navigator.onLine) await registration.update().catch(doWithout);
    return Boolean(registration);
  } catch (cause) {
    doWithout(cause);
    return false;
  }
}
