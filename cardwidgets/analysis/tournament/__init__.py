"""Tournaments between players, on the same deals."""

from concurrent.futures import BrokenExecutor, Executor
from contextlib import closing
from math import ceil
from typing import Any

from cardwidgets.engine.reading import choose
from cardwidgets.engine.shuffling import DEALS

from .entries import dealer_for, name_players
from .progress import progress_bar
from .referee import Referee
from .results import Results
from .schedule import play_here, play_on
from .tally import Tally


def tournament(
    game: Any,
    players: Any,
    /,
    games: int = 1000,
    executor: Executor | None = None,
    *,
    first_deal: int = 1,
    keep: int | None = 10,
    move_seconds: float | None = 5,
    progress: bool = True,
    **options: Any,
) -> Results:
    """Play every pair of players on the same deals from both seats, or each alone at a solitaire.

    game: a class such as `cw.Matatu`, with any `options` such as `rules="uganda"`, or a game whose
        rules to copy.
    players: functions from a view to a move, or built-in players' names. A dict gives them names.
    games: how many each pair plays, rounded up to even; at a solitaire, how many each player plays.
    executor: any `concurrent.futures` executor. It changes the speed and not the results.
    first_deal: deals are numbered upwards from this one.
    keep: how many wins, draws, losses and forfeits to keep for each player. None keeps all.
    move_seconds: a player forfeits the game by taking longer over a move. None sets no limit.
    """
    dealer = dealer_for(game, options)
    first_deal = choose("first_deal", first_deal, DEALS)
    example = dealer(deal=first_deal)
    named = name_players(players, example)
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

    referee = Referee(dealer, named, example.players, move_seconds)
    tally = Tally(list(named), example, keep)
    stopped = None
    with progress_bar(deal_count * len(referee.seatings), progress) as bar:
        if executor is None:
            rounds = play_here(referee, deals, bar.update)
        else:
            rounds = play_on(executor, referee, deals, bar.update)
        try:
            with closing(rounds):
                for outcomes in rounds:
                    tally.add(outcomes)
        except KeyboardInterrupt:
            stopped = "Interrupted"
        except Exception as error:
            # Every player's own errors are forfeits, so this is a worker that died.
            if executor is None or not (tally.deals or isinstance(error, BrokenExecutor)):
                raise
            stopped = f"The executor failed with {type(error).__name__}"
    return Results(tally, named, deals, stopped)
