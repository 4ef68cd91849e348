// The teacher's page. It asks the room for its state every second. Names are set as text.

const part = (id) => document.getElementById(id);
let state = {};
let chosen; // the row, or the student, that the dialog is about

function chip(words, detail, action, kind = "") {
  const button = Object.assign(document.createElement("button"), { onclick: action, className: kind });
  const name = Object.assign(document.createElement("bdi"), { textContent: words });
  button.append(name, " ", Object.assign(document.createElement("small"), { textContent: detail }));
  return button;
}

function showChips(id, chips) {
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
  ranking({ tables, rows }) {
    part("tables").innerHTML = tables; // class_results has escaped the names
    for (const line of part("tables").querySelectorAll("tr[data-line]")) {
      const row = rows.find((each) => String(each.number) === line.dataset.line);
      const button = document.createElement("button"); // so that a keyboard can reach the row
      button.append(...line.cells[1].childNodes);
      line.cells[1].append(button);
      line.onclick = () => open(row);
    }
    part("empty").hidden = Boolean(tables);
    part("best").disabled = !rows.length;
  },
  playing: (students) =>
    showChips("playing", students.map((each) => chip(each.label, each.progress, () => open(each), each.here ? "" : "away"))),
  removed: (removals) =>
    showChips("removed", removals.map(({ id, name }) => chip(name, "Put back", () => act("put-back", { id }), "away"))),
  count: (words) => (part("count").textContent = words),
  problem: (words) => (part("problem").textContent = words),
  file: (name) => (part("file").textContent = `Hand-ins are saved in ${name}. Press a name to review, rename or remove it.`),
  helps: (allowed) => (part("helps").checked = allowed),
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

async function act(action, details) {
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

function showDialog(dialog) {
  dialog.querySelector(".problem").textContent = "";
  dialog.showModal();
}

function open(row) {
  chosen = row.line ? { line: row.line, name: row.name } : { mark: row.mark };
  part("student-name").textContent = part("student").querySelector("input").value = row.name;
  part("review").hidden = !row.line;
  part("review").onclick = () => review(row);
  showDialog(part("student"));
}

const review = (row) => location.assign(`review?line=${row.number}`);

part("student").querySelector("form").onsubmit = (event) => {
  event.preventDefault();
  act("rename", { ...chosen, name: event.target.elements.name.value });
};
part("remove").onclick = () => act("remove", chosen);
part("best").onclick = () => review(state.ranking.rows[0]);
part("helps").onchange = ({ target }) => {
  state.helps = target.checked;
  act("helps", { allowed: target.checked });
};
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

for (;;) {
  await look();
  await new Promise((resolve) => setTimeout(resolve, 1000));
}
