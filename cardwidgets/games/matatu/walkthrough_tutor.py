"""What a walkthrough can ask about Matatu, and say of a move that is not the best."""

from collections.abc import Sequence

from ...classroom.walkthrough.questions import Question, how_many
from ...classroom.walkthrough.tutor import Tutor
from ...engine.cards import Card
from ...engine.game import Game
from ...engine.words import say
from ...table.layout import SUIT_NAMES, in_order
from ...table.menus import value_label
from ...table.scene import Scene
from .rules import Matatu
from .view import MatatuView


class MatatuTutor(Tutor):
    predictions = ("points", "penalty")
    without_a_move = ("points",)
    zones = {"top": "discards", "cut-card": "cut", "draw": "stock", "pass": "stock"}

    def question(self, name: str, before: Game, after: Game) -> Question:
        assert isinstance(before, Matatu) and isinstance(after, Matatu)
        if name == "points":
            return _points(after.show(before.turn))
        working = f"The penalty went from {before.penalty} to {after.penalty}."
        others = (0, 2, 3, 5) if after.switches.jokers else (0, 2, 4, 6)
        return how_many("How many cards are owed then?", after.penalty, others, working)

    def working(self, before: Game, after: Game) -> str:
        assert isinstance(after, Matatu)
        if after.ending == "went-out":
            return ""
        counts = after.counts()
        others = ", ".join(str(counts[seat]) for seat in after.seats if seat != before.turn)
        return f"You hold {counts[before.turn]} points" + (
            f" against {others}." if after.over else "."
        )

    def set_question(self, scene: Scene, game: Game, name: str, line: Sequence[str]) -> None:
        super().set_question(scene, game, name, line)
        if name == "points":
            for panel in scene.panels:
                del panel.figures[1:]

    def why_worse(self, game: Game, tried: str, wanted: Sequence[str]) -> str:
        view, move, better = game.view(), Card(tried), Card(wanted[0])
        if tried == "draw" and view.penalty:
            return f"You would pick {view.penalty} cards, but you can answer the penalty."
        if tried == "draw" and better.rank:
            return "Drawing adds to your hand, when you could be getting rid of a card."
        if ":" in move and view.card(move) == view.card(better):
            rest = [card.suit for card in view.hand if card != view.card(move)]
            if rest.count(move.suit) < rest.count(better.suit):
                more, fewer = say(SUIT_NAMES[better.suit]), say(SUIT_NAMES[move.suit])
                return f"You hold more {more} than {fewer}. Ask for a suit that you can follow."
        return ""

    def heading(self, game: Game) -> str:
        switches = [f"{name}={value}" for name, value in game.options.items() if name != "rules"]
        return ", ".join([say(value_label("rules", game.options["rules"])) + " rules", *switches])


def _points(view: MatatuView) -> Question:
    hand = [card for card in in_order(list(view.hand)) if card]
    each = [view.points([card]) for card in hand]
    total = sum(each)
    face_value = sum(int(card.rank) if card.rank.isdecimal() else card.points for card in hand)
    slips = face_value, sum(min(points, 10) for points in each), total + 4, total - 4
    wrong = [slip for slip in dict.fromkeys(slips) if slip != total][:3]
    working = " + ".join(map(str, each)) + f" = {total}." if hand else ""
    return how_many("How many points are in your hand?", total, wrong, working)
