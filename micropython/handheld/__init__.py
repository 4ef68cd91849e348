"""The pocket console. To fit in 48K, a module is loaded when it is needed and then forgotten."""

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


def forget(*prefixes: str) -> None:
    """Let the modules whose names start so be collected."""
    for name in list(sys.modules):
        for prefix in prefixes:
            if name.startswith(prefix) and sys.modules.pop(name, None):
                package, _, child = name.rpartition(".")
                if package in sys.modules:
                    sys.modules[package].__dict__.pop(child, None)
