// Stands in for the display, so that frames come as fast as they are drawn, and counts media.

const FRAME_MS = 1000 / 60;
const FRAMES_BETWEEN_BREATHS = 20;

let wanted = [];
// Far ahead of the real clock, which dates the frames that a press hurries.
let now = 1e9;
const breathe = () => new Promise((then) => setTimeout(then));

window.requestAnimationFrame = (then) => wanted.push(then);
window.cancelAnimationFrame = () => wanted.pop();

window.runFrames = async (count) => {
  for (let frame = 0; frame < count; frame++) {
    while (!wanted.length || frame % FRAMES_BETWEEN_BREATHS === 0) {
      await breathe();
      const cause = document.getElementById("cause").textContent;
      if (cause) throw new Error(cause);
      if (wanted.length) break;
    }
    now += FRAME_MS;
    for (const then of wanted.splice(0)) then(now);
  }
};

window.sendKey = (code, down) =>
  dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { code }));

// Every image and audio buffer that the page makes, for as long as something else holds it.
const images = new Set();
const sounds = new Set();

function watch(kind, method, made) {
  const make = kind.prototype[method];
  kind.prototype[method] = function (...given) {
    const thing = make.apply(this, given);
    const note = (ready) => made.add(new WeakRef(ready));
    Promise.resolve(thing).then(note, () => {});
    return thing;
  };
}
watch(OffscreenCanvas, "transferToImageBitmap", images);
watch(BaseAudioContext, "decodeAudioData", sounds);

function weigh(made, bytesOf) {
  for (const each of made) if (!each.deref()) made.delete(each);
  return [made.size, [...made].reduce((sum, each) => sum + bytesOf(each.deref()), 0)];
}

window.weighMedia = () => [
  ...weigh(images, (image) => 4 * image.width * image.height),
  ...weigh(sounds, (sound) => 4 * sound.length * sound.numberOfChannels),
];
