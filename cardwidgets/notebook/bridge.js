// Joins the scripts of screen/browser/ to anywidget and ipycanvas.

import { copyText } from "../screen/browser/copy.js";
import { ROOT, element } from "../screen/browser/dom.js";
import { Link } from "../screen/browser/link.js";
import { drawFirstFrame } from "../screen/browser/motion.js";
import { showStopped, watchPulse } from "../screen/browser/pulse.js";
import { showView } from "../screen/browser/view.js";

// A film comes just before the drawing that it needs, and starts when ipycanvas has done that.
function filmShower(model, link) {
  let backstage, start;
  return async (film) => {
    if (!film) return link.films.stop();
    const [table, hidden] = await Promise.all(film.canvases.map((id) => model.widget_manager.get_model(id)));
    link.films.stop();
    backstage?.off("new-frame", start);
    backstage = hidden;
    start = () => link.films.play(film, table.canvas, hidden.canvas);
    backstage.once("new-frame", start);
    for (const canvas of link.canvases) drawFirstFrame(canvas, table.canvas, film);
  };
}

function linkTo(model) {
  const link = new Link((message, file) => model.send(message, undefined, file ? [file] : []));
  const showFilm = filmShower(model, link);
  const show = () => link.show(model.get("state"), model.get("page"));
  Object.assign(link, { state: model.get("state"), page: model.get("page") });
  model.on("change:state", show);
  model.on("change:page", show);
  model.on("msg:custom", (message) => {
    link.setClock(message.now);
    if ("film" in message) showFilm(message.film);
    link.hear(message);
  });
  return link;
}

// A table takes the height that shows without scrolling, less a short cell's code.
function fitHeight(root, signal) {
  const scroller = root.closest(".jp-WindowedPanel-outer, .jp-LinkedOutputView") ?? document.documentElement;
  const fit = () => {
    const code = root.closest(".jp-Cell")?.querySelector(".jp-Cell-inputWrapper")?.offsetHeight ?? 0;
    const room = Math.min(scroller.clientHeight, innerHeight) - (code < 130 ? code : 0) - 36;
    const tallest = root.clientWidth < 560 ? 1.9 * root.clientWidth : Math.max(600, 0.68 * root.clientWidth);
    if (root.clientWidth) root.style.setProperty("--cw-height", `${Math.round(Math.max(320, Math.min(room, tallest)))}px`);
  };
  const sizes = new ResizeObserver(() => requestAnimationFrame(fit));
  sizes.observe(scroller);
  sizes.observe(root);
  signal.addEventListener("abort", () => sizes.disconnect());
  addEventListener("resize", fit, { signal });
  fit();
}

function watchKernel(root, link, { notice, toast }, signal) {
  const show = (heading) => {
    const alone = !root.closest(".jp-Cell") || root.matches(".cw-window");
    const record = link.state.save?.record;
    const restart = alone ? "Reload the page" : "Run its cell again";
    showStopped(root, notice, heading, record ? `${restart}, and resume your game: this browser has kept it.` : `${restart} to carry on.`);
    const button = (text, onclick) => Object.assign(element(notice, "button"), { textContent: text, onclick });
    const showRecord = () => notice.querySelector("textarea") ?? Object.assign(element(notice, "textarea"), { value: record, readOnly: true });
    if (alone) button("Reload", () => location.reload());
    if (record) button("Copy the game's record", () => copyText(record, toast) || showRecord());
  };
  let wasCut = false;
  const classes = new MutationObserver(() => {
    const cut = root.matches(".jupyter-widgets-disconnected");
    if (cut && !wasCut) show("This table has stopped, because its Python has.");
    if (!cut && wasCut) showStopped(root, notice);
    wasCut = cut;
  });
  classes.observe(root, { attributeFilter: ["class"] });
  signal.addEventListener("abort", () => classes.disconnect());
  link.addEventListener("heard", () => showStopped(root, notice), { signal });
  watchPulse(root, link, signal, () => wasCut || show("This table is not answering. Python is busy, or has stopped."));
}

// A view is made before it is put on the page, so it waits until a speck inside it has a size.
function render(el, link) {
  const ending = new AbortController();
  const speck = element(el, "div", "cw-speck");
  const placed = new ResizeObserver(() => {
    const root = el.closest(ROOT);
    if (!root) return;
    placed.disconnect();
    speck.remove();
    fitHeight(root, ending.signal);
    watchKernel(root, link, showView(root, el, link, ending.signal), ending.signal);
  });
  placed.observe(speck);
  return () => (placed.disconnect(), ending.abort());
}

export default () => {
  let link;
  return {
    initialize({ model }) {
      link = linkTo(model);
    },
    render: ({ el }) => render(el, link),
  };
};
