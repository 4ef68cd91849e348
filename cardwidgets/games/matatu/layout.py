"""How Matatu appears: hands round two piles, what must follow, and what is owed."""

from ...engine.seats import seat_after
from ...engine.view import latest
from ...engine.words import message_for
from ...table.layout import SUIT_NAMES, Layout
from ...table.scene import PILE, SIGN, WARNED, Zone, count_cards
from .naming import same_colour, same_rank

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...engine.cards import Card
    from ...engine.events import Event
    from ...engine.words import Message
    from ...table.layout import Tone
    from ...table.scene import Scene, Target
    from .rules import Matatu
    from .view import MatatuView

_SOUNDS: "dict[str, list[Tone]]" = {
    "again": [(660, 40), (0, 30), (660, 40)],
    "skip": [(660, 40), (0, 30), (880, 60)],
    "reverse": [(880, 50), (660, 50), (880, 50)],
    "two": [(494, 60), (370, 110)],
    "pick": [(494, 60), (370, 60), (294, 110)],
    "blocked": [(370, 60), (740, 110)],
    "took": [(330, 40), (0, 30), (294, 40), (0, 30), (262, 60)],
    "passed": [(262, 40)],
    "cut": [(988, 60), (494, 160)],
}
_PENALTIES = ("two", "pick")  # the kinds of move that make the next player pick
_AS_A_CHOICE = {"draw": "or-draw", "pass": "or-pass", "end-game": "or-end-game"}


class MatatuLayout(Layout):
    letters = {"d": "draw", "p": "pass"}
    keys_help = ("keys-matatu",)

    def scene(self, view: "MatatuView", names: "Sequence[str]", by_rank: bool = False) -> "Scene":
        scene = super().scene(view, names, by_rank)
        if view.over:
            return scene
        if len(view.seats) > 2:
            scene.direction = view.direction
        for seat in view.seats:
            if view.hand_sizes[seat] == 1:
                scene.panels[seat].call = ("last-card",)
        last = latest(view, 1)
        if last and last[0].kind == "skip":
            skipped = seat_after(last[0].player, view.seats, view.players, view.direction)
            scene.panels[skipped].call = ("skipped",)
        if view.penalty:
            scene.panels[view.turn].call = "owes", view.penalty

        hand, cutter = scene.own_zone(), view.cutter
        if hand and cutter in view.moves and view.cuts(cutter):
            hand.marks[hand.faces.index(cutter)] = WARNED
            scene.warning = "will-cut", cutter, view.points(view.hand) - view.points([cutter])
        return scene

    def zones(self, view: "MatatuView", by_rank: bool) -> "list[Zone]":
        stock = Zone("stock", PILE, [None] if view.stock_size else [], ("stock-label",))
        stock.count, stock.action = view.stock_size, None if view.over else _stock_action(view)
        stock.stops = (0,) if stock.action else ()
        discards = Zone("discards", PILE, list(view.discards[-1:]), ("top-label",))
        cut = Zone("cut", SIGN, view.piles.get("cut", []), ("cut-label",))
        cut.suit, cut.under = view.cut_suit, "stock" if cut.faces else None
        return [cut, stock, discards] + _demand(view) + self.hand_zones(view, by_rank)

    def figures(self, view: "MatatuView", seat: int) -> "list[Message]":
        cards = [card for card in view.hand_of(seat) if card]
        figures = [count_cards(view.hand_sizes[seat])]
        return figures + [("points", view.points(cards))] if cards else figures

    def prompt(self, view: "MatatuView", names: "Sequence[str]") -> "Message":
        action = _AS_A_CHOICE[_stock_action(view)[0]], view.penalty or 1
        if len(view.moves) == 1:
            return "stuck", action
        if view.penalty:
            return "owe-any" if view.jokers else "owe", action
        if view.top and view.suit:
            return "lead", SUIT_NAMES[view.suit], same_rank(view.top), action
        if view.top and view.top.rank == "joker":
            return "lead-colour", same_colour(view.top), action
        return "lead-any", action

    def moves_at(self, view: "MatatuView", scene: "Scene", target: "Target") -> "list[Card]":
        if target[0] == "stock":
            return view.moves[-1:]
        moves = super().moves_at(view, scene, target)
        return moves[:1] if len(view.hand) == 1 else moves  # a last Ace need not ask

    def move_words(self, view: "MatatuView", move: "Card", names: "Sequence[str]") -> "Message":
        if move.rank:
            return self.move_label(move)
        return _AS_A_CHOICE[_stock_action(view)[0]], view.penalty or 1

    def likely_choice(self, view: "MatatuView", moves: "list[Card]") -> int:
        """After an Ace, start the cursor on the suit that the player holds most of."""
        held = [card.suit for card in view.hand if view.effect(card) != "ask"]
        return max(range(len(moves)), key=lambda index: held.count(moves[index].suit))

    def describe(self, view: "MatatuView", event: "Event", names: "Sequence[str]") -> "Message":
        name, card = names[event.player], event.card
        if not event.drawn and event.kind in ("drew", "took", "eased"):
            return ("eased-none", name, card) if card else ("drew-none", name)
        if not card:
            return event.kind, name, count_cards(event.drawn)
        if event.kind in _PENALTIES:
            owed = _owed_after(view, event) if view.penalties_add else view.picks(card)
            return event.kind if owed else "played", name, card, owed
        if ":" in event.move and event.kind == "played":
            return "asked", name, card, SUIT_NAMES[event.move.suit]
        return event.kind, name, card, event.drawn

    def in_brief(self, event: "Event") -> "Message | None":
        return ("did-pass",) if event.kind == "passed" else super().in_brief(event)

    def sounds(self, event: "Event") -> "list[Tone]":
        return _SOUNDS.get(event.kind, super().sounds(event))[:]

    def summary(self, game: "Matatu", names: "Sequence[str]") -> "list[Message]":
        lines: list[Message] = [message_for(game.ending)] if game.ending else []
        if game.ending in ("was-cut", "went-out"):
            last = game.history[-1]
            code = "was-cut-by" if game.ending == "was-cut" else "went-out-by"
            lines = [(code, names[last.player], last.card)]
        counts = game.counts()
        for seat in sorted(game.seats):
            line = "hand-line", names[seat], count_cards(len(game.hands[seat]))
            lines.append(("points-line", line, counts[seat]) if game.over else line)
        return lines


def _stock_action(view: "MatatuView") -> "Message":
    mine = view.turn == view.player
    if view.has_drawn and mine:
        return ("pass",)
    if view.penalty and not mine:
        return ("draw-later",)  # any number here would disagree with the sign beside it
    wanted = view.penalty or 1
    if view.stock_size < wanted and not view.reshuffle:
        return ("end-game",)
    return "draw", wanted


def _owed_after(view: "MatatuView", event: "Event") -> int:
    """What the penalties had added up to after a move. It is 0 if that was too long ago to tell."""
    found, owed, whole = 0, 0, view.move_number <= 20
    for each in latest(view, 20):
        if each.kind not in _PENALTIES:
            owed, whole = 0, True
        elif whole:
            owed += view.picks(each.card)
            found = owed if each == event else found
    return found


def _demand(view: "MatatuView") -> "list[Zone]":
    """A sign that shows the penalty, or the suit that an Ace asked for."""
    sign = Zone("demand", SIGN, [])
    if view.over or not view.top:
        return []
    if view.penalty:
        sign.label, sign.number = ("owed-label",), view.penalty
    elif view.suit and view.suit != view.top.suit:
        sign.label, sign.suit = ("asked-label",), view.suit
    return [sign] if sign.label else []
