"""The pocket console. To spare the heap, a module is loaded when needed and then forgotten."""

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


def forget(prefix: str) -> None:
    """Let the modules whose names start so be collected."""
    for name in list(sys.modules):
        if name.startswith(prefix):
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if package in sys.modules:
                sys.modules[package].__dict__.pop(child, None)
