// Keeps a Python that has already imported the arcade, so that a return visit starts sooner.
// It is only a cache: whatever goes wrong with it, the arcade starts in the ordinary way.

import { cacheName } from "./offline.js";
import { WASM_TYPE } from "./parts.js";

const MANIFEST = "manifest";
const IDLE_SECONDS = 2;
const PATIENCE_SECONDS = 10;
const BUSY_SCENES = ["loading", "error", "play", "match", "replay", "clip", "editor"];
/** The code, which the browser checks as it compiles it. All other parts are hashed. */
const TYPES = new Map([
  ["wasm", WASM_TYPE],
  ["script", "text/javascript"],
  ["loader", "text/javascript"],
]);

/**
 * @typedef {"wasm" | "script" | "loader" | "stdlib" | "files" | "memory"} Name
 * @typedef {{ cache: string, folder: string }} Place The folder is an address that only the
 *   service worker answers, as in worker/service-worker.js.
 */

/**
 * @param {Build} build
 * @returns {Place}
 */
export function placeOf({ edition }) {
  const name = `start-${edition}`;
  return { cache: cacheName(name), folder: new URL(`${name}/`, location.href).href };
}

/**
 * A browser's storage may never answer.
 * @template T
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
function inTime(promise) {
  return new Promise((resolve, reject) => {
    promise.then(resolve, reject);
    setTimeout(reject, PATIENCE_SECONDS * 1000, new Error("it took too long to read"));
  });
}

/** @param {BufferSource} data */
async function hashOf(data) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", data)).join();
}

/**
 * The manifest is written last, so a snapshot that ran out of room is never found.
 * @param {Place} place
 * @param {Record<Name, BufferSource>} snapshot
 */
export async function keepSnapshot({ cache: name, folder }, snapshot) {
  const cache = await caches.open(name);
  try {
    /** @type {Record<string, string>} */
    const hashes = {};
    for (const [part, data] of Object.entries(snapshot)) {
      const type = TYPES.get(part);
      if (!type) hashes[part] = await hashOf(data);
      await cache.put(folder + part, new Response(data, { headers: { "Content-Type": type ?? "" } }));
    }
    await cache.put(folder + MANIFEST, new Response(JSON.stringify(hashes)));
  } catch (cause) {
    await caches.delete(name);
    throw cause;
  }
}

/**
 * This build's snapshot, if there is one. Its parts are still on their way, and fail if damaged.
 * @param {Build} build
 */
export async function findSnapshot(build) {
  if (!navigator.serviceWorker?.controller) return undefined;
  const { cache: cacheName, folder } = placeOf(build);
  /** @param {string} part */
  const kept = async (part) => (await caches.match(folder + part, { cacheName }))?.arrayBuffer();
  const manifest = await inTime(kept(MANIFEST));
  if (!manifest) return undefined;
  const hashes = JSON.parse(new TextDecoder().decode(manifest));
  /** @param {Name} part */
  async function read(part) {
    const data = await inTime(kept(part));
    if (!data || (await hashOf(data)) !== hashes[part]) throw new Error(`its ${part} is damaged`);
    return data;
  }
  // The code comes by way of the worker, since a browser keeps compiled only what it has fetched.
  /** @type {import("./python.js").Runtime} */
  const runtime = {
    wasm: inTime(fetch(`${folder}wasm`)),
    script: inTime(import(`${folder}script`)),
    loader: inTime(import(`${folder}loader`)),
    stdlib: read("stdlib"),
  };
  return { runtime, memory: read("memory"), files: read("files") };
}

/**
 * Tells whether there was one to drop.
 * @param {Build} build
 * @param {unknown} cause
 */
export async function dropSnapshot(build, cause) {
  console.warn(`The arcade starts without its snapshot: ${cause}`);
  try {
    return await caches.delete(placeOf(build).cache);
  } catch {
    return false;
  }
}

/**
 * Have a worker make one, once the player is in a menu. A worker cannot see the player's storage.
 * @param {Build} build
 */
export function makeSnapshotWhenIdle(build) {
  const timer = setInterval(() => {
    const isBusy = BUSY_SCENES.includes(String(window.coinless.status().scene));
    if (isBusy || !navigator.serviceWorker.controller) return;
    clearInterval(timer);
    const worker = new Worker(new URL("snapshot-maker.js", import.meta.url), { type: "module" });
    worker.onerror = worker.onmessage = (/** @type {Event} */ event) => {
      const fault = event instanceof MessageEvent ? event.data : "its worker did not start";
      event.preventDefault();
      if (fault) console.warn(`No snapshot was made: ${fault}`);
      performance.mark(fault ? "snapshot-failed" : "snapshot-made");
      worker.terminate();
    };
    worker.postMessage({ build, place: placeOf(build), site: location.href });
  }, IDLE_SECONDS * 1000);
}
