"""The virtual handheld: the Pico's own program, drawn in a notebook."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardwidgets.decks import Deck
    from cardwidgets.notebook.widget import ScreenWidget

    Decks = Deck | str | PathLike[str] | list[Deck | str | PathLike[str]] | tuple[()]

Files = str | PathLike[str] | Iterable[str | PathLike[str]]


def handheld(
    board: str | dict[str, Any] = "waveshare-1.3",
    *,
    game: Files = (),
    bot: Files = (),
    deck: "Decks" = (),
) -> "ScreenWidget":
    """The handheld, as a widget with buttons to click and keys to press.

    board: "waveshare-1.3", "waveshare-1.14", "pimoroni-display", "pimoroni-display-2", or a dict
        of your own wiring.
    game, bot: a .py file with a game or a player of your own, or a list of them, as for
        `cardwidgets flash`.
    deck: a `cw.deck(...)`, its file or folder, or a list of them.

    These join the menus, and the file that Download for my Pico makes.
    """
    # Late, since the Pico's stand-ins need no widgets.
    from cardwidgets.decks import Deck
    from cardwidgets.decks import deck as read_deck
    from cardwidgets.deploy import addons, imports
    from cardwidgets.deploy.errors import DeployError
    from cardwidgets.notebook.handheld.widget import Handheld
    from cardwidgets.notebook.widget import widget_for

    try:
        decks = [
            read_deck(one) if isinstance(one, str | PathLike) else one
            for one in (deck if isinstance(deck, list | tuple) else [deck])
        ]
        if not all(isinstance(one, Deck) for one in decks):
            raise TypeError("A deck is what cw.deck(...) gives, or the path of its file or folder.")
        extras = addons.read_all(_paths("bot", bot), _paths("game", game), decks)
        imports.check(extras)
    except DeployError as error:
        raise ValueError(str(error)) from None
    return widget_for(Handheld, board, extras)


def _paths(argument: str, files: Files) -> list[Path]:
    listed = list(files) if isinstance(files, Iterable) and not isinstance(files, str) else [files]
    if not all(isinstance(file, str | PathLike) for file in listed):
        raise TypeError(
            f'A Pico takes files, as in {argument}="my_{argument}.py". '
            f"To make one, start the cell with %%writefile my_{argument}.py"
        )
    return [Path(file) for file in listed]
