"""`cw.review`."""

from collections.abc import Sequence

from cardwidgets.engine.game import Game
from cardwidgets.engine.reading import choose
from cardwidgets.games.matatu.coach import likely_person
from cardwidgets.games.matatu.rules import Matatu
from cardwidgets.games.memory.rules import MemoryGame

from .arguments import game_from, names_from
from .replay import Replay
from .review_widgets import MatatuReview, MemoryReview


def review(
    game: Game | str, *, player: int | None = None, names: Sequence[str] = (), look: str = "classic"
) -> Replay:
    """The coach: a widget that steps through a game, judging it by what could be known then.

    game: a game or a record, finished or not. It is not changed.
    player: in Matatu, whose moves are judged: 0 or 1. By default 0, unless every one of those
        moves is what a built-in player would do and player 1's are not.
    names: player 0's, then player 1's.
    look: as for `play`.
    """
    given, names = game_from(game, "review"), names_from(names)
    if player is None:
        player = likely_person(given) if isinstance(given, Matatu) else 0
    seat: int = choose("player", player, range(given.players))

    if isinstance(given, Matatu):
        return MatatuReview(given, seat, names, look)
    if isinstance(given, MemoryGame):
        return MemoryReview(given, seat, names, look)
    replay = Replay(given, seat, names, look)  # a game of someone's own has no coach
    replay.start()
    return replay
