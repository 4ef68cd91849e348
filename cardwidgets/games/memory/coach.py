"""The coach for the memory games: which tries were luck, and which were memory."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardwidgets.games.memory.perfect import Perfect, new_cards_to_turn

from ...analysis.rewinding import positions_of
from ..card_match.par import par

DISCOVERY, LUCKY, REMEMBERED, MISSED = "discovery", "lucky match", "remembered match", "missed"
WAIT = "wait"  # two old cards, where best play against an opponent turns two old cards too


class Try(NamedTuple):
    """`start` and `stop` slice the game's moves. `odds` is the chance of a blind pick matching."""

    player: int
    start: int
    stop: int
    kind: str
    comment: str
    positions: tuple[int, ...]
    overlooked: tuple[int, ...] = ()
    odds: float = 0.0


def judge_tries(game: Any) -> list[Try]:
    """Each finished try, judged by the cards that had been turned before it."""
    views = []
    for position in positions_of(game):
        views.append(position.view())
        del views[-1].history  # thousands of copies would add up
    keys = [views[0].key(card) for card in game.cards]
    judge = _matching_cards if game.name == "matching-cards" else _card_match
    return list(judge(views, list(game.played), keys))


def summary(game: Any, tries: list[Try], player: int) -> str:
    """How much of one player's result was memory, and how much was luck."""
    own = [attempt for attempt in tries if attempt.player == player]
    if not own:
        return "No try has been finished yet."
    kinds = [attempt.kind for attempt in own]
    recalled = kinds.count(REMEMBERED)
    chances = recalled + sum(bool(attempt.overlooked) for attempt in own)
    usual = sum(attempt.odds for attempt in own)
    sentences = [
        f"Memory took {recalled} of {chances} chances to match." if chances else "",
        f"Lucky matches: {kinds.count(LUCKY)}, where average luck would give {usual:.1f}.",
    ]
    if game.name == "card-match" and game.players == 1 and game.ending == "cleared":
        sentences.append(f"Tries: {len(own)}. Par: {par(game):.1f}.")
    return " ".join(filter(None, sentences))


def _card_match(views: list[Any], played: list[int], keys: list[Any]) -> Iterator[Try]:
    for start in range(0, len(played) - 1, 2):
        before, view = views[start], views[start + 1]
        first, second = played[start : start + 2]
        kind, comment, overlooked, odds = _second_card(view, second, keys)
        if kind in (DISCOVERY, MISSED) and not overlooked:
            if view.players == 2 and (pair := _known_pair(before)):  # alone, it can wait
                kind, overlooked = MISSED, tuple(pair)
                comment = f"Both {_names(view, pair)} had been seen, and that pair was left."
            elif first not in before.seen:
                new = [at for at in (first, second) if at not in before.seen]
                kind = DISCOVERY
                comment = f"No partner had been seen. It showed {_names(views[start + 2], new)}."
            elif kind == MISSED and _should_wait(before):
                kind = WAIT
                comment = "Two old cards. That is best play here: a new one helps the other player."
        yield Try(view.turn, start, start + 2, kind, comment, (first, second), overlooked, odds)


def _matching_cards(views: list[Any], played: list[int], keys: list[Any]) -> Iterator[Try]:
    start = 0
    while start < len(played):
        view, last = views[start], start
        has_partner = view.open and _partners(view, view.open)
        if not has_partner and played[start] in view.seen and _partners(view, played[start]):
            last += not views[start + 1].over  # going for a known pair takes two moves
            if last == len(played):
                return
        view, pick = views[last], played[last]
        kind, comment, overlooked, odds = _second_card(view, pick, keys)
        if kind == DISCOVERY:
            comment = f"It showed {_names(views[last + 1], [pick])} for the first time."
        positions = (view.open, pick) if view.open else (pick,)
        yield Try(0, start, last + 1, kind, comment, positions, overlooked, odds)
        start = last + 1


def _second_card(view: Any, pick: int, keys: list[Any]) -> tuple[str, str, tuple[int, ...], float]:
    """The kind of try, a comment, the cards overlooked, and the odds if the pick was blind."""
    wanted = keys[view.open - 1] if view.open else None
    matched = keys[pick - 1] == wanted
    if matched and pick in view.seen:
        return REMEMBERED, f"{_names(view, [pick])} had been seen, and was remembered.", (), 0.0

    # Which cards are still unseen follows from the deck. Where they lie is not used.
    unseen = [key for key, face in zip(keys, view.faces) if not face]
    odds = 0.0 if pick in view.seen else unseen.count(wanted) / len(unseen)
    if odds == 1:
        return REMEMBERED, "No luck was needed: every unseen card was a match.", (), 0.0
    if matched:
        chance = f"{unseen.count(wanted)} in {len(unseen)}"
        return LUCKY, f"Card {pick} had never been seen. The chance was {chance}.", (), odds
    if view.open and (partners := _partners(view, view.open)[:1]):
        comment = f"The partner of {view.card(view.open)} had been seen: {_names(view, partners)}."
        return MISSED, comment, tuple(partners), odds
    if pick in view.seen:
        return MISSED, f"{_names(view, [pick])} had been seen, so nothing was learned.", (), odds
    return DISCOVERY, f"No partner had been seen. Card {pick} was new.", (), odds


def _partners(view: Any, position: int) -> list[int]:
    key = view.key(view.card(position))
    return [at for at, card in view.seen.items() if at != position and view.key(card) == key]


def _known_pair(view: Any) -> list[int]:
    return next(([at, others[0]] for at in view.seen if (others := _partners(view, at))), [])


def _should_wait(view: Any) -> bool:
    if view.players == 1 or not Perfect().only_twos(view):
        return False
    return new_cards_to_turn(len(view.moves) // 2, len(view.seen)) == 0


def _names(view: Any, positions: list[int]) -> str:
    return " and ".join(f"{view.card(at)} (card {at})" for at in positions)
