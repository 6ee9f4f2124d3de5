// Keeps one whole build for offline play. The builder writes EDITION above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const SCOPE = new URL(worker.registration.scope);
// All of an owner's sites on GitHub Pages share their caches and locks. As in page/offline.js.
const PREFIX = `coinless:${SCOPE.pathname}:`;
const CACHE = PREFIX + EDITION.folder;
const BUILD_FOLDER = /^([0-9a-f]{16})\//;
const PATIENCE_SECONDS = 2;

/** Keep every file or none. A file of another build fails its hash. */
async function keepBuild() {
  const requests = Object.entries(EDITION.hashes).map(([path, integrity]) => {
    // What the page has just downloaded comes from the browser's own cache.
    const cache = BUILD_FOLDER.test(path) ? "default" : "no-cache";
    return new Request(path, { integrity, cache });
  });
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

/** An open tab holds a lock named after its build's cache, which is then spared. */
async function clearOldBuilds() {
  const [names, { held = [] }] = await Promise.all([caches.keys(), navigator.locks.query()]);
  if (worker.registration.installing || worker.registration.waiting) return;
  const inUse = [CACHE, ...held.map((lock) => lock.name)];
  const old = names.filter((name) => name.startsWith(PREFIX) && !inUse.includes(name));
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * @param {string} path
 * @param {string} cacheName
 */
const findKept = (path, cacheName) =>
  caches.match(path, { cacheName, ignoreVary: true }).catch(() => undefined);

/**
 * The server's copy, unless it is missing, cut short or slow to come.
 * @param {Request} request
 * @param {string} path
 */
async function newestOrKept(request, path) {
  const kept = await findKept(path, CACHE);
  const newest = fetch(new Request(request, { cache: "no-cache" }));
  if (!kept) return newest;
  const whole = newest.then(async (response) => {
    await response.clone().blob();
    return response.status < 400 ? response : kept;
  });
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_SECONDS * 1000, kept));
  return Promise.race([whole.catch(() => kept), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), clearOldBuilds()]));
});

// Whatever is not a build's own, such as the pygame/ page, is left to the browser.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE.href)) return;
  const url = new URL(request.url);
  const path = url.pathname.slice(SCOPE.pathname.length) || "index.html";
  const folder = BUILD_FOLDER.exec(path)?.[1];
  if (folder || url.search === "?kept") {
    const found = findKept(path, folder ? PREFIX + folder : CACHE);
    event.respondWith(found.then((kept) => kept ?? fetch(request)));
  } else if (Object.hasOwn(EDITION.hashes, path)) {
    event.respondWith(newestOrKept(request, path));
    if (request.mode === "navigate") event.waitUntil(clearOldBuilds());
  }
});
