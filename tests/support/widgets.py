"""Working a widget with no browser, as the browser's messages would."""

from cardwidgets.notebook.surface import SCALE


def click_at(widget, x, y):
    widget.canvas._mouse_down_callbacks(x * SCALE, y * SCALE)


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
    return next(part for part in showing(widget) if getattr(part, "description", "") == description)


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
