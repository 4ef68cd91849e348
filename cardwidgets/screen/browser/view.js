// Everything on the page round a canvas: its buttons and sheets, a guide, errors and spoken words.

import { listenToControls, showNodes } from "./controls.js";
import { canvasOf, element } from "./dom.js";
import { makeGuide } from "./guide.js";
import { giveFocus, sendPresses } from "./input.js";
import { watchSize } from "./size.js";
import { watchOtherTabs, whatIsStored } from "./storage.js";

// `root` holds the canvas, and `box` is the part of it to fill. Aborting `signal` ends the view.
export function showView(root, box, link, signal) {
  box.classList.add("cw-bridge");
  const guideBox = element(box, "div", "cw-guide");
  const page = element(box, "div", "cw-page");
  const error = element(box, "pre", "cw-error", { role: "alert" });
  const toast = element(box, "div", "cw-toast", { role: "alert" });
  const notice = element(box, "div", "cw-stopped", { role: "alert" });
  const spoken = element(box, "div", "cw-spoken", { role: "status", "aria-live": "polite" });
  const size = watchSize(link, signal);
  const showGuide = makeGuide(root, guideBox, link, signal);
  let storageRequest;
  let focusWanted = root.matches(".cw-window"); // there is nothing else to type in

  // In a notebook, the canvas is a neighbour that may be put on the page later, or again.
  const meetCanvas = () => {
    const canvas = canvasOf(root);
    if (!canvas) return;
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-label", link.state.label ?? "");
    size.watch(canvas);
    if (focusWanted && link.state.label) {
      focusWanted = false;
      giveFocus(root);
    }
  };

  const showPage = () => {
    const sheet = page.querySelector(".cw-sheet");
    const hadFocus = root.contains(document.activeElement);
    showNodes(page, link.page);
    const newSheet = page.querySelector(".cw-sheet");
    for (const behind of [canvasOf(root), page.querySelector(".cw-bar")]) behind?.toggleAttribute("inert", Boolean(newSheet));
    if (hadFocus && (newSheet !== sheet || !root.contains(document.activeElement))) giveFocus(root);
    if (hadFocus && sheet && !newSheet) root.scrollIntoView({ block: "nearest" });
  };

  const update = () => {
    const { state } = link;
    box.dataset.cwGame = state.save?.id ?? "";
    for (const [part, text] of [[error, state.error], [spoken, state.spoken]]) {
      if (part.textContent !== (text ?? "")) part.textContent = text ?? "";
    }
    for (const [name, value] of Object.entries(state.style ?? {})) root.style.setProperty(`--cw-${name}`, value);
    showGuide(state.guide);
    showPage();
    meetCanvas();
    if (state.storage && storageRequest !== state.storage.request) {
      link.send({ stored: whatIsStored(state.storage) });
      storageRequest = state.storage.request;
    }
  };

  const arrivals = new MutationObserver(meetCanvas);
  arrivals.observe(root, { childList: true });
  signal.addEventListener("abort", () => arrivals.disconnect());
  page.classList.toggle("cw-no-fullscreen", !document.fullscreenEnabled);
  listenToControls(page, toast, link);
  watchOtherTabs(() => link.state.storage?.games && link.send({ stored: whatIsStored({ games: true }) }), signal);
  sendPresses(root, link, signal);
  link.addEventListener("change", update, { signal });
  update();
  return { notice, toast, size };
}
