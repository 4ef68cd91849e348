"""How a game appears at the table. This plain layout suits any game; a game's own refines it."""

from ..engine.cards import RANKS, SUITS, Card
from ..engine.events import hand_name
from ..engine.register import GAMES
from ..engine.words import capitalised, say
from .scene import BUTTONS, HAND, PILE, ROW, UNPLAYABLE, Panel, Scene, Zone, count_cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..engine.events import Event
    from ..engine.playable import AnyView, Move
    from ..engine.view import Faces
    from ..engine.words import Message
    from .scene import Target

    AnyGame = AnyView
    Tone = tuple[float, int]  # Hz, or 0 for a rest, and ms

_LONGEST_ROW = 6
_SUIT_ORDER = ("S", "H", "C", "D", None)  # the colours alternate


def in_order(cards: "Faces", by_rank: bool = False) -> "Faces":
    """Sorted by suit and then by rank, or the other way round. Jokers come last."""
    keyed = []
    for index, card in enumerate(cards):
        if card is None:
            return cards
        suit = _SUIT_ORDER.index(card.suit)
        rank = RANKS.index(card.rank) if card.suit else len(RANKS)
        keyed.append((5 * rank + suit if by_rank else 14 * suit + rank, index))
    return [cards[index] for _, index in sorted(keyed)]


class Layout:
    """It keeps no state, and decides nothing about the rules or the flow of play.

    A move is made by pointing at the card or the rank that its text starts with, as in "7H" or
    "7:ask @2", where @2 shows as the name of seat 2. "draw" is made by pointing at the stock, and
    any other move gets a button.
    """

    passes_lead = True  # from one game to the next
    letters: "dict[str, str]" = {}  # keys that make moves
    keys_help: "Message | None" = None
    has_look = False  # some moves are left on show for a moment, and people may ask for longer

    # The scene

    def scene(self, view: "AnyView", names: "Sequence[str]", by_rank: bool = False) -> Scene:
        panels = [
            Panel(name, seat == view.turn and not view.over, self.figures(view, seat))
            for seat, name in enumerate(names)
        ]
        for seat, panel in enumerate(panels):
            panel.out, panel.won = seat not in view.seats, seat == view.winner
        scene = Scene(view.player, self.zones(view, by_rank), panels)
        if view.over:
            scene.status = self.verdict(view, names)
        elif not view.moves:
            scene.status = "waiting", names[view.turn]
        else:
            scene.status = self.prompt(view, names)
        return scene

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

    def hand_zones(self, view: "AnyView", by_rank: bool) -> "list[Zone]":
        zones = []
        starts = [_start_of(move) for move in view.moves]
        for seat in sorted(view.seats):
            zone = Zone(hand_name(seat), HAND, in_order(view.hand_of(seat), by_rank))
            zone.seat = seat
            if seat == view.player and starts:
                for index, card in enumerate(zone.faces):
                    if card and card not in starts and card.rank not in starts:
                        zone.marks[index] = UNPLAYABLE
            zones.append(zone)
        return zones

    def figures(self, view: "AnyView", seat: int) -> "list[Message]":
        figures = [count_cards(view.hand_sizes[seat])] if any(view.hand_sizes) else []
        if any(view.scores) or not figures:
            figures.append(("score", view.scores[seat]))
        return figures

    def prompt(self, view: "AnyView", names: "Sequence[str]") -> "Message":
        """What the player to move should do."""
        return (view.status or "your-move",)

    def verdict(self, view: "AnyView", names: "Sequence[str]") -> "Message":
        if view.winner is not None:
            return "won", names[view.winner]
        return ("tie" if view.players > 1 else "lost",)

    def linger(self, scene: Scene, view: "AnyView") -> None:
        """Add what stays on show during the look at the last move."""

    def show_known(self, scene: Scene, view: "AnyView") -> None:
        """For a still picture, add the face-down cards that the viewer has seen."""

    # Moves and targets

    def moves_at(self, view: "AnyView", scene: Scene, target: "Target") -> "list[Move]":
        """What pointing here could mean. A single illegal move gets the rules' refusal."""
        zone, index = scene.zone(target[0]), target[1]
        if not zone:
            return []
        if zone.kind == BUTTONS:
            return [self.button_moves(view)[index]]
        if zone.action:
            return ["draw"]
        card = zone.faces[index] if zone.seat == view.player else None
        if not card:
            return []
        return [move for move in view.moves if _start_of(move) in (card, card.rank)] or [card]

    def target_of(self, view: "AnyView", scene: Scene, move: "Move") -> "Target":
        """Where a person points to make a legal move."""
        spare, start = self.button_moves(view), _start_of(move)
        if move in spare:
            return BUTTONS, spare.index(move)
        return scene.target_of(start) or ("stock", 0)

    def button_moves(self, view: "AnyView") -> "list[Move]":
        pointed = view.hand + [card.rank for card in view.hand]
        if "stock" in view.piles:
            pointed.append("draw")
        return [move for move in view.moves if _start_of(move) not in pointed]

    def move_label(self, move: "Move", names: "Sequence[str]" = ()) -> "Message":
        if isinstance(move, Card) and ":" not in move:
            return "text", move
        start, _, rest = str(move).partition(":")
        for seat in range(9, -1, -1) if "@" in str(move) else ():
            name = names[seat] if seat < len(names) else say(("player", seat + 1))
            start, rest = start.replace(f"@{seat}", name), rest.replace(f"@{seat}", name)
        if rest and Card(start).suit:
            return (
                ("asking", Card(start), (rest,))
                if rest in SUITS
                else ("labelled", Card(start), rest)
            )
        words = rest.strip() or start
        return "text", Card(words) if Card(words).suit else capitalised(words)

    def move_words(self, view: "AnyView", move: "Move", names: "Sequence[str]") -> "Message":
        """How a hint names a move."""
        return self.move_label(move, names)

    def likely_choice(self, view: "AnyView", moves: "list[Move]") -> int:
        """Where the cursor starts among several moves for one card."""
        return 0

    # Words and sounds

    def describe(self, view: "AnyView", event: "Event", names: "Sequence[str]") -> "Message":
        """A line for the log. It gives away no card that is hidden again."""
        name = names[event.player]
        if event.move == "draw" and event.card and not event.drawn:
            return "turned-up", name, event.card
        if event.move == "draw":
            return "drew", name, count_cards(event.drawn)
        verb = "played" if Card(_start_of(event.move)).suit else "chose"
        line = verb, name, self.move_label(event.move, names)
        from ..engine.secrets import is_disguised

        if is_disguised(event.move):
            if event.kind == "passed":
                return "passed-on", name, event.move
            line = "played", name, ("text", event.move)
        if event.kind != "played":
            return "remarked", line, str(event.kind)
        return ("and-got", line, count_cards(event.drawn)) if event.drawn else line

    def in_brief(self, event: "Event") -> "Message | None":
        """A word or two for the mover's panel."""
        if event.card:
            return "text", event.card
        return ("did-draw", event.drawn) if event.drawn else None

    def sounds(self, event: "Event") -> "list[Tone]":
        return [(660, 40) if event.card else (330, 40)]

    def turn_sounds(self, seat: int) -> "list[Tone]":
        """For when the turn passes to a seat."""
        return []

    def look_ms(self, event: "Event") -> int:
        """How long a move stays on show before play goes on."""
        return 0

    def summary(self, game: "AnyGame", names: "Sequence[str]") -> "list[Message]":
        """The lines of the scores."""
        lines: list[Message] = [(game.ending,)] if game.over and game.ending != "finished" else []
        if any(game.scores):
            lines += [("score-line", names[seat], game.scores[seat]) for seat in sorted(game.seats)]
        return lines

    def tries_and_par(self, game: "AnyGame") -> "tuple[int, float] | None":
        """For a solitaire that has a par."""
        return None


def layout_for(game_name: str) -> Layout:
    box = GAMES.find(game_name)
    layout: type[Layout] = (box and box.layout()) or Layout
    return layout()


def _start_of(move: "Move") -> str:
    return str(move).split(":")[0]
