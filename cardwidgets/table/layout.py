"""How a game appears at the table. Each game has a subclass, in games/."""

from ..engine.cards import RANKS, SUITS, Card
from ..engine.events import hand_name
from . import cursor as cursors
from .scene import HAND, UNPLAYABLE, Panel, Scene, Zone

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..engine.events import Event, Transfer
    from ..engine.playable import AnyView, Move
    from ..engine.view import Faces
    from ..engine.words import Message
    from .scene import Target

    AnyGame = AnyView
    Tone = tuple[float, int]  # Hz, or 0 for a rest, and ms

SUIT_NAMES = {"S": ("spades",), "H": ("hearts",), "D": ("diamonds",), "C": ("clubs",)}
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


def names_of(seats: "list[int]", names: "Sequence[str]") -> object:
    """A value for a message, such as "Student 1, Student 2 and Student 3"."""
    named = [names[seat] for seat in seats]
    return ("one-and-other", named[:-1], named[-1]) if named[1:] else named[0]


def start_of(move: "Move") -> str:
    """What a person points at to make the move: the 8S of "8S:H"."""
    return str(move).split(":")[0]


class Layout:
    """It decides nothing about the rules or the flow of play."""

    passes_lead = True  # from one game to the next
    letters: "dict[str, str]" = {}  # keys that make moves
    keys_help: "Message | None" = None
    has_look = False  # some moves are left on show for a moment, and people may ask for longer
    is_free_form = False  # it may have any number of piles, rows, columns and buttons

    # What every layout fills in

    def zones(self, view: "AnyView", by_rank: bool) -> "list[Zone]":
        raise NotImplementedError

    def figures(self, view: "AnyView", seat: int) -> "list[Message]":
        """What is said beside a seat's name."""
        raise NotImplementedError

    def prompt(self, view: "AnyView", names: "Sequence[str]") -> "Message":
        """What the player to move should do."""
        raise NotImplementedError

    def describe(self, view: "AnyView", event: "Event", names: "Sequence[str]") -> "Message":
        """A line for the log. It gives away no card that is hidden again."""
        raise NotImplementedError

    def summary(self, game: "AnyGame", names: "Sequence[str]") -> "list[Message]":
        """The lines of the scores."""
        raise NotImplementedError

    # The scene

    def scene(self, view: "AnyView", names: "Sequence[str]", by_rank: bool = False) -> Scene:
        panels = [
            Panel(name, seat == view.turn and not view.over, self.figures(view, seat))
            for seat, name in enumerate(names)
        ]
        for seat, panel in enumerate(panels):
            panel.out, panel.won = seat not in view.seats, seat in view.winners
        scene = Scene(view.player, self.zones(view, by_rank), panels)
        if view.over:
            scene.status = self.verdict(view, names)
        elif not view.moves:
            scene.status = "waiting", names[view.turn]
        else:
            scene.status = self.prompt(view, names)
        return scene

    def hand_zones(self, view: "AnyView", by_rank: bool) -> "list[Zone]":
        zones = []
        starts = [start_of(move) for move in view.moves]
        for seat in sorted(view.seats):
            zone = Zone(hand_name(seat), HAND, in_order(view.hand_of(seat), by_rank))
            zone.seat = seat
            if seat == view.player and starts:
                for index, card in enumerate(zone.faces):
                    if card and card not in starts and card.rank not in starts:
                        zone.marks[index] = UNPLAYABLE
            zones.append(zone)
        return zones

    def verdict(self, view: "AnyView", names: "Sequence[str]") -> "Message":
        if view.winners:
            return "won", names_of(view.winners, names)
        return ("tie" if view.players > 1 else "lost",)

    def linger(self, scene: Scene, view: "AnyView") -> None:
        """Add what stays on show during the look at the last move."""

    def hidden_again(self, view: "AnyView") -> "list[Transfer]":
        """The cards that turn back when that look ends."""
        return []

    def show_known(self, scene: Scene, view: "AnyView") -> None:
        """For a still picture, add the face-down cards that the viewer has seen."""

    # Moves and targets

    def moves_at(self, view: "AnyView", scene: Scene, target: "Target") -> "list[Move]":
        """What pointing here could mean. A single illegal move gets the rules' refusal."""
        zone = scene.zone(target[0])
        card = zone.faces[target[1]] if zone and zone.seat == view.player else None
        if not card:
            return []
        return [move for move in view.moves if start_of(move) in (card, card.rank)] or [card]

    def target_of(self, view: "AnyView", scene: Scene, move: "Move") -> "Target":
        """Where a person points to make a legal move."""
        return scene.target_of(start_of(move)) or ("stock", 0)

    def settled(self, scene: Scene, cursor: "Target | None") -> "Target | None":
        return cursors.settled(scene, cursor)

    def stepped(self, scene: Scene, cursor: "Target", arrow: str, columns: int) -> "Target":
        return cursors.stepped(scene, cursor, arrow, columns)

    def move_label(self, move: "Move", names: "Sequence[str]" = ()) -> "Message":
        start, _, rest = str(move).partition(":")
        if rest in SUITS:
            return "asking", Card(start), SUIT_NAMES[rest]
        return "text", move

    def move_words(self, view: "AnyView", move: "Move", names: "Sequence[str]") -> "Message":
        """How a hint names a move."""
        return self.move_label(move, names)

    def likely_choice(self, view: "AnyView", moves: "list[Move]") -> int:
        """Where the cursor starts among several moves for one card."""
        return 0

    # Words and sounds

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

    def tries_and_par(self, game: "AnyGame") -> "tuple[int, float] | None":
        """For a solitaire that has a par."""
        return None
