// Which keys, clicks and touches reach a canvas, and where the focus goes.

const ROOT = ".cw-surface";
const canvasOf = (node) => node?.closest?.(ROOT)?.querySelector("canvas");
const onCanvas = (event) => event.target.matches?.(`${ROOT} canvas`);

// An open sheet has the keyboard. Otherwise the canvas has.
function giveFocus(root) {
  const sheet = root?.querySelector(".cw-sheet");
  if (sheet?.contains(document.activeElement)) return;
  const first = sheet && (sheet.querySelector("[data-first]") ?? sheet);
  (first ?? canvasOf(root))?.focus({ preventScroll: true });
}

// ipycanvas swallows every key, touch and turn of the wheel, and sends every mouse move to the
// kernel. These listeners run first, once for the whole page.
function guardInput() {
  if (window.cardwidgetsGuarded) return;
  window.cardwidgetsGuarded = true;
  const listen = (type, handler) => window.addEventListener(type, handler, true);

  // An unclaimed touch scrolls the page, and a tap then arrives as a mousedown.
  for (const type of ["mousemove", "mouseout", "wheel", "touchstart", "touchmove", "touchend", "touchcancel"]) {
    listen(type, (event) => onCanvas(event) && !event.buttons && event.stopPropagation());
  }
  listen("mouseup", (event) => {
    if (onCanvas(event) && !event.target.closest(".cw-held")) event.stopPropagation();
  });
  listen("mousedown", guardClick);
  listen("keydown", guardKey);
  listen("click", (event) => {
    if (isDoubled && event.detail && event.target.closest?.(".cw-sheet button")) event.stopPropagation();
    const typing = event.target.closest?.("input, textarea, select, label, summary, a");
    const selecting = !event.target.closest?.("button") && String(getSelection());
    if (!typing && !selecting) giveFocus(event.target.closest?.(ROOT));
  });
  listen("pointerdown", noteInput);
}

function noteInput(event) {
  window.cardwidgetsInput = { path: event.composedPath() };
}

// The second half of a double click is dropped. A phone also counts quick taps on neighbouring
// cards as one double tap, so the two must be in the same place.
let lastClick = { clientX: 0, clientY: 0 };
let isDoubled = false;

function guardClick(event) {
  const samePlace = Math.hypot(event.clientX - lastClick.clientX, event.clientY - lastClick.clientY) < 12;
  lastClick = event;
  isDoubled = event.detail > 1 && samePlace;
  if (!onCanvas(event)) return;
  if (event.button !== 0 || (isDoubled && !event.target.closest(".cw-held"))) event.stopPropagation();
}

// A letter of another alphabet counts as the Latin one on the same key. The top row gives
// digits, even where it needs Shift for them.
function latinKey({ key, code }) {
  if (/^Digit\d$/.test(code)) return code.at(-1);
  return /^Key[A-Z]$/.test(code) && /^[^\x00-\x7f]+$/.test(key) ? code.at(-1).toLowerCase() : key;
}

function resend(event, target, changes = {}) {
  event.stopPropagation();
  event.preventDefault();
  const { key, code, keyCode, ctrlKey, metaKey, shiftKey } = event;
  const same = { key, code, keyCode, ctrlKey, metaKey, shiftKey, bubbles: true, cancelable: true };
  target.dispatchEvent(new KeyboardEvent("keydown", { ...same, ...changes }));
}

function guardKey(event) {
  noteInput(event);
  const root = event.target.closest?.(ROOT);
  if (!root) return;
  event.target.dataset.lmSuppressShortcuts = "true"; // or D, D on a button deletes the cell

  const key = latinKey(event);
  const command = event.ctrlKey || event.metaKey;
  const cell = root.closest(".jp-Cell");
  // The notebook's two keys that people expect to work anywhere.
  if (cell && event.shiftKey && key === "Enter") {
    cell.focus({ preventScroll: true });
    resend(event, cell);
  } else if (cell && command && key === "s") {
    resend(event, cell, { key, keyCode: 83 });
  } else if (onCanvas(event)) {
    const forPage = /^(Tab|Home|End|F\d+|Shift|Control|Alt|Meta)$/.test(key);
    const paging = key.startsWith("Page") && !root.matches(".cw-slides");
    const held = event.repeat && !key.startsWith("Arrow");
    if (held) event.preventDefault();
    if (command || event.altKey || forPage || paging || held) event.stopPropagation();
    else if (key !== event.key) resend(event, event.target, { key });
  }
}
