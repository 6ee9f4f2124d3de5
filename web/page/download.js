// Fetches the files that Python needs, and counts their bytes as they come.

const PATIENCE_SECONDS = 30;
// The last file is asked for when this much of the others is to come, so the line never idles.
const HEAD_START_BYTES = 100_000;

/**
 * @param {Record<string, number>} sizes
 * @param {import("./parts.js").Source} source
 * @param {string} [last] A file that leaves the line to the others, and comes while they are used.
 * @returns {{ files: Record<string, Promise<Response>>, settled: Promise<unknown> }} The unread
 *   responses, of which one that is refused never comes; and the moment when all have ended.
 */
export function downloadAll(sizes, { request, onProgress, onDownloadFailure }, last = "") {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  /** @type {Promise<void>[]} */
  const counts = [];
  let sendForLast = () => {};
  const turnOfLast = new Promise((resolve) => (sendForLast = () => resolve(last)));

  /** @param {string} name */
  async function download(name) {
    /** @param {string} reason */
    const giveUp = (reason) => onDownloadFailure(new Error(`${name}: ${reason}`));
    const wait = () =>
      setTimeout(giveUp, PATIENCE_SECONDS * 1000, `nothing came for ${PATIENCE_SECONDS} seconds`);
    let patience = wait();

    /** @param {Response} response */
    async function count(response) {
      const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        clearTimeout(patience);
        patience = wait();
        received += chunk.value.length;
        onProgress(Math.min(received / total, 1));
        if (total - received < (sizes[last] ?? 0) + HEAD_START_BYTES) sendForLast();
      }
      clearTimeout(patience);
    }

    try {
      const response = await request(name);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      counts.push(count(response.clone()).catch((error) => giveUp(error.message)));
      return response;
    } catch (error) {
      giveUp(/** @type {Error} */ (error).message);
      return /** @type {Promise<never>} */ (new Promise(() => {}));
    }
  }

  const first = Object.keys(sizes).filter((name) => name !== last);
  const files = Object.fromEntries(first.map((name) => [name, download(name)]));
  const ended = () => Promise.all(Object.values(files)).then(() => Promise.all(counts));
  void ended().then(sendForLast);
  if (last) files[last] = turnOfLast.then(download);
  return { files, settled: ended() };
}
