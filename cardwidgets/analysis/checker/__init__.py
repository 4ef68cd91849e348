"""`cw.check_game`: plays someone's own game at random, and says what is wrong with it."""

from __future__ import annotations

from typing import Any

from ...engine.game import Game
from ...engine.reading import choose
from ..report import Block, Listing, Paragraph, as_html, as_plain_text, counted, heading, warning
from ..time_limit import TimeLimit
from .found import Problem
from .trial import Trial

_SECONDS_A_MOVE = 5


class Checked:
    """`problems` has one of each kind that was found, each with its `words` and a `record`."""

    def __init__(
        self, title: str, games: int, problems: list[Problem], announced: set[str]
    ) -> None:
        self.title, self.games, self.problems = title, games, problems
        self._announced = sorted(announced)

    def __repr__(self) -> str:
        return as_plain_text(self._blocks())

    def _repr_html_(self) -> str:
        return as_html(self._blocks())

    def _blocks(self) -> list[Block]:
        if not self.problems:
            passed = heading(f"{self.title} passed {counted(self.games, 'game')}.")
            found = "No card vanished, every undo and replay agreed, and play never stuck."
            if not self._announced:
                return [passed, Paragraph(f"{found} No view leaked.")]
            question = (
                f"Players learn something about cards that they have not seen, from "
                f"{' and from '.join(self._announced)}. That is right if your rules announce it, "
                "as they might announce trumps. If it should be a secret, take it out."
            )
            return [passed, Paragraph(found), warning(question)]
        blocks: list[Block] = [
            heading(f"{self.title} has {counted(len(self.problems), 'problem')}")
        ]
        for problem in self.problems:
            blocks.append(Paragraph(problem.words))
            if problem.record:
                blocks.append(Listing("To see it, give this to cw.play or cw.load", problem.record))
        return blocks


def check_game(rules: type[Game], games: int = 60, **options: Any) -> Checked:
    """Play random games by these rules. With no `players=`, every number of players is tried."""
    if not (isinstance(rules, type) and issubclass(rules, Game)):
        raise TypeError("check_game needs the class of a game, as in cw.check_game(HighCard).")
    games = choose("games", games, range(1, 100_001))
    tables = [options]
    if "players" in rules.choices and "players" not in options:
        tables = [{**options, "players": count} for count in rules.choices["players"][1]]

    problems: dict[str, Problem] = {}
    announced: set[str] = set()
    limit, endless = TimeLimit(_SECONDS_A_MOVE), 0
    with limit.watching():
        for played in range(1, games + 1):
            trial = Trial(rules, played, tables[played % len(tables)], limit)
            problem = trial.run(seat=played // len(tables))
            announced |= trial.announced
            if problem and problem.kind == "long":  # a few long games are only bad luck
                endless += 1
                problem = problem if endless >= min(3, games) and 2 * endless > played else None
            if problem:
                problems.setdefault(problem.kind, problem)
                if problem.kind in ("long", "slow", "unregistered"):
                    break
    return Checked(rules.__name__, games, list(problems.values()), announced)
