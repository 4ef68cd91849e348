"""The virtual handheld: the Pico's own program, drawn in a notebook."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardwidgets.notebook.handheld.widget import Handheld


def handheld(board: str | dict[str, Any] = "waveshare-1.3") -> "Handheld":
    """The handheld, as a widget with buttons to click and keys to press.

    board: "waveshare-1.3", "waveshare-1.14", "pimoroni-display", "pimoroni-display-2", or a dict
        of your own wiring.
    """
    from cardwidgets.notebook.handheld.widget import (
        Handheld,  # the tests of the rest need no widgets
    )

    return Handheld(board)
