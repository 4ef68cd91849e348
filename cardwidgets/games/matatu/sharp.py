"""The default Matatu opponent. It scores each legal move with weights that were learned by play."""

from ...table.players import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ...table.players import Advice

# One for each feature, written by scripts/train_sharp.py. 100 makes a move e times as likely there.
# fmt: off
WEIGHTS = (
    -963, -137, 232, -1143, 276, -37, 381, 391, 154, 488, 188, 160, -937, 32, 6, 18, 26, 162,
    474, -109, -335, -259, 64, 52,
)
# fmt: on
# The topic of each feature. words.txt says why more of topic a is good (sharp-a+), or less.
TOPICS = b"aaabbbbcddeefghijjjklmno"
AGAIN = ("8", "J")


def features(
    view: "Any", hand: "list[Any]", other: int, stock: int, moves: "list[Any]"
) -> "Iterator[tuple[int, ...]]":
    """What matters about each move. `other` and `stock` are numbers of cards."""
    seen = view.discards + hand
    suits = "".join([card.suit or "" for card in seen])
    ranks = [card.rank for card in seen]
    seven = "7" + view.cut_suit
    holds, fears = seven in hand, seven not in seen
    points = sum([card.points for card in hand])
    size, close = len(hand), other < 3

    lacks = []  # the suits that the opponent has lately drawn on
    last = None
    for player, _, move, _, _ in view.history[-12:]:
        if move.rank:
            last = move
        elif last and last.rank != "2" and player != view.turn:
            lacks.append(last.suit)

    for move in moves:
        rank, suit = move.rank, move.suit or view.suit
        draw, ace = not rank, rank == "A"
        kept = [card.rank for card in hand if card.suit == suit and card != move]
        follow = len(kept) - ("A" in kept)
        twins = ranks[-size:].count(rank) > 1
        cut = move == seven and 7 < points <= view.cut_limit + 7
        shed, void = move.points, rank not in AGAIN and suit in lacks
        yield (
            draw,  # a
            draw and close,
            draw and view.has_drawn,
            ace,  # b
            ace and close,
            ace * size,
            ace and twins,
            rank == "2" and close,  # c
            void and suit == lacks[-1],  # d
            void and other == 1,
            cut,  # e
            cut and 9 * other - points,
            move == seven and not cut,  # f
            holds * shed,  # g
            fears * shed,  # h
            (stock < 6) * shed,  # i
            follow,  # j
            follow > 0,
            follow > 0 and size < 4,
            "8" in kept or "J" in kept,  # k
            rank == "2" or "2" in kept,  # l
            twins and not ace,  # m
            suits.count(suit or "-"),  # n
            ranks.count(rank),  # o
        )


def way_out(hand: "list[Any]", moves: "list[Any]") -> "Any":
    """A move that starts a run of 8s and Jacks ending in the last card, or is the last card."""
    if len(hand) > 6 or len([card for card in hand if card.rank not in AGAIN]) > 1:
        return None
    runs = [[move] for move in moves if move.rank]
    while runs:
        run = runs.pop()
        if len(run) == len(hand):
            return run[0]
        last = run[-1]
        for card in hand if last.rank in AGAIN else ():
            if card not in run and (card.suit == last.suit or card.rank in (last.rank, "A")):
                runs.append(run + [card])


def score(row: "Any") -> int:
    total = 0
    for weight, value in zip(WEIGHTS, row):
        if value:
            total += weight * value
    return total


def reason(row: "Any", other: "Any") -> str:
    """The code for the topic that does most to put one move ahead of another."""
    most = gain = first = 0
    for at, topic in enumerate(TOPICS):
        if topic != TOPICS[first]:
            gain, first = 0, at
        gain += WEIGHTS[at] * (row[at] - other[at])
        if at == TOPICS.rfind(bytes((topic,))) and gain > most:
            most, code = gain, (topic, b"+-"[row[first] < other[first]])
    return "sharp-" + bytes(code).decode()


class Sharp(Player):
    def decide(self, view: "Any") -> "Advice":
        moves = view.moves
        move = way_out(view.hand, moves)
        if move:
            return move, ("why-way-out",)
        if len(moves) == 1:
            return moves[0], ("why-no-card",)

        best: Any = -9999999, None, None
        second = best  # only two rows are kept: the heap is small
        rows = features(view, view.hand, view.opponent_cards, view.stock_size, moves)
        for move, row in zip(moves, rows):
            entry = score(row), move, row
            if entry[0] > best[0]:
                best, second = entry, best
            elif second[0] < entry[0] < best[0]:
                second = entry
        if not second[1]:
            return best[1], ("why-level",)
        return best[1], ("why-sharp", second[1], (reason(best[2], second[2]), second[1]))
