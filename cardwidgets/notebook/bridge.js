// Sound, speech, the log and kept games. All text is set as text, never as HTML.
// bridge.py puts input.js and pixels.js before this file.

function playTones(tones) {
  const audio = (window.cardwidgetsAudio ??= new AudioContext());
  audio.resume();
  let at = audio.currentTime;
  for (const [hertz, ms] of tones) {
    const end = at + ms / 1000;
    if (hertz) {
      const tone = new OscillatorNode(audio, { type: "square", frequency: hertz });
      const volume = new GainNode(audio, { gain: 0.03 });
      volume.gain.setTargetAtTime(0, end - 0.02, 0.006); // or it ends with a click
      tone.connect(volume).connect(audio.destination);
      tone.start(at);
      tone.stop(end + 0.02);
    }
    at = end;
  }
}

// Unfinished games outlive the kernel in the browser's storage, newest first.
const STORE = "cardwidgets-games-1";

function keptGames() {
  try {
    return JSON.parse(localStorage.getItem(STORE)).filter((game) => game.record);
  } catch {
    return [];
  }
}

function keep(game) {
  const others = keptGames().filter((other) => other.id !== game.id);
  try {
    localStorage.setItem(STORE, JSON.stringify([...(game.record ? [game] : []), ...others].slice(0, 12)));
  } catch {
    // Storage may be forbidden or full. Play goes on without it.
  }
}

function element(parent, tag, className, attributes = {}) {
  const child = parent.appendChild(document.createElement(tag));
  child.className = className;
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  return child;
}

// The offer is made once and stays, or the cards would jump under the pointer in mid-play.
function showOffer(box, offer, model) {
  if (box.dataset.offered === String(Boolean(offer))) return;
  box.dataset.offered = Boolean(offer);
  const showing = [...document.querySelectorAll("[data-cw-game]")].map((el) => el.dataset.cwGame);
  showing.push(model.get("state").save?.id);
  const lost = (game) => game.kernel !== offer.kernel || !showing.includes(game.id);
  const game = offer && keptGames().find((kept) => lost(kept) && (!offer.name || kept.name === offer.name));
  box.replaceChildren();
  if (!game) return;
  element(box, "span", "").textContent = `You have an unfinished game: ${game.summary}.`;
  const button = (words, action) => {
    const made = element(box, "button", "jupyter-button");
    made.textContent = words;
    made.onclick = () => (action(), box.replaceChildren());
  };
  button("Resume it", () => model.send({ resume: game }));
  button("Forget it", () => keep({ id: game.id }));
}

function showLog(log, lines) {
  log.hidden = !lines;
  const shown = [...log.children];
  (lines ?? []).forEach((line, index) => {
    const row = shown[index] ?? element(log, "div", "");
    if (row.textContent !== line) row.textContent = line;
  });
  shown.slice(lines?.length ?? 0).forEach((row) => row.remove());
}

function initialize({ model }) {
  guardInput();
  model.on("change:state", () => model.get("state").save && keep(model.get("state").save));
  model.on("msg:custom", (message) => {
    if (message.tones) playTones(message.tones);
    if (message.copy) navigator.clipboard?.writeText(message.copy).catch(() => {});
    if (message.forget) keep({ id: message.forget });
  });
}

function render({ model, el }, widths) {
  const offer = element(el, "div", "cw-offer");
  const error = element(el, "pre", "cw-error", { role: "alert" });
  const status = element(el, "div", "cw-status", { "aria-hidden": "true" });
  const spoken = element(el, "div", "cw-spoken", { role: "status", "aria-live": "polite" });
  const log = element(el, "div", "cw-log", { "aria-label": "What happened, newest first", role: "group" });
  el.classList.add("cw-bridge");

  const update = () => {
    const state = model.get("state");
    el.dataset.cwGame = state.save?.id ?? "";
    for (const [box, text] of [[error, state.error], [status, state.status], [spoken, state.spoken]]) {
      if (box.textContent !== (text ?? "")) box.textContent = text ?? "";
    }
    showLog(log, state.log);
    showOffer(offer, state.offer, model);
  };
  model.on("change:state", () => requestAnimationFrame(() => setTimeout(update))); // cards first
  update();

  // The canvas is a neighbour that may be put on the page later, or again.
  let askedFor = null; // the click or key that the kernel answered by asking for the focus
  const pixels = watchPixels(widths, (message) => model.send(message));
  const meetCanvas = () => {
    const canvas = canvasOf(el);
    if (!canvas) return;
    if (canvas.closest(ROOT) === el.closest(ROOT)) {
      canvas.setAttribute("role", "application");
      canvas.setAttribute("aria-label", model.get("label"));
      pixels.watch(canvas);
    }
    if (askedFor === window.cardwidgetsInput) canvas.focus({ preventScroll: true });
  };
  const arrivals = new MutationObserver(meetCanvas);
  const placed = new ResizeObserver(() => {
    if (el.closest(ROOT)) arrivals.observe(el.closest(ROOT), { childList: true, subtree: true });
    meetCanvas();
  });
  placed.observe(el);
  model.on("change:label", meetCanvas);
  model.on("msg:custom", (message) => {
    if (!message.focus || !window.cardwidgetsInput?.path.includes(el.closest(ROOT))) return;
    askedFor = window.cardwidgetsInput;
    meetCanvas();
  });
  return () => (arrivals.disconnect(), placed.disconnect(), pixels.stop());
}

export default () => {
  const widths = new Set();
  return { initialize, render: (view) => render(view, widths) };
};
