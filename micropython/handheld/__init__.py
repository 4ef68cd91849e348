"""The pocket console. To spare the heap, a module is loaded when needed and then forgotten."""

import sys

if False:
    from typing import Any

FOLDER = __file__[: __file__.rfind("__init__")]
_RESIDENT = (  # every game needs them
    "handheld.app",
    "handheld.buttons",
    "handheld.lcd",
    "handheld.screen",
    "handheld.session",
    "cardwidgets.engine.cards",
    "cardwidgets.engine.game",
    "cardwidgets.old_table.scene",
    "cardwidgets.old_table.table",
)


def load(name: str, package: str = "handheld.") -> "Any":
    return __import__(package + name, None, None, ("",))


def forget(part: str, unused: bool = False, but: "tuple[str, ...]" = ()) -> None:
    """Let the modules with this in their names be collected, but for some.

    If they are `unused`, empty them too: the collector takes any stale word on the C stack for a
    pointer, and one such word would keep a whole module.
    """
    for name in [name for name in sys.modules if part in name]:
        if name not in _RESIDENT + but:
            package, _, child = name.rpartition(".")
            module = sys.modules.pop(name)
            if unused:
                module.__dict__.clear()
            if package in sys.modules:
                sys.modules[package].__dict__.pop(child, None)
