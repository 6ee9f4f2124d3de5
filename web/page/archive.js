// Unpacks downloads. The browser does this many times faster than Python would.

const GZIP_MARK = 0x1f8b;
const BLOCK = 512;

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
 * Write out the files of a tar archive, and those of any archive inside it.
 * @param {Uint8Array} tar
 * @param {string} folder
 * @param {import("pyodide").PyodideAPI["FS"]} disk
 */
export function untar(tar, folder, disk) {
  const decoder = new TextDecoder();
  /** @type {(start: number, length: number) => string} */
  const field = (start, length) => decoder.decode(tar.subarray(start, start + length)).split("\0")[0];
  for (let at = 0; tar[at]; ) {
    const path = `${folder}/${field(at, 100)}`;
    const size = parseInt(field(at + 124, 12), 8);
    const isFile = field(at + 156, 1) === "0";
    const data = tar.subarray(at + BLOCK, at + BLOCK + size);
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (isFile && path.endsWith(".tar")) {
      untar(data, parent, disk);
    } else if (isFile) {
      disk.mkdirTree(parent);
      disk.writeFile(path, data);
    }
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
}
