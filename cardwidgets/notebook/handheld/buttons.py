"""The ordinary Jupyter buttons that lie under the virtual handheld."""

from collections.abc import Callable

import ipywidgets as widgets

from cardwidgets.notebook.widget import ScreenWidget


def button(owner: ScreenWidget, words: str, action: Callable[[], object]) -> widgets.Button:
    made = owner.own(widgets.Button(description=words))
    made.on_click(owner.surface.guarded(lambda _: action()))
    return made


def row(owner: ScreenWidget, *children: widgets.Widget) -> widgets.HBox:
    return owner.own(widgets.HBox(children, layout=owner.plain, _dom_classes=["cw-row"]))
