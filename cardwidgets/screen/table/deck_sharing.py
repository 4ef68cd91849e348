"""The sheet that saves a pasted list as a file, or opens a room in which a class plays it."""

from base64 import b64encode
from collections.abc import Callable

from cardwidgets.decks import Deck
from cardwidgets.decks.saving import as_workbook, file_name_for
from cardwidgets.engine.playable import Playable

from ..page import Child, Element, button, tag
from .sheets import Owner, copy_box, problem, quiet, sheet


class SharingSheet:
    def __init__(
        self,
        owner: Owner,
        deck: Deck,
        game_with: Callable[[Deck], Playable],
        back: Callable[[], object],
    ) -> None:
        self._owner, self._deck, self._game_with, self._back = owner, deck, game_with, back
        self._teachers_link = self._problem = ""

    def __call__(self) -> Element:
        saving = tag("div.cw-options", tag("h3", "Keep it"), *self._saving())
        sharing = tag("div.cw-options", tag("h3", "Play it with a class"), *self._sharing())
        return sheet("Save or share", [saving, sharing], [button("Back", self._back)], self._back)

    def _saving(self) -> list[Child]:
        deck = self._deck
        if any(face.picture for face in deck.faces):
            return [quiet("A file cannot hold its pictures. Keep your own files, in one folder.")]
        words = f"A spreadsheet of its {len(deck):,} pairs, to change or to open here again."
        if deck.left_out:
            words += " The rows that were left out are not in it."
        return [quiet(words), tag("div", button("Save as a file", self._save))]

    def _sharing(self) -> list[Child]:
        if self._teachers_link:
            page = tag("a.cw-go", "Open your page", href=self._teachers_link, target="_blank")
            words = "The room is open. Your page has the class's link, and will rank their games."
            return [tag("p", words, role="status"), tag("div", page)]
        if self._owner.host.open_room:
            words = (
                "Students on your network play the same cards on their own phones. The room "
                "listens beyond this computer: anyone on the network who has its link can join."
            )
            opening = button("Open a room", self._open_room, "main")
            return [quiet(words), problem(self._problem), tag("div", opening)]
        has_pictures = any(face.picture for face in self._deck.faces)
        source = "your list or folder" if has_pictures else file_name_for(self._deck)
        return [
            quiet("On your own computer, put the file beside a notebook, and run this there:"),
            copy_box(f'cw.room(cw.deck("{source}"))', "In a notebook", rows=1),
            quiet("Or type this in a terminal, in the file's folder:"),
            copy_box(f'cardwidgets play --deck "{source}" --share', "In a terminal", rows=2),
        ]

    def _save(self) -> None:
        content = b64encode(as_workbook(self._deck)).decode()
        self._owner.surface.send(
            {"download": {"name": file_name_for(self._deck), "base64": content}}
        )

    def _open_room(self) -> None:
        assert self._owner.host.open_room
        try:
            self._teachers_link = self._owner.host.open_room(self._game_with(self._deck))
        except (RuntimeError, ValueError) as refusal:
            self._problem = str(refusal)
