// The parts that Python starts from, and how they are got from the server.

import { unbrotli } from "./brotli.js";
import { downloadAll } from "./download.js";
import { importScript, runScript } from "./scripts.js";

/**
 * @typedef {"wasm" | "script" | "loader" | "stdlib" | "app"} PartName
 * @typedef {Record<PartName, Promise<Response>>} Parts Each is unpacked as far as Brotli goes.
 * @typedef {Pick<import("./start.js").Cover, "request" | "onProgress" | "onDownloadFailure">} Source
 */

// As in games/site/page.py.
const APP = "coinless.tar.gz";
const GAMES = "games.tar.br";
export const WASM_TYPE = "application/wasm";

/**
 * @param {Parts} parts
 * @returns {import("./python.js").Runtime}
 */
export function runtimeOf({ wasm, script, loader, stdlib }) {
  return {
    wasm: wasm.then(({ body }) => new Response(body, { headers: { "Content-Type": WASM_TYPE } })),
    script: runScript(script),
    loader: importScript(loader),
    stdlib: stdlib.then((file) => file.arrayBuffer()),
  };
}

/**
 * @param {Build} build
 * @param {Source} source
 */
export function downloadParts(build, source) {
  const { files, settled } = downloadAll(build.sizes, source, APP);
  const unpack = unbrotli(files["brotli_dec_wasm.js"], files["brotli_dec_wasm_bg.wasm"]);
  /** @type {Parts} */
  const parts = {
    wasm: unpack(files["pyodide.asm.wasm.br"]),
    script: unpack(files["pyodide.asm.js.br"]),
    loader: files["pyodide.mjs"],
    stdlib: unpack(files["python_stdlib.zip.br"]),
    app: files[APP],
  };
  // The progress bar does not count this one, since the lobby can do without it.
  async function downloadGames() {
    const more = downloadAll({ [GAMES]: 1 }, { ...source, onProgress() {} });
    await more.settled;
    return unpack(more.files[GAMES]);
  }
  return { parts, settled, unpack, downloadGames };
}
