// Sound comes as Ogg Vorbis, or as MP3 where that is not decoded, as on iOS before 18.4.

/** @typedef {"ogg" | "mp3"} Encoding */

// An MP3 tune has this much of its end before it, and of its start after. As in tools/sound/mp3.py.
const MARGIN_SECONDS = 0.2;
const SEAM_SECONDS = 0.01;
const SILENCE = 0.003;
const SAMPLE_RATE = 44100;
const PROBE_RATE = 48000;

/**
 * Try a small file, since what a browser says that it plays is not always what it decodes.
 * @param {URL} folder
 * @returns {Promise<Encoding>}
 */
export async function chooseEncoding(folder) {
  const bytes = await fetch(new URL("probe.ogg", folder))
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!bytes) return new Audio().canPlayType('audio/ogg; codecs="vorbis"') ? "ogg" : "mp3";
  try {
    await new OfflineAudioContext(1, 1, PROBE_RATE).decodeAudioData(bytes);
    return "ogg";
  } catch {
    return "mp3";
  }
}

/**
 * The sound in a file, without the padding that an MP3 may have.
 * @param {ArrayBuffer} bytes
 * @param {Encoding} encoding
 * @param {number} [loopSeconds] The true length of a tune.
 */
export async function decode(bytes, encoding, loopSeconds) {
  const decoded = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes);
  if (encoding === "ogg") return decoded;
  const padded = decoded.getChannelData(0);
  const samples = loopSeconds ? oneLoop(padded, loopSeconds) : withoutLeadIn(padded);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/**
 * @param {Float32Array} samples
 * @param {number} seconds
 */
function oneLoop(samples, seconds) {
  const start = Math.round(MARGIN_SECONDS * SAMPLE_RATE);
  const end = start + Math.round(seconds * SAMPLE_RATE);
  const loop = samples.subarray(start, end);
  // The two copies of the start were encoded apart, so one fades into the other.
  const sequel = samples.subarray(end, end + Math.round(SEAM_SECONDS * SAMPLE_RATE));
  sequel.forEach((sample, index) => {
    loop[index] = sample + ((loop[index] - sample) * index) / sequel.length;
  });
  return loop;
}

/** @param {Float32Array} samples */
function withoutLeadIn(samples) {
  const first = samples.findIndex((sample) => Math.abs(sample) > SILENCE);
  return samples.subarray(Math.max(first, 0));
}
