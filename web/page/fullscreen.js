// Full screen, and the lobby's button for it.

const LOOK_EVERY_MS = 80;

export function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch((error) => console.warn(`Full screen was refused: ${error.message}`));
}

export function offerFullscreen() {
  if (!document.fullscreenEnabled) return;
  const button = /** @type {HTMLElement} */ (document.getElementById("fullscreen"));
  const showInLobby = () => {
    button.toggleAttribute("hidden", window.coinless.status().scene !== "lobby");
  };
  setInterval(showInLobby, LOOK_EVERY_MS);

  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => {
    button.blur();
    toggleFullscreen();
  });
  // Reached by Tab, it takes the key that presses it. Any other goes back to the arcade.
  button.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") event.stopPropagation();
    else if (event.key !== "Tab" && event.key !== "Shift") button.blur();
  });
  document.addEventListener("fullscreenchange", () => {
    button.setAttribute("aria-pressed", String(Boolean(document.fullscreenElement)));
  });
}
