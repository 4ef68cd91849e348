"""Matatu's Joker rules, for someone who knows the game."""

from ...classroom.walkthrough.step import Step
from .rules import Matatu


def _table(hand: str, other: str = "4S 10C QD 9C", moves: str = "") -> Matatu:
    game: Matatu = Matatu.setup([hand, other], "9H", "D", deal=1, rules="joker")
    game.replay(moves.split())
    return game


def steps() -> list[Step]:
    return [
        Step(
            _table("red-joker black-joker 6C KS"),
            "Joker is Classic Matatu with two jokers. A joker goes on a suit of **its own "
            "colour**, or on the other joker. The next player must **pick five** cards.",
            "red-joker draw",
            refused="black-joker",
            highlight="red-joker black-joker top",
            title="A joker: pick five",
            task="The top card is 9H. Play the joker that fits.",
        ),
        Step(
            _table("red-joker 4D 6C KS", moves="red-joker draw"),
            "Once the cards are picked, **any card of its colour** goes on a joker. So does an "
            "Ace, or the other joker.",
            "4D",
            refused="KS",
            highlight="top",
            title="Following a joker",
            task="Find the card that fits on the red joker.",
        ),
        Step(
            _table("5H 3H 3S KC", "2H 10C QD 6C", "5H 2H"),
            "A **3** means pick three. If you answer a penalty, **only your card counts**.",
            "3H",
            predict="penalty",
            refused="3S",
            highlight="3H top",
            title="2, 3 or joker",
            task="You answer 2H with 3H. How many do they owe?",
        ),
        Step(
            _table("5H 3D 6C KS", "red-joker 10C QD 4S", "5H red-joker"),
            "If your answer is **smaller** than the penalty, you pick the difference, and the "
            "penalty ends there.",
            "3D",
            title="A smaller answer",
            task="You owe five cards. Answer with 3D.",
            then="5 − 3 = 2. At some tables, penalties add up instead.",
        ),
        Step(
            _table("5H AS AH KC", "red-joker 10C QD 4S", "5H red-joker"),
            "The **Ace of spades** blocks any penalty, and any card may follow it.",
            "AS",
            refused=["AH", "AS:H"],
            highlight="AS AH",
            title="The block",
            task="You owe five cards. Block them.",
        ),
        Step(
            _table("AS 3C 5H red-joker"),
            "The strong cards are costly in a cut. A 3 counts **30**, a joker **50**, and AS "
            "**60**. The others count as before.",
            predict="points",
            highlight="AS 3C 5H red-joker",
            title="Costly cards",
        ),
        Step(
            Matatu(deal=12, rules="joker"),
            'Choose Joker in the menu, or write `cw.Matatu(rules="joker")`.\n\n'
            "Tables differ, so agree first on whether penalties add up, and on the cut's limit.",
            title="You are ready to play",
        ),
    ]
