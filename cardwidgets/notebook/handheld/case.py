"""The picture of the handheld round its screen, and where its buttons are."""

from typing import Any, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from cardwidgets.screen.art.pen import Rect

_SIDE, _RIM, _KEY = 124, 22, 32
_STICK = {"Up": (0, -1), "Down": (0, 1), "Left": (-1, 0), "Right": (1, 0), "Press": (0, 0)}
_BODY, _BEZEL, _CAP, _CAP_DOWN, _INK = "#2d3c4f", "#0b0f14", "#dfe5ec", "#ffd23c", "#16202b"


class Button(NamedTuple):
    label: str
    pin: int
    job: str
    box: Rect


class Case:
    """A joystick goes on the left. Without one, the buttons are shared between the two sides."""

    def __init__(self, wiring: dict[str, Any]) -> None:
        stick = [button for button in wiring["buttons"] if button[0] in _STICK]
        others = [button for button in wiring["buttons"] if button[0] not in _STICK]
        half = 0 if stick else len(others) // 2
        self.width: int = wiring["width"] + 2 * _SIDE
        self.height: int = max(wiring["height"] + 2 * _RIM, (len(others) - half) * (_KEY + 18))
        self.screen = Rect(
            _SIDE, (self.height - wiring["height"]) // 2, wiring["width"], wiring["height"]
        )

        left, right = _SIDE // 2 - 3, self.width - _SIDE // 2 + 3
        self.buttons: list[Button] = []
        for button in stick:
            across, down = _STICK[button[0]]
            self._place(button, left + across * (_KEY + 2), self.height / 2 + down * (_KEY + 2))
        for x, column in ((left, others[:half]), (right, others[half:])):
            for index, button in enumerate(column):
                self._place(button, x, (index + 0.5) * (self.height - 16) / len(column) + 2)

    def picture(self, scale: int, pressed: int | None = None) -> Image.Image:
        """With the screen blank. `pressed` is a pin."""
        fine = 2 * scale  # drawn larger, since Pillow's shapes have hard edges
        image = Image.new("RGBA", (self.width * fine, self.height * fine))
        draw = ImageDraw.Draw(image)

        def rounded(box: Rect, radius: float, colour: str) -> None:
            corners = [side * fine for side in (box.x, box.y, box.right, box.bottom)]
            draw.rounded_rectangle(corners, radius * fine, colour)

        def write(text: str, x: float, y: float, size: int, colour: str) -> None:
            font = ImageFont.load_default(size * fine)
            draw.text((x * fine, y * fine), text, colour, font, "mm", stroke_width=fine // 4)

        rounded(Rect(0, 0, self.width, self.height), 26, _BODY)
        rounded(self.screen.grown(7), 7, _BEZEL)
        for label, pin, job, box in self.buttons:
            rounded(box, 7 if label in _STICK else 15, _CAP_DOWN if pin == pressed else _CAP)
            x, y = box.at(0.5, 0.5)
            if label not in _STICK:
                write(label[:3], x, y, 15, _INK)
                write(job, x, box.bottom + 8, 11, _CAP)
            elif label == "Press":
                rounded(box.grown(-11), 4, _INK)
            else:
                turn = {"Up": 0, "Left": 90, "Down": 180, "Right": 270}[label]
                draw.regular_polygon((x * fine, y * fine, 8 * fine), 3, turn, _INK)
        return image.reduce(2)

    def _place(self, button: tuple[str, int, str], x: float, y: float) -> None:
        box = Rect(round(x - _KEY / 2), round(y - _KEY / 2), _KEY, _KEY)
        self.buttons.append(Button(*button, box))
