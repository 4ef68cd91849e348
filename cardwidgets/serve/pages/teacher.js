// The teacher's page when each student plays alone: the ranking, and who is still playing.

import { act, chip, openStudent, part, showChips, state, watch } from "./board.js";

let chosen; // the row, or the student, that the dialog is about

const SHOW = {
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
  file: (name) => (part("file").textContent = `Hand-ins are saved in ${name}. Press a name to review, rename or remove it.`),
  helps: (allowed) => (part("helps").checked = allowed),
};

function open(row) {
  chosen = row.line ? { line: row.line, name: row.name } : { mark: row.mark };
  part("review").hidden = !row.line;
  part("review").onclick = () => review(row);
  openStudent(row.name, chosen);
}

const review = (row) => location.assign(`review?line=${row.number}`);

part("remove").onclick = () => act("remove", chosen);
part("best").onclick = () => review(state.ranking.rows[0]);
part("helps").onchange = ({ target }) => {
  state.helps = target.checked;
  act("helps", { allowed: target.checked });
};
watch(SHOW);
