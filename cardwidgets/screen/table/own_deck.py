"""The sheet on which someone makes a deck, from a pasted list or from files, and prints it."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import PurePath

from cardwidgets.classroom.sheets import Sheet as ListText
from cardwidgets.classroom.sheets import read_sheet
from cardwidgets.decks import Deck, register
from cardwidgets.decks.anki import is_from_anki
from cardwidgets.decks.faces import Face, is_picture_name, picture_face
from cardwidgets.decks.lists import check_length
from cardwidgets.decks.model import check_size
from cardwidgets.decks.printing import picture_address, sheet_html
from cardwidgets.decks.reading import among, from_list, from_pictures, title_from
from cardwidgets.engine.playable import Playable

from ..page import (
    Action,
    Child,
    Element,
    Form,
    button,
    drop_down,
    file_box,
    labelled,
    tag,
    text_box,
)
from .deck_sharing import SharingSheet
from .memory import ROOM_FOR_DECKS
from .sheets import Owner, problem, quiet, sheet

LARGEST_UPLOAD = 9_000_000  # Jupyter's server hangs up on a message of over 10 MB
_ACCEPTED = ".csv,.tsv,.txt,.xlsx,image/jpeg,image/png,image/gif,image/webp"
_PREVIEWED = 30
_OMISSIONS_SHOWN = 3  # any more are folded away
_MOST_OMISSIONS = 1000
_EXAMPLE = "cat, kkapa\ndog, mbwa\n7 × 8, 56"


def _with_commas(rows: Iterable[Iterable[str]]) -> str:
    """The Tab key leaves a text box, so nobody could add to a list that had tabs."""

    def spelt(cell: str) -> str:
        return '"' + cell.replace('"', '""') + '"' if set(cell) & set(',;|"') else cell

    return "".join(", ".join(map(spelt, row)) + "\n" for row in rows)


class DeckSheet:
    """It keeps what was typed, so leaving it and coming back loses nothing."""

    def __init__(
        self,
        owner: Owner,
        back: Callable[[Deck | None], object],
        game_with: Callable[[Deck], Playable],
    ) -> None:
        self._owner, self._back, self._game_with = owner, back, game_with
        self.deck: Deck | None = None
        self._text = self._title = self._problem = ""
        self._heading: bool | None = None
        self._captions = False
        self._files_read = 0
        self._file_remarks: list[str] = []
        self._pictures: dict[str, Face] = {}  # by the names of their files
        self._unread: dict[str, str] = {}  # why, by the same names

    def start_from(self, deck: Deck) -> None:
        """Its list shows, ready to be changed."""
        if deck is self.deck:
            return  # the list is still here as it was typed, with any rows that were left out
        self.deck, self._title, self._heading, self._problem = deck, deck.title, False, ""
        names = {face: face.text + ".jpg" * bool(face.picture) for face in deck.faces}
        self._pictures = {name: face for face, name in names.items() if face.picture}
        cells = [names[face] for face in deck.faces]
        self._text = _with_commas(zip(cells[::2], cells[1::2]))

    def __call__(self) -> Element:
        change, leave = Action("change deck", self._read), Action("escape", self._leave)
        words = tag(
            "textarea",
            name="list",
            value=self._text,
            rows=7,
            placeholder=_EXAMPLE,
            spellcheck="false",
            # A file's list gets a new box, and whatever the old box still reports is ignored.
            key=self._files_read,
            data_change=Action(f"change list {self._files_read}", self._read),
            data_live=True,
            data_first=True,
        )
        files = file_box("file", _ACCEPTED, LARGEST_UPLOAD, Action("upload", self._upload))
        making = tag(
            "div.cw-options",
            labelled("Type or paste your list, one pair on each line", words),
            labelled("Or choose a spreadsheet, or some pictures", files),
            tag("div.cw-fields", *self._choices(change)),
        )
        foot = [
            button("Back", Action("Back", self._leave)),
            button("Print", Action("Print", self._print), title="A sheet to cut out"),
            button("Save or share", Action("Save or share", self._share)),
            button("Use this deck", Action("Use this deck", self._use), "main"),
        ]
        return sheet("Your own deck", [making, self._outcome()], foot, leave, kind="deck")

    def _choices(self, change: Action) -> list[Child]:
        title = text_box("title", self._title, placeholder="Optional", maxlength=40)
        choices: list[Child] = [labelled("Its name", title)]
        row = self.deck.first_row if self.deck else None
        if row or (self._text.strip() and not self.deck):
            label, is_heading = "The first row is", row.is_heading if row else self._heading
            options = ("False", "Cards"), ("True", "A heading")
            heading = Action("heading", self._choose_heading)
            menu = drop_down("heading", options, str(bool(is_heading)), heading, label)
            choices.append(labelled(label, menu))
        if self._pictures and not self._text.strip():
            label, options = "A picture goes with", (("False", "Itself"), ("True", "Its name"))
            menu = drop_down("captions", options, str(self._captions), change, label)
            choices.append(labelled(label, menu))
        if self._pictures or self._unread:
            choices.append(button("Clear pictures", Action("Clear pictures", self._clear)))
        return choices

    def _outcome(self) -> Element:
        faults = [*self._unread.values(), *self._problem.splitlines()]
        parts: list[Child] = list(map(problem, faults))
        if self.deck:
            faces = self.deck.faces
            shown = map(_card, faces[: 2 * _PREVIEWED])
            more = len(self.deck) - _PREVIEWED
            parts += [
                tag("h3", f"{len(self.deck):,} pairs"),
                *_omissions(self.deck.left_out),
                *map(quiet, _assumptions(self.deck)),
                tag("div.cw-pairs", *shown),
                quiet(f"And {more:,} more." if more > 0 else ""),
            ]
        elif not faults:
            advice = (
                "Put a comma between the two cards of a pair, or paste two columns from a "
                "spreadsheet. With one word on each line, each word matches itself."
            )
            parts.append(quiet(advice))
        return tag("div.cw-options", *parts, aria_live="polite")

    # What the controls do

    def _read(self, form: Form) -> None:
        if "list" not in form.values:  # a click beside the sheet
            return
        text = form["list"].replace("\r\n", "\n")
        if text.strip().partition("\n")[0] != self._text.strip().partition("\n")[0]:
            self._heading, self._file_remarks = None, []  # it is another list
        fields = text, form["title"], form["captions"] == "True"
        if fields != (self._text, self._title, self._captions):  # a long list takes a while to read
            self._text, self._title, self._captions = fields
            self._make()

    def _choose_heading(self, form: Form) -> None:
        self._heading = form["heading"] == "True"
        self._read(form)
        self._make()

    def _clear(self, form: Form) -> None:
        self._pictures, self._unread = {}, {}
        self._read(form)
        self._make()

    def _upload(self, form: Form) -> None:
        """Files come one at a time, and the fields that come with them may be out of date."""
        name = form["file"]
        self._unread.pop(name, None)
        try:
            if form.upload is None:
                raise ValueError(f"{name} is too large. The limit is {LARGEST_UPLOAD // 10**6} MB.")
            if is_picture_name(name):
                check_size(0, len({*self._pictures, name}))
                self._pictures[name] = picture_face(name, form.upload)
            else:
                self._read_list(read_sheet(form.upload))
                self._title, self._heading = title_from(PurePath(name).stem), None
                self._unread = {n: why for n, why in self._unread.items() if is_picture_name(n)}
        except ValueError as error:
            why = str(error)
            self._unread[name] = (why if name in why else f"{name}: {why}") + " It was left out."
        self._make()

    def _read_list(self, listed: ListText) -> None:
        check_length(listed.text)
        self._files_read += 1
        self._text, self._file_remarks = listed.text, listed.remarks
        separator = listed.separator or "\t"
        if separator in self._text and not is_from_anki(self._text):
            rows = dict(listed.rows(separator))
            width = max(map(len, rows.values()), default=0)
            self._text = _with_commas(
                rows[n] + [""] * (width - len(rows[n])) if n in rows else ()
                for n in range(1, max(rows, default=0) + 1)
            )

    def _make(self) -> None:
        self.deck, self._problem = None, ""
        try:
            if self._text.strip():
                # As bytes, what was typed can never be taken for the name of a file here.
                typed = read_sheet(self._text.encode(errors="replace"), "utf-8")
                listed, pictures = typed._replace(remarks=self._file_remarks), among(self._pictures)
                self.deck = from_list(self._title, listed, pictures, self._heading)
            elif self._pictures:
                self.deck = from_pictures(self._title, self._pictures, self._captions)
        except ValueError as error:
            self._problem = str(error)

    def _ready(self, form: Form) -> Deck | None:
        self._read(form)
        if not (self.deck or self._problem):
            self._problem = "Type a list, or choose a file, first."
        return self.deck

    def _use(self, form: Form) -> None:
        if deck := self._ready(form):
            self._owner.memory.keep_deck(register(deck))
            self._back(deck)

    def _leave(self, form: Form) -> None:
        self._read(form)
        self._back(None)

    def _print(self, form: Form) -> None:
        if deck := self._ready(form):
            self._owner.open_sheet(partial(self._printout, deck))

    def _share(self, form: Form) -> None:
        if deck := self._ready(form):
            self._owner.memory.keep_deck(register(deck))
            back = partial(self._owner.open_sheet, self)
            self._owner.open_sheet(SharingSheet(self._owner, deck, self._game_with, back))

    def _printout(self, deck: Deck) -> Element:
        page = tag(
            "iframe",
            sandbox="allow-same-origin allow-modals",  # it may be printed, but runs no script
            srcdoc=sheet_html(deck.title, deck.faces),
            title="The cards",
        )
        back = partial(self._owner.open_sheet, self)
        foot = [button("Back", back), button("Print", None, "main", data_local="print")]
        return sheet("Cards to cut out", [page], foot, back, kind="printout")


def about_deck(deck: Deck) -> str:
    """For the chooser, so that even someone who never looked at the pairs is told."""
    omissions = deck.left_out
    if len(omissions) > _OMISSIONS_SHOWN:
        omissions = [f"{len(omissions):,} were left out: Change or print says which, and why."]
    return " ".join([f"{len(deck):,} pairs.", *omissions, *_assumptions(deck)])


def _omissions(left_out: list[str]) -> list[Element]:
    lines = [problem(line) for line in left_out[:_MOST_OMISSIONS]]
    if len(lines) <= _OMISSIONS_SHOWN:
        return lines
    lines += [quiet("And others.")] * (len(left_out) > _MOST_OMISSIONS)
    return [tag("details", tag("summary", f"{len(left_out):,} were left out. See why"), *lines)]


def _assumptions(deck: Deck) -> list[str]:
    row = deck.first_row
    lines = [*deck.remarks, row.assumption()] if row and not row.sure else deck.remarks[:]
    if len(deck.saved()) > ROOM_FOR_DECKS:
        lines.append("It is too large for this browser to remember, so keep its files.")
    return lines


def _card(face: Face) -> Element:
    picture = tag("img", src=picture_address(face), alt=face.text) if face.picture else None
    return tag("div", picture or face.text, dir="auto")
