// Downloads Python and the app, and runs main.py.

import { downloadAll } from "./download.js";
import { offerFullscreen } from "./fullscreen.js";
import { createHost } from "./host.js";
import { holdBuild, keepForOffline } from "./offline.js";
import { startPython } from "./python.js";
import { Speaker } from "./speaker.js";

// pygbag packs the app under assets/. The builder has put its bytecode in games.zip.
const IMPORT_MAIN = `
import shutil, sys
shutil.unpack_archive("/app/assets/games.zip", "/app/assets")
sys.path.insert(0, "/app/assets")
import main
`;

/**
 * @typedef {object} Cover The loading screen.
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
  const files = downloadAll(build.sizes, cover.onProgress, cover.onDownloadFailure, signal);
  const speaker = new Speaker(signal);
  const python = await startPython(files, build.lock, cover.onCrash);
  const archive = await (await files[build.archive]).arrayBuffer();
  python.unpackArchive(archive, "tar", { extractDir: "/app" });

  const onFirstFrame = () => {
    cover.onFirstFrame();
    speaker.allowDownloads(build.sounds);
    offerFullscreen();
    keepForOffline();
  };
  python.registerJsModule("coinless_page", createHost(speaker, onFirstFrame, signal));
  python.runPython(IMPORT_MAIN);
  // Pyodide's event loop is already running, so the page awaits main() in place of asyncio.run.
  await python.runPythonAsync("await main.main()");
}
