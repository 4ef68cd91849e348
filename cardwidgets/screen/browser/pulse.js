// Noticing that Python has gone. A canvas keeps its picture, so a dead table would look alive.

import { element } from "./dom.js";

const QUIET_MS = 1500; // after a press that got no answer, ask whether anyone is there
const PATIENCE_MS = 5000;

export function watchPulse(root, link, signal, onSilence) {
  let timer;
  const heard = () => {
    clearTimeout(timer);
    timer = null;
  };
  const ask = () => {
    timer = setTimeout(onSilence, PATIENCE_MS);
    link.send({ ping: true });
  };
  const expectAnswer = () => (timer ??= setTimeout(ask, QUIET_MS));
  link.addEventListener("heard", heard, { signal });
  for (const type of ["pointerdown", "keydown"]) root.addEventListener(type, expectAnswer, { capture: true, signal });
  document.addEventListener("visibilitychange", expectAnswer, { signal });
  signal.addEventListener("abort", heard);
}

// Greys the table, and says why. With no heading, the table is alive again.
export function showStopped(root, notice, heading, advice) {
  root.toggleAttribute("data-stopped", Boolean(heading));
  if (heading || notice.firstChild) notice.replaceChildren();
  if (!heading) return;
  element(notice, "strong").textContent = heading;
  element(notice, "span").textContent = advice;
}
