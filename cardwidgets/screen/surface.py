"""A surface is one canvas in a browser, with the buttons round it. A screen is what it shows.

The screens are written once. notebook/ has the surface for Jupyter, and served.py the one for a
WebSocket. Their other half is browser/link.js.
"""

import asyncio
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, NamedTuple, Protocol

from cardwidgets.table.guard import Guard
from cardwidgets.table.table import Table

from . import clock
from .easel import DENSEST, Easel
from .page import Controls, Element, Form

_KEYS = {" ": "enter", "Delete": "backspace"}
_LONGEST_SIDE = 4000  # in the page's pixels

Tones = Sequence[tuple[float, int]]  # each is hertz and ms
Json = dict[str, Any]


class Timer(Protocol):
    def cancel(self) -> None: ...


class Viewport(NamedTuple):
    """The room that the canvas has on the page, in the page's pixels."""

    width: float
    height: float
    density: float
    calm: bool  # the person has asked their system for less motion


class Screen:
    """A table, a review or a walkthrough. Each fills in the methods that it needs."""

    def __init__(self, surface: "Surface") -> None:
        self.surface = surface

    @property
    def table(self) -> Table | None:
        """The game in play here, if there is one."""
        return None

    def enter(self) -> None:
        """The surface has turned to this screen, and has forgotten what it showed before."""

    def refresh(self) -> None:
        """Show how things stand now. This follows every press of a button."""

    def catch_up(self) -> None:
        """A notebook's cell has run, and may have changed the game."""

    def repaint(self) -> None:
        """Draw everything, since a browser has just opened the canvas."""

    def picture(self) -> bytes | None:
        """A PNG for a saved notebook."""
        return None

    def explain(self, error: BaseException) -> str | None:
        """Better words for an error than its traceback, if there are any."""
        return None

    def on_key(self, key: str) -> None:
        """`key` is a lower-case letter, or a name such as "enter" or "left"."""

    def on_click(self, x: float, y: float) -> None:
        pass

    def on_release(self) -> None:
        pass

    def on_resize(self) -> None:
        """The surface has a new `viewport`."""

    def on_message(self, message: Json) -> None:
        """Any other message from the browser's scripts."""


class Surface(ABC):
    """`state` holds what the page shows round the canvas:

    label     names the canvas to a screen reader, and `spoken` is what that reads out
    classes   CSS classes. "cw-held" lets every fast click and each release through, and
              "cw-slides" Page Up and Page Down, which is what a presenter's clicker sends.
    style     CSS variables
    error     what went wrong
    guide     the panel beside a walkthrough
    save      the game for the browser to keep, and `storage` what it should send of its own
    """

    lock: AbstractContextManager[object] = nullcontext()
    slice_seconds = 0.08  # how long slow work may go on before presses are looked at again

    def __init__(self, easel: Easel) -> None:
        self.easel, self.screen = easel, Screen(self)
        self.state: Json = {}
        self.controls = Controls()
        self.viewport: Viewport | None = None  # until a browser has told it
        self.closed = False
        self.by_keys = False  # a key came after the last click, so the cursor shows
        self.is_first_key = False  # so the cursor was hidden when this key was pressed
        self._began: float | None = None
        self._timer: Timer | None = None
        self._holds = 0
        self._guard = Guard()

    # What each kind of surface does in its own way

    @abstractmethod
    def backstage(self) -> Easel:
        """A hidden canvas: see backstage.py."""

    @abstractmethod
    def send(self, message: Json) -> None:
        """Tell the browser's scripts of something that happens once, such as a sound."""

    @abstractmethod
    def publish(self) -> None:
        """Bring the browser up to date with `state` and `controls`."""

    def drawing(self) -> AbstractContextManager[None]:
        """Whatever is drawn inside this reaches the browser together."""
        return self.holding()

    def describe(self, error: BaseException) -> str:
        return "".join(traceback.format_exception(error))

    def call_later(self, ms: float, action: Callable[[], None]) -> Timer | None:
        try:
            return asyncio.get_running_loop().call_later(ms / 1000, action)
        except RuntimeError:  # a plain script has no loop, and no one is watching
            return None

    # What a screen asks for

    def show(self, screen: Screen) -> None:
        with self.holding():
            self.stop_timer()
            self.screen, self.state = screen, {}
            self.controls.show()
            self._guard.start(clock.now())
            screen.enter()

    def tell(self, **state: Any) -> None:
        """Change `state`. A value of None removes its name."""
        with self.holding():
            merged = self.state | state
            self.state = {name: value for name, value in merged.items() if value is not None}

    def show_controls(self, *elements: Element | None) -> None:
        with self.holding():
            before = self.controls.keys
            self.controls.show(*elements)
            if self.controls.keys != before:  # a sheet has come or gone
                self._guard.start(clock.now())

    def show_error(self, error: BaseException) -> None:
        self.tell(error=self.screen.explain(error) or self.describe(error))

    def play_tones(self, tones: Tones) -> None:
        if tones:
            self.send({"tones": list(tones)})

    def press_began(self) -> float:
        """When the press that is being heard began, however late it has arrived."""
        return clock.now() if self._began is None else self._began

    def wake_in(self, ms: float, action: Callable[[], object]) -> None:
        """There is one timer, so this replaces any earlier request."""
        self.stop_timer()
        self._timer = self.call_later(ms, self.guarded(action))

    def stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def close(self) -> None:
        self.closed = True
        self.stop_timer()

    # The ways in

    @contextmanager
    def holding(self) -> Iterator[None]:
        """Publish once, at the end, so that the cards go first and the words go together."""
        with self.lock:
            self._holds += 1
            try:
                yield
            finally:
                self._holds -= 1
                if not (self._holds or self.closed):
                    self.publish()

    @contextmanager
    def acting(self) -> Iterator[None]:
        """As `holding`, but an error is shown on the page, since nobody would see it raised."""
        with self.holding():
            try:
                yield
            except Exception as error:
                self.show_error(error)

    def guarded(self, action: Callable[..., object], fresh: bool = True) -> Callable[..., None]:
        """Wrap a callback in `acting`. A `fresh` one first puts the last error away."""

        def run(*args: Any) -> None:
            with self.acting():
                if not self.closed:
                    if fresh:
                        self.tell(error=None)
                    action(*args)

        return run

    def hear(self, message: Json, upload: bytes | None = None) -> None:
        """Act on a message from the browser. `upload` is the file that came with a form."""
        is_press = not message.keys().isdisjoint(("click", "key", "action", "guide"))
        self.guarded(self._obey, fresh=is_press)(message, upload)

    def _obey(self, message: Json, upload: bytes | None) -> None:
        if isinstance(began := message.get("at"), int | float) and 0 <= began <= clock.now():
            self._began = began
        try:
            # A press `again` is in the place of the last, so it may be half of a double press.
            again = message.get("again") and not _only_points(message.get("key", ""))
            if not again or self._guard.admits(self.press_began()):
                self._pass_on(message, upload)
        finally:
            self._began = None

    def _pass_on(self, message: Json, upload: bytes | None) -> None:
        if "click" in message:
            self.by_keys = False
            (across, down), (width, height) = message["click"], self.easel.size
            self.screen.on_click(across * width, down * height)
        elif "key" in message:
            key, self.is_first_key, self.by_keys = message["key"], not self.by_keys, True
            self.screen.on_key(_KEYS.get(key) or key.lower().removeprefix("arrow"))
        elif "release" in message:
            self.screen.on_release()
        elif "action" in message:
            values = {str(name): str(value) for name, value in message.get("values", {}).items()}
            self.controls.run(message["action"], Form(values, upload))
            self.screen.refresh()
        elif "screen" in message:
            self.viewport = _viewport(message["screen"])
            self.send({"pong": True})  # every message tells the browser the time
            self.screen.on_resize()
        elif "ping" in message:
            self.send({"pong": True})
        else:
            self.screen.on_message(message)


def _only_points(key: str) -> bool:
    """People repeat these keys on purpose, to move the cursor or to type 11."""
    return key.startswith("Arrow") or key.isdigit()


def _viewport(told: Mapping[str, Any]) -> Viewport:
    width, height = (max(100, min(told[side], _LONGEST_SIDE)) for side in ("width", "height"))
    density = max(0.5, min(told.get("density", 1), DENSEST))
    return Viewport(width, height, density, bool(told.get("calm")))
