// The panel beside a walkthrough's table. Its HTML comes from guide.py, already escaped.

import { giveFocus, lastPress } from "./input.js";

const SKELETON = `
  <div class="cw-guide-top">
    <span data-part="place"></span>
    <button data-part="projector" title="Fill the screen (F)">Projector</button>
  </div>
  <div class="cw-progress" data-part="progress" role="group" aria-label="Steps"></div>
  <div class="cw-guide-body" data-part="body">
    <div aria-live="polite">
      <div class="cw-title" data-part="title" role="heading" aria-level="3"></div>
      <div class="cw-words" data-part="words"></div>
      <div class="cw-task" data-part="task"></div>
    </div>
    <div class="cw-choices" data-part="choices" role="group" aria-label="Answers"></div>
    <div class="cw-bars" data-part="bars" role="list" aria-label="The class's answers"></div>
    <div class="cw-feedback" data-part="feedback" aria-live="polite"></div>
  </div>
  <div class="cw-note" data-part="note" role="status"></div>
  <div class="cw-guide-buttons">
    <button data-part="back" title="Left arrow, or Page Up">Back</button>
    <button data-part="show" title="Right arrow, Page Down, or S">Show me</button>
    <button data-part="next" title="N">Next</button>
    <button data-part="play" title="A new deal, by these rules"></button>
  </div>
  <div class="cw-blank" data-part="blank" hidden>Press any key to go on</div>`;

// Buttons are kept between updates, so that one does not vanish under a click or the focus.
function buttonsIn(box, count, onClick) {
  while (box.children.length > count) box.lastChild.remove();
  while (box.children.length < count) {
    const index = box.children.length;
    box.appendChild(document.createElement("button")).onclick = () => onClick(index);
  }
  return [...box.children];
}

function showProgress(box, page, go) {
  if (page.titles.length) {
    buttonsIn(box, page.count, go).forEach((button, index) => {
      button.title = button.ariaLabel = `Step ${index + 1}. ${page.titles[index]}`;
      button.ariaCurrent = index === page.index ? "step" : null;
      button.className = page.finished.includes(index) ? "cw-finished" : "";
      button.tabIndex = -1;
    });
    return;
  }
  const slider = box.firstChild ?? box.appendChild(document.createElement("input"));
  Object.assign(slider, { type: "range", max: page.count - 1, ariaLabel: "Step" });
  slider.value = page.index;
  slider.onchange = () => go(Number(slider.value));
  slider.onpointerup = () => box.closest(".cw-walk").querySelector("canvas").focus();
}

// Returns a function that shows a page of the guide, or with none takes the guide away.
export function makeGuide(root, el, link, signal) {
  let update;
  return (page) => {
    if (page) (update ??= buildGuide(root, el, link, signal))(page);
    else if (el.contains(document.activeElement)) giveFocus(root);
    el.hidden = !page;
  };
}

function buildGuide(root, el, link, signal) {
  const send = (guide) => link.sendPress({ guide }, lastPress);
  el.innerHTML = SKELETON;
  const parts = [...el.querySelectorAll("[data-part]")];
  const part = Object.fromEntries(parts.map((node) => [node.dataset.part, node]));

  // A room's page has more to project than the table.
  const projected = root.closest("[data-projected]") ?? root;
  const project = () => (document.fullscreenElement ? document.exitFullscreen() : projected.requestFullscreen());
  part.projector.onclick = project;
  part.projector.hidden = !document.fullscreenEnabled;
  part.back.onclick = () => send({ turn: -1 });
  part.next.onclick = () => send({ turn: 1 });
  part.show.onclick = () => send({ show: true });
  // It takes the place of Next, so one press of Next too many must not start the game.
  part.play.onclick = ({ detail }) => detail < 2 && send({ play: true });

  const listen = (type, handler) => window.addEventListener(type, handler, { capture: true, signal });
  listen("keydown", (event) => {
    if (el.hidden || !root.contains(event.target) || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const key = event.key.toLowerCase();
    // A clicker's blank-screen button sends B or a full stop. The key that ends it does no more.
    if (!part.blank.hidden || key === "b" || key === ".") {
      if (!event.repeat) part.blank.hidden = !part.blank.hidden;
    } else if (key === "f" || key === "f5") {
      project();
    } else {
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  part.blank.onclick = () => (part.blank.hidden = true);
  listen("fullscreenchange", () => {
    part.projector.textContent = document.fullscreenElement === projected ? "Leave projector" : "Projector";
  });

  const shown = {};
  return (page) => {
    if (shown.page === (shown.page = JSON.stringify(page))) return;
    part.place.textContent = `${page.subject} · step ${page.index + 1} of ${page.count}`;
    showProgress(part.progress, page, (index) => send({ go: index }));
    for (const name of ["title", "words", "task", "bars", "feedback", "note"]) {
      if (shown[name] !== page[name]) part[name].innerHTML = (shown[name] = page[name]) ?? "";
    }
    buttonsIn(part.choices, page.choices.length, (answer) => send({ answer })).forEach((button, index) => {
      button.innerHTML = page.choices[index].words;
      button.className = page.choices[index].mark && `cw-${page.choices[index].mark}`;
      button.title = index < 9 ? `Key ${index + 1}` : "";
      button.ariaDisabled = !page.asking;
    });
    part.feedback.dataset.tone = page.tone;
    el.classList.toggle("cw-led", Boolean(page.led));
    el.classList.toggle("cw-done", page.done);
    for (const name of ["back", "show", "next", "play"]) {
      const { words, works, ready } = page.buttons[name] ?? {};
      // Not `disabled`: that button would take no click, and the keyboard would leave the table.
      Object.assign(part[name], { textContent: words, hidden: !words, ariaDisabled: !works, className: ready ? "cw-ready" : "" });
    }
    part.body.scrollTop = page.feedback ? part.body.scrollHeight : 0;
  };
}
