// Runs scripts that have been downloaded as data.

/**
 * In place, which is quicker than by a blob's address. Only a module needs that.
 * @param {Promise<Response>} file
 */
export async function runScript(file) {
  globalThis.eval(await (await file).text());
}

/** @param {Promise<Response>} file */
export async function importScript(file) {
  const source = await (await file).arrayBuffer();
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}
