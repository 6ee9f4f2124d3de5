// Downloads Python and the app, and runs main.py.

import { gunzip, untar } from "./archive.js";
import { downloadAll } from "./download.js";
import { chooseEncoding } from "./encoding.js";
import { createHost } from "./host.js";
import { holdBuild, keepForOffline } from "./offline.js";
import { startPython } from "./python.js";
import { Speaker } from "./speaker.js";

// pygbag packs the app under assets/.
const APP = "/app/assets";
// What the imports make lives for good, so the garbage collector need never look at it.
const IMPORT_MAIN = `
import gc, sys
gc.disable()
sys.path.insert(0, "${APP}")
import main
gc.freeze()
gc.enable()
`;

/**
 * @typedef {object} Cover The loading screen.
 * @property {(name: string) => Promise<Response>} request For a file of this build.
 * @property {(share: number) => void} onProgress
 * @property {() => void} onFirstFrame
 * @property {(cause: unknown) => void} onDownloadFailure
 * @property {(cause: unknown) => void} onCrash
 */

/**
 * @param {Build} build
 * @param {Cover} cover
 * @param {AbortSignal} signal Aborted once the arcade has failed.
 */
export async function start(build, cover, signal) {
  holdBuild(build.folder);
  const { files, settled } = downloadAll(build.sizes, cover);
  // A download that breaks off also breaks whatever is reading it, and is the better thing to tell.
  /** @param {unknown} cause */
  const onCrash = (cause) => settled.then(() => cover.onCrash(cause));
  await run(build, files, { ...cover, onCrash }, signal).catch(onCrash);
}

/**
 * @param {Build} build
 * @param {Record<string, Promise<Response>>} files
 * @param {Cover} cover
 * @param {AbortSignal} signal
 */
async function run(build, files, cover, signal) {
  const archive = gunzip(files[build.archive]);
  archive.catch(cover.onCrash);

  // The lobby can do without the games' own code. A link to a game cannot.
  /** @type {Promise<Uint8Array> | undefined} */
  let games;
  const fetchGames = () => (games ??= fetchArchive(build.games, cover));
  if (location.hash) fetchGames().catch(cover.onCrash);

  const speaker = new Speaker(signal);
  const python = await startPython(files, build.lock, cover.onCrash);
  untar(await archive, "/app", python.FS);
  let hasGames = false;
  async function installGames() {
    if (!hasGames) untar(await fetchGames(), APP, python.FS);
    hasGames = true;
  }
  if (location.hash) await installGames();

  function onFirstFrame() {
    cover.onFirstFrame();
    installGames().then(async () => {
      const encoding = await chooseEncoding();
      speaker.allowDownloads(build, encoding);
      keepForOffline(encoding);
    }, cover.onCrash);
  }
  const host = createHost(speaker, onFirstFrame, signal);
  python.registerJsModule("coinless_page", { ...host, hasGames: () => hasGames });
  python.runPython(IMPORT_MAIN);
  // Pyodide's event loop is already running, so the page awaits main() in place of asyncio.run.
  await python.runPythonAsync("await main.main()");
}

/**
 * One more download, which the progress bar does not count.
 * @param {string} name
 * @param {Cover} cover
 */
async function fetchArchive(name, cover) {
  const { files, settled } = downloadAll({ [name]: 1 }, { ...cover, onProgress() {} });
  await settled;
  return gunzip(files[name]);
}
