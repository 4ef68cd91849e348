"""A board at the other end of mpremote's serial transport."""

import ast
import errno
import io
import re
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Any, NamedTuple

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from cardwidgets.deploy import ports
from cardwidgets.deploy.errors import GET_FIRMWARE, DeployError, DiskFull
from cardwidgets.deploy.firmware import OLDEST, dotted

CHUNK_BYTES = 2048
ANSWER_SECONDS = 10.0
WORK_SECONDS = 120.0  # for work on many files at once, on slow flash or in an emulator
START_SECONDS = 2.0  # how long a started program is watched for an error
SOURCE_START_SECONDS = 15.0  # the same, when the board must compile it first
CTRL_C = b"\x03"
CTRL_D = b"\x04"
PROMPT = b">>> "
RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n"
# struct.error is how mpremote trips over an answer that stops short.
LINK_ERRORS = (OSError, TransportError, struct.error)


class Firmware(NamedTuple):
    name: str
    version: tuple[int, ...]
    platform: str
    machine: str
    mpy: int  # which .mpy files it loads; 0 for none

    def __str__(self) -> str:
        return f"MicroPython {dotted(self.version)}"


class Board:
    """Paths are relative to the folder that holds main.py. Failures are `DeployError`s."""

    def __init__(self, device: str, transport: Any) -> None:
        self.device = device
        self._transport = transport
        self._stopped = False
        self.boot_seconds = 0.0  # how long boot.py had run, if it had to be stopped
        self._enter()
        self.firmware = self._checked_firmware()
        self._send_helpers()

    def call(self, function: str, *arguments: object) -> Any:
        """Call a function of on_board.py. The arguments travel as literals, never as code."""
        return self._evaluate(f"{function}(*{arguments!a})")

    def read(self, path: str) -> bytes | None:
        with self._explained():
            if not self._transport.fs_exists(path):
                return None
            return bytes(self._transport.fs_readfile(path, CHUNK_BYTES))

    def write(self, path: str, content: bytes, progress: Callable[[int, int], object]) -> None:
        with self._explained():
            self._transport.fs_writefile(path, content, CHUNK_BYTES, progress)

    def try_import(self, function: str, module: str) -> str:
        """The traceback from importing a user's module with a function of on_board.py, or ""."""
        with self._explained():
            self._transport.exec_raw_no_follow(f"{function}({module!a})")
            if not self._hears(CTRL_D):
                self._transport.serial.write(CTRL_C)
                self._hears(CTRL_D)
            traceback = self._read_until(CTRL_D, ANSWER_SECONDS)
        self._enter()  # forgets whatever the user's code did
        self._send_helpers()
        return _text(traceback.removesuffix(CTRL_D))

    def start(self) -> None:
        """Run main.py, unless that was done."""
        if not self._stopped:
            return
        self._stopped = False
        with self._explained():
            self._transport.exit_raw_repl()
            self._hears(PROMPT)
            self._transport.serial.write(CTRL_D)
            self._hears(b"soft reboot")

    def start_and_watch(self, from_source: bool) -> str:
        """The traceback, if main.py fails early, or ""."""
        self.start()
        with self._explained():
            seconds = SOURCE_START_SECONDS if from_source else START_SECONDS
            printed = _text(self._read_until(PROMPT, seconds))
        traceback = re.search(r"Traceback .*\n(?: .*\n)*.*", printed)
        return traceback[0] if traceback else ""

    def _read_until(self, ending: bytes, seconds: float) -> bytes:
        return bytes(self._transport.read_until(1, ending, timeout=None, timeout_overall=seconds))

    def _hears(self, ending: bytes) -> bool:
        return self._read_until(ending, ANSWER_SECONDS).endswith(ending)

    def _resets(self) -> bool:
        """A soft reset, which leaves main.py out but runs boot.py."""
        self._hears(b">")
        self._transport.serial.write(CTRL_D)
        if not self._hears(b"soft reboot\r\n"):
            return False
        if self._hears(RAW_BANNER):
            return True
        self.boot_seconds = ANSWER_SECONDS
        self._transport.serial.write(CTRL_C)
        return self._hears(RAW_BANNER)

    def _enter(self) -> None:
        # A board that is still booting, or was left halfway through a command, misses one knock.
        for _ in range(2):
            # mpremote prints the bytes it did not expect.
            with self._explained(), suppress(TransportError), redirect_stdout(io.StringIO()):
                self._transport.enter_raw_repl(soft_reset=False, timeout_overall=ANSWER_SECONDS)
                if self._resets():
                    self._stopped = True
                    return
        raise DeployError(
            f"{self.device} does not answer as MicroPython does. Unplug it, plug it in and try "
            "again.\nIf it runs other firmware, or a program that ignores Ctrl-C, "
            "`cardwidgets uf2` makes a file to drag on instead, which replaces every file."
        )

    def _checked_firmware(self) -> Firmware:
        self._run("import sys\nit = sys.implementation")
        firmware = Firmware(
            *self._evaluate(
                "(it.name, tuple(it.version)[:3], sys.platform,"
                " getattr(it, '_machine', sys.platform), getattr(it, '_mpy', 0))"
            )
        )
        if firmware.name == "micropython" and firmware.version >= OLDEST:
            return firmware
        self.start()
        raise DeployError(
            f"{self.device} runs {firmware if firmware.name == 'micropython' else firmware.name}, "
            f"and the handheld needs MicroPython {dotted(OLDEST)} or newer. " + GET_FIRMWARE
        )

    def _send_helpers(self) -> None:
        self._run(Path(__file__).with_name("on_board.py").read_text(encoding="utf-8"))

    def _evaluate(self, expression: str) -> Any:
        printed = self._run(f"print(repr({expression}))")
        try:
            return ast.literal_eval(printed)
        except (SyntaxError, ValueError):
            raise DeployError(
                f"{self.device} gave a garbled answer: {printed[:80]!r}. Check that no other "
                "program is using it and that its boot.py leaves nothing running, then try again."
            ) from None

    def _run(self, code: str) -> str:
        with self._explained():
            printed, traceback = self._transport.exec_raw(code, timeout=WORK_SECONDS)
            if traceback:
                raise TransportExecError(printed, _text(traceback))
        return _text(printed)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except LINK_ERRORS as error:
            on_board = isinstance(error, TransportExecError)
            reason = str(error).strip().rpartition("\n")[2]
            if getattr(error, "errno", None) == errno.ENOSPC or re.match(r"OSError: \D*28", reason):
                raise DiskFull("The Pico's disk is full.") from None
            if on_board:
                raise DeployError(f"{self.device} reported an error: {reason}") from None
            self._stopped = False  # nobody is there to start
            raise DeployError(
                f"Lost contact with {self.device} ({reason}). "
                "Check the cable, then run the same command again."
            ) from None


@contextmanager
def connect(device: str) -> Iterator[Board]:
    """Stop the board's program for the length of the block, then start it again."""
    try:
        transport = SerialTransport(device, timeout=ANSWER_SECONDS)
    except (TransportError, ValueError):
        raise DeployError(ports.why_closed(device)) from None
    try:
        board = Board(device, transport)
        try:
            yield board
        except DeployError:
            with suppress(DeployError):
                board.start()
            raise
        board.start()
    finally:
        with suppress(OSError):
            transport.serial.close()


def _text(printed: bytes) -> str:
    return printed.decode(errors="replace").replace("\r", "").strip()
