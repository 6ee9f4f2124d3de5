// A worker that starts a Python of its own, has it import and draw all that it can, and keeps it.

import { bytesOf, importMain, install, unpackApp, unpackGames } from "./app.js";
import { joined } from "./archive.js";
import { downloadParts, runtimeOf } from "./parts.js";
import { snapshotOf, startPython } from "./python.js";
import { keepSnapshot } from "./snapshot.js";

/** @param {{ build: Build, place: import("./snapshot.js").Place, site: string }} job */
async function make({ build, place, site }) {
  const { parts, unpack, downloadGames } = downloadParts(build, {
    request: (name) => fetch(new URL(build.paths[name], site)),
    onProgress() {},
    onDownloadFailure: (cause) => postMessage(String(cause)),
  });
  /** @param {import("./parts.js").PartName} name */
  const copyOf = (name) => bytesOf(parts[name].then((file) => file.clone()));
  const copies = Promise.all([copyOf("wasm"), copyOf("script"), copyOf("loader"), copyOf("stdlib")]);
  const python = await startPython(runtimeOf(parts), build.lock, { isForSnapshot: true });
  const files = new Map([
    ...(await unpackApp(parts.app, unpack)),
    ...(await unpackGames(downloadGames())),
  ]);
  install(python, files);
  importMain(python, "import games.app; games.app.get_ready()");
  // Python's files are not in its memory. The modules that it has imported need not be there.
  const imported = python.runPython(
    `"\\n".join(getattr(each, "__file__", None) or "" for each in list(sys.modules.values()))`,
  );
  for (const path of imported.split("\n")) files.delete(path);
  const [wasm, script, loader, stdlib] = await copies;
  const memory = /** @type {BufferSource} */ (snapshotOf(python));
  await keepSnapshot(place, { wasm, script, loader, stdlib, files: joined(files), memory });
}

addEventListener("message", ({ data }) => {
  make(data).then(
    () => postMessage(""),
    (cause) => postMessage(String(cause)),
  );
});
