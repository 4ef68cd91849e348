"""What ranks one seat's game against others'. A game may refine it, through its Box."""

from typing import NamedTuple

from ...analysis.teaching import teaching_of
from ...engine.game import Game
from ...engine.match import Match


class Figure(NamedTuple):
    label: str
    value: int
    fewer_is_better: bool = False

    @property
    def merit(self) -> int:
        return -self.value if self.fewer_is_better else self.value


class Ranking:
    """A win comes before a draw or a loss. That alone says little, so figures follow."""

    def figures(self, game: Game, seat: int) -> list[Figure]:
        """The score, and then any that break a tie."""
        counts = game.counts()
        if game.players == 1:
            return [Figure("Score", game.scores[seat], game.low_score_wins)]
        merits = merits_of(game)
        rivals = [other for other in game.seats if other not in game.winners]
        if seat not in game.winners or not rivals:  # or else a partner would count as a rival
            rivals = game.seats
        return [Figure("Points ahead" if counts else "Score ahead", lead(merits, seat, rivals))]

    def method(self, game: Game) -> str:
        """A sentence that explains the score, if it needs one."""
        if game.players == 1:
            return ""
        if game.counts():
            return "Points ahead are those in the lowest other hand, less the student's."
        return "Score ahead is the lowest other score, less the student's." * game.low_score_wins

    def pairs(self, game: Game, seat: int) -> int | None:
        return None

    def par(self, game: Game) -> float | None:
        """The score to compare with, where there is one."""
        return None

    def chance_of_luck(self, game: Game, seat: int) -> float:
        """How likely it is that a player with no foresight would be this lucky."""
        return 1


def ranking_of(game_name: str) -> Ranking:
    ranking: type[Ranking] = teaching_of(game_name).ranking() or Ranking
    return ranking()


def merits_of(game: Game) -> list[int]:
    """Each seat's count or score, turned so that more is better."""
    counts = game.counts()
    return (
        [-each for each in counts or game.scores] if counts or game.low_score_wins else game.scores
    )


def scores_mislead(game: Game | Match) -> bool:
    """Whether a user's game was won by seats that did not have the best score."""
    if not isinstance(game, Game) or game.built_in or not game.winners:
        return False
    merits = merits_of(game)
    best = max(merits[seat] for seat in game.seats)
    return all(merits[seat] < best for seat in game.seats if seat in game.winners)


def lead(figures: list[int], seat: int, seats: list[int]) -> int:
    """How far a seat is ahead of the best of the others."""
    return figures[seat] - max(figures[other] for other in seats if other != seat)


def figures_of(game: Game | Match, seat: int) -> list[Figure]:
    if isinstance(game, Match):
        return match_figures(game, seat)
    return ranking_of(game.name).figures(game, seat)


def match_figures(match: Match, seat: int) -> list[Figure]:
    seats = list(range(match.players))
    if match.style == "wins":
        return [Figure("Deals ahead", lead(match.scores, seat, seats))]
    stages = [game.seats for game in match.deals()] + [match.seats]
    lasted = [
        sum(each in still_in for still_in in stages) + (each in match.winners) for each in seats
    ]
    outlasted = Figure("Players outlasted", sum(other < lasted[seat] for other in lasted))
    if match.style == "points":
        return [outlasted, Figure("Points", match.scores[seat], fewer_is_better=True)]
    return [outlasted]


def method_of(game: Game | Match) -> str:
    if isinstance(game, Game):
        return ranking_of(game.name).method(game)
    if game.style == "wins":
        return "Deals ahead are the student's wins, less those of the best other player."
    return ""
