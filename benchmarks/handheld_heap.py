"""The three ceilings of the engine and the handheld, on 32-bit MicroPython.

    python benchmarks/handheld_heap.py [--games 200]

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
from cardwidgets.deploy import build

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from support import handheld_replay as real  # type: ignore[import-not-found, unused-ignore]

Row = tuple[str, str, str, bool | None]

SPECTRUM_48, SPECTRUM_128, BYTECODE = 49_152, 131_072, 16_384

# A game's class, its options, and its computer player.
ENGINES = {
    "Matching Cards": ("MatchingCards", {}, "perfect"),
    "Card Match": ("CardMatch", {"players": 2}, "perfect"),
    "Matatu": ("Matatu", {"rules": "joker", "players": 4}, "sharp"),
}
IN_PLAY = """
import gc, sys
def turns():
    yield gc.collect()
    base = most = gc.mem_alloc()
    import cardwidgets as cw
    rules = getattr(cw, {0!r})
    print(*sys.modules)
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
LAYERS = """
import gc, sys, machine
sys.modules["time"] = machine
def turns():
    for modules in {0!r}:
        yield gc.collect()
        before = gc.mem_alloc()
        for module in modules.split():
            __import__(module)
        yield gc.collect()
        print(gc.mem_alloc() - before)
"""
MENUS = "home options pause resume settings best".split()
PARTS = {
    "The engine, the cards, the games' boxes and an index of their words": (
        "cardwidgets.engine.game cardwidgets.engine.seating"
    ),
    "The table": "cardwidgets.table.table",
    "Matatu's rules, layout and `sharp`": " ".join(
        f"cardwidgets.games.matatu.{name}" for name in ("rules", "layout", "sharp")
    ),
    "The console: drivers, fonts, buttons and files": "handheld.app",
    "The game's page, and its pictures": "handheld.table.page handheld.table.hands",
    "Every menu": " ".join(f"handheld.menus.{name}" for name in MENUS),
    "Matches": "cardwidgets.engine.match cardwidgets.table.matches",
}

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


def within(measure: str, size: int, ceiling: int) -> Row:
    return measure, f"{size:,} B", f"{ceiling:,} B", size <= ceiling


def engines() -> Iterator[Row]:
    files = real.board_files()
    engine = [path for path in files if path.startswith("lib/cardwidgets/engine/")]
    for title, game in ENGINES.items():
        modules, heap = printed_by(IN_PLAY.format(*game))
        yield within(f"Heap: the engine, {title} and `{game[2]}` in play", int(heap), SPECTRUM_48)
        rules = [
            f"lib/{name.replace('.', '/')}.mpy" for name in modules.split() if ".games." in name
        ]
        size = sum(len(files.get(path, b"")) for path in engine + rules if path.endswith(".mpy"))
        yield within(f"Bytecode: `engine/` and the rules of {title}", size, BYTECODE)


def capped(measure: str, games: list[Any], heap: int, program: str, save: bytes = b"") -> Row:
    files = {"cardwidgets_decks/numbers.bin": board_file(DECK)}
    if save:
        files["cardwidgets_data/save.txt"] = save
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


def rows(games: int) -> Iterator[Row]:
    yield from engines()
    most = max(game.most for game in real.fly(ROUND, program="webassembly"))
    yield within("Heap: the whole handheld, through five games", most, SPECTRUM_128)
    for part, size in zip(PARTS, printed_by(LAYERS.format(list(PARTS.values())))):
        yield f"... {part}", f"{int(size):,} B", "", None

    program = os.environ.get("CARDWIDGETS_MICROPYTHON32")
    if program:
        in_a_row = [ROUND[number % len(ROUND)] for number in range(games)]
        for heap in real.PICO_HEAP, real.PICO_W_HEAP:
            yield capped(f"{games} games in a row", in_a_row, heap, program)
            for measure, game in LONG.items():
                yield capped(measure, [game], heap, program)
            resumed = [LONG["Three wins, for six"]]
            yield capped("Switched on at move 496", resumed, heap, program, real.long_save())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_known_args()[0].games
    print("| Measure | Figure | Target | Met? |\n|---|---|---|---|")
    for *cells, met in rows(games):
        verdict = "" if met is None else "yes" if met else "no"
        print("|", " | ".join(map(str, cells)), "|", verdict, "|", flush=True)


if __name__ == "__main__":
    main()
