"""The main loop: buttons in, and the top page on the screen."""

from time import sleep_ms  # type: ignore[attr-defined]

from . import memory, saves
from .boards import profile
from .buttons import ARROWS
from .clock import now
from .colours import GOLD, RED, WHITE
from .console import Console
from .library import Library, report
from .shapes import box, centred, text
from .words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

try:
    from cardwidgets_board import BOARD  # type: ignore[import-not-found]
except ImportError as error:  # `flash` writes that file; `mip` does not
    if "cardwidgets_board" not in str(error):
        raise
    BOARD = "waveshare-1.3"

_REST_MS = 10  # every step makes garbage, and a press would have to wait while that is collected


class App:
    def __init__(self) -> None:
        from .add_ons import load_games_and_decks  # here, so that it can be put away

        library = Library()
        library.broken = load_games_and_decks()
        self.console = Console(profile(BOARD), library)
        self._signs = False, False  # those on the screen: a note that cannot be heard; a full disk
        self._pressed = False  # in this step
        self._littered = True  # there is garbage to collect
        self._safely(self._welcome)

    def _welcome(self) -> None:
        console = self.console
        if any(button.pressed() for button in console.buttons.all):  # held, or wired wrong
            from .menus.selftest import SelfTest

            console.open(SelfTest(console))
            return
        from .menus.title import Title

        console.open(Title(console))
        self._paint()
        memory.collect_early()
        from .menus.resume import resume  # the title shows meanwhile: this brings in the table

        console.library.index_words()
        if saves.exists():
            console.close()
            resume(console)
        if console.buttons.label("stick") and console.settings.stick is None:
            from .menus.settings import StickQuestion

            console.open(StickQuestion(console))

    def run(self) -> None:
        try:
            while True:
                self.step()
        finally:  # Ctrl-C: leave the REPL a quiet board, and lose no move
            self.console.buttons.stop()
            self.console.speaker.stop()
            self.console.backlog.flush()

    def step(self) -> None:
        """Do whatever is due, or else sleep a moment."""
        self._safely(self._answer_press)
        self._safely(self._carry_on)  # apart, so that nothing holds on to a page that has closed

    def _answer_press(self) -> None:
        console = self.console
        stick_job = "choose" if console.settings.stick else "right"
        job, console.pressed_at = console.buttons.read(stick_job)
        counts = job in ARROWS or console.guard.admits(console.pressed_at)
        self._pressed = bool(job)
        if job and counts and not console.backlight.dark:  # a press in the dark only wakes it
            memory.collect_early()
            console.page.press(job)

    def _carry_on(self) -> None:
        console = self.console
        if not console.pages:
            from .menus.home import Home

            console.open(Home(console))
        changed = console.page.tick()
        console.speaker.tick()
        signs = console.speaker.cue, console.backlog.disk_full
        if self._pressed or changed or not console.screen.shapes or signs != self._signs:
            self._signs = signs
            self._paint()
        elif console.page.moving():
            sleep_ms(2)
        else:
            self._do_chores()
            self._rest(_REST_MS if console.speaker.silent else 2)

    def _rest(self, ms: int) -> None:
        """Sleep, but wake at once for a press."""
        while ms and not self.console.buttons.queue:
            sleep_ms(1)
            ms -= 1

    def _paint(self) -> None:
        screen, (cue, disk_full) = self.console.screen, self._signs
        shapes = self.console.page.shapes()
        if cue:
            shapes = shapes + [text(screen.width - 10, screen.height - 12, "♪", GOLD)]
        if disk_full:
            warning = centred(screen.width // 2, 1, say("disk-full"), WHITE)
            shapes = shapes + [
                box(warning[0] - 4, 0, warning[2] - warning[0] + 8, 14, RED),
                warning,
            ]
        uncovered = not screen.shapes or self.console.backlight.dark
        memory.collect_late()
        screen.show(shapes)
        self.console.backlight.wake()
        if uncovered:
            self.console.guard.start(now())
        self._littered = True

    def _do_chores(self) -> None:
        """Chores are done while the screen is still, so that they hold up no press and no slide."""
        console = self.console
        console.buttons.stalled = console.buttons.settled()  # no bounce may pass for a press
        try:
            if console.buttons.stalled and console.backlog.due():
                console.backlog.flush()
                self._littered = True
            elif console.buttons.stalled and self._littered:
                self._littered = False
                console.page.tidy()
        finally:
            console.buttons.stalled = False
        console.backlight.tick()

    def _recover(self) -> bool:
        pages = self.console.pages
        del pages[1:]
        return bool(pages) and pages[0].recover()

    def _safely(self, action: "Callable[[], None]") -> None:
        """An error is shown, not fatal. Ctrl-C passes, or mpremote could not get in."""
        try:
            action()
        except Exception as error:
            console = self.console
            console.screen.forget()
            if isinstance(error, MemoryError) and self._recover():
                return
            console.pages.clear()
            title, cause = say("crashed"), report(error)
            if isinstance(error, MemoryError):
                title, cause = say("no-memory"), say("no-memory-line")
            try:
                console.backlog.flush()
            except Exception as second:  # the game is too broken to save, so its last save stands
                report(second)
            from .menus.menu import Notice

            console.open(Notice(console, title, [cause, say("game-kept")]))
