"""The flow of play. A `Table` holds a game, and each screen has a `Chair` at it.

Nothing here draws, reads a clock or names a game, so a browser and the Pico run the same files.
"""

from ..engine.register import GAMES
from ..pico.word_files import add_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .layout import Layout

add_words(__file__)


def layout_for(game_name: str) -> "Layout":
    """The game's own layout. Only a game that has none loads the plain one."""
    box = GAMES.find(game_name)
    own: type[Layout] | None = box.layout() if box else None
    if own:
        return own()
    from .plain_layout import PlainLayout

    return PlainLayout()
