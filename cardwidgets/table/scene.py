"""What is on the table, but not where. It is plain data, which each screen lays out for itself."""

from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..engine.view import Faces
    from ..engine.words import Message

    Target = tuple[str, int]  # a zone's name, and an index in it

# Kinds of zone.
HAND = "hand"  # one seat's cards
PILE = "pile"  # a stack: `faces` has only its top card, and `count` says how many there are
ROW = "row"  # cards side by side
COLUMN = "column"  # cards that overlap downwards, of which the first may be face down
GRID = "grid"  # cards in `columns`
SIGN = "sign"  # a `label` over a card, a `suit` or a `number`
BUTTONS = "buttons"  # moves that are no card: one of `labels` each

# Marks on cards. KNOWN is a face-down card that a player has seen, shown only in still pictures.
# WARNED is a card that would end the game. PICKED is part of a move that is not complete yet.
PLAIN, OPEN, MATCHED, MISSED, KNOWN, UNPLAYABLE, WARNED, NEW, PICKED = range(9)

# How a game ended for the people at this screen.
WIN, LOSS, DRAW = "win", "loss", "draw"

# `command` and `value` say what the table does when the choice is made.
Choice = namedtuple("Choice", ("label", "command", "value"))

# One seat on a score sheet: its cards face up, what they count (or None), and a message or None
# for each of its total so far and a remark such as "leaves".
SheetRow = namedtuple("SheetRow", ("name", "faces", "count", "total", "remark"))


class Zone:
    seat: "int | None" = None  # whose hand it is
    action: "Message | None" = None  # what choosing a pile does, as in "Draw 2"
    labels: "Sequence[Message]" = ()
    columns = 0
    numbered = False  # face-down cards show their positions
    deck = ""  # the name of the user's deck that its cards are from
    suit: "str | None" = None
    number: "int | None" = None
    under: "str | None" = None  # the pile that a sign's card really lies beneath
    stops: "Sequence[int]" = ()  # where the cursor can rest, outside the viewer's own cards
    choosable: "Sequence[int]" = ()  # in someone's own game, the cards that can be picked now,
    is_goal = False  # whether the picked cards can go here,
    played_by: "Sequence[int]" = ()  # and in a trick, the seat that played each card

    def __init__(
        self, name: str, kind: str, faces: "Faces", label: "Message | None" = None
    ) -> None:
        self.name = name
        self.kind = kind
        self.faces = faces  # None for a card that lies face down
        self.marks = bytearray(len(faces))
        self.count = len(faces)
        self.label = label


class Panel:
    """What is said of one seat."""

    person = True
    out = False  # of the match
    won = False
    call: "Message | None" = None  # "Card!", "Skipped" or what is owed
    last: "Message | None" = None  # what it did since the viewer moved, in brief
    team: "int | None" = None  # partners have the same number
    animal = ""  # a computer player's face, from cast.py
    strength = ""  # and its strength in a word, such as "Sharp"

    def __init__(self, name: str, to_move: bool, figures: "list[Message]") -> None:
        self.name = name
        self.to_move = to_move
        self.figures = figures  # the most important first


class Dialog:
    """A question over the table. Until it is `ready` it takes no answer, and may be drawn dim.

    `kind` is "suit" (each choice's value ends in a suit's letter, to draw as a pip), "move",
    "scores", "result", "sheet", "hand-over", "confirm" or "fault".
    """

    outcome = ""  # WIN, LOSS or DRAW, once the deal is over

    def __init__(
        self, kind: str, title: "Message", lines: "list[Message]", choices: "list[Choice]"
    ) -> None:
        self.kind = kind
        self.title = title
        self.lines = lines
        self.choices = choices
        self.rows: list[SheetRow] = []
        self.cursor = 0
        self.ready = True

    def can_be_escaped(self) -> bool:
        return self.kind not in ("hand-over", "sheet", "fault")


class Scene:
    direction = 0  # +1 or -1 round the seats, where that can change
    caption: "Message | None" = None  # which deal of a match it is
    goal: "Message | None" = None  # what makes a pair, say
    status: "Message | None" = None  # what to do now
    note: "Message | None" = None  # what just happened, a hint, or a refusal
    alert = False  # the note is a refusal
    warning: "Message | None" = None  # about a WARNED card
    recent: "Sequence[Message]" = ()  # the others' moves since the viewer's last, oldest first
    cursor: "Target | None" = None
    spotlight: "Sequence[Target]" = ()  # what a hint or a lesson points at
    dialog: "Dialog | None" = None

    def __init__(self, viewer: int, zones: "list[Zone]", panels: "list[Panel]") -> None:
        self.viewer = viewer  # the seat nearest the screen
        self.zones = zones
        self.panels = panels  # by seat

    def zone(self, name: str) -> "Zone | None":
        for zone in self.zones:
            if zone.name == name:
                return zone
        return None

    def own_zone(self) -> "Zone | None":
        """Where the viewer picks cards: a grid, or else their hand."""
        for zone in self.zones:
            if zone.kind == GRID or zone.seat == self.viewer:
                return zone
        return None

    def stock(self) -> "Target | None":
        """The pile that draws or passes when it is chosen."""
        for zone in self.zones:
            if zone.action:
                return zone.name, 0
        return None

    def target_of(self, card_or_rank: str) -> "Target | None":
        """The first such card among the viewer's."""
        own = self.own_zone()
        for index, card in enumerate(own.faces if own else ()):
            if own and card and card_or_rank in (card, card.rank):
                return own.name, index
        return None


def count_cards(count: int) -> "Message":
    return "one-card" if count == 1 else "cards", count
