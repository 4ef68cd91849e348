"""Card Match, a rule at a time, on a table of a few cards."""

from ...classroom.walkthrough.step import Step
from .rules import CardMatch

_CARDS = "QH 5S 9D KC 5C 9H KS QD 3S 7H AC 7D AS 3C 5H 5D"
_SHAPES = (
    "red-plus blue-equals green-plus yellow-rectangle "
    "blue-equals red-plus yellow-rectangle green-plus"
)
_IN_ORDER = "QH QD 5S 5C 9D 9H KC"


def steps() -> list[Step]:
    ready = Step(
        CardMatch(deal=1),
        "A real game has the whole deck. Click the cards, or use the arrow keys and Enter.\n\n"
        "Two people can share one screen: one takes the mouse, and the other the keys.",
        title="You are ready to play",
    )
    in_code = Step(
        _table("1 2 5 2 3"),
        "In code, a move is a card's **number**.",
        6,
        predict="move",
        refused=[2, 3, 20],
        highlight="2 3 6",
        title="Small print: moves in code",
        task="Which of these works here?",
    )
    return [*_a_try(), *_levels(), *_two_players(), in_code, ready]


def _table(moves: str = "", cards: str = _CARDS, **options: object) -> CardMatch:
    game: CardMatch = CardMatch.setup(cards, deal=1, **options)
    game.replay(moves.split())
    return game


def _a_try() -> list[Step]:
    return [
        Step(
            _table(),
            "The cards lie face down, and each has a partner. A **try** is turning two of them. If "
            "they do not match, both are hidden again.",
            ["1 2", "2 1"],
            title="A try is two cards",
            task="Click the two marked cards, and remember them.",
        ),
        Step(
            _table("1 2 5"),
            "Two cards that match **stay face up**. So turn a new card first, and then go back for "
            "its partner if you have seen it.",
            2,
            highlight="1 2",
            title="A pair stays up",
            task="You have turned 5C. Where was the other black 5?",
        ),
        Step(
            _table("1 2 5 2 3"),
            "You can turn only a **face-down** card. Clicking any other costs you nothing.",
            6,
            highlight="2 3 6",
            title="Slips are free",
            task="Click each marked card, left to right.",
            then="Two of the marked cards were face up already, so only the third could be turned.",
        ),
        Step(
            _table("1 2 3 4 5 7 5 6", _IN_ORDER + " KS"),
            "Alone, the aim is to clear the table in the **fewest tries**.",
            ["7 8", "8 7"],
            title="Clearing the table",
            task="Take the last pair.",
            then="Your percentage is your pairs divided by your tries.",
        ),
    ]


def _levels() -> list[Step]:
    return [
        Step(
            _table(level=1),
            "You choose what counts as a pair. At **level 1**, only the colour matters.",
            "1 3",
            predict="pair",
            title="Level 1: colour",
            task="Are QH and 9D a pair?",
        ),
        Step(
            _table(level=2),
            "At **level 2**, only the rank matters.",
            "2 15",
            predict="pair",
            title="Level 2: rank",
            task="Are 5S and 5H a pair?",
        ),
        Step(
            _table(level=3),
            "At **level 3**, the usual one, the rank and the colour must both be the same.",
            "2 15",
            predict="pair",
            title="Level 3: both",
            task="Are 5S and 5H a pair now?",
        ),
        Step(
            _table(cards=_SHAPES, deck="shapes", level=2),
            "The other deck has three shapes in four colours. The **shape** takes the place of the "
            "rank.",
            "1 3",
            predict="pair",
            title="The shapes deck",
            task="This is level 2. Are these two a pair?",
        ),
    ]


def _two_players() -> list[Step]:
    return [
        Step(
            _table(players=2),
            "With two players, a pair **keeps the turn**.",
            "3 6",
            predict="turn",
            title="Two players: a pair",
            task="You turn these two cards. Who moves next?",
        ),
        Step(
            _table("3 6", players=2),
            "A miss **passes the turn**. Your opponent has seen your cards, and may use them.",
            ["1 2 8 1", "2 1 8 1"],
            title="Two players: a miss",
            task="Turn the two marked cards, then watch.",
        ),
        Step(
            _table("1 2 3 4 5 6 7 8 7 9", _IN_ORDER + " 3S KS 3C", players=2),
            "**Most pairs wins**, and equal pairs is a draw. The percentage shows who was more "
            "accurate, but it decides nothing.",
            "8 10",
            predict="result",
            title="Two players: who wins",
            task="You take the last pair, and never missed. What happens?",
        ),
    ]
