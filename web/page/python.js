// Starts Pyodide from files that are already on their way.

import { gunzip } from "./archive.js";

/**
 * In place, which is quicker than by a blob's address. Only a module needs that.
 * @param {Promise<Response>} file
 */
async function runScript(file) {
  const script = document.createElement("script");
  script.text = await (await file).text();
  document.head.appendChild(script).remove();
}

/** @param {Promise<Response>} file */
async function importScript(file) {
  const source = await (await file).arrayBuffer();
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/**
 * @param {Record<string, Promise<Response>>} files
 * @param {Build["lock"]} lockFileContents
 * @param {(cause: unknown) => void} onCrash
 */
export async function startPython(files, lockFileContents, onCrash) {
  const compiled = WebAssembly.compileStreaming(files["pyodide.asm.wasm"]);
  const stdlib = gunzip(files["python_stdlib.zip.gz"]);
  for (const early of [compiled, stdlib]) early.catch(onCrash);
  /** @type {[typeof import("pyodide"), unknown]} */
  const [{ loadPyodide }] = await Promise.all([
    importScript(files["pyodide.mjs"]),
    runScript(files["pyodide.asm.js"]),
  ]);

  // Pyodide takes nothing ready-made, and waits for ever if its WebAssembly is refused.
  // So these two stand in for the browser's own while it starts.
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await stdlib : null);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await compiled;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(onCrash);
    return { module, instance: await instance };
  };

  try {
    const indexURL = new URL(".", import.meta.url).href;
    const python = await loadPyodide({ indexURL, lockFileContents, packageBaseUrl: indexURL });
    // An error that kills the interpreter, such as a stack overflow, rejects no promise.
    Reflect.get(python, "_api").on_fatal = onCrash;
    return python;
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
