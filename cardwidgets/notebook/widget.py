"""A screen as a Jupyter widget. It survives a reload, and cleans up after itself."""

import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Concatenate, ParamSpec, TypeVar

import ipywidgets as widgets
from IPython.core.getipython import get_ipython

from cardwidgets.screen import clock
from cardwidgets.screen.surface import Json, Screen, Surface

from .bridge import Bridge
from .canvas import LOCK, CanvasEasel, batch

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_AnyWidget = TypeVar("_AnyWidget", bound=widgets.Widget)
_Arguments = ParamSpec("_Arguments")


class NotebookSurface(Surface):
    lock = LOCK
    easel: CanvasEasel

    def __init__(self, widget: "ScreenWidget") -> None:
        super().__init__(CanvasEasel())
        self.widget = widget
        self.own_classes = ["cw-surface"]  # besides the screen's
        self._backstage: CanvasEasel | None = None

    def backstage(self) -> CanvasEasel:
        self._backstage = self._backstage or CanvasEasel()
        return self._backstage

    def send(self, message: Json) -> None:
        self.widget.bridge.send(message | {"now": clock.now()})

    def publish(self) -> None:
        bridge = self.widget.bridge
        self.widget._dom_classes = [*self.own_classes, *self.state.get("classes", ())]
        with bridge.hold_sync():
            bridge.state, bridge.page = self.state, self.controls.nodes

    def drawing(self) -> AbstractContextManager[None]:
        return batch()

    def close(self) -> None:
        super().close()
        for easel in filter(None, (self.easel, self._backstage)):
            easel.put_away()


class ScreenWidget(widgets.VBox):  # type: ignore[misc]
    """It has the attributes of its `screen` too, such as a table's `game`."""

    def __init__(self) -> None:
        self._owned: list[widgets.Widget] = []
        self.plain = self.own(widgets.Layout())  # shared, since each widget slows the first paint
        self.surface = surface = NotebookSurface(self)
        self.screen = surface.screen
        self.canvas, self.bridge = surface.easel.canvas, self.own(Bridge(layout=self.plain))
        super().__init__([self.canvas, self.bridge], layout=self.own(widgets.Layout(width="100%")))

        self._repaint = surface.guarded(lambda: surface.screen.repaint(), fresh=False)
        self._after_cell = surface.guarded(lambda _: surface.screen.catch_up(), fresh=False)
        self.canvas.on_client_ready(self._repaint)
        self.bridge.on_msg(self._hear)
        if shell := get_ipython():
            shell.events.register("post_run_cell", self._after_cell)

    def __getattr__(self, name: str) -> Any:
        if "screen" not in vars(self):
            raise AttributeError(name)
        return getattr(self.screen, name)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *dir(vars(self).get("screen"))]

    def fill_window(self) -> "ScreenWidget":
        """For a page that shows nothing else."""
        with self.surface.holding():
            self.surface.own_classes.append("cw-window")
        return self

    def own(self, widget: _AnyWidget) -> _AnyWidget:
        """Close that widget with this one."""
        self._owned.append(widget)
        return widget

    def close(self) -> None:
        if getattr(self, "comm", None) is None:
            return
        with LOCK:
            super().close()
            self.canvas.on_client_ready(self._repaint, remove=True)
            if shell := get_ipython():
                shell.events.unregister("post_run_cell", self._after_cell)
            self.surface.close()
            for widget in self._owned:
                _close_widget(widget)

    def _hear(self, _: object, message: Json, buffers: Sequence[memoryview]) -> None:
        self.surface.hear(message, bytes(buffers[0]) if buffers else None)

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        bundle: dict[str, Any] = super()._repr_mimebundle_(**kwargs)
        if png := self.surface.screen.picture():
            bundle["image/png"] = png
            if _is_batch_run():  # an export would prefer the widget, whose canvas it cannot draw
                del bundle[_WIDGET_VIEW]
        return bundle

    def __del__(self) -> None:
        """ipywidgets holds an open widget until Python exits, when it is too late to close."""

    def __repr__(self) -> str:
        return f"<{self.surface.state.get('label')}>"


def widget_for(
    open_screen: Callable[Concatenate[NotebookSurface, _Arguments], Screen],
    *args: _Arguments.args,
    **kwargs: _Arguments.kwargs,
) -> ScreenWidget:
    """A new widget, which shows what `open_screen(surface, ...)` opens."""
    widget = ScreenWidget()
    try:
        with widget.surface.holding():
            widget.screen = open_screen(widget.surface, *args, **kwargs)
    except BaseException:
        widget.close()
        raise
    return widget


def _close_widget(widget: widgets.Widget) -> None:
    """ipywidgets leaves a widget's layout and style open."""
    for part in ("layout", "style"):
        if widget.has_trait(part):
            getattr(widget, part).close()
    widget.close()


def _is_batch_run() -> bool:
    """Whether a tool such as nbconvert runs this cell. Like Voilà, it offers no keyboard."""
    kernel: Any = getattr(get_ipython(), "kernel", None)
    in_voila = os.environ.get("SERVER_SOFTWARE", "").startswith("voila")
    if in_voila or not hasattr(kernel, "get_parent"):
        return False
    return kernel.get_parent().get("content", {}).get("allow_stdin") is False
