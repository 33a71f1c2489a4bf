// The page's address and the browser's history.
//
// The history has one entry for each step that the user can go back within the game, so the browser's Back
// button can undo those steps one by one. The state of an entry is its number of steps.

/** How long the game gets to follow the history. After that, the history is made to match the game. */
const GAME_TIMEOUT_MS = 700;
const GAME_TITLE = globalThis.document?.title;

/** The place in the game that the browser should show, or null before the game has one. */
let place = null;
/** The link that was opened: its `#` and code, and the title of the place that it led to. */
let link = null;
/** Whether this file has asked the browser to go back, and is waiting for that. */
let isGoingBack = false;
/** The number of steps of the current entry, or of the one that the browser is going back to. */
let historySteps = globalThis.history?.state ?? 0;
let gameTimer;

export const pageAddress = () => location.origin + location.pathname;

/** Returns the text after the `#`, and remembers it. Returns nothing if there is none. */
export function readLink() {
  link = location.hash.length > 1 ? { hash: location.hash } : null;
  // Some chat programs write a dash or a line break as %XX.
  return link?.hash.slice(1).replace(/%([0-7][0-9a-f])/gi, (_, digits) => String.fromCharCode(`0x${digits}`));
}

export function onNavigation(onBack, onLink) {
  addEventListener("popstate", ({ state }) => {
    const stepsBack = state === null ? 0 : historySteps - state;
    isGoingBack = false;
    historySteps = state ?? historySteps + 1;
    if (state === null) {
      // The user has entered an address, which the browser has added to the history.
      history.replaceState(historySteps, "");
      const code = readLink();
      if (code) onLink(code);
    } else if (stepsBack > 0) {
      for (let step = 0; step < stepsBack; step += 1) onBack();
    } else {
      return updateHistory();
    }
    clearTimeout(gameTimer);
    gameTimer = setTimeout(updateHistory, GAME_TIMEOUT_MS);
  });
}

/** Sets the page's title, and how many times the user can go back within the game. */
export function setPlace(title, backSteps) {
  if (title === place?.title && backSteps === place?.backSteps) return;
  place = { title, backSteps };
  document.title = title;
  if (link) link.title ??= title;
  // A link that has led to no level or pack is damaged.
  if (link?.title === GAME_TITLE) link = null;
  updateHistory();
}

function updateHistory() {
  if (isGoingBack || !place) return;
  if (historySteps > place.backSteps) {
    isGoingBack = true;
    history.go(place.backSteps - historySteps);
    historySteps = place.backSteps;
    return;
  }
  const address = location.pathname + location.search;
  history.replaceState(historySteps, "", address);
  while (historySteps < place.backSteps) history.pushState((historySteps += 1), "", address);
  // The code stays in the address while its level is shown, so that a reload returns to that level.
  const isAtLink = historySteps > 0 && link?.title === place.title;
  if (isAtLink) history.replaceState(historySteps, "", address + link.hash);
}
