// Copying and pasting. Where the browser does not let the page use the clipboard, a small box asks the user.

import { isMac } from "./input.js";

/** How long pasted text waits for the game to take it. Later, the clipboard may hold something else. */
const PASTE_LIFETIME_MS = 2000;

let pasted = null;

/**
 * A page gets the clipboard's text only after the key for pasting, but the game acts on a key at once. So the
 * key is kept from the game, and is sent again when the text is there.
 */
export function listenForPaste() {
  const canvas = document.getElementById("game");
  const isPasteKey = (event) =>
    (isMac() ? event.metaKey : event.ctrlKey) && !event.altKey && event.keyCode === "V".charCodeAt(0);
  const keepFromGame = (event) => event.isTrusted && isPasteKey(event) && event.stopPropagation();
  addEventListener("keydown", keepFromGame, { capture: true });
  addEventListener("paste", (event) => {
    if (document.activeElement !== canvas) return;
    pasted = { text: event.clipboardData.getData("text"), time: performance.now() };
    const key = { key: "v", code: "KeyV", ctrlKey: !isMac(), metaKey: isMac() };
    for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, key));
  });
}

/** Returns the text that the key for pasting has just brought, if it has. */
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
  // Nothing may stop the page in the middle of a frame, as the box would.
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
