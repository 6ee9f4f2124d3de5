// Keeps a Python that has already imported the arcade, so that a return visit starts sooner.
// It is only a cache: whatever goes wrong with it, the arcade starts in the ordinary way.

import { cacheName } from "./offline.js";

const MANIFEST = "manifest";
const IDLE_SECONDS = 2;
const BUSY_SCENES = ["loading", "error", "play", "match", "replay", "clip", "editor"];

/**
 * @typedef {"wasm" | "script" | "loader" | "stdlib" | "files" | "memory"} Name
 * @typedef {Record<Name, ArrayBuffer>} Snapshot
 */

/** @param {Build} build */
export const snapshotCache = (build) => cacheName(`start-${build.edition}`);

/** @param {BufferSource} data */
async function hashOf(data) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", data)).join();
}

/**
 * The manifest is written last, so a snapshot that ran out of room is never found.
 * @param {string} name The cache's.
 * @param {Record<Name, BufferSource>} snapshot
 */
export async function keepSnapshot(name, snapshot) {
  const cache = await caches.open(name);
  try {
    /** @type {Record<string, string>} */
    const hashes = {};
    for (const [part, data] of Object.entries(snapshot)) {
      hashes[part] = await hashOf(data);
      await cache.put(`/${part}`, new Response(data));
    }
    await cache.put(`/${MANIFEST}`, new Response(JSON.stringify(hashes)));
  } catch (cause) {
    await caches.delete(name);
    throw cause;
  }
}

/**
 * This build's snapshot, if there is one. It throws if that is damaged.
 * @param {Build} build
 * @returns {Promise<Snapshot | undefined>}
 */
export async function findSnapshot(build) {
  const options = { cacheName: snapshotCache(build) };
  const manifest = await globalThis.caches?.match(`/${MANIFEST}`, options);
  if (!manifest) return undefined;
  const entries = Object.entries(await manifest.json()).map(async ([part, hash]) => {
    const data = await (await caches.match(`/${part}`, options))?.arrayBuffer();
    if (!data || (await hashOf(data)) !== hash) throw new Error(`its ${part} is damaged`);
    return [part, data];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * Tells whether there was one to drop.
 * @param {Build} build
 * @param {unknown} cause
 */
export async function dropSnapshot(build, cause) {
  console.warn(`The arcade starts without its snapshot: ${cause}`);
  try {
    return await caches.delete(snapshotCache(build));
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
    worker.postMessage({ build, cache: snapshotCache(build), site: location.href });
  }, IDLE_SECONDS * 1000);
}
