"""Opening a game for review, and working out whose game it was."""

from collections.abc import Sequence

from cardwidgets.analysis.coaching import Coach, coach_for
from cardwidgets.engine.playable import Playable
from cardwidgets.engine.reading import choose
from cardwidgets.table.sitting import named_seating

from .arguments import game_from, names_from
from .replay import Replay
from .surface import Screen, Surface


def open_review(
    surface: Surface,
    game: Playable | str,
    *,
    player: int | None = None,
    names: Sequence[str] = (),
    look: str = "classic",
    opened_from: Screen | None = None,
) -> Replay:
    """`cw.review` explains the arguments."""
    given = game_from(game, "review")
    seating, seats = given.seating, list(range(given.players))
    people = (seating and seating.people) or seats
    shown = named_seating(
        [None] * given.players, names_from(names or (seating.names if seating else ()))
    ).names
    coach, doubt = coach_for(given.name), ""

    if player is None and seating:
        player = seating.seat
    if player is not None:
        seat = choose("player", player, range(given.players))
        pupils = people if seating and seating.seat is None and seat in people else [seat]
    else:
        seat, pupils = people[0], people
        if len(people) > 1 and coach.one_at_a_time:
            doubt = (
                f"Nothing says which seat was yours. This reviews {shown[seat]}. "
                "If you sat elsewhere, press that player's button."
            )
    return Replay(surface, given, coach, seat, shown, pupils, look, doubt, opened_from)


def open_replay(
    surface: Surface, record: str, seat: int, names: Sequence[str], coached: bool
) -> Replay:
    """A tournament's game: under review, or playing by itself."""
    if coached:
        return open_review(surface, record, player=seat, names=names)
    replay = Replay(surface, game_from(record, "watch"), Coach, seat, names_from(names))
    replay.play()
    return replay
