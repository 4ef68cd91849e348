// The teacher's page for shared tables: a card for each table, in a column for each round.

import { act, chip, openStudent, part, showChips, showDialog, state, watch } from "./board.js";

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

// Elements are changed in place, since a click is lost if its button is replaced under the mouse.
function fill(parent, items, tag, show) {
  while (parent.children.length > items.length) parent.lastChild.remove();
  items.forEach((item, at) => show(parent.children[at] ?? parent.appendChild(make(tag)), item, at));
}

function showLine(button, { label, detail = "", kind = "", press }) {
  if (!button.firstChild) button.append(make("bdi"), " ", make("small"));
  if (button.firstChild.textContent !== label) button.firstChild.textContent = label;
  button.lastChild.textContent = detail;
  Object.assign(button, { className: kind, disabled: !press, onclick: press, title: label });
}

function showCard(card, table, _, tables) {
  card.className = `card${table.over ? " over" : ""}${table.stuck ? " stuck" : ""}`;
  const title = { label: table.title, detail: table.progress, kind: "title", press: table.number && (() => openTable(table)) };
  const seats = table.seats.map((seat) => ({ ...seat, press: seat.mark && (() => openSeat(seat, table, tables)) }));
  fill(card, [title, ...seats], "button", showLine);
}

const showCards = (parent, tables) => fill(parent, tables, "div", (card, table, at) => showCard(card, table, at, tables));

function showRound(column, tables, at) {
  if (!column.firstChild) column.append(make("h2", { textContent: `Round ${at + 1}` }), make("div", { className: "cards" }));
  column.className = "round";
  column.style.flexGrow = Math.ceil(tables.length / 2);
  showCards(column.lastChild, tables);
}

function openTable({ number, title, over, stuck }) {
  part("table-title").textContent = title;
  part("project").href = `review?table=${number}`;
  Object.assign(part("finish-one"), { hidden: over, onclick: () => act("finish", { table: number }) });
  Object.assign(part("deal-again"), { hidden: !stuck, onclick: () => act("deal-again", { table: number }) });
  showDialog(part("one-table"));
}

// Each is the words in the list, the deed, and a student at the other table.
function* movesFor(mark, own, tables) {
  for (const table of tables.filter((each) => !each.number)) {
    const people = table.seats.filter((seat) => seat.mark && seat.mark !== mark);
    if (table !== own && people.length < table.seats.length) yield [`To ${table.title}`, "move", people[0].mark];
    for (const other of people) yield [`Swap with ${other.label} (${table.title})`, "swap", other.mark];
  }
  yield ["To a new table", "move", ""];
}

function openSeat({ mark, label, playedFor }, table, tables) {
  const moves = [...movesFor(mark, table, tables)];
  part("move").replaceChildren(new Option("Move…"), ...moves.map(([words]) => new Option(words)));
  part("move").hidden = Boolean(table.number);
  part("move").onchange = ({ target }) => {
    const [, deed, other] = moves[target.selectedIndex - 1] ?? [];
    if (deed) act(deed, { mark, other });
  };
  Object.assign(part("play-for"), {
    hidden: !table.number || table.over,
    textContent: playedFor ? "Give the seat back" : "Let the computer play",
    onclick: () => act(playedFor ? "give-back" : "play-for", { mark }),
  });
  part("remove").onclick = () => act("remove", { mark });
  openStudent(label.replace(` (${mark.slice(0, 4)})`, ""), { mark });
}

part("when-full").onchange = ({ target }) => act("hold", { held: !target.checked });
part("shuffle").onclick = () => act("shuffle", {});
part("start-tables").onclick = () => act("start", {});
part("next").onclick = () => act("next", { round: state.tools.round });
part("finish").onclick = () => {
  const { round } = state.tools;
  part("finish-all").onclick = () => act("finish", { round });
  showDialog(part("finishing"));
};

watch({
  rounds(rounds) {
    const columns = part("rounds").children.length;
    fill(part("rounds"), rounds.filter((tables) => tables.length), "section", showRound);
    if (rounds.length > columns) part("rounds").lastChild?.scrollIntoView({ block: "nearest" });
    part("empty").hidden = Boolean(rounds[0].length);
  },
  friendlies(tables) {
    showCards(part("friendlies"), tables);
    part("friendlies").parentElement.hidden = !tables.length;
  },
  champions: (names) => (part("champions").textContent = names.length ? `${names[1] ? "Champions" : "Champion"}: ${names.join(" and ")}` : ""),
  removed: (removals) =>
    showChips("removed", removals.map(({ id, name }) => chip(name, "Put back", () => act("put-back", { id }), "away"))),
  tools({ round, held, waiting, running, next }) {
    part("when-full").checked = !held;
    part("when-full").parentElement.style.visibility = round > 1 ? "hidden" : "";
    part("shuffle").hidden = waiting < 2;
    part("start-tables").hidden = !waiting;
    part("finish").hidden = !running;
    Object.assign(part("next"), { hidden: !(running || next), disabled: !next });
  },
  file: (name) => (part("file").textContent = `Games are saved in ${name}. Press a table or a name for more.`),
});
