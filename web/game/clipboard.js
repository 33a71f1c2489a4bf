// Copying and pasting. Where the browser does not let the page use the clipboard, a small box asks the user.

import { isMac } from "./input.js";

/** How long pasted text waits for the game to take it. Later, the clipboard may hold something else. */
const PASTE_LIFETIME_MS = 2000;

let pasted = null;
let isPasteKeyDown = false;

/**
 * A page gets the clipboard's text only after the key for pasting, but the game acts on a key at once. So the
 * key is kept from the game, and is sent again when the text is there.
 */
export function listenForPaste() {
  const canvas = document.getElementById("game");
  const isPasteKey = (event) =>
    (isMac() ? event.metaKey : event.ctrlKey) && !event.altKey && event.keyCode === "V".charCodeAt(0);
  const keepFromGame = (event) => {
    if (!event.isTrusted) return;
    isPasteKeyDown = event.type === "keydown" && isPasteKey(event);
    if (isPasteKeyDown) event.stopPropagation();
  };
  for (const type of ["keydown", "keyup"]) addEventListener(type, keepFromGame, { capture: true });

  addEventListener("paste", (event) => {
    if (document.activeElement !== canvas) return;
    pasted = { text: event.clipboardData.getData("text"), time: performance.now() };
    const [modifier, held] = isMac() ? ["Meta", { metaKey: true }] : ["Control", { ctrlKey: true }];
    const send = (type, key, code, options) =>
      canvas.dispatchEvent(new KeyboardEvent(type, { key, code, ...options }));
    // After Paste in the browser's menu, no real key is held.
    if (!isPasteKeyDown) send("keydown", modifier, `${modifier}Left`, held);
    send("keydown", "v", "KeyV", held);
    send("keyup", "v", "KeyV", held);
    if (!isPasteKeyDown) send("keyup", modifier, `${modifier}Left`, {});
  });
}

/** Returns the text that was pasted a moment ago, if there is any. */
export function takePastedText() {
  const text = pasted && performance.now() - pasted.time < PASTE_LIFETIME_MS ? pasted.text : undefined;
  pasted = null;
  return text;
}

/** Calls `onText` with the clipboard's text, unless the user cancels. */
export async function askForText(onText) {
  const text = (await navigator.clipboard?.readText().catch(() => null)) ?? prompt("Paste it here:");
  if (text !== null) onText(text);
}

export async function copyText(text) {
  // Wait until the frame has ended, because `prompt` blocks the page.
  await null;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("Copy this:", text);
  }
}

/** Returns false if this page cannot copy pictures. */
export function copyPng(png) {
  if (!navigator.clipboard?.write) return false;
  const item = new ClipboardItem({ "image/png": new Blob([png], { type: "image/png" }) });
  navigator.clipboard.write([item]).catch(() => alert("The browser did not let the page copy the picture."));
  return true;
}
