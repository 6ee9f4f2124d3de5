// Starts Pyodide from parts that are already on their way.
// Every use of Pyodide's private API is in this file. It was checked against Pyodide 0.29.5.

/** @typedef {import("pyodide").PyodideAPI} Python */

/**
 * @typedef {object} Runtime
 * @property {Promise<Response>} wasm
 * @property {Promise<unknown>} script Once it has been run.
 * @property {Promise<typeof import("pyodide")>} loader
 * @property {Promise<ArrayBuffer>} stdlib
 */

/**
 * @param {Runtime} runtime
 * @param {Build["lock"]} lockFileContents
 * @param {{ from?: Promise<ArrayBuffer>, isForSnapshot?: boolean }} [snapshot]
 * @returns {Promise<Python>}
 */
export async function startPython(runtime, lockFileContents, { from, isForSnapshot } = {}) {
  const { wasm, script, loader, stdlib } = runtime;
  const compiled = WebAssembly.compileStreaming(wasm);
  /** @type {(cause: unknown) => void} */
  let fail = () => {};
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => (fail = reject));
  for (const early of [compiled, stdlib, from]) early?.catch(fail);
  const [{ loadPyodide }] = await Promise.race([Promise.all([loader, script]), failure]);

  // Pyodide takes nothing ready-made, and waits for ever if its WebAssembly is refused.
  // So these two stand in for the browser's own while it starts.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (url, options) => {
    const name = String(url);
    if (name.endsWith(".zip")) return new Response(await stdlib);
    return name.endsWith(".wasm") ? new Response(null) : fetch(url, options);
  };
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await compiled;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(fail);
    return { module, instance: await instance };
  };

  try {
    const indexURL = new URL(".", import.meta.url).href;
    const options = { indexURL, lockFileContents, packageBaseUrl: indexURL };
    const snapshot = { _loadSnapshot: from, _makeSnapshot: isForSnapshot };
    return await Promise.race([loadPyodide({ ...options, ...snapshot }), failure]);
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * An error that kills the interpreter, such as a stack overflow, rejects no promise.
 * @param {Python} python
 * @param {(cause: unknown) => void} onCrash
 */
export function watchForCrash(python, onCrash) {
  Reflect.get(python, "_api").on_fatal = onCrash;
}

/**
 * All of Python's memory, but not its files.
 * @param {Python} python One that was started for this, and holds no JavaScript object.
 * @returns {Uint8Array}
 */
export const snapshotOf = (python) => python.makeMemorySnapshot();
