"""Writing named numbers, such as colours, into the code that uses them.

On a Pico, a name costs heap in each module that defines or imports it, and time at each use.
"""

import ast
from collections.abc import Iterator

_Edit = tuple[ast.stmt | ast.expr, str]


def inlined(sources: dict[str, bytes]) -> dict[str, bytes]:
    """The same modules, by path, without their upper-case names for whole numbers."""
    trees = {path: ast.parse(source) for path, source in sources.items()}
    defined = {
        path.removesuffix(".py"): {
            name: value for node in tree.body for name, value in _numbers(node).items()
        }
        for path, tree in trees.items()
    }
    return {path: _edited(sources[path], _edits(path, trees[path], defined)) for path in sources}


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


def _edits(path: str, tree: ast.Module, defined: dict[str, dict[str, int]]) -> Iterator[_Edit]:
    """A number may be imported only from a module in the same folder, as `from .x import A`."""
    folder, known = path.rpartition("/")[0], dict(defined[path.removesuffix(".py")])
    for statement in tree.body:
        if _numbers(statement):
            yield statement, "pass"
        elif isinstance(statement, ast.ImportFrom) and statement.level == 1:
            theirs = defined.get(f"{folder}/{statement.module}", {})
            known |= {
                name.name: theirs[name.name] for name in statement.names if name.name in theirs
            }
            statement.names = [name for name in statement.names if name.name not in theirs]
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
