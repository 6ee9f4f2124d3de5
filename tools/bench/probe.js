// Watches the arcade from outside, by way of the frames that it asks for. It changes nothing.

const waitForFrame = window.requestAnimationFrame.bind(window);

/** Each frame that the arcade has had: when it was due, and when its work began and ended. */
window.framesSeen = [];
window.keyPressedAt = 0;

// The arcade's work on one frame ends when it asks for the next.
window.requestAnimationFrame = (then) => {
  const last = window.framesSeen.at(-1);
  if (last) last.end ??= performance.now();
  return waitForFrame((due) => {
    window.framesSeen.push({ due, start: performance.now() });
    then(due);
  });
};

addEventListener("keydown", () => (window.keyPressedAt = performance.now()), true);

/** Milliseconds from the last key press to the end of the first frame in which `isDone`. */
window.timeUntil = async (isDone) => {
  while (!isDone(window.coinless.status())) await new Promise(waitForFrame);
  while (!window.framesSeen.at(-1).end) await new Promise((then) => setTimeout(then));
  return window.framesSeen.at(-1).end - window.keyPressedAt;
};

/** Counts displayed frames from the next key press to the first that has a row of pixels changed. */
window.framesUntilChange = async (y) => {
  const canvas = document.querySelector("canvas");
  const row = () => canvas.getContext("2d").getImageData(0, y, canvas.width, 1).data.join();
  const before = row();
  await new Promise((then) => addEventListener("keydown", then, { once: true }));
  for (let frames = 1; ; frames++) {
    await new Promise(waitForFrame);
    if (row() !== before) return frames;
  }
};
