// Starts Python, from its snapshot or from downloads, and runs main.py.

import { importMain, install, unpackApp, unpackGames } from "./app.js";
import { untar } from "./archive.js";
import { chooseEncoding } from "./encoding.js";
import { createHost } from "./host.js";
import { holdBuild, keepForOffline } from "./offline.js";
import { downloadParts, runtimeOf } from "./parts.js";
import { startPython, watchForCrash } from "./python.js";
import { dropSnapshot, findSnapshot, makeSnapshotWhenIdle } from "./snapshot.js";
import { Speaker } from "./speaker.js";

/**
 * @typedef {object} Cover The loading screen.
 * @property {(name: string) => Promise<Response>} request For a file of this build.
 * @property {(share: number) => void} onProgress
 * @property {() => void} onFirstFrame
 * @property {(cause: unknown) => void} onDownloadFailure
 * @property {(cause: unknown) => void} onCrash
 */

/**
 * @typedef {object} Started A Python that has imported main.py.
 * @property {import("./python.js").Python} python
 * @property {(() => Promise<void>)} [installGames] Unless it has them already.
 * @property {boolean} [isFromSnapshot]
 */

/**
 * @param {Build} build
 * @param {Cover} cover
 * @param {AbortSignal} signal Aborted once the arcade has failed.
 */
export async function start(build, cover, signal) {
  holdBuild(build);
  const speaker = new Speaker(signal);
  const started = (await fromSnapshot(build)) ?? (await fromDownloads(build, cover));
  const { python, installGames, isFromSnapshot } = started;
  let hasDrawn = false;
  /** @param {unknown} cause */
  async function onCrash(cause) {
    if (!isFromSnapshot || hasDrawn) return cover.onCrash(cause);
    // The snapshot may be to blame. Only once it is surely gone can a reload not go round for ever.
    if (await dropSnapshot(build, cause)) location.reload();
    else cover.onCrash(cause);
  }
  watchForCrash(python, onCrash);
  let hasGames = !installGames;

  async function afterFirstFrame() {
    await installGames?.();
    hasGames = true;
    const sounds = new URL(`${build.folders.sounds}/`, location.href);
    const encoding = await chooseEncoding(sounds);
    speaker.allowDownloads(build, sounds, encoding);
    if ((await keepForOffline(encoding)) && !isFromSnapshot) makeSnapshotWhenIdle(build);
  }
  function onFirstFrame() {
    hasDrawn = true;
    cover.onFirstFrame();
    afterFirstFrame().catch(cover.onCrash);
  }
  const host = createHost(speaker, onFirstFrame, signal);
  python.registerJsModule("coinless_page", { ...host, hasGames: () => hasGames });
  // Pyodide's event loop is already running, so the page awaits main() in place of asyncio.run.
  await python.runPythonAsync("await main.main()").catch(onCrash);
}

/**
 * @param {Build} build
 * @returns {Promise<Started | undefined>}
 */
async function fromSnapshot(build) {
  try {
    const snapshot = await findSnapshot(build);
    if (!snapshot) return undefined;
    const starting = startPython(snapshot.runtime, build.lock, { from: snapshot.memory });
    const [python, files] = await Promise.all([starting, snapshot.files]);
    install(python, untar(new Uint8Array(files), ""));
    performance.mark("from-snapshot");
    return { python, isFromSnapshot: true };
  } catch (cause) {
    void dropSnapshot(build, cause);
    return undefined;
  }
}

/**
 * @param {Build} build
 * @param {Cover} cover
 * @returns {Promise<Started>}
 */
async function fromDownloads(build, cover) {
  const { parts, settled, unpack, downloadGames } = downloadParts(build, cover);
  // The lobby can do without the games' own code. A link to a game cannot.
  /** @type {ReturnType<typeof unpackGames> | undefined} */
  let games;
  const fetchGames = () => (games ??= unpackGames(downloadGames()));
  if (location.hash) parts.app.then(fetchGames).catch(() => {});
  try {
    const [python, app] = await Promise.all([
      startPython(runtimeOf(parts), build.lock),
      unpackApp(parts.app, unpack),
    ]);
    watchForCrash(python, cover.onCrash);
    const installGames = async () => install(python, await fetchGames());
    const isLinked = Boolean(location.hash);
    install(python, app);
    if (isLinked) await installGames();
    importMain(python);
    return isLinked ? { python } : { python, installGames };
  } catch (cause) {
    await settled; // A download that broke off also broke its reader, and is the thing to tell.
    throw cause;
  }
}
