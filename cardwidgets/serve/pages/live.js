// The teacher's page for a walkthrough: the step for the projector, or else the class's progress.

import { connect } from "../screen/served.js";
import { act, chip, openStudent, part, showChips, state, watch } from "./board.js";

const board = document.querySelector(".board");
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const CLICKER = /^(Page|Arrow)(Up|Down|Left|Right)$/;
const SMALLEST_WORDS = 60; // per cent

function showStudents(students) {
  const list = part("students");
  // Buttons are changed in place, since a click is lost if its button is replaced under the mouse.
  while (list.children.length > students.length) list.lastChild.remove();
  students.forEach(({ mark, name, label, here, step, wrong }, at) => {
    const button = list.children[at] ?? list.appendChild(make("button"));
    if (!button.firstChild) button.append(make("bdi"), make("small", { className: "step" }), make("progress"), make("small", { className: "wrong" }));
    const [who, place, bar, tries] = button.children;
    if (who.textContent !== label) who.textContent = label;
    place.textContent = `step ${step}`;
    Object.assign(bar, { max: state.subject.steps, value: step });
    tries.textContent = `${wrong} wrong`;
    button.className = here ? "" : "away";
    button.onclick = () => {
      part("remove").onclick = () => act("remove", { mark });
      openStudent(name, { mark });
    };
  });
  list.parentElement.hidden = !students.length;
  part("empty").hidden = Boolean(students.length);
}

function hardStep({ title, missed, tried }) {
  return [make("span", { textContent: title }), make("progress", { max: tried, value: missed }), make("b", { textContent: `${missed} of ${tried}` })];
}

// While the teacher leads, the step takes the place of the names and the large QR code.
function project(on) {
  board.classList.toggle("projecting", on);
  part("names").textContent = on ? "Show the link and names" : "Back to the step";
  if (on) part("projector").querySelector("canvas").focus();
}

// The tab's name outlasts a reload, so that the server can find its screen again.
if (!history.state?.tab) history.replaceState({ tab: crypto.getRandomValues(new Uint32Array(2)).join("_") }, "");
const address = new URL(`socket/${history.state.tab}`, location.href);
address.protocol = address.protocol.replace("http", "ws");
board.dataset.projected = "";
const link = connect(part("projector"), address.href, {
  onClose() {
    history.replaceState(null, ""); // after New lesson, or when a copy of this tab took its name
    setTimeout(() => location.reload(), 1000);
  },
});

// A clicker cannot scroll, so the words shrink until the step, the bars and the reason all fit.
function fitWords() {
  const body = part("projector").querySelector(".cw-guide-body");
  for (let size = 100; body && size >= SMALLEST_WORDS; size -= 4) {
    body.style.fontSize = `${size}%`;
    if (body.scrollHeight <= body.clientHeight) break;
  }
}
link.addEventListener("change", fitWords);
new ResizeObserver(fitWords).observe(part("projector"));

// A clicker must work wherever the focus is. The canvas sends its own keys, and stops them here.
addEventListener("keydown", (event) => {
  if (!CLICKER.test(event.key) || event.altKey || document.querySelector("dialog[open]") || state.way === "own-pace") return;
  event.preventDefault();
  if (state.way === "led" && !board.matches(".projecting")) project(true);
  else if (!event.repeat) link.sendPress({ key: event.key }, event);
});

part("start-led").onclick = part("to-led").onclick = () => act("led", {});
part("start-own").onclick = part("to-own").onclick = () => act("own-pace", {});
part("names").onclick = () => project(!board.matches(".projecting"));
part("tries").onchange = ({ target }) => board.classList.toggle("with-tries", target.checked);
part("tries").checked = false; // this page may be on the projector

watch({
  subject: ({ title, steps }) => (part("subject").textContent = `${title}: ${steps} ${steps === 1 ? "step" : "steps"}`),
  way(way) {
    board.dataset.way = way;
    project(way === "led");
  },
  students: showStudents,
  hard(steps) {
    part("hard").replaceChildren(...steps.flatMap(hardStep));
    part("hardest").hidden = !steps.length;
  },
  removed: (removals) =>
    showChips("removed", removals.map(({ id, name }) => chip(name, "Put back", () => act("put-back", { id }), "away"))),
}, 500);
