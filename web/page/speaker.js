// Sounds and music through Web Audio. Whatever goes wrong here, the arcade plays on in silence.

import { decode } from "./encoding.js";

// Browsers differ in which of these may start sound, and a locked screen stops it again.
const GESTURES = ["keydown", "pointerdown", "pointerup", "touchend", "click"];
const FADE_SECONDS = 0.02;
// A decoded tune takes 4 to 10 MB. A game moves between three or four.
const TUNES_KEPT = 5;
const MENU_SOUNDS = "cabinet";

export class Speaker {
  /** @type {AudioContext | undefined} Made at the first gesture. */
  #context;
  /** @type {GainNode | undefined} All that is heard passes through this. */
  #output;
  /** @type {Map<string, AudioBuffer | undefined>} Undefined while on its way, or if unplayable. */
  #buffers = new Map();
  /** @type {URL | undefined} */
  #folder;
  /** @type {string[]} The paths of the tunes last asked for, newest first. */
  #tunes = [];
  /** @type {import("./encoding.js").Encoding | undefined} Nothing is fetched until it is known. */
  #encoding;
  /** @type {Build["tunes"]} */
  #tuneSeconds = {};
  /** @type {Build["sounds"]} */
  #sounds = [];
  #game = MENU_SOUNDS;
  /** @type {{ name: string | undefined, volume: number }} */
  #wantedMusic = { name: undefined, volume: 0 };
  /** @type {({ buffer: AudioBuffer, since: number } & ReturnType<typeof play>) | undefined} */
  #music;
  /** @type {WeakMap<AudioBuffer, number>} The second at which each tune was interrupted. */
  #places = new WeakMap();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake(), { signal });
    // A hidden page gets no frames, so Python cannot be the one to stop the music.
    const onVisibility = () => {
      (document.hidden ? this.#context?.suspend() : this.#context?.resume())?.catch(console.warn);
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
    signal.addEventListener("abort", () => this.#context?.close());
  }

  /**
   * The menus' sounds are fetched now. A tune is fetched when it is first asked for.
   * @param {Build} build
   * @param {URL} folder
   * @param {import("./encoding.js").Encoding} encoding
   */
  allowDownloads({ sounds, tunes }, folder, encoding) {
    this.#folder = folder;
    this.#encoding = encoding;
    this.#tuneSeconds = tunes;
    this.#sounds = sounds;
    for (const group of [this.#game, MENU_SOUNDS]) this.expect(group);
    this.#followMusic();
  }

  /**
   * Fetch a game's sounds. A game that has none of its own may borrow any.
   * @param {string} game
   */
  expect(game) {
    this.#game = game;
    const own = this.#sounds.filter((name) => name.startsWith(`${game}/`));
    for (const name of own.length ? own : this.#sounds) this.#buffer(`sounds/${name}`);
  }

  /**
   * @param {string} name
   * @param {number} volume
   */
  playSound(name, volume) {
    const buffer = this.#buffer(`sounds/${name}`);
    // Sounds started on a stopped clock would all burst out when it ran again.
    if (buffer && this.#output?.context.state === "running") {
      play(this.#output, buffer, volume, false);
    }
  }

  /**
   * @param {string | undefined} name
   * @param {number} volume
   */
  playMusic(name, volume) {
    if (name === this.#wantedMusic.name && volume === this.#wantedMusic.volume) return;
    this.#wantedMusic = { name, volume };
    if (name) this.#keepTune(`music/${name}`);
    this.#followMusic();
  }

  /** Start sound if the browser allows it. Some count a gamepad's button as a gesture. */
  wake() {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    if (!this.#output) {
      this.#output = new GainNode(this.#context);
      this.#output.connect(this.#context.destination);
    }
    if (this.#context.state !== "running") this.#context.resume().catch(console.warn);
    this.#followMusic();
  }

  /** All that is heard, as a track to record. There is none until sound has started. */
  tap() {
    const [context, output] = [this.#context, this.#output];
    if (context?.state !== "running" || !output) return undefined;
    const tap = context.createMediaStreamDestination();
    // A recorder waits for a track that has nothing playing into it.
    const silence = new ConstantSourceNode(context, { offset: 0 });
    silence.connect(tap);
    silence.start();
    output.connect(tap);
    function release() {
      silence.stop();
      output?.disconnect(tap);
    }
    return { track: tap.stream.getAudioTracks()[0], release };
  }

  /** @param {string} path */
  #keepTune(path) {
    this.#tunes = [...new Set([path, ...this.#tunes])];
    for (const old of this.#tunes.splice(TUNES_KEPT)) this.#buffers.delete(old);
  }

  #followMusic() {
    const { name, volume } = this.#wantedMusic;
    const buffer = name ? this.#buffer(`music/${name}`) : undefined;
    if (!this.#context || !this.#output) return;
    const now = this.#context.currentTime;
    if (this.#music && this.#music.buffer !== buffer) {
      this.#music.gain.gain.setTargetAtTime(0, now, FADE_SECONDS);
      this.#music.source.stop(now + 5 * FADE_SECONDS);
      this.#places.set(this.#music.buffer, (now - this.#music.since) % this.#music.buffer.duration);
      this.#music = undefined;
    }
    if (!buffer) return;
    const place = this.#places.get(buffer) ?? 0;
    this.#music ??= {
      buffer,
      since: now - place,
      ...play(this.#output, buffer, volume, true, place),
    };
    this.#music.gain.gain.setTargetAtTime(volume, now, FADE_SECONDS);
  }

  /**
   * The decoded file if it is here. If not, it is sent for.
   * @param {string} path
   */
  #buffer(path) {
    if (this.#encoding && !this.#buffers.has(path)) {
      this.#buffers.set(path, undefined);
      this.#download(path, this.#encoding).catch((error) => {
        console.warn(`${path} cannot be played: ${error}`);
      });
    }
    return this.#buffers.get(path);
  }

  /**
   * @param {string} path
   * @param {import("./encoding.js").Encoding} encoding
   */
  async #download(path, encoding) {
    let bytes;
    try {
      bytes = await (await fetch(new URL(`${path}.${encoding}`, this.#folder))).arrayBuffer();
    } catch (error) {
      // The connection may be back by the next time that this is asked for.
      this.#buffers.delete(path);
      throw error;
    }
    const buffer = await decode(bytes, encoding, this.#tuneSeconds[path.replace(/^music\//, "")]);
    if (this.#buffers.has(path)) this.#buffers.set(path, buffer);
    if (path === `music/${this.#wantedMusic.name}`) this.#followMusic();
  }
}

/**
 * @param {GainNode} output
 * @param {AudioBuffer} buffer
 * @param {number} volume
 * @param {boolean} loop
 * @param {number} from The second to start at.
 */
function play(output, buffer, volume, loop, from = 0) {
  const { context } = output;
  const source = new AudioBufferSourceNode(context, { buffer, loop });
  const gain = new GainNode(context, { gain: volume });
  source.connect(gain).connect(output);
  source.addEventListener("ended", () => gain.disconnect());
  source.start(0, from);
  return { source, gain };
}
