"""The settings, and the one question that a board may have to ask."""

from ..console import Console
from ..rows import Row
from ..settings import SEATS
from ..words import say
from .keyboard import LETTERS, Keyboard
from .menu import Menu, switches


class SettingsPage(Menu):
    def __init__(self, console: Console) -> None:
        super().__init__(console, say("settings"))

    def make_rows(self) -> "list[Row]":
        console = self.console
        rows = [Row(say("names"), lambda: console.open(Names(console)))] + switches(console)
        if console.buttons.label("stick"):
            answer = say("yes" if console.settings.stick else "no")
            rows.append(Row(say("stick"), lambda: console.open(StickQuestion(console)), answer))
        return rows + [Row(say("self-test"), self._self_test)]

    def _self_test(self) -> None:
        from .selftest import SelfTest

        self.console.open(SelfTest(self.console))


class Names(Menu):
    def __init__(self, console: Console) -> None:
        super().__init__(console, say("names"))

    def make_rows(self) -> "list[Row]":
        return [self._row(seat) for seat in range(SEATS)]

    def _row(self, seat: int) -> Row:
        console, names, title = self.console, self.console.settings.names, say("player", seat + 1)

        def rename(name: str) -> None:
            names[seat] = name
            console.keep_settings()

        def type_name() -> None:
            console.open(Keyboard(console, title, LETTERS, names[seat], rename))

        return Row(title, type_name, names[seat] or say("no-name"))


class StickQuestion(Menu):
    """One board is sold in two versions, which no pin tells apart.

    The pin whose job is "stick" is the middle of the joystick on one, and chooses. The other has
    no joystick, and there the same pin is the only button that can go right.
    """

    def __init__(self, console: Console) -> None:
        super().__init__(console, say("stick"), [say("stick-question")])

    def make_rows(self) -> "list[Row]":
        return [
            Row(say("yes"), lambda: self._answer(True)),
            Row(say("no"), lambda: self._answer(False)),
        ]

    def _answer(self, stick: bool) -> None:
        self.console.settings.stick = stick
        self.console.keep_settings()
        self.console.close()
