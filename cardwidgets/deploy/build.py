"""The files for a board, compiled to suit its firmware."""

import functools
import re
import subprocess
import tempfile
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from cardwidgets.deploy import contents
from cardwidgets.deploy.errors import DeployError

# In the order of the processor field of sys.implementation._mpy.
PROCESSORS = (
    *("", "x86", "x64", "armv6", "armv6m", "armv7m", "armv7em", "armv7emsp", "armv7emdp"),
    *("xtensa", "xtensawin", "rv32imc"),
)
_FORMAT_6_3 = 6 | 3 << 8


class _Compiler(NamedTuple):
    version: tuple[int, int]  # of the MicroPython that it came with
    mpy: int  # the format that it writes


def library(mpy: int) -> dict[str, bytes]:
    """What belongs under lib/, for firmware whose `sys.implementation._mpy` is `mpy`."""
    sources = contents.sources().items()
    return dict(
        module(f"lib/{place}", path.read_bytes(), mpy, _module_name(place))
        for place, path in sources
    )


def _module_name(place: str) -> str:
    """A board holds this name anyway, so tracebacks that use it cost no more of its memory."""
    return place.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def module(path: str, source: bytes, mpy: int, name: str = "") -> tuple[str, bytes]:
    """The path and content on the board: compiled if that is possible, else as they are.

    Tracebacks call it `name`, or else by its path.
    """
    if not (path.endswith(".py") and can_compile(mpy)):
        return path, source
    processor = dict(enumerate(PROCESSORS)).get(mpy >> 10 & 15)
    options = [f"-march={processor}"] if processor else []  # for a user's native code
    return other_form(path), _compile(name or path.removeprefix("lib/"), source, *options)


def other_form(path: str) -> str:
    """x.mpy for x.py and the reverse; any other path as it is."""
    stem, _, suffix = path.rpartition(".")
    return {"py": f"{stem}.mpy", "mpy": f"{stem}.py"}.get(suffix, path)


def can_compile(mpy: int) -> bool:
    compiler = _compiler()
    return compiler is not None and compiler.mpy == mpy & 0x3FF


def format_for(version: tuple[int, ...], processor: str) -> int:
    """What `sys.implementation._mpy` is in that MicroPython, or 0 if that cannot be known.

    The format has been 6.3 since 1.23, but a release after our compiler's may have changed it.
    """
    compiler = _compiler()
    if not (version and compiler and version <= compiler.version):
        return 0
    known = compiler.mpy if version == compiler.version else _FORMAT_6_3
    return known | PROCESSORS.index(processor) << 10


def no_compiler() -> str:
    advice = " `pip install --upgrade mpy-cross` may help." if _compiler() else ""
    return (
        "No compiler here matches this firmware, so source files are copied. They start slower "
        "and need more memory." + advice
    )


def read_users_file(path: Path) -> str:
    """The source without a byte-order mark, if MicroPython's compiler accepts it."""
    try:
        source = decode_source(path.read_bytes())
    except OSError as error:
        raise DeployError(f"Cannot read {path}: {error.strerror}.") from None
    except (SyntaxError, UnicodeError):
        raise DeployError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    if _compiler():
        _compile(str(path), source.encode(), "-march=armv6m")
    return source


def blame(name: str, traceback: str, shown_as: object = None) -> str:
    """A traceback in one line: the last place in the file `name`, and the reason."""
    lines = re.findall(rf'File "(?:[^"]*/)?{re.escape(name)}", line (\d+)', traceback)
    place = f", line {lines[-1]}" if lines else ""
    reason = re.split(r'File ".*\n', traceback)[-1].strip()
    return f"{shown_as or name}{place}: {reason}"


@functools.cache
def _compiler() -> _Compiler | None:
    try:
        _, printed = _mpy_cross("--version")
    except (ImportError, OSError, SystemExit):  # it exits on import if it has no binary
        return None
    found = re.search(r"MicroPython v(\d+)\.(\d+).*mpy v(\d+)\.(\d+)", printed)
    if not found:
        return None
    major, minor, mpy, sub_version = map(int, found.groups())
    return _Compiler((major, minor), mpy | sub_version << 8)


@functools.cache
def _compile(name: str, source: bytes, *options: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.py").write_bytes(source)
        failed, printed = _mpy_cross(*options, "-s", name, "-o", "out.mpy", "in.py", folder=folder)
        if failed:
            printed = printed.replace('File "in.py"', f'File "{name}"')
            raise DeployError(f"MicroPython cannot compile {blame(name, printed)}")
        return Path(folder, "out.mpy").read_bytes()


def _mpy_cross(*arguments: str, folder: str | None = None) -> tuple[int, str]:
    import mpy_cross

    process = mpy_cross.run(
        *arguments, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    printed = process.communicate()[0].decode(errors="replace")
    return process.returncode, printed
