"""A user can change their game's rules, so its record says how it went."""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...engine.cards import Card


def checksum_of(playable: "Any", game: "Any") -> str:
    """Never change what goes into it: every stored record of a user's game depends on that.

    It leaves out the names of piles and all that the game says, so that those can be improved.
    If `playable` is a match, `game` is its latest deal.
    """
    piles = game.piles_and_hands
    facts = [_spell(pile.cards) for pile in piles if pile.owner is not None]
    facts += sorted([_spell(pile.cards) for pile in piles if pile.owner is None and pile.cards])
    if game.changes_a_built_in:  # its house rules are plain tables, so any change can be seen
        for table in getattr(game, "effects", None), getattr(game, "points", None):
            if isinstance(table, dict):
                facts += sorted([f"{key}={table[key]}" for key in table])
    if playable.over:
        outcome = sorted(playable.winners) + list(game.counts() or ())
    else:
        outcome = [-1, playable.turn]
    for number in outcome + list(playable.scores):
        # A Pico's fractions have only a few digits, so leave out the rest.
        facts.append(f"{number:.5g}" if isinstance(number, (int, float)) else str(number))
    return f"{crc32('/'.join(facts).encode()):08x}"


def _spell(cards: "list[Card]") -> str:
    return " ".join(map(str, cards))
