// Puts the arcade's files where Python finds them, and imports it.

import { gunzip, untar } from "./archive.js";

// pygbag packs the app under assets/.
const APP = "/app/assets";
const LOBBY = `${APP}/lobby.tar.br`;

/** @typedef {import("./python.js").Python} Python */

/** @param {Promise<Response>} file */
export const bytesOf = async (file) => new Uint8Array(await (await file).arrayBuffer());

/**
 * pygbag's archive has the pictures, the levels, and the lobby's code in an archive of its own.
 * @param {Promise<Response>} archive
 * @param {import("./brotli.js").Unpack} unpack
 */
export async function unpackApp(archive, unpack) {
  const files = untar(await gunzip(archive), "/app");
  const lobby = Promise.resolve(new Response(files.get(LOBBY)));
  files.delete(LOBBY);
  return new Map([...files, ...untar(await bytesOf(unpack(lobby)), APP)]);
}

/** @param {Promise<Response>} archive */
export const unpackGames = async (archive) => untar(await bytesOf(archive), APP);

/**
 * @param {Python} python
 * @param {import("./archive.js").Files} files
 */
export function install({ FS }, files) {
  for (const [path, data] of files) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, data);
  }
}

/**
 * What the imports make lives for good, so the garbage collector need never look at it.
 * @param {Python} python
 * @param {string} more Python to run after the import.
 */
export function importMain(python, more = "") {
  python.runPython(`
import gc, sys
gc.disable()
sys.path.insert(0, "${APP}")
import main
${more}
gc.freeze()
gc.enable()
`);
}
