"""The console: its parts, and the stack of pages of which the top one shows."""

import machine

from cardwidgets.table.guard import Guard

from . import memory
from .buttons import Buttons
from .colours import GOLD
from .lcd import Lcd
from .outputs import Backlight, Speaker
from .screen import Screen
from .settings import Settings
from .shapes import box
from .storage import Backlog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .boards import Wiring
    from .library import Library
    from .shapes import Shape


class Console:
    """`board` comes from `boards.profile`."""

    def __init__(self, board: "Wiring", library: "Library") -> None:
        try:  # otherwise SPI is clocked from the 48 MHz USB source, and stops at 24 MHz
            machine.freq(machine.freq(), machine.freq())
        except TypeError:  # older firmware, which has no such choice
            pass
        self.screen = Screen(Lcd(board))
        for pin in board["leds"]:
            machine.Pin(pin, machine.Pin.OUT, value=1)  # dark
        self.backlight = Backlight(board["backlight"])
        self.speaker = Speaker(board["buzzer"])
        self.buttons = Buttons(board["buttons"])
        self.settings = Settings()
        self.backlog = Backlog()
        self.library = library
        self.pages: list[Page] = []
        self.guard = Guard()  # so that pressing twice does nothing on the page that comes next
        self.pressed_at = 0  # when the press that is being answered began

    @property
    def page(self) -> "Page":
        return self.pages[-1]

    def open(self, page: "Page") -> None:
        self.pages.append(page)
        self._turn_to_top()

    def close(self) -> None:
        """Go back to the page under this one."""
        self.show_busy()
        self.pages.pop()
        self._turn_to_top()

    def open_alone(self, page: "Page") -> None:
        """With nothing under it."""
        self.pages.clear()
        self.open(page)

    def go_home(self) -> None:
        """When no page is open, the main loop opens the first menu."""
        self.show_busy()
        self.backlog.flush()
        self.pages.clear()

    def show_busy(self) -> None:
        """A gold line across the top, before something that takes a moment."""
        if self.screen.shapes:
            self.screen.show(self.screen.shapes + [box(0, 0, self.screen.width, 2, GOLD)])

    def play(self, tune: "Iterable[tuple[float, int]]") -> None:
        self.speaker.play(tune, self.settings.sound)

    def keep_settings(self) -> None:
        self.backlog.add("settings", self.settings.write)

    def _turn_to_top(self) -> None:
        self.screen.forget()
        if self.pages:
            self.page.enter()


class Page:
    """One screenful. After each press, the main loop shows its `shapes()`."""

    def __init__(self, console: Console) -> None:
        self.console = console

    def enter(self) -> None:
        """This page has come to the top, for the first time or again."""

    def shapes(self) -> "list[Shape]":
        raise NotImplementedError

    def press(self, job: str) -> None:
        if job == "back":
            self.console.close()

    def moving(self) -> bool:
        """While it is, chores wait."""
        return False

    def tidy(self) -> None:
        """A chore: free what memory can be freed."""
        memory.tidy()

    def recover(self) -> bool:
        """Memory ran out. Free all that can be made again, and say whether to try once more."""
        return False

    def tick(self) -> bool:
        """Called all the time. Returns True if the shapes have changed."""
        return False
