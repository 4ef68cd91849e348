"""A canvas that behaves in a notebook: it survives a reload, shows its errors, and cleans up."""

import asyncio
import os
import traceback
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, TypeVar

import ipywidgets as widgets
from IPython.core.getipython import get_ipython

from .bridge import Bridge
from .easel import DENSEST, LOCK, Easel, Size

_KEYS = {" ": "enter", "Delete": "backspace"}
_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_AnyWidget = TypeVar("_AnyWidget", bound=widgets.Widget)

Tones = Sequence[tuple[float, int]]  # each is hertz and ms


class Surface(widgets.VBox):  # type: ignore[misc]
    """Subclasses fill in `repaint`, `picture`, `on_key` and `on_click`, and call `arrange`.

    Two CSS classes change the input: "cw-held" lets every fast click and each release through,
    and "cw-slides" lets Page Up and Page Down through, which is what a presenter's clicker sends.
    """

    def __init__(self, width: int, height: int, label: str, pixels: Size | None = None) -> None:
        self._owned: list[widgets.Widget] = []
        self._timer: asyncio.TimerHandle | None = None
        self._plain = self.own(widgets.Layout())  # shared, since each widget slows the first paint
        self._listeners: list[tuple[Callable[..., None], Callable[..., None]]] = []
        self.easel = Easel((width, height), pixels or (DENSEST * width, DENSEST * height))
        self.canvas = self.easel.canvas
        self._listen()
        self.bridge = self.own(Bridge(label=label, layout=self._plain))
        super().__init__(layout=self.own(widgets.Layout(width="100%")), _dom_classes=["cw-surface"])
        self.bridge.on_msg(self._hear)
        self.fit(width)

    def repaint(self) -> None:
        """Draw everything: a browser has just opened this canvas."""

    def picture(self) -> bytes | None:
        """A PNG for a saved notebook."""
        return None

    def on_key(self, key: str) -> None:
        """`key` is spelt as `shortcuts.press` wants it."""

    def on_click(self, x: float, y: float) -> None:
        pass

    def on_release(self) -> None:
        pass

    def on_message(self, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        """A message from the bridge's scripts."""

    def arrange(self, *below: widgets.Widget, above: Sequence[widgets.Widget] = ()) -> None:
        self.children = [*above, self.canvas, *below, self.bridge]

    def fit(self, widest: int, spare_height: int = 210) -> None:
        """Grow up to this width, but leave so much of a short window's height for the rest."""
        width, height = self.easel.size
        by_height = f"(100vh - {spare_height}px) * {width / height:.3f}"
        self.layout.max_width = f"min({widest + 6}px, max({widest * 0.6:.0f}px, {by_height}))"

    def fill_window(self) -> "Surface":
        """For a page that shows nothing else."""
        self.add_class("cw-window")
        return self

    def own(self, widget: _AnyWidget) -> _AnyWidget:
        """Close this widget with the surface."""
        self._owned.append(widget)
        return widget

    def button(self, words: str, action: Callable[[], object], tooltip: str = "") -> widgets.Button:
        button = widgets.Button(
            description=words, tooltip=tooltip, layout=self._plain, style=self._button_style
        )
        button.on_click(self.guarded(lambda _: action()))
        return self.own(button)

    def row(self, *children: widgets.Widget) -> widgets.HBox:
        return self.own(widgets.HBox(children, layout=self._plain, _dom_classes=["cw-row"]))

    def guarded(self, action: Callable[..., object], fresh: bool = True) -> Callable[..., None]:
        """Wrap a callback. Jupyter would show its errors nowhere.

        A `fresh` one, such as a player's own act, first puts the last error away.
        """

        def run(*args: Any) -> None:
            with LOCK:
                if self.comm is None:
                    return
                try:
                    if fresh:
                        self.tell(error=None)
                    action(*args)
                except Exception as error:
                    self.show_error(error)

        return run

    def show_error(self, error: BaseException) -> None:
        self.tell(error="".join(traceback.format_exception(error)))

    def tell(self, **state: Any) -> None:
        """Set what the page shows or says round the canvas: see `Bridge.state`."""
        merged = {**self.bridge.state, **state}
        self.bridge.state = {key: value for key, value in merged.items() if value is not None}

    def play_tones(self, tones: Tones) -> None:
        if tones:
            self.bridge.send({"tones": list(tones)})

    def focus_canvas(self) -> None:
        """Move the keyboard to the canvas, if the last click or key was in this surface."""
        self.bridge.send({"focus": True})

    def wake_in(self, ms: float, action: Callable[[], object]) -> None:
        """There is one timer, so this replaces any earlier request."""
        self.stop_timer()
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:  # a plain script, where no one is watching
            return
        self._timer = loop.call_later(ms / 1000, self.guarded(action))

    def stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def close(self) -> None:
        if getattr(self, "comm", None) is None:
            return
        with LOCK:
            self.stop_timer()
            super().close()
            for register, listener in self._listeners:
                register(listener, remove=True)
            self.easel.put_away()
            for widget in self._owned:
                close_widget(widget)

    @cached_property
    def _button_style(self) -> widgets.ButtonStyle:
        return self.own(widgets.ButtonStyle())

    def _hear(self, _: object, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        if "ping" in message:
            self.bridge.send({"pong": True})
        elif "pixels" in message:
            across, down = message["pixels"]
            self.easel.pixels_on_page = across, down
        else:
            self.guarded(self.on_message, fresh="action" in message)(message, buffers)

    def _listen(self) -> None:
        canvas = self.canvas
        handlers: list[tuple[Callable[..., None], Callable[..., None]]] = [
            (canvas.on_client_ready, self.repaint),
            (canvas.on_mouse_down, lambda x, y: self.on_click(*self.easel.clicked_at(x, y))),
            (canvas.on_mouse_up, lambda x, y: self.on_release()),
            (canvas.on_key_down, lambda key, *_: self.on_key(_key_name(key))),
        ]
        for register, handler in handlers:
            listener = self.guarded(handler)
            register(listener)
            self._listeners.append((register, listener))

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        bundle: dict[str, Any] = super()._repr_mimebundle_(**kwargs)
        if png := self.picture():
            bundle["image/png"] = png
            if _is_batch_run():  # an export would prefer the widget, whose canvas it cannot draw
                del bundle[_WIDGET_VIEW]
        return bundle

    def __del__(self) -> None:
        """ipywidgets holds an open widget until Python exits, when it is too late to close."""

    def __repr__(self) -> str:
        return f"<{self.bridge.label}>"


def close_widget(widget: widgets.Widget) -> None:
    """ipywidgets leaves a widget's layout and style open."""
    for part in ("layout", "style"):
        if widget.has_trait(part):
            getattr(widget, part).close()
    widget.close()


def _is_batch_run() -> bool:
    """Whether a tool such as nbconvert runs this cell. Like Voilà, it offers no keyboard."""
    kernel: Any = getattr(get_ipython(), "kernel", None)
    if not hasattr(kernel, "get_parent") or os.environ.get("SERVER_SOFTWARE", "").startswith(
        "voila"
    ):
        return False
    return kernel.get_parent().get("content", {}).get("allow_stdin") is False


def _key_name(key: str) -> str:
    return _KEYS.get(key) or key.lower().removeprefix("arrow")
