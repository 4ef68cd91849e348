import datetime
import io

import openpyxl
import pytest

from cardwidgets.classroom.sheets import MOST_BYTES, read_sheet


@pytest.mark.parametrize(
    "text",
    [
        'cat,"a, b"\n\nNA,007\n',
        "cat;a, b\r\n;\r\nNA;007\r\n",
        "\ufeffcat\ta, b\r\rNA\t007",
        'cat | "a, b"\n \nNA | 007',
    ],
)
def test_rows_keep_their_numbers_and_their_text(text):
    assert read_sheet(text.encode()).rows() == [(1, ["cat", "a, b"]), (3, ["NA", "007"])]


def test_excels_separator_line_is_not_a_row():
    assert read_sheet("sep=;\na;b").rows() == [(2, ["a", "b"])]


def test_a_workbooks_cells_come_as_text():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["007", 7.0, 0.1 + 0.2, None, datetime.date(2026, 3, 12), 'a\n"b"'])
    book.save(file)
    sheet = read_sheet(file.getvalue())
    assert sheet.rows() == [(1, ["007", "7", "0.3", "", "2026-03-12", 'a "b"'])]
    assert sheet.remarks == []


def test_too_much_is_refused():
    with pytest.raises(ValueError, match="limit is 20 MB"):
        read_sheet(b"x" * (MOST_BYTES + 1))
