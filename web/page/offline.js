// The page's side of worker/service-worker.js. Without a worker, the arcade plays as ever.

/** @param {unknown} cause */
const doWithout = (cause) => console.warn(`The arcade will not work offline: ${cause}`);

/**
 * Stop the worker from clearing this build away for as long as the tab is open.
 * @param {string} folder
 */
export function holdBuild(folder) {
  const name = `coinless:${new URL(".", location.href).pathname}:${folder}`;
  navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(doWithout);
}

/**
 * Have the worker keep the newest build, with its sound in one encoding.
 * @param {import("./encoding.js").Encoding} encoding
 */
export async function keepForOffline(encoding) {
  const script = encoding === "mp3" ? "service-worker.js?mp3" : "service-worker.js";
  try {
    const registration = await navigator.serviceWorker?.register(script);
    if (registration?.active && navigator.onLine) await registration.update();
  } catch (cause) {
    doWithout(cause);
  }
}
