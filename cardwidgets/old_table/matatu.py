"""The table for Matatu: a hand and piles, the choice of suit, and passing the screen round."""

from cardwidgets.games.matatu.specials import card_of

from ..engine.cards import RANKS, SUITS
from .scene import CUTS, NEW, PLAIN, STOCK, UNPLAYABLE, Scene, count_cards
from .table import Table

if False:
    from typing import Any

    from ..words import Message


def points(hand: "list[Any]") -> int:
    return sum([card.points for card in hand])


def in_order(hand: "list[Any]") -> "list[Any]":
    """By suit, with the colours alternating, then by rank."""
    # Not sorted's `key`, which MicroPython works out again for every comparison.
    keyed = [(13 * "SHCD".index(card.suit) + RANKS.index(card.rank), card) for card in hand]
    return [card for _, card in sorted(keyed)]


class MatatuTable(Table):
    opponents = ("sharp", "beginner", "random", None)
    adviser = "sharp"
    lead_alternates = True
    offers = {"cut_limit": (20, 29)}

    @classmethod
    def lay_out(cls, scene: Scene, view: "Any", names: "list[str]") -> None:
        me = scene.viewer = view.player
        scene.faces = in_order(view.hand)
        playable = [view.card(move) for move in view.moves]
        scene.marks = bytearray(
            [
                (CUTS if view.cuts(card) else PLAIN) if card in playable else UNPLAYABLE
                for card in scene.faces
            ]
            if playable
            else len(view.hand)
        )
        scene.other_hand = [None] * view.opponent_cards
        scene.top, scene.suit, scene.penalty = view.top, view.suit, view.penalty
        scene.stock, scene.cut_suit = view.stock_size, view.cut_suit
        scene.cut_card = view.cut_card if view.cut_card_under else None
        scene.action = ("pass",) if view.has_drawn else ("draw", view.penalty or 1)

        figures: list[list[Message]] = [[count_cards(view.opponent_cards)]] * 2
        figures[me] = [count_cards(len(view.hand)), ("points", points(view.hand))]
        scene.panels = [(names[i], i == view.turn and not view.over, figures[i]) for i in (0, 1)]

        if view.turn != me:
            scene.status = "waiting", names[view.turn]
        elif view.penalty:
            scene.status = "owe", view.penalty
        elif len(playable) == 1:
            scene.status = "stuck", scene.action
        elif view.top:
            scene.status = "lead", (view.suit,), (view.top.rank,), scene.action
        else:
            scene.status = "lead-any", scene.action

    def dress(self, scene: "Any") -> None:
        game, me = self.game, self.viewer
        if game.over:
            other = 1 - scene.viewer
            scene.other_hand = in_order(game.hands[other])
            scene.panels[other][2].append(("points", points(scene.other_hand)))
            scene.note = (game.ending,)
        elif me is None:  # between two people's turns, neither hand shows
            scene.faces = [None] * len(scene.faces)
            scene.marks = bytes(len(scene.faces))
            scene.panels[scene.viewer][2].pop()
            scene.status = "waiting", self.names[game.turn]
        else:
            for index, card in enumerate(scene.faces):
                if card in self.fresh and scene.marks[index] == PLAIN:
                    scene.marks[index] = NEW
                if scene.marks[index] == CUTS and not (scene.alert or scene.spotlight):
                    scene.note, scene.alert = ("will-cut", card, points(scene.faces) - 7), True

    def tell(self, note: "Message | None", alert: bool = False) -> None:
        super().tell(note, alert)
        self.fresh: list[Any] = []  # the cards just drawn

    def react(self, event: "Any") -> int:
        self.sounds.append((660, 40) if event.card else (330, 40))
        if event.drawn and event.player == self.viewer:
            self.fresh = self.game.hands[event.player][-event.drawn :]
            self.note = "got", self.note, self.fresh
            self.cursor = self.target_of(self.fresh[0])
        # Someone about to pass the screen on needs a moment to see what happened.
        passing = not any(self.seats) and self.game.turn != event.player
        return (1500 if event.drawn else 600) if passing and not self.game.over else 0

    def turn_begins(self) -> None:
        turn = self.game.turn
        if not any(self.seats) and turn != self.viewer:
            self.viewer = None
            if self.fresh:  # the note names cards that the next player must not see
                self.tell(self.describe(self.view().history[-1]))
            name = self.names[turn]
            self.ask(("hand-over", name), [], [(("show-hand", name), self._show_hand)])

    def first_viewer(self) -> "int | None":
        return super().first_viewer() if any(self.seats) else None

    def _show_hand(self) -> None:
        self.viewer, self.cursor = self.game.turn, 0

    def describe(self, event: "Any") -> "Message":
        name = self.names[event.player]
        if event.card and event.card.rank == "A":
            return "asked", name, event.card, (event.move.suit,)
        return event.kind, name, event.card or count_cards(event.drawn)

    def step_cursor(self, key: str) -> None:
        """Left and right go round the hand and the stock. Up and down jump between them."""
        if key in ("up", "down"):
            self.cursor = 0 if self.cursor == STOCK else STOCK
        else:
            step = 1 if key == "right" else -1
            self.cursor = (self.cursor + 1 + step) % (len(self.scene().faces) + 1) - 1

    def target_of(self, move: "Any") -> int:
        card = card_of(move)
        return in_order(self.game.hands[self.viewer]).index(card) if card else STOCK

    def pick(self, target: int) -> None:
        if target == STOCK:
            self.play(self.game.moves()[-1])
        elif target >= 0:
            hand = self.scene().faces
            # Only an Ace has a choice.
            legal = self.game.moves() if hand[target].rank == "A" else ()
            moves = [move for move in legal if card_of(move) == hand[target]]
            if len(moves) < 2 or len(hand) == 1:
                self.play(moves[0] if moves else hand[target])
            else:
                choices = [((move.suit,), self._player_of(move)) for move in moves]
                dialog = self.ask(("ask-suit",), [], choices + [(("cancel",), self.close)])
                held = [other.suit for other in hand if other.rank != "A"]
                dialog.suits = True
                dialog.cursor = max(range(4), key=lambda suit: held.count(SUITS[suit]))

    def _player_of(self, move: "Any") -> "Any":
        return lambda: self.play(move)

    def summary(self) -> "list[Message]":
        game = self.game
        lines: list[Message] = [(game.ending,)] if game.over else []
        for name, hand in zip(self.names, game.hands):
            line = "hand-line", name, count_cards(len(hand))
            lines.append(("points-line", line, points(hand)) if game.over else line)
        return lines
