// Which keys, clicks and touches reach a canvas, and where the focus goes.

const ROOT = ".cw-surface";
const canvasOf = (node) => node?.closest?.(ROOT)?.querySelector("canvas");
const onCanvas = (event) => event.target.matches?.(`${ROOT} canvas`);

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
  listen("mousedown", (event) => {
    if (!onCanvas(event)) return;
    const doubled = event.detail > 1 && !event.target.closest(".cw-held");
    if (event.button !== 0 || doubled) event.stopPropagation();
  });
  listen("keydown", guardKey);
  listen("click", (event) => {
    const typing = event.target.closest?.("input, textarea, select, label, summary, a");
    const selecting = !event.target.closest?.("button") && String(getSelection());
    if (!typing && !selecting) canvasOf(event.target)?.focus({ preventScroll: true });
  });
  listen("change", (event) => {
    if (event.target.matches?.("select") && !window.cardwidgetsInput?.byKey) {
      canvasOf(event.target)?.focus({ preventScroll: true });
    }
  });
  listen("pointerdown", noteInput);
}

function noteInput(event) {
  window.cardwidgetsInput = { byKey: event.type === "keydown", path: event.composedPath() };
}

function guardKey(event) {
  noteInput(event);
  const root = event.target.closest?.(ROOT);
  if (!root) return;
  event.target.dataset.lmSuppressShortcuts = "true"; // or D, D on a button deletes the cell

  const command = event.ctrlKey || event.metaKey;
  const runsCell = event.shiftKey && event.key === "Enter";
  if (runsCell || (command && event.key === "s")) {
    // The notebook's two keys that people expect to work anywhere.
    const outside = root.closest(".jp-Cell") ?? document.body;
    event.stopPropagation();
    event.preventDefault();
    if (runsCell) outside.focus({ preventScroll: true });
    outside.dispatchEvent(new KeyboardEvent("keydown", event));
  } else if (onCanvas(event)) {
    const forPage = /^(Tab|Home|End|F\d+|Shift|Control|Alt|Meta)$/.test(event.key);
    const paging = event.key.startsWith("Page") && !root.matches(".cw-slides");
    const held = event.repeat && !event.key.startsWith("Arrow");
    if (held) event.preventDefault();
    if (command || event.altKey || forPage || paging || held) event.stopPropagation();
  }
}
