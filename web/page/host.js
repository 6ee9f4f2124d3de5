// The module that Python imports as `coinless_page`. Its other half is games/hosts/browser.py.

import { abilities, keepStorage, vibrate } from "./abilities.js";
import { Address } from "./address.js";
import { borrowPixels, KeptNumbers } from "./buffers.js";
import { closeCopyBox } from "./copy-box.js";
import { Display } from "./display.js";
import { Files, offerFile } from "./files.js";
import { Frames } from "./frames.js";
import { toggleFullscreen } from "./fullscreen.js";
import { watchInput } from "./input.js";
import { Mirror } from "./mirror.js";
import { Pads } from "./pads.js";
import { watchPaste } from "./paste.js";
import { Pointers } from "./pointers.js";
import { Recorder } from "./recorder.js";
import { enlargedPng, share, shareFile } from "./share.js";

// All of an owner's sites on GitHub Pages share one localStorage.
const KEY_PREFIX = "coinless:";

/** @typedef {import("pyodide/ffi").PyBuffer} PyBuffer */

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (cause) {
    // Pyodide garbles the message of an exception with no stack, as a browser's own may be.
    throw new Error(String(cause), { cause });
  }
}

/**
 * @param {import("./speaker.js").Speaker} speaker
 * @param {() => void} onFirstFrame
 * @param {AbortSignal} signal
 */
export function createHost(speaker, onFirstFrame, signal) {
  /** @type {HostEvent[]} */
  const events = [];
  /** @type {ReportEvent} */
  const report = (event) => events.push(event);
  const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
  const display = new Display(screen);
  const commands = new KeptNumbers();
  const canvas = /** @type {HTMLCanvasElement} */ (screen.querySelector("canvas"));
  const recorder = new Recorder(canvas, speaker);
  const address = new Address(report, signal);
  const files = new Files(report, signal);
  const frames = new Frames();
  const hurry = () => frames.hurry();
  const mirror = new Mirror(report, hurry, new Pointers(screen, report, hurry, signal), signal);
  watchInput(mirror, report, hurry, signal);
  watchPaste(report, signal);
  /** @type {ReportEvent} */
  function reportPad(event) {
    if (event[0] === "pad" && event[2]) closeCopyBox(); // A gamepad cannot reach its buttons.
    report(event);
  }
  const pads = new Pads(reportPad, () => speaker.wake(), signal);
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const coarsePointer = matchMedia("(pointer: coarse)");
  let hasDrawn = false;
  function expectSounds() {
    const { game } = window.coinless.status();
    if (game) speaker.expect(String(game));
  }

  return {
    setFrameHandler: frames.setHandler.bind(frames),
    requestFrame: frames.request.bind(frames),
    viewport: () => JSON.stringify(display.viewport()),
    wantsLessMotion: () => lessMotion.matches,
    usesTouch: () => coarsePointer.matches,

    poll() {
      pads.poll();
      return events.length ? JSON.stringify(events.splice(0)) : "";
    },

    /** @param {string} text */
    announce(text) {
      const announcer = document.getElementById("announcer");
      if (announcer) announcer.textContent = text;
    },

    /** @param {PyBuffer} rgba */
    setPalette(rgba) {
      borrowPixels(rgba, (data) => display.setPalette(data));
    },

    /** @type {(slot: number, width: number, height: number, rgba: PyBuffer) => void} */
    loadImage(slot, width, height, rgba) {
      borrowPixels(rgba, (data) => display.loadImage(slot, width, height, data));
    },

    keepCommands: commands.keep.bind(commands),

    /** @type {(width: number, height: number, scale: number, count: number) => void} */
    show(width, height, scale, count) {
      display.fit(width, height, scale);
      display.draw(commands.first(count));
      recorder.capture();
      if (!hasDrawn) onFirstFrame();
      hasDrawn = true;
    },

    /** @type {(outline: string, scale: number) => void} */
    showOutline: (outline, scale) => mirror.show(JSON.parse(outline), scale / devicePixelRatio),

    abilities: () => JSON.stringify(abilities()),
    vibrate,
    keepStorage,
    toggleFullscreen,

    playSound: speaker.playSound.bind(speaker),
    playMusic: speaker.playMusic.bind(speaker),
    setScanlines: display.scanlines.show.bind(display.scanlines),
    /** @type {(name: string, text: string) => void} */
    offerFile: (name, text) => offerFile(name, text, coarsePointer.matches),
    pickFile: () => files.pick(),
    siteAddress: () => location.href.split(/[?#]/)[0],
    /** @type {(words: string, link: string) => void} */
    share: (words, link) => void share(words, link, coarsePointer.matches, report),
    /** @type {(name: string, width: number, rgba: PyBuffer, zoom: number) => void} */
    offerPicture(name, width, rgba, zoom) {
      borrowPixels(rgba, (data) => {
        const file = enlargedPng(name, new ImageData(data.slice(), width), zoom);
        shareFile(file, coarsePointer.matches, report);
      });
    },
    aimClip: recorder.aim.bind(recorder),
    startClip: recorder.start.bind(recorder),
    finishClip: recorder.finish.bind(recorder),
    discardClip: recorder.discard.bind(recorder),
    clipState: () => recorder.state,
    /** @param {string} stem */
    offerClip: (stem) => void shareFile(recorder.file(stem), coarsePointer.matches, report),
    /** @type {(fragment: string, depth: number) => void} */
    setAddress(fragment, depth) {
      address.set(fragment, depth);
      setTimeout(expectSounds); // Once Python has finished its frame.
    },

    /** @type {(key: string) => string | undefined} Python's None is undefined, not null. */
    readText: (key) => withStorage((storage) => storage.getItem(KEY_PREFIX + key)) ?? undefined,

    /** @type {(key: string, text: string) => void} */
    writeText: (key, text) => withStorage((storage) => storage.setItem(KEY_PREFIX + key, text)),

    /** @type {(key: string) => void} */
    removeText: (key) => withStorage((storage) => storage.removeItem(KEY_PREFIX + key)),

    /** @param {() => string} statusAsJson */
    offerStatus(statusAsJson) {
      const loading = window.coinless.status;
      window.coinless.status = () => (hasDrawn ? JSON.parse(statusAsJson()) : loading());
    },
  };
}
