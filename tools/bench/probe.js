// Watches the arcade from outside, by way of the frames that it asks for. It changes nothing.

const waitForFrame = window.requestAnimationFrame.bind(window);

/** When the work of each of the arcade's frames began and ended. */
window.framesSeen = [];
window.keyPressedAt = 0;

// The arcade does all of a frame's work, Python's and the canvas's, inside its callback.
window.requestAnimationFrame = (then) =>
  waitForFrame((due) => {
    const start = performance.now();
    then(due);
    window.framesSeen.push({ start, end: performance.now() });
  });

addEventListener("keydown", () => (window.keyPressedAt = performance.now()), true);

/** Milliseconds from the last key press to the end of the first frame in which `isDone`. */
window.timeUntil = async (isDone) => {
  while (!isDone(window.coinless.status())) {
    if (window.coinless.status().scene === "error") throw new Error("The arcade has crashed.");
    await new Promise(waitForFrame);
  }
  // A press may be answered between frames, and then it shows in the next.
  while (window.framesSeen.at(-1).end < window.keyPressedAt) await new Promise(waitForFrame);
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
