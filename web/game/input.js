// Which input goes only to the game, and which kinds of input the device has.

export const isMac = () => /Mac|iPhone|iPad/.test(navigator.platform);
export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** Returns whether the browser should act on a key: for its history, its menus or the developer tools. */
function isBrowserKey(event) {
  const isCommand = event.ctrlKey || event.metaKey;
  const isDeveloperKey = event.key === "F12" || (isCommand && event.shiftKey && event.code === "KeyI");
  return event.altKey || isDeveloperKey || event.key.startsWith("Browser");
}

/** Stops the browser from acting on the keys, the wheel and the buttons that the game uses. */
export function filterBrowserActions() {
  const canvas = document.getElementById("game");
  const prevent = (event) => event.preventDefault();
  canvas.addEventListener("keydown", (event) => isBrowserKey(event) || prevent(event));
  canvas.addEventListener("wheel", prevent, { passive: false });
  canvas.addEventListener("contextmenu", prevent);
  // The middle button would start to scroll, or paste on Linux.
  for (const type of ["mousedown", "mouseup"]) {
    canvas.addEventListener(type, (event) => event.button === 1 && prevent(event));
  }
}

/** Calls `onInput` whenever a gamepad changes. A browser has no event for that, so this keeps looking. */
export function onGamepadInput(onInput) {
  let lastState = "";
  const look = () => {
    const gamepads = navigator.getGamepads().filter(Boolean);
    const state = String(gamepads.map((gamepad) => gamepad.timestamp));
    if (state !== lastState) onInput();
    lastState = state;
    if (gamepads.length > 0) requestAnimationFrame(look);
  };
  addEventListener("gamepadconnected", look);
}
