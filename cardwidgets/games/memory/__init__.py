"""What Matching Cards and Card Match share."""

from ...pico import add_words

add_words(__file__)


def player(name: str) -> type:
    """The class of a computer player."""
    if name == "perfect":
        from .perfect import Perfect

        return Perfect
    from .forgetful import Easy, Forgetful, Hard, Medium

    return {"forgetful": Forgetful, "easy": Easy, "medium": Medium, "hard": Hard}[name]
