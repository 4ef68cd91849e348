"""Reading imports with no board at hand: which ones a Pico lacks, and which ones ours are."""

import ast
from collections.abc import Iterable, Iterator

from cardwidgets.deploy import contents
from cardwidgets.deploy.addons import AddOn
from cardwidgets.deploy.errors import DeployError

# The modules in a Pico's firmware. A file on the board takes the place of one of the first kind.
_REPLACEABLE = {
    *("array", "asyncio", "binascii", "collections", "cryptolib", "dht", "ds18x20", "errno"),
    *("hashlib", "heapq", "io", "json", "machine", "neopixel", "onewire", "os", "platform"),
    *("random", "re", "rp2", "select", "struct", "time"),
}
_FIXED = {
    *("_thread", "builtins", "cmath", "deflate", "framebuf", "gc", "math", "micropython", "sys"),
    *("uctypes", "vfs"),
}
_BUILT_IN = _FIXED | _REPLACEABLE | {f"u{name}" for name in _REPLACEABLE}
DESKTOP_ONLY = (  # our public names that a Pico lacks
    *("Step", "check_game", "class_results", "deck", "handheld", "par", "play", "review"),
    *("room", "tournament", "walkthrough", "Card", "View"),
)
NEEDS_A_COMPUTER = 'needs a computer. Put it under: if __name__ == "__main__":'

# All that there is in the two modules where students most often want more.
_HOLDS = {
    "collections": ("OrderedDict", "deque", "namedtuple"),
    "random": ("choice", "getrandbits", "randint", "random", "randrange", "seed", "uniform"),
}


def check(extras: Iterable[AddOn]) -> None:
    """Raise DeployError if importing one is sure to fail on a board that holds only our files."""
    extras = [extra for extra in extras if extra.path.endswith(".py")]
    theirs = [extra.path for extra in extras]
    modules = _BUILT_IN | {name for path in (*contents.sources(), *theirs) for name in _names(path)}
    for extra in extras:
        for line, reason in _faults(ast.parse(extra.content), modules):
            raise DeployError(f"The Pico cannot import {extra.origin}, line {line}: {reason}")


def replaceable_needs() -> set[str]:
    """The firmware's modules that our program imports, and that a file of that name would hide."""
    paths = [path for path in contents.sources().values() if path.suffix == ".py"]
    nodes = (node for path in paths for node in _ever_run(ast.parse(path.read_bytes())))
    return _REPLACEABLE & {module for node in nodes for module in _imported(node)}


def _names(path: str) -> Iterator[str]:
    """The module at `path`, and the packages above it."""
    parts = path.removesuffix(".py").split("/")
    return (".".join(parts[:depth]) for depth in range(1, len(parts) + 1))


def _imported(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    return [node.module or ""] if isinstance(node, ast.ImportFrom) and not node.level else []


def _ever_run(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not (isinstance(node, ast.If) and ast.unparse(node.test) in ("TYPE_CHECKING", "False")):
        for child in ast.iter_child_nodes(node):
            yield from _ever_run(child)


def _run_on_import(node: ast.AST) -> Iterator[ast.AST]:
    """In order. What is in a function, an `if` or a `try` may do no harm."""
    if not isinstance(node, ast.FunctionDef | ast.Lambda | ast.If | ast.Try | ast.AnnAssign):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _run_on_import(child)


def _faults(tree: ast.Module, modules: set[str]) -> Iterator[tuple[int, str]]:
    called: dict[str, str] = {}  # the modules, by their names in this file
    for node in _run_on_import(tree):
        if not isinstance(node, ast.Import | ast.ImportFrom | ast.Attribute):
            continue
        for module in _imported(node):
            if module not in modules:
                yield node.lineno, f"it has no module named {module!r}"
        if isinstance(node, ast.Import):
            called |= {alias.asname or alias.name: alias.name for alias in node.names}
            continue
        if isinstance(node, ast.ImportFrom):
            module, names = node.module or "", [alias.name for alias in node.names]
        else:
            module, names = called.get(ast.unparse(node.value), ""), [node.attr]
        for name in names:
            if reason := _lack(module, name):
                yield node.lineno, reason


def _lack(module: str, name: str) -> str:
    if module in _HOLDS and name not in (*_HOLDS[module], "*"):
        return f"its {module} has no {name}, only {', '.join(_HOLDS[module])}"
    if module == "cardwidgets" and name in DESKTOP_ONLY:
        return f"cw.{name} {NEEDS_A_COMPUTER}"
    return ""
