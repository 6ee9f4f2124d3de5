// Unpacks Brotli as it arrives. Not every browser can, so the decoder is a download too.

import { importScript } from "./scripts.js";

const CHUNK_BYTES = 1 << 20;

/** @typedef {(file: Promise<Response>) => Promise<Response>} Unpack */

/**
 * @param {Promise<Response>} script
 * @param {Promise<Response>} wasm
 * @returns {Unpack}
 */
export function unbrotli(script, wasm) {
  const decoder = (async () => {
    /** @type {typeof import("brotli-dec-wasm/web")} */
    const module = await importScript(script);
    await module.default({ module_or_path: await (await wasm).arrayBuffer() });
    return module;
  })();

  return async (file) => {
    const { DecompressStream, BrotliStreamResultCode: Code } = await decoder;
    const stream = new DecompressStream();
    let code = Code.NeedsMoreInput;
    const unpacker = new TransformStream({
      transform(/** @type {Uint8Array} */ chunk, output) {
        do {
          const result = stream.decompress(chunk, CHUNK_BYTES);
          output.enqueue(result.buf);
          [chunk, code] = [chunk.subarray(result.input_offset), result.code];
          result.free();
        } while (code === Code.NeedsMoreOutput);
      },
      flush() {
        stream.free();
        if (code !== Code.ResultSuccess) throw new Error("A download ends too soon.");
      },
    });
    return new Response((await file).body?.pipeThrough(unpacker));
  };
}
