"""Writing named numbers, such as colours, into the code that uses them.

On a Pico, a name costs heap in each module that defines or imports it, and time at each use.
"""

import ast
from collections.abc import Iterator

_Numbers = dict[str, dict[str, int]]  # by path, then by name
_Edit = tuple[ast.stmt | ast.expr, str]


def inlined(sources: dict[str, bytes]) -> dict[str, bytes]:
    """The same modules, by path, without their upper-case names for whole numbers.

    A name stays if any module reaches it other than by `from .neighbour import NAME`.
    """
    trees = {path: ast.parse(source) for path, source in sources.items()}
    numbers = {
        path: {name: value for node in tree.body for name, value in _numbers(node).items()}
        for path, tree in trees.items()
    }
    kept = {name for path, tree in trees.items() for name in _out_of_reach(path, tree, numbers)}
    return {
        path: _edited(sources[path], _edits(path, tree, numbers, kept))
        for path, tree in trees.items()
    }


def _numbers(statement: ast.stmt) -> dict[str, int]:
    """What `A = 1`, `A, B = 1, -1` or `A, B = range(2)` defines."""
    match statement:
        case ast.Assign(targets=[ast.Name() as target], value=value):
            targets, values = [target], [value]
        case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
            pass
        case ast.Assign(targets=[ast.Tuple(elts=targets)], value=value) if (
            ast.unparse(value) == f"range({len(targets)})"
        ):
            values = [ast.Constant(number) for number in range(len(targets))]
        case _:
            return {}
    texts = dict(zip(map(ast.unparse, targets), map(ast.unparse, values)))
    if all(name.isupper() and text.removeprefix("-").isdecimal() for name, text in texts.items()):
        return {name: int(text) for name, text in texts.items()}
    return {}


def _imported(path: str, statement: ast.stmt, numbers: _Numbers) -> dict[ast.alias, int]:
    """The numbers that a `from .neighbour import` names."""
    if not isinstance(statement, ast.ImportFrom) or statement.level != 1:
        return {}
    theirs = numbers.get(f"{path.rpartition('/')[0]}/{statement.module}.py", {})
    return {a: theirs[a.name] for a in statement.names if a.name in theirs and not a.asname}


def _out_of_reach(path: str, tree: ast.Module, numbers: _Numbers) -> Iterator[str]:
    plain = {alias for statement in tree.body for alias in _imported(path, statement, numbers)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.alias) and node not in plain:
            yield node.name
        elif isinstance(node, ast.JoinedStr):  # before Python 3.12, its parts have no true place
            yield from (part.id for part in ast.walk(node) if isinstance(part, ast.Name))


def _edits(path: str, tree: ast.Module, numbers: _Numbers, kept: set[str]) -> Iterator[_Edit]:
    known: dict[str, int] = {}
    for statement in tree.body:
        if (defined := _numbers(statement)) and not kept & set(defined):
            known |= defined
            yield statement, "pass"
        elif isinstance(statement, ast.ImportFrom):
            imported = _imported(path, statement, numbers)
            if gone := [alias for alias in imported if alias.name not in kept]:
                known |= {alias.name: imported[alias] for alias in gone}
                statement.names = [alias for alias in statement.names if alias not in gone]
                yield statement, ast.unparse(statement) if statement.names else "pass"
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in known:
            yield node, f"({known[node.id]})"


def _edited(source: bytes, edits: Iterator[_Edit]) -> bytes:
    """From the end backwards, so that no edit moves the place of another."""
    lines = source.splitlines(keepends=True)
    for node, text in sorted(edits, key=lambda edit: (-edit[0].lineno, -edit[0].col_offset)):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        lines[first : last + 1] = [before + text.encode() + after]
    return b"".join(lines)
