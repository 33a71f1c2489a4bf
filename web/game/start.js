// Loads the game and starts it in the page.

import init from "./castle.js";
import { listenForPaste } from "./clipboard.js";
import { filterBrowserActions, isTouchScreen } from "./input.js";
import { setGameModule } from "./jobs.js";
import { listenForFirstInput } from "./sound.js";
import { showFailure, showProgress } from "./status.js";
import { findLocksOfOtherTabs } from "./storage.js";

const NO_WEBGL2 =
  "This game needs WebGL2, which this browser does not have or has switched off. " +
  "Switch on hardware acceleration in its settings, or open this page in a current Chrome, Firefox or Safari.";
const STOPPED = "The game has stopped. Your progress up to the last move is saved.";

/** Returns the longest side of a picture that the graphics card can draw, or 0 without WebGL2. */
function maxPictureSide() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const side = gl?.getParameter(gl.MAX_TEXTURE_SIZE) ?? 0;
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/** Downloads and compiles the game. It is stored compressed, because a plain host may not compress it. */
async function loadGameModule() {
  const response = await fetch(new URL("castle.bin", import.meta.url));
  if (!response.ok) throw new Error(`the host answered with status ${response.status}`);
  let loadedBytes = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      loadedBytes += chunk.length;
      showProgress(loadedBytes / document.body.dataset.gameBytes);
      output.enqueue(chunk);
    },
  });
  const bytes = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

async function start() {
  const maxSide = maxPictureSide();
  if (maxSide === 0) return showFailure(NO_WEBGL2);
  const frame = document.getElementById("frame");
  frame.style.maxWidth = frame.style.maxHeight = `${Math.floor(maxSide / devicePixelRatio)}px`;
  // When Chromium emulates a phone, it reports a wrong size here, and taps would land in the wrong place.
  // Without this property, the engine works the size out as it does in Safari.
  if (isTouchScreen()) delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

  const module = await loadGameModule();
  setGameModule(module);
  await findLocksOfOtherTabs();
  filterBrowserActions();
  listenForPaste();
  listenForFirstInput();
  // A panic in Rust arrives as this kind of error. A phone may take the graphics from a hidden page.
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && showFailure(STOPPED));
  document.getElementById("game").addEventListener("webglcontextlost", () => showFailure(STOPPED));
  await init({ module_or_path: module });
  // This fails where storage is forbidden. The game then needs the network at every start.
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    console.info(`The game will not start offline: ${error.message}`);
  }
}

start().catch((error) => showFailure(`The game could not be loaded: ${error.message}.`));
