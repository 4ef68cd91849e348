"""Tournaments between players, on the same deals."""

from concurrent.futures import Executor
from contextlib import closing
from math import ceil

from ...engine.reading import choose
from ...engine.shuffling import DEALS
from ..league.runners import runner_for
from .entries import dealer_for, name_players
from .progress import progress_bar
from .referee import Referee
from .results import Results
from .schedule import WorkerLost, play_here, play_on
from .tally import Tally


def tournament(
    game: object,
    players: object,
    /,
    games: int = 1000,
    executor: Executor | None = None,
    *,
    first_deal: int = 1,
    keep: int | None = 10,
    move_seconds: float | None = 5,
    progress: bool = True,
    **options: object,
) -> Results:
    """Have every player play the same deals from every seat. With two seats, every pair meets.

    game: a class such as `cw.Matatu`, with any `options` such as `rules="uganda"`, or a game or a
        match whose rules to copy.
    players: functions from a view to a move, built-in players' names, or a folder of players'
        files, whose code is run, each in a process of its own. A dict gives them names.
    games: how many each pair plays, or with any other number of seats each player. It is rounded
        up to whole deals.
    executor: any `concurrent.futures` executor. It changes the speed and not the results.
    first_deal: deals are numbered upwards from this one.
    keep: how many wins, draws, losses and forfeits to keep for each player. None keeps all.
    move_seconds: a player forfeits the game by taking longer over a move. None sets no limit.
    """
    dealer = dealer_for(game, options)
    first_deal = choose("first_deal", first_deal, DEALS)
    example = dealer(deal=first_deal)
    deal_count = ceil(choose("number of games", games, DEALS) / example.players)
    deals = range(first_deal, first_deal + deal_count)
    choose("last deal", deals[-1], DEALS)
    if keep is not None:
        keep = choose("number of records to keep", keep, range(DEALS.stop))
    if move_seconds is not None and not (
        isinstance(move_seconds, (int, float)) and move_seconds > 0
    ):
        raise ValueError(f"move_seconds must be a number above 0, or None, not {move_seconds!r}.")
    if executor is not None and not isinstance(executor, Executor):
        raise TypeError(
            "executor must be a concurrent.futures executor, such as ProcessPoolExecutor(). "
            "From a Dask client, use client.get_executor()."
        )

    with closing(runner_for(example.name)) as runner:
        named, problems = name_players(players, example, runner)
        referee = Referee(dealer, named, example, move_seconds, runner)
        tally = Tally(list(named), example, keep)
        stopped = _play(referee, deals, tally, executor, progress)
    return Results(tally, referee, deals, stopped, problems)


def _play(
    referee: Referee, deals: range, tally: Tally, executor: Executor | None, progress: bool
) -> str | None:
    """Add each deal to the tally. If play stops early, this returns the reason."""
    with progress_bar(len(deals) * referee.games_a_deal, progress) as bar:
        if executor is None:
            rounds = play_here(referee, deals, bar.update)
        else:
            referee.runner.close()  # the workers start processes of their own
            rounds = play_on(executor, referee, deals, bar.update)
        try:
            with closing(rounds):
                for outcomes in rounds:
                    tally.add(outcomes)
        except KeyboardInterrupt:
            return "Interrupted"
        except WorkerLost as error:
            return f"The executor failed with {type(error.__cause__).__name__}"
    return None
