"""The player for the memory games that forgets nothing."""

from ...table.players import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table.players import Advice
    from .rules import MemoryView


def new_cards_to_turn(pairs: int, known: int) -> int:
    """How many new cards are best to turn against one opponent, by Zwick and Paterson's rule."""
    if (pairs + known) % 2:
        return 0 if 3 * known >= 2 * pairs + 2 and known > 1 else 1 + ((pairs, known) != (6, 1))
    return 1 if known else 2


def stalling(played: "list[int]") -> bool:
    """Whether each player's last try turned only old cards."""
    start = len(played) // 2 * 2 - 4
    return start > 0 and all([position in played[:start] for position in played[start:]])


class Perfect(Player):
    def decide(self, view: "MemoryView") -> "Advice":
        known = [position for position in view.moves if view.card(position)]
        unseen = [position for position in view.moves if not view.card(position)]
        keys = [view.key_at(position) for position in known]

        if view.open:
            wanted = view.key_at(view.open)
            if wanted in keys:
                return known[keys.index(wanted)], ("why-partner",)
        if not (view.open and view.in_tries):
            for position, key in zip(known, keys):
                if keys.count(key) > 1:
                    # Alone, leave a known pair for later: a new card may match one of its two.
                    alone = view.in_tries and view.players == 1
                    if alone and unseen and not self.only_twos(view):
                        return unseen[0], ("why-pair-waits",)
                    return position, ("why-known-pair",)

        if len(view.seats) == 2 and self.only_twos(view):
            played = view.played
            old_first = view.open in played[:-1]
            count = new_cards_to_turn((len(view.moves) + 1) // 2, len(known) + old_first)
            if view.open and known and count == 1 and not old_first:
                return known[0], ("why-give-nothing",)
            if count == 0 and (old_first or not view.open) and not stalling(played):
                return known[0], ("why-wait",)
        return unseen[0], ("why-new-card",)

    def only_twos(self, view: "MemoryView") -> bool:
        """Whether each card has just one partner."""
        return bool(view.level == 3 and view.options["deck"] != "shapes")
