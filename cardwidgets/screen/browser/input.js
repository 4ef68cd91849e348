// Which keys, clicks and touches count as presses, and where the focus goes.

import { ROOT, canvasOf } from "./dom.js";

const DOUBLE_MS = 500;
const SAME_PLACE = 14; // pixels
const onCanvas = (event) => event.target.matches?.(`${ROOT} > canvas`);

// An open sheet has the keyboard. Otherwise the canvas has.
export function giveFocus(root) {
  const sheet = root?.querySelector(".cw-sheet");
  if (sheet?.contains(document.activeElement)) return;
  const first = sheet && (sheet.querySelector("[data-first]") ?? sheet);
  (first ?? canvasOf(root))?.focus({ preventScroll: true });
}

// The latest click or key. It is `again` if it repeats the one before: the same key, or the same place.
export let lastPress = { timeStamp: -Infinity };
let dropping = false; // the rest of a click whose start was dropped

// Returns whether it is the second half of a double press that opened a sheet or was on its button.
// The browser drops those by itself, since they could copy, choose or type without asking Python.
function notePress(event, acts) {
  const { timeStamp, key, clientX: x, clientY: y } = event;
  const before = lastPress;
  const again = key ? key === before.key : Math.hypot(x - before.x, y - before.y) < SAME_PLACE;
  const onSheet = Boolean(event.target.closest?.(".cw-shade, .cw-offer"));
  const soon = timeStamp - before.timeStamp < DOUBLE_MS;
  if (again && soon && before.acts && (onSheet || before.onSheet)) return true;
  lastPress = { timeStamp, key, x, y, again, onSheet, acts };
  return false;
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// These listeners run first, once for the whole page.
let guarded = false;

export function guardInput() {
  if (guarded) return;
  guarded = true;
  const listen = (type, handler) => window.addEventListener(type, handler, true);

  // ipycanvas would swallow these, and send each to the kernel. An unclaimed touch scrolls the
  // page, and a tap then arrives as a mousedown.
  for (const type of ["mousemove", "wheel", "touchstart", "touchmove", "touchend", "touchcancel"]) {
    listen(type, (event) => onCanvas(event) && event.stopPropagation());
  }
  listen("mousedown", (event) => {
    const root = event.target.closest?.(ROOT);
    dropping = root && notePress(event, event.target.matches("canvas, button, summary, summary *, .cw-shade"));
    if (dropping) drop(event);
  });
  listen("click", (event) => {
    if (dropping && event.detail) return drop(event);
    const typing = event.target.closest?.("input, textarea, select, label, summary, a");
    const selecting = !event.target.closest?.("button") && String(getSelection());
    if (!typing && !selecting) giveFocus(event.target.closest?.(ROOT));
  });
  listen("keydown", guardKey);
  // JupyterLab would cancel the new line that Enter types in a text box.
  listen("beforeinput", (event) => event.target.closest?.(ROOT) && event.stopPropagation());
}

// A letter of another alphabet counts as the Latin one on the same key. The top row gives
// digits, even where it needs Shift for them.
function latinKey({ key, code }) {
  if (/^Digit\d$/.test(code)) return code.at(-1);
  return /^Key[A-Z]$/.test(code) && /^[^\x00-\x7f]+$/.test(key) ? code.at(-1).toLowerCase() : key;
}

function resend(event, target, changes = {}) {
  drop(event);
  const { key, code, keyCode, ctrlKey, metaKey, shiftKey } = event;
  const same = { key, code, keyCode, ctrlKey, metaKey, shiftKey, bubbles: true, cancelable: true };
  target.dispatchEvent(new KeyboardEvent("keydown", { ...same, ...changes }));
}

function guardKey(event) {
  const { target } = event;
  const root = target.closest?.(ROOT);
  if (!root) return;
  target.dataset.lmSuppressShortcuts = "true"; // or in JupyterLab, D, D on a button deletes the cell

  const key = latinKey(event);
  const cell = root.closest(".jp-Cell");
  const typing = target.matches("textarea:not([data-enter]), select, summary");
  const acts = (key === "Enter" && !typing) || (key === " " && target.matches("button, canvas"));
  // The notebook's two keys that people expect to work anywhere.
  if (cell && event.shiftKey && key === "Enter") {
    cell.focus({ preventScroll: true });
    resend(event, cell);
  } else if (cell && (event.ctrlKey || event.metaKey) && key === "s") {
    resend(event, cell, { key, keyCode: 83 });
  } else if (notePress(event, acts)) {
    drop(event);
  }
}

// Sends the presses on this root's canvas. None reaches ipycanvas, which would not say when it began.
export function sendPresses(root, link, signal) {
  const held = () => root.matches(".cw-held");
  const listen = (type, handler) => {
    const ours = (event) => {
      if (!onCanvas(event)) return;
      event.stopPropagation();
      handler(event);
    };
    root.addEventListener(type, ours, { capture: true, signal });
  };
  listen("mousedown", ({ target, button, detail, clientX, clientY }) => {
    target.focus({ preventScroll: true });
    // A phone also counts quick taps on neighbouring cards as a double tap, so the place matters.
    if (button !== 0 || (detail > 1 && lastPress.again && !held())) return;
    const { x, y, width, height } = target.getBoundingClientRect();
    link.sendPress({ click: [(clientX - x) / width, (clientY - y) / height] }, lastPress);
  });
  // A button that is let go outside the canvas sends nothing, so leaving the canvas lets go.
  listen("mouseup", () => held() && link.send({ release: true }));
  listen("mouseout", ({ buttons }) => buttons && held() && link.send({ release: true }));
  listen("keydown", (event) => {
    const key = latinKey(event);
    const command = event.ctrlKey || event.metaKey || event.altKey;
    const forPage = /^(Tab|Home|End|F\d+|Shift|Control|Alt|Meta)$/.test(key);
    if (command || forPage || (key.startsWith("Page") && !root.matches(".cw-slides"))) return;
    event.preventDefault();
    if (!event.repeat || key.startsWith("Arrow")) link.sendPress({ key }, lastPress);
  });
}
