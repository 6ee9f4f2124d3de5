// Enters and leaves full screen.

export function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch((error) => console.warn(`Full screen was refused: ${error.message}`));
}
