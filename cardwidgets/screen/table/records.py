"""Games as text: copying one, pasting one, and going back to one that was left."""

from collections.abc import Sequence
from functools import partial

from cardwidgets.engine.playable import Playable
from cardwidgets.engine.records import BadRecord, load
from cardwidgets.engine.register import GAMES
from cardwidgets.engine.words import say
from cardwidgets.table import layout_for, menus
from cardwidgets.table.sitting import LONGEST_NAME, named_seating
from cardwidgets.table.table import Table

from ..arguments import names_from
from ..page import Action, Element, Form, button, drop_down, labelled, pressing, tag, text_box
from .kept import Kept
from .sheets import Owner, copy_box, copy_button, notice, problem, quiet, sheet


def paste_box(label: str, rows: int, enter: Action) -> Element:
    """It starts empty, so that a paste cannot land inside other text."""
    box = tag("textarea", name="record", rows=rows, placeholder="Paste it here", data_enter=enter)
    return labelled(label, box)


def open_record(owner: Owner, text: str) -> str:
    """Returns what is wrong with it, if anything."""
    try:
        game: Playable = load(text)
    except BadRecord as error:
        return str(error)
    if game.seating:
        owner.sit_at(game, game.seating)
    elif game.players == 1:
        owner.sit_at(game, named_seating([None]))
    else:
        owner.open_sheet(WhoSatWhere(owner, game))
    return ""


class RecordSheet:
    def __init__(self, owner: Owner, table: Table) -> None:
        self._owner, self._table, self._problem = owner, table, ""

    def __call__(self) -> Element:
        line, open_it = self._table.kept(), Action("Open it", self._open)
        body = [
            quiet("A record is a whole game in one line. This one also says who sits where."),
            tag("div.cw-line", copy_box(line, "This game"), copy_button("Copy", line)),
        ]
        if not (self._owner.host.locked or self._owner.host.in_room):
            box = paste_box("Paste another, to carry on from it", 2, open_it)
            body += [tag("div.cw-line", box, button("Open it", open_it)), problem(self._problem)]
        return notice(self._owner, "Record", body)

    def _open(self, form: Form) -> None:
        empty = not form["record"].strip()
        self._problem = (
            "Paste a record first." if empty else open_record(self._owner, form["record"])
        )


class WhoSatWhere:
    """A bare record does not say, and a guess could show a hand or praise the loser."""

    def __init__(self, owner: Owner, game: Playable, names: Sequence[str] = ()) -> None:
        """The names are suggested for the seats, starting with the one to move."""
        self._owner, self.game = owner, game
        first = 0 if game.over else game.turn
        self._form = Form({f"name-{(first + at) % game.players}": n for at, n in enumerate(names)})
        self._players = list(dict.fromkeys([None, *menus.opponents(GAMES.box(game.name))]))

    def __call__(self) -> Element:
        sit, owner = Action("Open the game", self._sit), self._owner
        about = quiet("This record does not say. Each seat is shown with its first move.")
        seats = map(self._seat, range(self.game.players))
        foot = [button("Cancel", owner.close_sheet), button(sit.name, sit, "main", data_first=True)]
        return sheet("Who sat where?", [about, *seats], foot, owner.close_sheet, sit)

    def _computers(self) -> list[str | None]:
        chosen = [self._form[f"seat-{seat}"] for seat in range(self.game.players)]
        return [name if name in self._players else None for name in chosen]

    def _seat(self, seat: int) -> Element:
        label, computer = f"Seat {seat + 1}", self._computers()[seat]
        first = next((event for event in self.game.history if event.player == seat), None)
        move = say(layout_for(self.game.name).move_label(first.move)) if first else "no move yet"
        words = [(str(name), say(menus.value_label("opponent", name))) for name in self._players]
        menu = drop_down(f"seat-{seat}", words, str(computer), Action("seat", self._read), label)
        field = f"name-{seat}"
        name = text_box(field, self._form[field], placeholder="Optional", maxlength=LONGEST_NAME)
        beside = None if computer else labelled("Name", name)
        return tag("div.cw-seat", labelled(f"{label}: {move}", menu), beside)

    def _read(self, form: Form) -> None:
        self._form = form

    def _sit(self, form: Form) -> None:
        self._read(form)
        computers = self._computers()
        typed = ["" if who else form[f"name-{seat}"] for seat, who in enumerate(computers)]
        self._owner.sit_at(self.game, named_seating(computers, names_from(typed)))


def offer(owner: Owner, game_name: str) -> Element | None:
    """The latest unfinished game of this kind, unless it has been turned down before."""
    kept = next((kept for kept in owner.unfinished() if kept["name"] == game_name), None)
    setting = "declined:" + game_name
    if not kept or kept["id"] == owner.memory.settings.text(setting):
        return None
    return tag(
        "div.cw-offer",
        tag("span", f"Unfinished: {kept['summary']}"),
        button("Not now", partial(owner.memory.remember, {setting: kept["id"]})),
        button("Resume it", partial(owner.resume, kept), "main"),
        key="offer",
    )


def unfinished_row(owner: Owner, kept: Kept, words: str) -> Element:
    forget = pressing(
        "forget " + kept["id"], partial(owner.open_sheet, partial(_forget, owner, kept))
    )
    resume = pressing("resume " + kept["id"], partial(owner.resume, kept))
    buttons = None if owner.host.in_room else button("Forget", forget), button("Resume", resume)
    return tag("div.cw-line", tag("span", words), *buttons, key=kept["id"])


def unfinished_sheet(owner: Owner) -> Element:
    rows = [unfinished_row(owner, kept, kept["summary"]) for kept in owner.unfinished()]
    return notice(owner, "Unfinished games", rows or [quiet("There are none.")])


def _forget(owner: Owner, kept: Kept) -> Element:
    def forget() -> None:
        owner.memory.forget(kept["id"])
        owner.close_sheet()

    foot = [
        button("Forget it", forget),
        button("Keep it", owner.close_sheet, "main", data_first=True),
    ]
    return sheet("Forget this game?", [tag("p", kept["summary"])], foot, owner.close_sheet)
