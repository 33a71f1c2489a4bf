// The screen that covers the game while it loads, and after it has failed.

const part = (selector) => document.querySelector(`#status ${selector}`);
let hasFailed = false;

/** Shows how much of the game has arrived, from 0 to 1. */
export function showProgress(fraction) {
  part("progress").value = fraction;
  if (fraction >= 1) part("p").textContent = "Starting…";
}

export function hideLoadingScreen() {
  if (hasFailed) return;
  document.getElementById("status").hidden = true;
  document.getElementById("game").focus();
}

export function showFailure(message) {
  hasFailed = true;
  document.getElementById("status").hidden = false;
  part("progress").hidden = true;
  part("p").textContent = message;
  part("button").hidden = false;
  part("button").onclick = () => location.reload();
}
