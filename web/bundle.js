// Joins a script and all that it imports into one, since each request takes time from a start.

import { createRequire } from "node:module";

const [esbuild, script, result] = process.argv.slice(2);
createRequire(import.meta.url)(esbuild).buildSync({
  entryPoints: [script],
  outfile: result,
  bundle: true,
  format: "esm",
  // Names are kept, for the reports of errors.
  minifyWhitespace: true,
  logLevel: "error",
});
