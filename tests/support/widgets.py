"""Working a widget with no browser, as the browser's messages would."""

from functools import partial
from types import SimpleNamespace

from cardwidgets.notebook.button_row import ButtonRow


def click_at(widget, x, y):
    across, down = widget.easel.scale
    widget.canvas._mouse_down_callbacks(x * across, y * down)


def click(widget, target):
    box = dict(widget.laid_out.targets)[target]
    click_at(widget, box.x + 14, box.y + 24)


def press(widget, *keys):
    for key in keys:
        widget.canvas._key_down_callbacks(key, False, False, False)


def showing(widget):
    """The widget and everything now inside it."""
    yield widget
    for child in getattr(widget, "children", ()):
        yield from showing(child)


def control(widget, description):
    for part in showing(widget):
        if getattr(part, "description", "") == description:
            return part
        if isinstance(part, ButtonRow) and description in part.labels:
            message = {"pressed": part.labels.index(description)}
            return SimpleNamespace(click=partial(part._handle_custom_msg, message, []))
    raise LookupError(description)


class Clock:
    """Stands in for the kernel's event loop."""

    def __init__(self):
        self.waiting = []

    def call_later(self, seconds, action):
        clock = self

        class Timer:
            def cancel(self):
                clock.waiting = [entry for entry in clock.waiting if entry[0] is not self]

        self.waiting.append((Timer(), action))
        return self.waiting[-1][0]

    def ring(self):
        due, self.waiting = self.waiting, []
        for _, action in due:
            action()
