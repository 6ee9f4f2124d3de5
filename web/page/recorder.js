// Records a part of the stage, enlarged and with sound, by the browser's own MediaRecorder.

// Chat apps play H.264 with AAC most widely.
const TYPES = ["video/mp4;codecs=avc1.640028,mp4a.40.2", "video/mp4", "video/webm"];
const LONGEST_SIDE = 1080;
const FRAMES_A_SECOND = 30;
const BITS_A_SECOND = 3_000_000;

const bestType = () => TYPES.find((type) => window.MediaRecorder?.isTypeSupported(type));

export const canRecord = () => "captureStream" in HTMLCanvasElement.prototype && !!bestType();

export class Recorder {
  /** @type {"idle" | "busy" | "ready" | "failed"} As `ClipState` in games/engine/host.py. */
  state = "idle";
  #stage;
  #speaker;
  #box = { x: 0, y: 0, width: 1, height: 1 };
  /** @type {{recorder: MediaRecorder, film: CanvasRenderingContext2D, zoom: number} | undefined} */
  #take;
  /** @type {Blob[]} */
  #parts = [];

  /**
   * @param {HTMLCanvasElement} stage
   * @param {import("./speaker.js").Speaker} speaker
   */
  constructor(stage, speaker) {
    this.#stage = stage;
    this.#speaker = speaker;
  }

  /** @type {(x: number, y: number, width: number, height: number) => void} */
  aim(x, y, width, height) {
    this.#box = { x, y, width, height };
  }

  start() {
    this.discard();
    try {
      this.#begin();
      this.state = "busy";
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Take the picture that is on the stage now. */
  capture() {
    if (this.#take?.recorder.state !== "recording") return;
    const [{ film, zoom }, { x, y, width, height }] = [this.#take, this.#box];
    film.drawImage(this.#stage, x, y, width, height, 0, 0, width * zoom, height * zoom);
  }

  finish() {
    if (this.#take?.recorder.state === "recording") this.#take.recorder.stop();
  }

  discard() {
    this.finish();
    this.#take = undefined;
    this.#parts = [];
    this.state = "idle";
  }

  /** @param {string} stem */
  file(stem) {
    const kind = bestType()?.includes("mp4") ? "mp4" : "webm";
    // A share sheet refuses a type that names its codecs.
    return new File(this.#parts, `${stem}.${kind}`, { type: `video/${kind}` });
  }

  #begin() {
    const { width, height } = this.#box;
    const zoom = Math.max(1, Math.floor(LONGEST_SIDE / Math.max(width, height)));
    const canvas = document.createElement("canvas");
    // H.264 takes only even sizes.
    [canvas.width, canvas.height] = [width, height].map((side) => 2 * Math.ceil((side * zoom) / 2));
    const film = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    film.imageSmoothingEnabled = false;

    const stream = canvas.captureStream(FRAMES_A_SECOND);
    const sound = this.#speaker.tap();
    if (sound) stream.addTrack(sound.track);
    const options = { mimeType: bestType(), videoBitsPerSecond: BITS_A_SECOND };
    const recorder = new MediaRecorder(stream, options);
    const isWanted = () => this.#take?.recorder === recorder;
    recorder.ondataavailable = ({ data }) => isWanted() && data.size && this.#parts.push(data);
    recorder.onerror = (event) => isWanted() && this.#fail(event);
    recorder.onstop = () => {
      stream.getTracks().forEach((track) => track.stop());
      sound?.release();
      if (isWanted()) this.state = this.#parts.length ? "ready" : "failed";
    };
    this.#take = { recorder, film, zoom };
    recorder.start();
  }

  /** @param {unknown} cause */
  #fail(cause) {
    console.warn("The clip cannot be recorded:", cause);
    this.discard();
    this.state = "failed";
  }
}
