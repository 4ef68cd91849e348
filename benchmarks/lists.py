"""How reading a deck or a class's form grows at ten times the usual size."""

import io
from collections.abc import Callable
from functools import cache, partial

import openpyxl
from class_results import hand_ins
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from scaling import IN_STEP, milliseconds, peak_kilobytes, row

import cardwidgets as cw
from cardwidgets.decks import read_deck

PAIRS = 1000
STUDENTS = 30
EMPTY_ROWS = 100_000


def word_list(size: int) -> list[list[str]]:
    """One row in ten shares its meaning with another, and one in a hundred has none."""
    return [
        [f"word {n}", f"the meaning, of {n - (n % 10 == 9)}" if n % 100 else "", "a note"]
        for n in range(1, PAIRS * size + 1)
    ]


@cache
def as_text(size: int) -> bytes:
    return "".join(f'{a},"{b}",{c}\n' for a, b, c in word_list(size)).encode()


@cache
def as_workbook(size: int, empty_rows: int = 0) -> bytes:
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for cells in word_list(size):
        sheet.append(cells)
    bold = WriteOnlyCell(sheet)
    bold.font = Font(bold=True)
    for _ in range(empty_rows):
        sheet.append([bold])
    book.save(file)
    return file.getvalue()


@cache
def as_form(size: int) -> bytes:
    lines = enumerate(hand_ins(STUDENTS * size))
    rows = [f"2026-05-14 10:15,s{n}@example.org,{line},7B" for n, line in lines]
    return "\n".join(["Timestamp,Email,Hand-in,Class", *rows]).encode()


def measure(what: str, read: Callable[[bytes], object], file: Callable[[int], bytes]) -> None:
    read(file(1))  # so that nothing is imported while it is timed
    row(f"{what}, time", "ms", lambda n: milliseconds(partial(read, file(n)), 7), IN_STEP)
    row("The same, peak memory", "kB", lambda n: peak_kilobytes(partial(read, file(n))), IN_STEP)


def main() -> None:
    print("| Measure | At ten times the size | At the usual size | Target | Met? |")
    print("|---|---|---|---|---|")
    measure(f"A deck of {PAIRS:,} rows of CSV", read_deck, as_text)
    measure("The same in a workbook", read_deck, as_workbook)
    measure(
        f"With {EMPTY_ROWS:,} empty bold rows", read_deck, lambda n: as_workbook(1, EMPTY_ROWS * n)
    )
    measure(f"A form of {STUDENTS} hand-ins", cw.class_results, as_form)


if __name__ == "__main__":
    main()
