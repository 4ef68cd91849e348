"""The title page. It shows while the rest of the program loads."""

from cardwidgets.engine.cards import Card

from ..art import LARGE_CARD, face_down, face_of, face_up
from ..colours import DARK_FELT, FELT, GOLD
from ..console import Page
from ..font import LARGE
from ..shapes import box, centred
from ..words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..shapes import Shape

_TUNE = (392, 110), (523, 110), (659, 110), (784, 180), (0, 40), (659, 110), (784, 320)


def fan(middle: int, y: int, faces: "Sequence[str]") -> "list[Shape]":
    """Large cards in an arc. An empty face is a card's back."""
    (width, height), shapes = LARGE_CARD, []
    for index, face in enumerate(faces):
        offset = 2 * index - len(faces) + 1  # in half cards from the middle
        place = middle + (offset * (width + 2) - width) // 2, y + offset * offset, width, height
        shapes.append(face_up(place, face_of(Card(face))) if face else face_down(place))
    return shapes


class Title(Page):
    def enter(self) -> None:
        self.console.play(_TUNE)

    def press(self, job: str) -> None:
        self.console.close()

    def shapes(self) -> "list[Shape]":
        screen = self.console.screen
        middle, gap = screen.width // 2, (screen.height - 102) // 4
        prompt = say("press", self.console.buttons.label("choose"))
        return [
            box(0, 0, screen.width, screen.height, FELT),
            centred(middle + 2, gap + 2, say("title"), DARK_FELT, font=LARGE),
            centred(middle, gap, say("title"), GOLD, font=LARGE),
            centred(middle, screen.height - gap - 12, prompt),
        ] + fan(middle, 2 * gap + 24, ("7H", "JC", "red-joker", "AS", "2D"))
