"""Why `sharp` prefers one move to another. A Pico loads this only when a hint is wanted."""

from ...table.layout import SUIT_NAMES
from .naming import same_rank
from .sharp_features import TURNS, features, score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...engine.cards import Card
    from ...engine.words import Message
    from .sharp_features import Row
    from .view import MatatuView

# For each feature, the line of words.txt that says why less of it, or more of it, is good.
# fmt: off
REASONS = (
    "less-draw", "less-draw", "less-draw", "less-owed",
    "less-ace", "less-ace", "less-ace", "less-ace", "more-ask", "less-block", "less-block",
    "more-attack", "more-attack", "less-save", "less-save", "less-joker",
    "less-turn", "more-again", "less-strand", "less-danger",
    "more-cut", "more-cut", "more-cut", "less-cutter", "more-ready", "more-fear", "more-fear",
    "more-stock",
    "more-follow", "more-follow", "more-follow", "more-void", "more-void", "less-pair",
    "more-suit", "more-rank",
)
# fmt: on
_OPPOSITES = {"less-ace": "more-ace", "more-cut": "less-cut"}  # these can be good either way


def why_best(view: "MatatuView", best: "Card", weights: "Row") -> "Message":
    """Compare the best move with the next best card, or with drawing if there is no such card."""
    scores = dict(zip(view.moves, [score(weights, row) for row in features(view, view.moves)]))
    worse = [move for move in view.moves if scores[move] < scores[best]]
    if not worse:
        return ("why-level",)
    rival = max(worse, key=lambda move: (bool(move.rank), scores[move]))
    return reason(view, best, rival, weights)


def reason(view: "MatatuView", move: "Card", rival: "Card", weights: "Row") -> "Message":
    """What does most to put `move` ahead of `rival`."""
    row, other = features(view, [move, rival])
    gains: dict[str, int] = {}
    codes: dict[str, str | None] = {}
    for topic, weight, mine, theirs in zip(REASONS, weights, row, other):
        if mine != theirs:
            gains[topic] = gains.get(topic, 0) + weight * (mine - theirs)
            as_named = topic.startswith("more") == (mine > theirs)
            codes.setdefault(topic, topic if as_named else _OPPOSITES.get(topic))
    for gain, topic in sorted([(gains[topic], topic) for topic in gains], reverse=True):
        message = _naming_cards(view, codes[topic], move, rival) if gain > 0 else None
        if message:
            return message
    return ("on-balance",)


def _naming_cards(
    view: "MatatuView", code: "str | None", move: "Card", rival: "Card"
) -> "Message | None":
    """The reason with its card and its suit or rank, or None if it makes no sense here."""
    about = move if code and code.startswith("more") else rival
    card = view.card(about)
    if code in ("less-draw", "less-owed", "less-danger"):
        return (code,)
    if not (code and card) or (about == rival and card == view.card(move)):
        return None
    if not card.suit and code in ("more-follow", "more-void", "more-suit", "less-pair"):
        return None
    others = [held for held in view.hand if held != card]
    if code in ("more-ace", "less-pair"):
        others = [held for held in others if held.rank == card.rank]
    elif code == "less-strand":
        others = [held for held in others if held.suit == about.suit and view.effect(held) in TURNS]
    elif code == "less-save" and not view.picks(card):
        code = "less-save-suit"
        others = [held for held in others if held.suit == about.suit and view.picks(held)]
    elif code == "less-ace":
        return code, card, same_rank(card)
    else:
        return code, card, SUIT_NAMES.get(about.suit)
    return (code, card, others[0]) if others else None
