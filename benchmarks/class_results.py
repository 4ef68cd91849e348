"""How long a class's results take and how large they are, beside replaying the records alone."""

from time import process_time

import cardwidgets as cw
from cardwidgets.table.sitting import named_seating
from cardwidgets.table.table import Table

SIZES = 30, 300, 3000


def hand_ins(count: int) -> list[str]:
    """Card Match on one deal, by players who remember 4 to 23 cards."""
    tables = []
    for memory in range(4, 24):
        game, player = cw.CardMatch(deal=2024), cw.bot("forgetful", remembers=memory)
        while not game.over:
            game.play(player(game.view()))
        tables.append(Table(game, named_seating([None])))
    return [tables[n % len(tables)].hand_in(f"Student {n + 1}") for n in range(count)]


def main() -> None:
    cw.class_results(hand_ins(2))._repr_html_()  # loads Matplotlib, and works out par
    print("Students  Replay alone  Ranked and shown    Output")
    for size in SIZES:
        lines = hand_ins(size)
        start = process_time()
        for line in lines:
            cw.load(line)
        replayed = process_time()
        page = cw.class_results(lines)._repr_html_()
        shown = process_time()
        times = f"{replayed - start:11.1f} s {shown - replayed:15.1f} s"
        print(f"{size:8} {times} {len(page) / 1e3:6.0f} KB")


if __name__ == "__main__":
    main()
