// Runs a script in the Python that the site ships, so that its bytecode suits that Python.
// The script reads /tmp/job and writes /tmp/result.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, stdLibURL, script, job, result] = process.argv.slice(2);

// Tracebacks keep their line numbers without the columns, which are a sixth of the bytes.
const env = { PYTHONNODEBUGRANGES: "1" };

try {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
  const python = await loadPyodide({ indexURL: runtime, stdLibURL, env });
  python.FS.writeFile("/tmp/job", readFileSync(job));
  python.runPython(readFileSync(script, "utf8"));
  writeFileSync(result, python.FS.readFile("/tmp/result"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
