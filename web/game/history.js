// The page's address and the browser's history.
//
// The history has one entry for each step that the user can go back within the game, so the browser's Back
// button can undo those steps one by one. The state of an entry is its number of steps.

/** How long the game gets to follow the history. After that, the history is made to match the game. */
const GAME_TIMEOUT_MS = 1500;

/** The place in the game that the browser should show, or null before the game has one. */
let place = null;
/** The link that was opened: its `#` and code, and the title of the place that it led to. */
let link = null;
/** Whether this file has asked the browser to go back, and is waiting for that. */
let isGoingBack = false;
/** The number of steps of the current entry, or of the one that the browser is going back to. */
let steps = globalThis.history?.state ?? 0;
let gameTimer;

export const pageAddress = () => location.origin + location.pathname;

/** Returns the text after the `#`, and remembers it. Returns nothing if there is none. */
export function takeLink() {
  link = location.hash.length > 1 ? { hash: location.hash } : null;
  // Some chat programs write a dash or a line break as %XX.
  return link?.hash.slice(1).replace(/%([0-7][0-9a-f])/gi, (_, digits) => String.fromCharCode(`0x${digits}`));
}

export function onNavigation(onBack, onLink) {
  addEventListener("popstate", ({ state }) => {
    const stepsBack = steps - state;
    isGoingBack = false;
    steps = state ?? steps + 1;
    if (state === null) {
      // The user has entered an address, which the browser has added to the history.
      history.replaceState(steps, "");
      const code = takeLink();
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
  updateHistory();
}

function updateHistory() {
  if (isGoingBack || !place) return;
  if (steps > place.backSteps) {
    isGoingBack = true;
    history.go(place.backSteps - steps);
    steps = place.backSteps;
    return;
  }
  const address = location.pathname + location.search;
  history.replaceState(steps, "", address);
  while (steps < place.backSteps) history.pushState((steps += 1), "", address);
  // The code stays in the address while its level is shown, so that a reload returns to that level.
  if (steps > 0 && link?.title === place.title) history.replaceState(steps, "", address + link.hash);
}
