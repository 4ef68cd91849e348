"""Learn the weights of the Matatu player `sharp`, from a fixed seed.

    python scripts/train_sharp.py           # train, and compare with the weights in sharp.py
    python scripts/train_sharp.py --write   # train, and put the weights into sharp.py

The method is a natural policy gradient: the learner picks moves at random, in proportion to
exp(score / 100), and each round regresses the results on how its picks differed from its average.
"""

import argparse
import math
import random
import re
import sys
import textwrap
from collections.abc import Iterator
from operator import mul
from pathlib import Path
from typing import Any

import numpy as np

import cardwidgets as cw
from cardwidgets.games.matatu import sharp

FIRST_DEAL = 500_000_000  # benchmarks and tests stay far below
ROUNDS = 80
GAMES_A_ROUND = 3000
SCALE = 100
TEMPERATURE = 0.012  # a move worth this much more chance of winning ends up e times as likely

Choice = tuple[list[tuple[int, ...]], list[float], int, list[float]]


def standing(game: Any) -> list[float]:
    """Facts that predict the result whatever is played, which takes noise out of the regression."""
    hand, other = game.hands[game.turn], game.hands[1 - game.turn]
    facts = [1.0, game.penalty]
    for cards in hand, other:
        ranks = [card.rank for card in cards]
        facts += [len(cards), 1 / len(cards), *map(ranks.count, "A28J")]
    return facts


def play(
    game: Any, learners: tuple[int, ...], weights: list[float], dice: random.Random
) -> Iterator[tuple[int, Choice]]:
    """Play the game out, and yield each real choice that a learner made. Others are beginners."""
    beginner = cw.bot("beginner")
    while not game.over:
        turn, moves = game.turn, game.moves()
        hand = game.hands[turn]
        if len(moves) == 1:
            move = moves[0]
        elif turn not in learners:
            move = beginner(game.view())
        elif not (move := sharp.way_out(hand, moves)):
            other = len(game.hands[1 - turn])
            rows = list(sharp.features(game, hand, other, len(game.stock), moves))
            scores = [sum(map(mul, weights, row)) for row in rows]
            best = max(scores)
            odds = [math.exp((score - best) / SCALE) for score in scores]
            pick = dice.choices(range(len(moves)), odds)[0]
            yield turn, (rows, odds, pick, standing(game))
            move = moves[pick]
        game.play(move)


def worth(choices: list[Choice], results: list[float]) -> Any:
    """What a unit of each feature added to the chance of winning: the natural gradient."""
    rows = np.array([row for choice in choices for row in choice[0]], dtype=float)
    odds = np.array([odd for choice in choices for odd in choice[1]])
    starts: Any = np.cumsum([0] + [len(choice[1]) for choice in choices[:-1]])
    average = np.add.reduceat(rows * odds[:, None], starts) / np.add.reduceat(odds, starts)[:, None]
    surprise = rows[starts + [choice[2] for choice in choices]] - average
    inputs = np.hstack([surprise, [choice[3] for choice in choices]])
    damping = 10 * np.eye(inputs.shape[1])
    return np.linalg.solve(inputs.T @ inputs + damping, inputs.T @ results)[: rows.shape[1]]


def train(rounds: int = ROUNDS, games: int = GAMES_A_ROUND) -> Iterator[list[int]]:
    """The weights after each round."""
    dice = random.Random(2016)
    view = cw.Matatu(deal=FIRST_DEAL).view()
    weights = [0.0] * len(next(sharp.features(view, view.hand, 7, 37, view.moves)))
    for done in range(rounds):
        choices, results = [], []
        for number in range(done * games, (done + 1) * games):
            game = cw.Matatu(deal=FIRST_DEAL + number, rules=("c64", "uganda")[number % 2])
            learners = ((0, 1), (0,), (1,))[number % 3]
            for player, choice in list(play(game, learners, weights, dice)):
                choices.append(choice)
                results.append(0.5 if game.winner is None else float(game.winner == player))
        aims = SCALE / TEMPERATURE * worth(choices, results)
        rate = 2 / (done + 10)
        # Rounded, so that differences between machines in the last digit cannot build up.
        weights = [round(old + rate * (aim - old), 1) for old, aim in zip(weights, aims.tolist())]
        yield [round(weight) for weight in weights]


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the weights of the player sharp.")
    parser.add_argument("--write", action="store_true", help="put the weights into sharp.py")
    write = parser.parse_args().write
    for done, weights in enumerate(train(), 1):
        print(f"Round {done} of {ROUNDS}: {weights}", flush=True)
    if write:
        path = Path(sharp.__file__)
        text = textwrap.indent(textwrap.fill(str(weights)[1:-1] + ",", 92), "    ")
        source = path.read_text(encoding="utf-8")
        source = re.sub(r"WEIGHTS = \([^)]*\)", f"WEIGHTS = (\n{text}\n)", source)
        path.write_text(source, encoding="utf-8")
    elif tuple(weights) != sharp.WEIGHTS:
        sys.exit("These weights differ from those in sharp.py.")
    else:
        print("These are the weights in sharp.py.")


if __name__ == "__main__":
    main()
