// Unpacks downloads. The browser does this many times faster than Python would.

const GZIP_MARK = 0x1f8b;
const BLOCK = 512;
const SIZE_AT = 124;
const KIND_AT = 156;

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files By their paths. */

/**
 * A file's bytes, gunzipped unless the server has had the browser do that already.
 * @param {Promise<Response>} file
 */
export async function gunzip(file) {
  const bytes = await (await file).arrayBuffer();
  if (new DataView(bytes).getUint16(0) !== GZIP_MARK) return new Uint8Array(bytes);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * The files of a tar archive.
 * @param {Uint8Array<ArrayBuffer>} tar
 * @param {string} folder What their paths are to start with.
 * @returns {Files}
 */
export function untar(tar, folder) {
  const decoder = new TextDecoder();
  /** @type {(start: number, length: number) => string} */
  const field = (start, length) => decoder.decode(tar.subarray(start, start + length)).split("\0")[0];
  const files = new Map();
  for (let at = 0; tar[at]; ) {
    const size = parseInt(field(at + SIZE_AT, 12), 8);
    const data = tar.subarray(at + BLOCK, at + BLOCK + size);
    if (field(at + KIND_AT, 1) === "0") files.set(`${folder}/${field(at, 100)}`, data);
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
  return files;
}

/**
 * Just enough of a tar archive for `untar(tar, "")` to read.
 * @param {Files} files
 */
export function joined(files) {
  const blocks = (/** @type {Uint8Array} */ data) => 1 + Math.ceil(data.length / BLOCK);
  const tar = new Uint8Array(BLOCK * [...files.values()].reduce((sum, data) => sum + blocks(data), 1));
  const encoder = new TextEncoder();
  let at = 0;
  for (const [path, data] of files) {
    tar.set(encoder.encode(path.slice(1)), at);
    tar.set(encoder.encode(data.length.toString(8)), at + SIZE_AT);
    tar.set(encoder.encode("0"), at + KIND_AT);
    tar.set(data, at + BLOCK);
    at += BLOCK * blocks(data);
  }
  return tar;
}
