"""Learn a set of weights for the Matatu player `sharp`, from a fixed seed.

    python scripts/train_sharp.py JOKER           # train, and compare with the weights in use
    python scripts/train_sharp.py JOKER --write   # train, and put them into sharp_weights.py

The method is a natural policy gradient: the learner picks moves at random, in proportion to
exp(score / 100), and each round regresses the results on how its picks differed from its average.
"""

import argparse
import math
import random
import re
import sys
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from cardwidgets.games.matatu import sharp, sharp_weights
from cardwidgets.games.matatu.beginner import Beginner
from cardwidgets.games.matatu.expert_playouts import Glance
from cardwidgets.games.matatu.rules import Matatu
from cardwidgets.games.matatu.sharp_features import features

FIRST_DEAL = 500_000_000  # benchmarks and tests stay far below
ROUNDS = {"JOKER": 14, "FULL_TABLE": 41}
GAMES_A_ROUND = 2000
SCALE = 100
TEMPERATURE = 0.012  # a move worth this much more chance of winning ends up e times as likely
CAUTION = 30  # a weight keeps near its classic value until about this many choices say otherwise

# The games that each set of weights learns from, in turn.
DIETS: dict[str, Sequence[Mapping[str, object]]] = {
    "JOKER": [{"rules": "joker"}] * 3 + [{"rules": "joker", "penalties": "add"}],
    "FULL_TABLE": [{"rules": "joker", "players": players} for players in (3, 4, 4, 4, 4, 5)]
    + [{"rules": "uganda", "players": 4}],
}
# Who takes each seat but one, and how often. "classic" always plays its best by those weights.
COMPANY = {"learner": 45, "beginner": 40, "classic": 12, "random": 3}


class Choice(NamedTuple):
    player: int
    rows: list[Sequence[int]]
    odds: list[float]
    pick: int
    standing: list[float]


def standing(game: Matatu, seated: list[str]) -> list[float]:
    """Facts that predict the result whatever is played, which takes noise out of the regression."""
    hand = game.hands[game.turn]
    shortest = min([other for other in game.hands if other is not hand], key=len)
    share = len(hand) ** -1.5 / sum([len(cards) ** -1.5 for cards in game.hands])
    facts = [1.0, share, 1 / game.players, game.penalty, seated.count("beginner") / game.players]
    for cards in hand, shortest:
        ranks = [card.rank for card in cards]
        counts = [game.cutter in cards, *map(ranks.count, ("A", "2", "3", "joker", "8", "J"))]
        facts += [len(cards), 1 / len(cards), *[count / len(cards) for count in counts]]
    return facts


def play(
    game: Matatu, seated: list[str], weights: Sequence[float], dice: random.Random
) -> Iterator[Choice]:
    """Play the game out, and yield each real choice that a learner made."""
    beginner, glance = Beginner(), Glance(game)
    while not game.over:
        kind, moves = seated[game.turn], game.moves()
        if len(moves) == 1 or kind == "random":
            game.play(dice.choice(moves))
            continue
        view = glance.again()
        view.moves = moves
        move = beginner.decide(view)[0] if kind == "beginner" else sharp.way_out(view, moves)
        if not move:
            rows = list(features(view, moves))
            used = weights if kind == "learner" else sharp_weights.CLASSIC
            scores = [sum(map(mul, used, row)) for row in rows]
            best = max(scores)
            pick = scores.index(best)
            if kind == "learner":
                odds = [math.exp((score - best) / SCALE) for score in scores]
                pick = dice.choices(range(len(moves)), odds)[0]
                yield Choice(game.turn, rows, odds, pick, standing(game, seated))
            move = moves[pick]
        game.play(move)


def evidence(choices: list[Choice], results: list[float]) -> tuple[Any, Any]:
    """The two sides of the regression's normal equations."""
    rows = np.array([row for choice in choices for row in choice.rows], dtype=float)
    odds = np.array([odd for choice in choices for odd in choice.odds])
    starts: Any = np.cumsum([0] + [len(choice.odds) for choice in choices[:-1]])
    average = np.add.reduceat(rows * odds[:, None], starts) / np.add.reduceat(odds, starts)[:, None]
    surprise = rows[starts + [choice.pick for choice in choices]] - average
    inputs = np.hstack([surprise, [choice.standing for choice in choices]])
    return inputs.T @ inputs, inputs.T @ results


def train(name: str, rounds: int, games: int = GAMES_A_ROUND) -> Iterator[list[int]]:
    """The weights after each round. They start from the classic ones, and lean towards them."""
    dice, diet = random.Random(2016), DIETS[name]
    classic = np.array(sharp_weights.CLASSIC, dtype=float)
    weights = classic / 2  # which explores more
    gram: Any = 0
    moments: Any = 0
    for done in range(rounds):
        choices, results = [], []
        for number in range(done * games, (done + 1) * games):
            game = Matatu(FIRST_DEAL + number, **diet[number % len(diet)])
            seated = dice.choices(list(COMPANY), list(COMPANY.values()), k=game.players)
            seated[dice.randrange(game.players)] = "learner"
            for choice in list(play(game, seated, weights.tolist(), dice)):
                won = game.winner == choice.player
                choices.append(choice)
                results.append(1 / game.players if game.winner is None else won)

        # Older rounds count for less, since older weights played them.
        kept, (new_gram, new_moments) = 1 - 1 / (done + 2), evidence(choices, results)
        gram, moments = kept * gram + new_gram, kept * moments + new_moments
        prior = np.pad(classic * TEMPERATURE / SCALE, (0, len(gram) - len(classic)))
        worth = np.linalg.solve(gram + CAUTION * np.eye(len(gram)), moments + CAUTION * prior)
        aims = SCALE / TEMPERATURE * worth[: len(classic)]
        # Rounded, so that differences between machines in the last digit cannot build up.
        weights = np.round(weights + 0.3 * (aims - weights), 1)
        yield [round(weight) for weight in weights.tolist()]


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn a set of weights for the player sharp.")
    parser.add_argument("name", choices=list(DIETS))
    parser.add_argument("--write", action="store_true", help="put them into sharp_weights.py")
    arguments = parser.parse_args()
    name = arguments.name
    for done, weights in enumerate(train(name, ROUNDS[name]), 1):
        print(f"Round {done} of {ROUNDS[name]}: {weights}", flush=True)
    if arguments.write:
        path = Path(sharp_weights.__file__)
        text = textwrap.indent(textwrap.fill(str(weights)[1:-1] + ",", 92), "    ")
        source = path.read_text(encoding="utf-8")
        source = re.sub(rf"{name} = \([^)]*\)", f"{name} = (\n{text}\n)", source)
        path.write_text(source, encoding="utf-8")
    elif tuple(weights) != getattr(sharp_weights, name):
        sys.exit("These weights differ from those in sharp_weights.py.")
    else:
        print("These are the weights in sharp_weights.py.")


if __name__ == "__main__":
    main()
