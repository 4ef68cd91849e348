"""Choosing the two columns of a list that hold its cards."""

import re
from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

from cardwidgets.classroom.cells import Row

from .faces import BadDeck, quoted, tidy
from .heading import is_label

Columns = Sequence[str | int]

BULLETS = "•*▪◦\uf0b7"  # the last is Word's
_ROW_NUMBERS = "Column {} was taken as row numbers, and left out."
_ID_TITLE = re.compile(r"#|n[or°º]\.?|s/?n|index|(\w+[ _.])?(id|guid|uuid)", re.IGNORECASE)


def cell_at(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def likely_columns(rows: list[Row], remarks: list[str]) -> list[int]:
    """The columns that hold anything, apart from those that only number the rows."""
    used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    for at in used[:2]:
        top, *under = cells = [cell_at(row, at) for row in rows]
        # The heading alone is not enough, since "id" may also stand for Indonesian.
        numbers = 2 * sum(bool(re.search(r"\d", cell)) for cell in under) > len(under)
        if len(used) > 2 and numbers and (_ID_TITLE.fullmatch(top) or not (top or at)):
            used.remove(at)
            if not (top.lower().endswith("id") or counts_rows(cells)):
                remarks.append(_ROW_NUMBERS.format(_letter(at)))
    if len(used) > 2 and counts_rows([cell_at(row, used[0]) for row in rows]):
        if cell_at(rows[0], used[0]) not in BULLETS:
            remarks.append(_ROW_NUMBERS.format(_letter(used[0])))
        del used[0]
    return used


def fullest_column(rows: list[Row]) -> int:
    filled = Counter(at for row in rows for at, cell in enumerate(row.cells) if cell)
    return filled.most_common(1)[0][0]


def which_were_used(used: list[int]) -> str:
    first, second, third = map(_letter, used[:3])
    return (
        f"Of the {len(used)} columns, {first} and {second} were used. For others, move them "
        f'to the left, or in Python give columns=("{first}", "{third}").'
    )


def is_stray(rows: list[Row], column: int) -> bool:
    """A column that few rows reach, and that has no heading, comes from a stray comma."""
    reaching = sum(column < len(row.cells) for row in rows)
    return 2 * reaching <= len(rows) and not is_label(cell_at(rows[0], column))


def counts_rows(cells: list[str]) -> bool:
    """Whether they are 1, 2, 3 and so on, or bullets. The first may be a heading."""
    numbers = [cell.rstrip(".)") for cell in cells[1:]]
    if set(numbers) <= set(BULLETS):
        return True
    return any(numbers == [str(n) for n in range(at, at + len(numbers))] for at in (0, 1, 2))


def is_heading_name(column: str | int) -> bool:
    return not re.fullmatch(r"[A-Za-z]|\d+", str(column))


def named_columns(top: Row, columns: Columns) -> list[int]:
    """Each by its heading, its letter, or its number from 1."""
    wanted = [columns] if isinstance(columns, (str, int)) else list(columns)
    if len(wanted) > 2:
        raise BadDeck('Give two columns, such as columns=("A", "C").')
    names: dict[str, int] = {}
    for at, cell in enumerate(top.cells):
        names |= {str(at + 1): at, _letter(at).casefold(): at}
        names.setdefault(cell.casefold(), at)
    for column in wanted:
        if tidy(column).casefold() not in names:
            there = ", ".join(map(quoted, top.cells[:12]))
            raise BadDeck(f"There is no column {quoted(str(column))}. Row {top.line} has {there}.")
    return [names[tidy(column).casefold()] for column in wanted]


def _letter(column: int) -> str:
    return ascii_uppercase[column] if column < 26 else str(column + 1)
