"""Matatu, the Ugandan game. Its Commodore 64 version is by Digital Monastery."""

from ...pico import add_words

add_words(__file__)


def player(name: str) -> type:
    """The class of a computer player."""
    if name == "beginner":
        from .beginner import Beginner

        return Beginner
    if name == "sharp":
        from .sharp import Sharp

        return Sharp
    from .expert import Expert

    return Expert
