"""The Hand in sheet. It asks the name once, and then goes straight to the line."""

from cardwidgets.engine.seating import Seating
from cardwidgets.engine.words import say
from cardwidgets.table.sitting import LONGEST_NAME
from cardwidgets.table.table import Table

from ..arguments import names_from
from ..page import Action, Element, Form, button, drop_down, labelled, tag, text_box
from .sheets import Owner, copy_box, copy_button, notice, problem, sheet


def line_for(table: Table, name: str, mark: str, seat: int | None = None) -> str:
    [name] = names_from([name])
    if not name:
        raise ValueError('A hand-in needs a name, as in table.hand_in("Student 1").')
    table.seating.mark = mark
    return table.hand_in(name, seat)


def _own_name(seating: Seating) -> str:
    """The name that the only person at the table gave, if they gave one."""
    if len(seating.people) != 1:
        return ""
    name = seating.names[seating.people[0]]
    return "" if name == say(("you",)) else name


class HandIn:
    def __init__(self, owner: Owner) -> None:
        self._owner = owner
        self._name = ""  # once it has been given at this table
        self._line = self._problem = ""

    def open(self, table: Table) -> None:
        self._line = self._problem = ""
        if self._name and len(table.seating.people) == 1:
            self._hand_in(table, None)
        self._owner.open_sheet(lambda: self._done() if self._line else self._ask(table))

    def _ask(self, table: Table) -> Element:
        owner, seating = self._owner, table.seating
        send = Action("Hand in", lambda form: self._read(table, form))
        known = self._name or _own_name(seating) or owner.memory.settings.text("hand-in-name")
        body = [
            labelled("Your name", text_box("name", known, maxlength=LONGEST_NAME, data_first=True))
        ]
        if len(seating.people) > 1:
            seats = [("", "Choose"), *[(str(at), seating.names[at]) for at in seating.people]]
            label = "Which player were you?"
            body.append(labelled(label, drop_down("seat", seats, "", None, label)))
        foot = [button("Cancel", owner.close_sheet), button("Hand in", send, "main")]
        return sheet("Hand in", [*body, problem(self._problem)], foot, owner.close_sheet, send)

    def _read(self, table: Table, form: Form) -> None:
        people = table.seating.people
        seat = next((at for at in people if str(at) == form["seat"]), None)
        [name] = names_from([form["name"]])
        if not name:
            self._problem = "Type your name first."
        elif seat is None and len(people) > 1:
            self._problem = "Say which player you were."
        else:
            self._name, self._problem = name, ""
            self._owner.memory.remember({"hand-in-name": name})
            self._hand_in(table, seat)

    def _hand_in(self, table: Table, seat: int | None) -> None:
        self._line = line_for(table, self._name, self._owner.memory.mark, seat)

    def _done(self) -> Element:
        advice = tag("p", "Copy this line, and paste it where your teacher asked.")
        body = [advice, copy_box(self._line, "Your hand-in", 4)]
        buttons = button("Change the name", self._ask_again), copy_button("Copy", self._line)
        return notice(self._owner, f"Hand in, as {self._name}", body, *buttons)

    def _ask_again(self) -> None:
        self._line = self._problem = ""
