"""Matatu, a rule at a time."""

from ...classroom.walkthrough.step import Step
from .rules import Matatu

_OTHER = "4S 10C QD 6C"


def steps() -> list[Step]:
    ready = Step(
        Matatu(deal=12),
        "Each player starts with seven cards. Play your last card, or cut with the lower hand."
        "\n\nAt the table, the cards that you may play stand up from the rest, and a 7 that would "
        "cut is marked.\n\nThere are walkthroughs of `joker` and of a `full table` too.",
        refused="red-joker",
        title="You are ready to play",
    )
    return [*_following(), *_special_cards(), *_the_cut(), *_ugandan(), *_small_print(), ready]


def _table(hand: str, top: str, other: str = _OTHER, moves: str = "", **options: object) -> Matatu:
    game: Matatu = Matatu.setup([hand, other], top, "D", deal=1, **options)
    game.replay(moves.split())
    return game


def _following() -> list[Step]:
    return [
        Step(
            _table("5H KS 3C 10D", "9H"),
            "Matatu is a race to get rid of your cards. Yours are at the bottom.\n\n"
            "On your turn, play a card of the **same suit** as the top card.",
            "5H",
            highlight="5H top",
            title="Follow the suit",
            task="The top card is 9H. Click your heart.",
        ),
        Step(
            _table("9C KS 3C 10D", "9H"),
            "A card of the **same rank** fits too. That is how you change the suit.",
            "9C",
            refused="KS",
            highlight="top",
            title="Or follow the rank",
            task="You have no heart. Find the card that fits on 9H.",
            then="Now your opponent needs a club or a 9.",
        ),
        Step(
            _table("5H KS 3C", "9H", stock="6D 4D 3S 5C 9S QC"),
            "If no card fits, **draw one** from the stock. You may also draw by choice, to save a "
            "card for later. Either way, drawing ends your turn.",
            "draw",
            refused="pass",
            worse={"5H": "That would be a fair move in a game. Here, try drawing by choice."},
            title="Or draw",
            task="You could play 5H. Keep it, and click the stock.",
        ),
        Step(
            _table("KH", "9H"),
            "Play your **last card** and you win at once, whatever the card is.",
            "KH",
            refused="KH draw",
            title="Going out",
            task="Win the game.",
            then="Your opponent gets no last turn.",
        ),
    ]


def _special_cards() -> list[Step]:
    return [
        Step(
            _table("8H JH JS 3S", "9H"),
            "After an **8** or a **Jack** you move again: play another card that fits, or draw.",
            "8H JH JS 3S",
            worse={
                "JH": "After JH, you would be stuck with either 8H or both spades. Play 8H first."
            },
            highlight="8H JH JS",
            title="8 and Jack: go again",
            task="Play all four cards in one turn. The order matters!",
        ),
        Step(
            _table("2H KS 3C", "9H"),
            "Play a **2**, and your opponent must draw two cards. That uses up their turn.",
            "2H draw",
            title="2: draw two",
            task="Play your 2, and watch the other hand.",
        ),
        Step(
            _table("2H 2C KS 3C", "9H", "2S 10C QD 6C", "2H 2S"),
            "A 2 can be answered with **another 2**. The penalty grows by two and passes back.\n\n"
            "You played 2H, and your opponent answered with 2S.",
            "2C",
            predict="penalty",
            highlight="2C top",
            title="2s stack up",
            task="If you add 2C, how many cards do they owe?",
        ),
        Step(
            _table("AS 4C 9C KC", "9H"),
            "An **Ace** goes on any card, and you name the suit that must follow it.",
            "AS:C",
            refused="AS",
            worse={"9C": "9C is a good move too, since it saves the Ace. Here, try the Ace."},
            title="Ace: choose the suit",
            task="Play your Ace, and ask for the suit that you hold most of.",
        ),
        Step(
            _table("5H AS KS 3C", "9H", "2H 10C QD 6C", "5H 2H"),
            "While you owe cards, **only a 2** will save you from drawing them.",
            "AS:S",
            predict="allowed",
            highlight="AS top",
            title="Nothing else stops a 2",
            task="Your opponent played 2H. May you play your Ace?",
        ),
    ]


def _the_cut() -> list[Step]:
    return [
        Step(
            _table("2S 5H AC KD", "9H"),
            "Cards in your hand count against you. 3 to 10 count their number, a Jack **11**, a "
            "Queen **12**, a King **13**, an Ace **15**, and a 2 counts **20**.",
            predict="points",
            highlight="2S 5H AC KD",
            title="Counting points",
            then="The strongest cards cost the most to be caught with.",
        ),
        Step(
            _table("7D 3C 5S", "9D"),
            "Each game has a **cut suit**, here diamonds. Play its 7 with **25 points or less** "
            "left in your hand, and the game ends. The lower hand wins. "
            "The 7 must fit, like any card.",
            "7D",
            title="The cut",
            task="Your other cards make only 8 points. Cut!",
        ),
        Step(
            _table("7D KC 9S", "9D", "3S 4C 6H 5C"),
            "The **lower hand** wins, no matter who cut. In a real game you must guess at your "
            "opponent's cards. Here you may peek.",
            "7D",
            predict="result",
            title="A cut can backfire",
            task="You cut with 7D. What happens?",
        ),
        Step(
            _table("7D KC QS 4H", "9D", "KS 10C QD AH"),
            "With **more than 25** points left, the 7 of the cut suit is an ordinary card.",
            "7D",
            predict="result",
            title="Too high to cut",
            task="You play 7D. What happens?",
        ),
    ]


def _both(hand: str, top: str, **options: str) -> list[Matatu]:
    return [_table(hand, top, rules=rules, **options) for rules in ("c64", "uganda")]


def _ugandan() -> list[Step]:
    dealt = [Matatu(deal=12, rules=rules) for rules in ("c64", "uganda")]
    view = dealt[0].view()
    misfit = next(card for card in view.hand if card not in view.moves and card.rank in "3456")
    return [
        Step(
            dealt,
            "Those were the Commodore 64's rules. Uganda's **Classic** rules differ in three ways."
            "\n\nThe card that sets the cut suit lies **under the stock**, so the first player may "
            "play any card.",
            misfit,
            highlight=f"{misfit} cut-card",
            title="In Uganda: the first card",
            task=f"Try {misfit}. It goes to both tables.",
        ),
        Step(
            _both("KS 3C", "9H", stock="4H 4D 3S 5C 9S QC"),
            "On the Commodore 64, drawing ends your turn. In Uganda you may **still play** a card "
            "after you draw.",
            "draw",
            title="In Uganda: after a draw",
            task="Draw, and see whose turn it is on each table.",
        ),
        Step(
            _table("KS 3C", "9H", rules="uganda", stock="6D 4D 3S 5C 9S QC"),
            "You draw only once a turn. If you then cannot play, or prefer not to, you **pass**.",
            "draw pass",
            refused=["pass", "draw draw"],
            title="In Uganda: passing",
            task="Draw, then click the stock again to pass.",
        ),
        Step(
            _both("5H KS 3C", "9H", stock="", moves="5H 5C", other="5C 9S QD"),
            "On the Commodore 64, an empty stock ends the game. In Uganda the discards are "
            "**shuffled** to make a new one.",
            "draw",
            title="In Uganda: an empty stock",
            task="The stock has run out. Try to draw.",
        ),
    ]


def _small_print() -> list[Step]:
    endless = _endless_game()
    return [
        Step(
            endless,
            f"With reshuffling, a game could last for ever. So it stops after "
            f"**{Matatu.move_limit:,} moves**, and the lower hand wins.",
            list(map(str, endless.moves())),
            title="Small print: the last move",
            task=f"This game has had {len(endless.played):,} moves. Make any move.",
        ),
        Step(
            _table("5H 4C KC", "9H"),
            "In code, a move is text, such as `draw`.",
            "5H",
            predict="move",
            refused=["QH", "five", "undo"],
            highlight="5H",
            title="Small print: typed moves",
            task="Which of these works here?",
        ),
    ]


def _endless_game() -> Matatu:
    """A game with one move left before the limit, between two players who never finish."""
    game = _table("3H 4H 5H", "9H", "6H 10H QH", stock="KH", reshuffle=True)
    while len(game.played) < game.move_limit - 1:
        view = game.view()
        game.play(view.moves[0] if len(view.hand) > 2 else "draw")
    return game
