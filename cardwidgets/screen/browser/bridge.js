// The widget that does what a canvas cannot. bridge.py puts the other scripts before this one.

function element(parent, tag, className = "", attributes = {}) {
  const child = parent.appendChild(document.createElement(tag));
  child.className = className;
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  return child;
}

// The cards come first. A hidden tab paints nothing, so there it does not wait.
function afterPainting(job) {
  if (document.hidden) job();
  else requestAnimationFrame(() => setTimeout(job));
}

function initialize(model, canvases) {
  guardInput();
  const showFilm = projector(model, canvases);
  let kept;
  model.on("change:state", () => {
    const game = model.get("state").save;
    if (game && kept !== (kept = JSON.stringify(game))) afterPainting(() => keepGame(game));
  });
  model.on("msg:custom", (message) => {
    if ("film" in message) showFilm(message.film);
    if (message.tones?.length) afterPainting(() => playTones(message.tones));
    if (message.forget) afterPainting(() => keepGame({ id: message.forget }));
    if (message.settings) keepSettings(message.settings);
    if (message.deck) keepDeck(message.deck, message.room);
    if (message.result) countResult(message.result);
    if (message.recall) afterPainting(() => model.send({ stored: everythingStored() }));
  });
}

function render({ model, el }, canvases) {
  el.classList.add("cw-bridge");
  const page = element(el, "div", "cw-page");
  const error = element(el, "pre", "cw-error", { role: "alert" });
  const notice = element(el, "div", "cw-stopped", { role: "alert" });
  const spoken = element(el, "div", "cw-spoken", { role: "status", "aria-live": "polite" });
  const screen = watchScreen(canvases, (message) => model.send(message));
  const endings = [screen.stop];
  let root;
  listenToPage(page, model);

  const update = () => {
    const state = model.get("state");
    el.dataset.cwGame = state.save?.id ?? "";
    for (const [box, text] of [[error, state.error], [spoken, state.spoken]]) {
      if (box.textContent !== (text ?? "")) box.textContent = text ?? "";
    }
    for (const [name, value] of Object.entries(state.style ?? {})) root?.style.setProperty(`--cw-${name}`, value);

    const sheet = page.querySelector(".cw-sheet");
    const hadFocus = root?.contains(document.activeElement);
    showNodes(page, model.get("page"));
    const newSheet = page.querySelector(".cw-sheet");
    for (const behind of [...canvases, page.querySelector(".cw-bar")]) behind?.toggleAttribute("inert", Boolean(newSheet));
    if (hadFocus && (newSheet !== sheet || !root.contains(document.activeElement))) giveFocus(root);
    if (hadFocus && sheet && !newSheet) root.scrollIntoView({ block: "nearest" });
  };
  for (const trait of ["state", "page"]) {
    model.on(`change:${trait}`, () => afterPainting(update));
  }
  update();

  // The canvas is a neighbour that may be put on the page later, or again.
  let askedFor = null; // the click or key that the kernel answered by asking for the focus
  const meetCanvas = () => {
    const canvas = canvasOf(el);
    if (!canvas) return;
    if (canvas.closest(ROOT) === root) {
      canvas.setAttribute("role", "application");
      canvas.setAttribute("aria-label", model.get("label"));
      screen.watch(canvas);
    }
    if (askedFor === window.cardwidgetsInput) giveFocus(root);
  };
  const arrivals = new MutationObserver(meetCanvas);
  const placed = new ResizeObserver(() => {
    if (root || !(root = el.closest(ROOT))) return;
    arrivals.observe(root, { childList: true, subtree: true });
    endings.push(watchPulse(root, notice, model));
    if (root.matches(".cw-table")) {
      endings.push(fitHeight(root));
      root.classList.toggle("cw-no-fullscreen", !document.fullscreenEnabled);
      model.send({ stored: { ...everythingStored(), decks: storedDecks() } });
    }
    if (root.matches(".cw-window")) askedFor = window.cardwidgetsInput; // there is nothing else to type in
    update();
    meetCanvas();
  });
  placed.observe(spoken);
  endings.push(() => arrivals.disconnect(), () => placed.disconnect());
  model.on("change:label", meetCanvas);
  model.on("msg:custom", (message) => {
    if (!message.focus || !window.cardwidgetsInput?.path.includes(root)) return;
    askedFor = window.cardwidgetsInput;
    meetCanvas();
  });
  return () => endings.forEach((end) => end());
}

export default () => {
  const canvases = new Set();
  return { initialize: ({ model }) => initialize(model, canvases), render: (view) => render(view, canvases) };
};
