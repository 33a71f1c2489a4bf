// The on-screen keyboard. It types into an invisible field, and each change is passed on to the game.

/** The field begins with these spaces, so that Backspace also works on the text that the game had before. */
const PADDING = " ".repeat(300);
/** The keys of a tablet's keyboard that go straight to the game. */
const GAME_KEYS = /^(Escape|Tab|Home|End|Delete|Arrow.*)$/;

let canvas;
let field;
let hasFocusedGameField = false;
let isTouchInUse = false;
let lastText = PADDING;

/** Calls `onEdit` with the number of characters that were deleted and with the text that was typed. */
export function onTextEdit(onEdit) {
  [canvas, field] = [document.getElementById("game"), document.getElementById("typing")];
  // Keyboards correct whole words, so the texts are compared instead of following single keys.
  field.addEventListener("input", () => {
    const [before, after] = [[...lastText], [...field.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same += 1;
    lastText = field.value;
    onEdit(before.length - same, after.slice(same).join(""));
  });
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") onEdit(0, "\n");
    if (!GAME_KEYS.test(event.key)) return;
    event.preventDefault();
    for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, event));
  });
  // An edit is passed on as if it were at the end of the text, so the caret has to stay there.
  document.addEventListener("selectionchange", () => {
    const end = field.value.length;
    if (document.activeElement === field && field.selectionEnd !== end) field.setSelectionRange(end, end);
  });
  // The game must not notice that the field has the focus, because it would hide its own caret.
  const hideFromGame = (event) => event.relatedTarget === field && event.stopPropagation();
  addEventListener("blur", hideFromGame, { capture: true });
  canvas.addEventListener("pointerdown", (event) => (isTouchInUse = event.pointerType !== "mouse"));
  // A tap takes the focus from the field. Also, iOS opens its keyboard only while it handles a tap.
  canvas.addEventListener("click", () => hasFocusedGameField && openKeyboardOnTouchScreen());
}

function openKeyboardOnTouchScreen() {
  if (!isTouchInUse) return;
  field.hidden = false;
  field.value = lastText = PADDING;
  field.focus();
  field.setSelectionRange(PADDING.length, PADDING.length);
}

/** Says where the game's focused field is. The browser scrolls that place above the keyboard. */
export function showTextField(left, top) {
  const position = { left: `${Math.round(left)}px`, top: `${Math.round(top)}px` };
  const isUnmoved = position.left === field.style.left && position.top === field.style.top;
  if (hasFocusedGameField && isUnmoved) return;
  hasFocusedGameField = true;
  Object.assign(field.style, position);
  // A change of the focus sends events to the game, which is still in its frame.
  queueMicrotask(openKeyboardOnTouchScreen);
}

export function hideTextField() {
  if (!hasFocusedGameField) return;
  hasFocusedGameField = false;
  queueMicrotask(() => {
    canvas.focus();
    field.hidden = true;
  });
}
