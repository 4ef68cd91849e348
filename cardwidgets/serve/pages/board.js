// What every teacher's page has. It asks the room for its state every second. Names are set as text.

export const part = (id) => document.getElementById(id);
export const state = {};

export function chip(words, detail, action, kind = "") {
  const button = Object.assign(document.createElement("button"), { onclick: action, className: kind });
  const name = Object.assign(document.createElement("bdi"), { textContent: words });
  button.append(name, " ", Object.assign(document.createElement("small"), { textContent: detail }));
  return button;
}

export function showChips(id, chips) {
  part(id).replaceChildren(...chips);
  part(id).parentElement.hidden = !chips.length;
}

// Each of these runs only when its part of the state has changed.
const SHOW = {
  invitation({ link, code }) {
    part("code").src = code;
    part("link").href = link;
    // On a narrow column the link breaks before its port or its secret, and nowhere else.
    const pieces = link.match(/^(.*)(:\d+\/)(.*)$/).slice(1);
    part("link").replaceChildren(...pieces.flatMap((piece) => [piece, document.createElement("wbr")]));
  },
  count: (words) => (part("count").textContent = words),
  problem: (words) => (part("problem").textContent = words),
};

function show(news) {
  for (const [key, value] of Object.entries(news)) {
    if (JSON.stringify(value) !== JSON.stringify(state[key])) SHOW[key](value);
    state[key] = value;
  }
}

async function look() {
  try {
    show(await (await fetch("state")).json());
  } catch {
    show({ count: "The room is closed." });
  }
}

export async function act(action, details) {
  const dialog = document.querySelector("dialog[open]");
  let problem = "The room is closed, so nothing has changed.";
  try {
    const reply = await fetch(`do/${action}`, { method: "POST", body: new URLSearchParams(details) });
    ({ problem } = await reply.json());
  } catch {
    // The server has stopped.
  }
  if (problem) (dialog?.querySelector(".problem") ?? part("problem")).textContent = problem;
  else dialog?.close();
  await look();
}

export function showDialog(dialog) {
  dialog.querySelector(".problem").textContent = "";
  dialog.showModal();
}

// `who` is sent with a new name, to say whose it is.
export function openStudent(name, who) {
  part("student-name").textContent = part("student").querySelector("input").value = name;
  part("student").querySelector("form").onsubmit = (event) => {
    event.preventDefault();
    act("rename", { ...who, name: event.target.elements.name.value });
  };
  showDialog(part("student"));
}

// `parts` has a function for each key that the page's own kind of lesson adds to the state.
export async function watch(parts, everyMs = 1000) {
  Object.assign(SHOW, parts);
  for (;;) {
    await look();
    await new Promise((resolve) => setTimeout(resolve, everyMs));
  }
}

part("new").onclick = () => {
  const { link } = state.invitation; // so that a second press cannot end the next lesson too
  part("start").onclick = () => act("new", { link });
  showDialog(part("starting"));
};
// The second half of a double click must not press whatever the first half has put under it.
function ignoreSecondClick(event) {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
addEventListener("click", ignoreSecondClick, true);
for (const button of document.querySelectorAll("[data-close]")) button.onclick = () => button.closest("dialog").close();
