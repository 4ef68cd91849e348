"""The engine beside OpenSpiel and RLCard: random play, and the time to a first deal."""

import compileall
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import pyspiel
import rlcard

import cardwidgets as cw

ROUNDS = 45


def matatu(rules: str) -> Callable[[], int]:
    def one_game() -> int:
        game, decisions = cw.Matatu(random.randrange(1, 10**9), rules=rules), 0
        while not game.over:
            game.play(random.choice(game.moves()))
            decisions += 1
        return decisions

    return one_game


CRAZY_EIGHTS = pyspiel.load_game("crazy_eights", {"players": 2})


def crazy_eights() -> int:
    """Its chance outcomes are all equally likely, so dealing needs no weights."""
    state, decisions = CRAZY_EIGHTS.new_initial_state(), 0
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()))
    return decisions


def crazy_eights_tuned() -> int:
    """The quickest loop that we found: one call fewer a step."""
    state, decisions = CRAZY_EIGHTS.new_initial_state(), 0
    while (player := state.current_player()) != -4:  # -4 is the end and -1 is chance
        decisions += player >= 0
        state.apply_action(random.choice(state.legal_actions()))
    return decisions


def uno() -> Callable[[], int]:
    table = rlcard.make("uno", {"seed": 1})

    def one_game() -> int:
        (state, _), decisions = table.reset(), 0
        while not table.is_over():
            state, _ = table.step(random.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    return one_game


def decisions_a_second(one_game: Callable[[], int]) -> float:
    """By CPU time, dealing included."""
    start, decisions = time.process_time(), 0
    while (spent := time.process_time() - start) < 0.1:
        decisions += sum(one_game() for _ in range(20))
    return decisions / spent


def import_ms(code: str) -> float:
    timed = f"import time; t = time.perf_counter(); {code}; print(time.perf_counter() - t)"
    return 1000 * float(subprocess.check_output([sys.executable, "-c", timed]))


def take_turns(measures: dict[str, Callable[[], float]]) -> dict[str, list[float]]:
    """So that a busy moment does not fall on one of them."""
    rounds = [{name: measure() for name, measure in measures.items()} for _ in range(ROUNDS)]
    return {name: [one[name] for one in rounds] for name in measures}


def median_ratio(ours: list[float], theirs: list[float]) -> float:
    """Round by round, since a shared machine's speed can change between rounds."""
    return statistics.median(one / other for one, other in zip(ours, theirs))


def main() -> None:
    random.seed(1)
    compileall.compile_dir(cw.__path__[0], quiet=1)  # as pip does, and did for the peer
    c64, uganda, rl = matatu("c64"), matatu("uganda"), uno()
    rounds = take_turns(
        {
            "c64": lambda: decisions_a_second(c64),
            "spiel": lambda: decisions_a_second(crazy_eights),
            "uganda": lambda: decisions_a_second(uganda),
            "tuned": lambda: decisions_a_second(crazy_eights_tuned),
            "uno": lambda: decisions_a_second(rl),
            "ours": lambda: import_ms("import cardwidgets; cardwidgets.Matatu().moves()"),
            "theirs": lambda: import_ms("import pyspiel"),
        }
    )
    got = {name: statistics.median(figures) for name, figures in rounds.items()}
    print("| Measure | Figure | Beside | Target | Met? |\n|---|---|---|---|---|")
    for rules in ("c64", "uganda"):
        ratio = median_ratio(rounds[rules], rounds["spiel"])
        print(
            f"| Matatu `{rules}`, random decisions a second | {got[rules]:,.0f} ({ratio:.2f}×) "
            f"| OpenSpiel `crazy_eights` {got['spiel']:,.0f} "
            f"(in a tuned loop {got['tuned']:,.0f}); "
            f"RLCard `uno` {got['uno']:,.0f} "
            f"| at least 0.5× OpenSpiel | {'yes' if ratio >= 0.5 else 'no'} |"
        )
    ratio = median_ratio(rounds["ours"], rounds["theirs"])
    print(
        f"| Import and a first deal | {got['ours']:.1f} ms ({ratio:.2f}×) "
        f"| `import pyspiel` {got['theirs']:.1f} ms | at most 0.5× "
        f"| {'yes' if ratio <= 0.5 else 'no'} |"
    )


if __name__ == "__main__":
    main()
