"""The memory that the engine and the handheld take, on 32-bit MicroPython.

    python benchmarks/handheld_heap.py [--games 20]

The WebAssembly build shows what is in use after a collection, but cannot enforce a cap. For the
capped runs, set CARDWIDGETS_MICROPYTHON32 to a 32-bit build of the unix port.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardwidgets.decks import read_deck
from cardwidgets.decks.for_board import board_file
from cardwidgets.deploy import addons, build

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support import handheld_replay as real  # type: ignore[import-not-found, unused-ignore]

Row = tuple[str, str, str, bool]

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"
OWN_GAMES = "whist", "cheat"

# A game's class, its options, its computer player, and its ceiling.
ENGINES = {
    "Matching Cards": ("MatchingCards", {}, "perfect", 48 * 1024),
    "Card Match": ("CardMatch", {"players": 2}, "perfect", 48 * 1024),
    "Matatu": ("Matatu", {"rules": "joker", "players": 4}, "sharp", 60 * 1024),
}
IN_PLAY = """
import gc
def turns():
    yield gc.collect()
    base = most = gc.mem_alloc()
    import cardwidgets as cw
    rules = getattr(cw, {0!r})
    player = cw.bot({2!r})
    for deal in range(1, 11):
        game = rules(deal, **{1!r})
        while not game.over:
            view = game.view()
            game.play(player(view))
            yield gc.collect()
            most = max(most, gc.mem_alloc())
    print(most - base)
"""

# As handheld_pilot.py wants them: a name, options, moves to waste, and the move to resume at.
ROUND: list[Any] = [
    ["matatu", {}, 0, 5],
    ["matching-cards", {}, 0, 9],
    ["card-match", {"players": 4, "opponent": "hard"}, 0, 9],
    ["matatu", {"rules": "joker", "players": 4}, 0, 0],
    ["card-match", {"deck": "shapes", "level": 2}, 0, 0],
]
DECK = read_deck(range(40), "Numbers")
SIX = {"rules": "joker", "players": 6}
LONG: dict[str, Any] = {
    "Matatu for six": ["matatu", SIX, 0, 0],
    "A match of Matatu for two": ["matatu", {"match": "wins"}, 0, 0],
    "A knock-out for six": ["matatu", {**SIX, "match": "knockout"}, 0, 4],
    "Three wins, for six": ["matatu", {**SIX, "match": "wins"}, 0, 0],
    "Three wins at Card Match, for four": ["card-match", {"players": 4, "match": "wins"}, 0, 0],
    "The same, with one's own deck": [
        "card-match",
        {"players": 4, "match": "wins", "deck": DECK.name},
        0,
        300,
    ],
    "A long game of Matatu": ["matatu", {"rules": "uganda", "opponent": None}, 1000, 980],
    "A long Card Match": ["card-match", {}, 1956, 1950],
}


def printed_by(source: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        path, compiled = build.module("lib/measure.py", source.encode(), real.BYTECODE)
        real.write_files(Path(folder), {**real.board_files(), path: compiled})
        return str(real.webassembly(Path(folder), "measure")).splitlines()


def engines() -> Iterator[Row]:
    for title, (rules, options, player, ceiling) in ENGINES.items():
        heap = int(printed_by(IN_PLAY.format(rules, options, player))[0])
        measure = f"The engine, {title} and `{player}` in play"
        yield measure, f"{heap:,} B", f"{ceiling:,} B", heap <= ceiling


def capped(measure: str, games: list[Any], heap: int, program: str, files: dict[str, bytes]) -> Row:
    """A deck of one's own is always on the board."""
    files = {"cardwidgets_decks/numbers.bin": board_file(DECK), **files}
    try:
        flown = real.fly(games, heap, program, files)
    except MemoryError:
        return f"{measure}, in {heap:,} B", "MemoryError", "finishes", False
    moves, most = max(game.moves for game in flown), max(game.most for game in flown)
    figure = f"most in use {most:,} B; longest {moves:,} moves"
    figure += f"; tried again {flown[-1].shortages} times"
    if len(flown) >= 4 * len(ROUND):  # from one round's end to another's, once all has been met
        settled = flown[len(flown) // len(ROUND) // 2 * len(ROUND) - 1 :: len(ROUND)]
        figure += f"; {settled[-1].at_menu - settled[0].at_menu:+,} B over the second half"
    return f"{measure}, in {heap:,} B", figure, "finishes", True


def cases(games: int) -> Iterator[tuple[str, list[Any], dict[str, bytes]]]:
    """What each is called, its games, and the files that it starts with."""
    yield f"{games} games in a row", [ROUND[number % len(ROUND)] for number in range(games)], {}
    for measure, game in LONG.items():
        yield measure, [game], {}
    save = {"cardwidgets_data/save.txt": real.long_save()}
    yield "Switched on at move 496 of three wins", [LONG["Three wins, for six"]], save
    for name in OWN_GAMES:
        files = addons.files(addons.read_all([], [EXAMPLES / f"{name}.py"]))
        compiled = dict(build.module(*file, real.BYTECODE) for file in files.items())
        yield f"A game of one's own: {name}.py", [[name, {}, 0, 0]], compiled


def rows(games: int) -> Iterator[Row]:
    yield from engines()
    program = os.environ.get("CARDWIDGETS_MICROPYTHON32")
    for measure, played, files in cases(games) if program else ():
        for heap in real.PICO_HEAP, real.PICO_W_HEAP:
            yield capped(measure, played, heap, str(program), files)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    games = parser.parse_known_args()[0].games
    print("| Measure | Figure | Target | Met? |\n|---|---|---|---|")
    for *cells, met in rows(games):
        verdict = "yes" if met else "no"
        print("|", " | ".join(map(str, cells)), "|", verdict, "|", flush=True)


if __name__ == "__main__":
    main()
