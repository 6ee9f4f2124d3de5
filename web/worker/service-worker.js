// Keeps one whole build for offline play. The builder writes EDITION above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const SCOPE = new URL(worker.registration.scope);
// All of an owner's sites on GitHub Pages share their caches and locks. As in page/offline.js.
const PREFIX = `coinless:${SCOPE.pathname}:`;
const PAGE_CACHE = PREFIX + EDITION.name;
// The page writes this one. As in page/snapshot.js.
const SNAPSHOT_CACHE = `${PREFIX}start-${EDITION.name}`;
const BUILD_FOLDER = /^((start-)?[0-9a-f]{16})\//;
const PATIENCE_SECONDS = 2;
// The page says in this script's address which encoding of the sound it needs.
const UNUSED_SOUND = worker.location.search === "?mp3" ? /\/(sounds|music)\/.*\.ogg$/ : /\.mp3$/;

/**
 * Each folder has a cache to itself, which a later build that has the same folder takes over.
 * @param {string} path
 */
function cacheOf(path) {
  const folder = BUILD_FOLDER.exec(path)?.[1];
  return folder ? PREFIX + folder : PAGE_CACHE;
}

function pathsByCache() {
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  for (const path of Object.keys(EDITION.hashes).filter((path) => !UNUSED_SOUND.test(path))) {
    groups.set(cacheOf(path), [...(groups.get(cacheOf(path)) ?? []), path]);
  }
  return groups;
}

/**
 * Keep all of these files or none. A file of another build fails its hash.
 * @param {string} name
 * @param {string[]} paths
 */
async function keep(name, paths) {
  const cache = await caches.open(name);
  const isPage = name === PAGE_CACHE;
  const kept = new Set(isPage ? [] : (await cache.keys()).map(({ url }) => url));
  const missing = paths.filter((path) => !kept.has(SCOPE.href + path));
  /** @type {RequestCache} What the page has just downloaded comes from the browser's own cache. */
  const mode = isPage ? "no-cache" : "default";
  await cache.addAll(
    missing.map((path) => new Request(path, { integrity: EDITION.hashes[path], cache: mode })),
  );
}

/** The page is kept last, and this worker takes over only then, so no build is used in part. */
async function keepBuild() {
  const groups = pathsByCache();
  const folders = [...groups].filter(([name]) => name !== PAGE_CACHE);
  await Promise.all(folders.map(([name, paths]) => keep(name, paths)));
  await keep(PAGE_CACHE, groups.get(PAGE_CACHE) ?? []);
  await worker.skipWaiting();
}

/** An open tab holds a lock named after each of its build's caches, which are then spared. */
async function clearOldBuilds() {
  const [names, { held = [] }] = await Promise.all([caches.keys(), navigator.locks.query()]);
  if (worker.registration.installing || worker.registration.waiting) return;
  const inUse = [SNAPSHOT_CACHE, ...pathsByCache().keys(), ...held.map((lock) => lock.name)];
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
  const kept = await findKept(path, PAGE_CACHE);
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
  if (BUILD_FOLDER.test(path) || url.search === "?kept") {
    const found = findKept(path, cacheOf(path));
    event.respondWith(found.then((kept) => kept ?? fetch(request)));
  } else if (Object.hasOwn(EDITION.hashes, path)) {
    event.respondWith(newestOrKept(request, path));
    if (request.mode === "navigate") event.waitUntil(clearOldBuilds());
  }
});
