"""Matatu for three to six, for someone who knows the game for two."""

from ...classroom.walkthrough.step import Step
from .rules import Matatu


def _table(hand: str, top: str = "9H") -> Matatu:
    others = ["2S 10C QD", "3C 4S 6H", "KH 9S 5D"]
    game: Matatu = Matatu.setup([hand, *others], top, "D", deal=1, rules="uganda")
    return game


def steps() -> list[Step]:
    return [
        Step(
            _table("5H KS 6C"),
            "Up to six can play. The turn goes **round the table**, and the first player with no "
            "cards wins.",
            "5H",
            predict="turn",
            title="Round the table",
            task="You play 5H. Who moves next?",
        ),
        Step(
            _table("8H KS 6C"),
            "With three or more, an **8** does not give you another move. It **skips** the next "
            "player.",
            "8H",
            predict="turn",
            title="8: skip",
            task="You play 8H. Who moves next?",
        ),
        Step(
            _table("JH KS 6C"),
            "A **Jack** turns play round. It goes **the other way** until the next Jack.",
            "JH",
            predict="turn",
            title="Jack: reverse",
            task="You play JH. Who moves next?",
        ),
        Step(
            _table("2H KS 6C"),
            "A penalty falls on the **next player**. If they answer it, it passes on round the "
            "table, and not back to you.",
            "2H 2S draw",
            title="Penalties pass on",
            task="Play your 2, and see who pays.",
        ),
        Step(
            _table("5H KS"),
            "A player with one card left calls **“Card!”**, so that the others can try to stop "
            "them. Here the table calls it for you.",
            "5H",
            title="Card!",
            task="Play down to your last card.",
        ),
        Step(
            _table("7D 10S 6C", "9D"),
            "After a cut, the **lowest hand of all** wins. With more players, it is likelier that "
            "one of them is below you.",
            "7D",
            predict="result",
            title="A cut among four",
            task="You cut with 7D. What happens?",
        ),
        Step(
            Matatu(deal=12, rules="uganda", players=4),
            "A full table often plays a **knock-out**. After each deal the highest hand leaves, "
            "until one player is left.\n\nChoose the players and the knock-out in the menu.",
            title="You are ready to play",
        ),
    ]
