"""Imports for the handheld's program. It has its own modules, and leaves this Python's alone."""

import builtins
import functools
from collections.abc import Sequence
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from cardwidgets.notebook.handheld.disk import Disk


@functools.lru_cache(maxsize=64)
def _compiled(source: bytes, path: str) -> CodeType:
    return compile(source, path, "exec")


class Imports:
    """`handheld` comes from the program's folder, and `cardwidgets_...` from the Pico's disk.

    `modules` starts with the stand-ins for MicroPython's own. Anything else is this Python's.
    """

    def __init__(self, program: Path, disk: Disk) -> None:
        self.modules: dict[str, Any] = {}
        self._program, self._disk = program, disk
        self._builtins = {**vars(builtins), "__import__": self._import, "open": self._open}

    def load(self, name: str) -> Any:
        if name not in self.modules:
            package, _, child = name.rpartition(".")
            parent = self.load(package) if name.startswith("handheld.") else None
            module = self.run(name, *self._source(name))
            if parent:
                setattr(parent, child, module)
        return self.modules[name]

    def run(self, name: str, source: bytes, path: str) -> Any:
        module = ModuleType(name)
        package = name if path.endswith("__init__.py") else name.rpartition(".")[0]
        vars(module).update(__file__=path, __package__=package, __builtins__=self._builtins)
        if package == name:
            module.__path__ = []
        exec(_compiled(source, path), vars(module))
        self.modules[name] = module
        return module

    def _source(self, name: str) -> tuple[bytes, str]:
        path = name.replace(".", "/")
        if name.startswith("handheld"):
            folder = self._program / path
            file = folder / "__init__.py" if folder.is_dir() else folder.with_suffix(".py")
            return file.read_bytes(), file.as_posix()
        if path + ".py" not in self._disk.files:
            raise ImportError(f"no module named '{name}'")
        return self._disk.files[path + ".py"], path + ".py"

    def _import(
        self,
        name: str,
        scope: dict[str, Any] | None = None,
        _: object = None,
        names: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        if level and scope:
            name = resolve_name("." * level + name, scope["__package__"])
        if name not in self.modules and not name.startswith(("handheld", "cardwidgets_")):
            return __import__(name, fromlist=names)
        module = self.load(name)
        if name == "handheld":  # `from . import storage` names a module
            for child in names or ():
                if not hasattr(module, child):
                    self.load(f"{name}.{child}")
        return module

    def _open(self, path: str, mode: str) -> Any:
        """The program's own files, such as its fonts, have whole paths."""
        return Path(path).open("rb") if Path(path).is_absolute() else self._disk.open(path, mode)
