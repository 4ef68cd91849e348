"""A deck of words as a file that makes the same deck again."""

import io
import re

from .model import Deck

_NOT_IN_A_FILE_NAME = r'[\\/:*?"<>|$`%!….]'  # nor between a command's quotes


def file_name_for(deck: Deck) -> str:
    words = re.sub(_NOT_IN_A_FILE_NAME, " ", deck.title).split()
    return (" ".join(words).strip(" -") or "deck") + ".xlsx"


def as_workbook(deck: Deck) -> bytes:
    """Not CSV, in which a spreadsheet would take 1/2 for a date, and =2+2 for a formula."""
    from openpyxl import Workbook  # it is slow to load

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.append(["Front", "Back"])  # so that the first pair is never taken for a heading
    for place, face in enumerate(deck.faces):
        cell = sheet.cell(2 + place // 2, 1 + place % 2, face.text)
        cell.data_type, cell.number_format = "s", "@"  # both mean "text"
    for column in "AB":
        sheet.column_dimensions[column].width = 30
    book.save(file := io.BytesIO())
    return file.getvalue()
