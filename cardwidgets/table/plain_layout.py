"""How someone's own game appears at the table. No built-in game loads this."""

from ..engine.cards import SUITS, Card
from ..engine.words import capitalised, say
from .layout import Layout, start_of
from .scene import BUTTONS, PILE, ROW, Zone, count_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..engine.events import Event
    from ..engine.playable import AnyView, Move
    from ..engine.words import Message
    from .layout import AnyGame
    from .scene import Scene, Target

_LONGEST_ROW = 6


def is_disguised(move: object) -> bool:
    count, _, rest = str(move).partition(" ")
    return move == "a card" or (count.isdigit() and rest == "cards")


class PlainLayout(Layout):
    """A move is made by pointing at the card or the rank that its text starts with, as in "7H" or
    "7:ask @2", where @2 shows as the name of seat 2. "draw" is made by pointing at the stock, and
    any other move gets a button.
    """

    def zones(self, view: "AnyView", by_rank: bool) -> "list[Zone]":
        zones = [self.pile_zone(view, name) for name in view.pile_names]
        spare = self.button_moves(view)
        if spare:
            zones.append(Zone(BUTTONS, BUTTONS, [None] * len(spare)))
            zones[-1].labels = [self.move_label(move) for move in spare]
        return zones + self.hand_zones(view, by_rank)

    def pile_zone(self, view: "AnyView", name: str) -> Zone:
        faces, label = view.piles[name], ("text", capitalised(name))
        spread = any(faces) and name != "discards"
        zone = Zone(name, ROW if spread else PILE, faces[-_LONGEST_ROW if spread else -1 :], label)
        zone.count = len(faces)
        if name == "stock" and "draw" in view.moves:
            zone.action = ("draw-some",)
        return zone

    def figures(self, view: "AnyView", seat: int) -> "list[Message]":
        figures = [count_cards(view.hand_sizes[seat])] if any(view.hand_sizes) else []
        if any(view.scores) or not figures:
            figures.append(("score", view.scores[seat]))
        return figures

    def prompt(self, view: "AnyView", names: "Sequence[str]") -> "Message":
        return (view.status or "your-move",)

    def moves_at(self, view: "AnyView", scene: "Scene", target: "Target") -> "list[Move]":
        if target[0] == BUTTONS:
            return [self.button_moves(view)[target[1]]]
        return ["draw"] if target == scene.stock() else super().moves_at(view, scene, target)

    def target_of(self, view: "AnyView", scene: "Scene", move: "Move") -> "Target":
        spare = self.button_moves(view)
        return (
            (BUTTONS, spare.index(move)) if move in spare else super().target_of(view, scene, move)
        )

    def button_moves(self, view: "AnyView") -> "list[Move]":
        pointed = view.hand + [card.rank for card in view.hand]
        if "stock" in view.piles:
            pointed.append("draw")
        return [move for move in view.moves if start_of(move) not in pointed]

    def move_label(self, move: "Move", names: "Sequence[str]" = ()) -> "Message":
        if isinstance(move, Card) and ":" not in move:
            return "text", move
        start, _, rest = str(move).partition(":")
        for seat in range(9, -1, -1) if "@" in str(move) else ():
            name = names[seat] if seat < len(names) else say(("player", seat + 1))
            start, rest = start.replace(f"@{seat}", name), rest.replace(f"@{seat}", name)
        if rest and Card(start).suit:
            return super().move_label(move) if rest in SUITS else ("labelled", Card(start), rest)
        words = rest.strip() or start
        return "text", Card(words) if Card(words).suit else capitalised(words)

    def describe(self, view: "AnyView", event: "Event", names: "Sequence[str]") -> "Message":
        name = names[event.player]
        if event.move == "draw" and event.card and not event.drawn:
            return "turned-up", name, event.card
        if event.move == "draw":
            return "drew", name, count_cards(event.drawn)
        verb = "played" if Card(start_of(event.move)).suit else "chose"
        line = verb, name, self.move_label(event.move, names)
        if is_disguised(event.move):
            if event.kind == "passed":
                return "passed-on", name, event.move
            line = "played", name, ("text", event.move)
        if event.kind != "played":
            return "remarked", line, str(event.kind)
        return ("and-got", line, count_cards(event.drawn)) if event.drawn else line

    def summary(self, game: "AnyGame", names: "Sequence[str]") -> "list[Message]":
        lines: list[Message] = [(game.ending,)] if game.over and game.ending != "finished" else []
        if any(game.scores):
            lines += [("score-line", names[seat], game.scores[seat]) for seat in sorted(game.seats)]
        return lines
