// Fetches the files that Python needs, all at once, and counts their bytes as they come.

const PATIENCE_SECONDS = 30;

/**
 * @param {Record<string, number>} sizes
 * @param {import("./parts.js").Source} source
 * @returns {{ files: Record<string, Promise<Response>>, settled: Promise<unknown> }} The unread
 *   responses, of which one that is refused never comes; and the moment when all have ended.
 */
export function downloadAll(sizes, { request, onProgress, onDownloadFailure }) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  /** @type {Promise<void>[]} */
  const counts = [];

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

  const files = Object.fromEntries(Object.keys(sizes).map((name) => [name, download(name)]));
  return { files, settled: Promise.all(Object.values(files)).then(() => Promise.all(counts)) };
}
