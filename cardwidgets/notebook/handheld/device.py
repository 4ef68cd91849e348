"""The real program in micropython/, running on CPython against stand-ins for a Pico."""

import builtins
import functools
import heapq
from collections.abc import Callable
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from cardwidgets.notebook.handheld import framebuf, machine
from cardwidgets.notebook.handheld.circuit import PROGRAM, Circuit
from cardwidgets.notebook.handheld.disk import Disk


@functools.lru_cache(maxsize=64)
def _compiled(source: bytes, path: str) -> CodeType:
    return compile(source, path, "exec")


class Device:
    """One spell of power. The program has imports of its own, so it leaves this Python's alone."""

    def __init__(
        self,
        board: str | dict[str, Any],
        disk: Disk | None = None,
        program: Path = PROGRAM,
        held: int | None = None,
    ) -> None:
        self.circuit = Circuit(board)
        self.disk = disk or Disk()
        self.disk.files.setdefault("cardwidgets_board.py", f"BOARD = {board!r}".encode())
        self.errors: list[BaseException] = []  # what the program caught and showed
        self.written: list[str] = []  # new text on the screen, for a screen reader
        self._program = program
        self._agenda: list[tuple[int, int, Callable[[], object]]] = []
        self._booked = 0
        self._builtins = {**vars(builtins), "__import__": self._import, "open": self._open}
        self._modules: dict[str, Any] = {}

        self.machine = self._run("machine", Path(machine.__file__).read_bytes(), machine.__file__)
        self.machine.wire = self
        if held is not None:  # the pin of a button that is down at power-on
            self.machine.drive(held, True)
        self._modules.update(
            framebuf=framebuf,
            gc=SimpleNamespace(collect=int, threshold=int, mem_free=lambda: 240_000),
            os=self.disk,
            sys=SimpleNamespace(modules=self._modules, print_exception=self.errors.append),
            time=self.machine,
        )
        self.app = self.load("handheld.app").App()
        self._listen_to(self.app.screen)

    @property
    def now(self) -> int:
        """Milliseconds since power-on."""
        return int(self.machine.ms)

    def run(self, ms: int) -> None:
        end = self.now + ms
        while self.now < end:
            self.app.step()

    def set_button(self, pin: int, pressed: bool, after: int = 0) -> None:
        self.book(after, lambda: self.machine.drive(pin, pressed))

    def book(self, after: int, action: Callable[[], object]) -> None:
        """Do something as soon as `after` ms have passed, even in the middle of a redraw."""
        self._booked += 1
        heapq.heappush(self._agenda, (self.now + 1 + after, self._booked, action))

    def _listen_to(self, screen: Any) -> None:
        def listening(draw: Callable[..., None], text_at: int) -> Callable[..., None]:
            def listen(*args: Any) -> None:
                sent = self.circuit.spi_bytes
                draw(*args)
                if self.circuit.spi_bytes > sent and args[text_at] >= " ":
                    self.written.append(args[text_at])

            return listen

        screen.text, screen.centre = listening(screen.text, 3), listening(screen.centre, 2)

    # What the stand-in machine calls

    def tick(self) -> None:
        while self._agenda and self._agenda[0][0] <= self.now:
            heapq.heappop(self._agenda)[2]()

    def signal(self, kind: int, pin: int, value: int, data: Any) -> None:
        self.circuit.signal(self.now + self.machine.us / 1000, kind, pin, value, bytes(data))

    # What the program calls

    def _open(self, path: str, mode: str) -> Any:
        if path.startswith(self._program.as_posix()):
            return Path(path).open("rb")
        return self.disk.open(path, mode)

    def _import(
        self, name: str, scope: Any = None, _: Any = None, names: Any = (), level: int = 0
    ) -> Any:
        if level:
            name = f"handheld.{name}".rstrip(".")
        if name == "handheld":  # `from . import lists` names a module
            package = self.load(name)
            missing = [child for child in names or () if not hasattr(package, child)]
            vars(package).update({child: self.load(f"{name}.{child}") for child in missing})
        if name in self._modules or name.startswith(("handheld", "cardwidgets_")):
            return self.load(name)
        return __import__(name, fromlist=names)

    def load(self, name: str) -> Any:
        if name in self._modules:
            return self._modules[name]
        path = name.replace(".", "/") + ("/__init__.py" if name == "handheld" else ".py")
        if name.startswith("handheld"):
            file = self._program / path
            return self._run(name, file.read_bytes(), file.as_posix())
        if path not in self.disk.files:
            raise ImportError(f"no module named '{name}'")
        return self._run(name, self.disk.files[path], path)

    def _run(self, name: str, source: bytes, path: str) -> Any:
        module = ModuleType(name)
        vars(module).update(__file__=path, __builtins__=self._builtins)
        exec(_compiled(source, path), vars(module))
        self._modules[name] = module
        return module
