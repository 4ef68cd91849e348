"""The chooser's fields, and the game and players that they ask for."""

from collections.abc import Mapping

from cardwidgets.engine.game import Game
from cardwidgets.engine.match import Match
from cardwidgets.engine.playable import Playable
from cardwidgets.engine.register import Box
from cardwidgets.engine.words import Refusal, say
from cardwidgets.table import menus

Values = list[object]  # those on offer for a field, default first


class Setup:
    """One game's fields. One that is missing, or no longer on offer, has its default."""

    def __init__(self, box: Box, fields: Mapping[str, str]) -> None:
        self.box, self._fields = box, fields
        menu = menus.main_options(box) + menus.house_rules(box)
        self.options = {name: self._field("option-" + name, values) for name, values in menu}
        self._usual = {name: values[0] for name, values in menu}
        self.problem = ""
        try:
            self.sample: Game = box.rules()(1, **self.options)
        except Refusal as refusal:
            self.problem = str(refusal)
            self.sample = box.rules()(
                1, **{k: v for k, v in self.options.items() if k == "players"}
            )
        self.styles: Values = [*menus.match_styles(self.sample)]
        self.style = self._field("match", self.styles or [None])
        self.players: Values = [*menus.opponents(box)]
        seats = range(1, self.sample.players)
        self.opponents = [self._field(f"seat-{seat}", self.players) for seat in seats]

    def deal(self, number: str | int) -> Playable:
        """A number may be typed with commas or spaces. With none, the deal is any."""
        digits = "".join(str(number).replace(",", "").split())
        game: Game = self.box.rules()(digits or None, **self.options)
        return Match(game, str(self.style)) if self.style else game

    def unusual(self) -> list[str]:
        """In words, each choice that is not the default."""
        chosen = self.options | {"match": self.style}
        return [
            f"{say(menus.option_label(name, self.box))}: "
            f"{say(menus.value_label(name, value, self.box))}"
            for name, value in chosen.items()
            if value != self._usual.get(name)
        ]

    def _field(self, name: str, values: Values) -> object:
        return next((value for value in values if str(value) == self._fields.get(name)), values[0])
