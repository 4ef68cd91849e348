"""The pages before a game: its options, who plays, the house rules and the deal."""

from cardwidgets.engine.words import Refusal
from cardwidgets.table import menus
from cardwidgets.table.sitting import named_seating

from .. import saves
from ..add_ons import own_players
from ..library import DECKS
from ..rows import Dial, Row
from ..table.page import GamePage
from ..words import say, spell
from .menu import Menu, Notice
from .reader import how_to_play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    from cardwidgets.engine.game import Game
    from cardwidgets.engine.playable import Playable
    from cardwidgets.engine.register import Box

    from ..console import Console, Page

    Value = TypeVar("Value")


class Choices(Menu):
    """A menu of one game's choices, which are remembered in the settings."""

    def __init__(self, console: "Console", box: "Box", title: str) -> None:
        super().__init__(console, title)
        self.box = box
        self.chosen = console.settings.games.setdefault(box.name, {})  # where not the default

    def value(self, key: str, values: "Sequence[Value]") -> "Value":
        value = self.chosen.get(key, values[0])
        if value == "":  # a person, in version 1
            value = None
        return values[values.index(value) if value in values else 0]

    def dial(self, option: str, values: "Sequence[object]", key: str = "", label: str = "") -> Row:
        key = key or option
        value = self.value(key, values)

        def turn(step: int) -> None:
            index = (values.index(value) + step) % len(values)
            self.chosen[key] = values[index]
            if not index:
                del self.chosen[key]
            self.console.keep_settings()

        words = spell(menus.value_label(option, value, self.box))
        about = spell(menus.about(option, value, self.box))
        if value in DECKS:
            words = DECKS[value].title
        return Dial(label or spell(menus.option_label(option, self.box)), turn, words, about)


class HouseRules(Choices):
    def make_rows(self) -> "list[Row]":
        return [self.dial(*option) for option in menus.house_rules(self.box)]


class Options(Choices):
    def __init__(self, console: "Console", box: "Box") -> None:
        super().__init__(console, box, box.title)
        self.deal: int | None = None
        self._own_players = sorted(own_players())

    def make_rows(self) -> "list[Row]":
        console, box = self.console, self.box
        start = Row(say("start"), self._ask_to_start)
        rows = [start] + [self.dial(*option) for option in menus.main_options(box, DECKS)]
        try:
            game = self._game()
        except Refusal as refusal:  # options that cannot go together
            start.about = spell(refusal.message)
        else:
            start.about = spell(box.advice(game.options)) or box.tagline
            for seat in range(1, game.players):
                label = say("opponent") if game.players == 2 else say("seat", seat + 1)
                rows.append(self.dial("opponent", self._opponents(seat), _seat_key(seat), label))
            if menus.match_styles(game):
                rows.append(self.dial("match", menus.match_styles(game)))
        if box.house_rules:
            changed = len([name for name in box.house_rules if name in self.chosen])
            page = self._opener(lambda: HouseRules(console, box, say("house-rules")))
            rows.append(Row(say("house-rules"), page, say("changed", changed) if changed else ""))
        return rows + [
            Row(say("deal"), self._type_deal, str(self.deal or say("any-deal")), say("deal-about")),
            Row(say("rules"), self._opener(lambda: how_to_play(console, box))),
        ]

    def _opener(self, make_page: "Callable[[], Page]") -> "Callable[[], None]":
        return lambda: self.console.open(make_page())

    def _opponents(self, seat: int) -> "list[str | None]":
        """The later seats follow the first opponent's, until they are chosen."""
        everyone = menus.opponents(self.box, on_a_pico=True) + self._own_players
        at = everyone.index(self.value("opponent", everyone)) if seat > 1 else 0
        return everyone[at:] + everyone[:at]

    def _game(self, deal: "int | None" = 1) -> "Game":
        menu = menus.main_options(self.box, DECKS) + menus.house_rules(self.box)
        options = {name: self.value(name, values) for name, values in menu}
        game: Game = self.box.rules()(deal=deal, **options)
        return game

    def _type_deal(self) -> None:
        from .keyboard import DIGITS, Keyboard

        def done(digits: str) -> None:
            self.deal = int(digits or 0) or None

        typed = str(self.deal or "")
        self.console.open(Keyboard(self.console, say("deal-number"), DIGITS, typed, done))

    def _ask_to_start(self) -> None:
        if saves.has_moves():
            self.console.open(Replace(self.console, self._start))
        else:
            self._start()

    def _start(self) -> None:
        console = self.console
        try:
            game = self._game(self.deal)
        except Refusal as refusal:
            console.open(Notice(console, self.box.title, [spell(refusal.message)]))
            return
        computers = [None] + [
            self.value(_seat_key(seat), self._opponents(seat)) for seat in range(1, game.players)
        ]
        names = ["" if them else name for them, name in zip(computers, console.settings.names)]
        console.open_alone(
            GamePage(console, self._as_chosen(game), named_seating(computers, names))
        )

    def _as_chosen(self, game: "Game") -> "Playable":
        style = self.value("match", menus.match_styles(game) or [None])
        if not style:
            return game
        from cardwidgets.engine.match import Match

        return Match(game, style)


class Replace(Menu):
    """There is one save. The first row loses nothing, so pressing twice is safe."""

    def __init__(self, console: "Console", start: "Callable[[], None]") -> None:
        super().__init__(console, say("replace"), [say("replace-line")])
        self._start = start

    def make_rows(self) -> "list[Row]":
        return [Row(say("keep-it"), self.console.close), Row(say("start-anew"), self._start)]


def _seat_key(seat: int) -> str:
    return "opponent" if seat == 1 else f"opponent {seat}"
