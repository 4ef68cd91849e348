"""The pocket console. Screens are loaded when they are shown and forgotten afterwards."""

import sys

if False:
    from typing import Any

FOLDER = __file__[: __file__.rfind("__init__")]


def load(name: str, package: str = "handheld.") -> "Any":
    """Import a module that lasts only as long as something refers to it."""
    name = package + name
    try:
        return __import__(name, None, None, ("",))
    finally:
        forget(name)


def forget(name: str) -> None:
    package, _, name_in_package = name.rpartition(".")
    sys.modules.pop(name, None)
    if hasattr(sys.modules.get(package), name_in_package):
        delattr(sys.modules[package], name_in_package)
