"""A class's games, replayed and ranked."""

import os
from pathlib import Path

from ..sheets import Sheet, Source, read_sheet
from .handed_in import ClassList
from .ranking import rank
from .results import ClassResults
from .standings import Entry, Seats


def class_results(
    source: Source,
    *,
    seat: Seats = None,
    encoding: str | None = None,
    name_column: int | str | None = None,
) -> ClassResults:
    """Replay the games that a class handed in, and rank them.

    source: a paste, a CSV file or a workbook, as text, a path or bytes. Or a folder of .txt files,
        such as `cardwidgets pull` makes.
    seat: where the students sat, for bare records of a game for several. Seat 0 moves first.
        A dict gives it by name.
    encoding: for a file that is neither Unicode nor Western European, such as "cp1250".
    name_column: the title, or the number from 1, of the column that names the students.
    """
    if isinstance(source, (str, os.PathLike)) and os.path.isdir(os.path.expanduser(source)):
        sheet = _joined(Path(source).expanduser(), encoding)
    else:
        sheet = read_sheet(source, encoding)
    class_list = ClassList(sheet.text, name_column)
    groups = rank([Entry(handed_in, seat) for handed_in in class_list.games])
    return ClassResults(groups, class_list.problems, class_list.remarks + sheet.remarks)


def _joined(folder: Path, encoding: str | None) -> Sheet:
    sheets = [read_sheet(file, encoding) for file in sorted(folder.glob("*.[tT][xX][tT]"))]
    if not sheets:
        raise ValueError(f"There is no .txt file in the folder {folder}.")
    remarks = {remark: None for sheet in sheets for remark in sheet.remarks}
    return Sheet("\n".join(sheet.text.strip() for sheet in sheets), list(remarks))
