"""What a walkthrough needs to know about a game. A game may have its own subclass of `Tutor`."""

from collections.abc import Sequence

from ...analysis.teaching import teaching_of
from ...engine.game import Game
from ...engine.reading import choose, find
from ...table.scene import BUTTONS, GRID, HAND, Scene
from ...table.text import still_of
from .questions import Question

Target = tuple[str, int]


class Tutor:
    predictions: tuple[str, ...] = ()  # the kinds of question that only this game has
    without_a_move: tuple[str, ...] = ()  # those kinds that need a position but no move
    zones: dict[str, str] = {"draw": "stock"}  # from a step's word for a zone to its name

    def question(self, name: str, before: Game, after: Game) -> Question:
        """The question called `name`, about the moves that led from `before` to `after`."""
        raise NotImplementedError

    def working(self, before: Game, after: Game) -> str:
        """A sentence with the scores that decided the result."""
        return ""

    def set_question(self, scene: Scene, game: Game, name: str, line: Sequence[str]) -> None:
        """Hide whatever would give the answer away, and show whatever the question is about."""
        for zone in scene.zones:
            if zone.kind == HAND:
                zone.marks = bytearray(len(zone.faces))
        scene.warning = None

    def why_worse(self, game: Game, tried: str, wanted: Sequence[str]) -> str:
        """Why a legal move is worse than the wanted ones, or "" if there is no simple reason."""
        return ""

    def heading(self, game: Game) -> str:
        """A heading for this game, for when two are shown side by side."""
        return ", ".join(f"{name}={value}" for name, value in game.options.items())

    def spell_highlight(self, game: Game, word: object) -> str:
        """The exact name of the position, card or zone. Raises ValueError if there is none."""
        scene = still_of(game)
        own = scene.own_zone()
        if own and own.kind == GRID:
            return str(choose("position to highlight", word, range(1, own.count + 1)))
        middle = [zone for zone in scene.zones if zone.kind != HAND]
        name = find(word, [*game.hands[game.turn], *self.zones, *[zone.name for zone in middle]])
        name = name or next((zone.name for zone in middle if find(word, zone.faces)), None)
        if not name:
            raise ValueError(f'"{word}" cannot be highlighted: it is not in the hand or on top.')
        return name

    def target_of(self, name: str, scene: Scene) -> Target | None:
        """Where a highlight or a move is on the table, or None for a card that has left it."""
        own, buttons = scene.own_zone(), scene.zone(BUTTONS)
        if own and own.kind == GRID:
            on_table = name.isdecimal() and 0 < int(name) <= own.count
            return (own.name, int(name) - 1) if on_table else None
        if zone := scene.zone(self.zones.get(name, name)):
            return zone.name, 0
        labels = [str(label[-1]) for label in buttons.labels] if buttons else []
        if name in labels:
            return BUTTONS, labels.index(name)
        return scene.target_of(name.partition(":")[0])


def tutor_for(game: Game) -> Tutor:
    tutor: type[Tutor] = teaching_of(game.name).tutor() or Tutor
    return tutor()
