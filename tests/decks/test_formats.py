"""Each kind of file is read as the program that wrote it would show it."""

import io
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

import cardwidgets as cw
from cardwidgets.decks import read_deck

ANIMALS = [("cat", "kkapa"), ("dog", "mbwa"), ("cow", "nte")]


def workbook(rows, bold=None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    if bold:
        book.active[bold].font = Font(bold=True)
    book.save(file)
    return file.getvalue()


def edited(data, name, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as before, zipfile.ZipFile(file, "w", 8) as after:
        assert old in before.read(name)
        for each in before.namelist():
            part = before.read(each)
            after.writestr(each, part.replace(old, new) if each == name else part)
    return file.getvalue()


@pytest.mark.parametrize(
    "before, height, small, after, shown",
    [
        ("2", "superscript", "3", "", "2³"),
        ("10", "superscript", "-12", " m", "10⁻¹² m"),
        ("x", "superscript", "n+1", "", "xⁿ⁺¹"),
        ("H", "subscript", "2", "O", "H₂O"),
        ("9", "superscript", "1/2", "", "9^(1/2)"),
        ("V", "subscript", "q", "", "V_q"),
        ("1", "superscript", "st", " May", "1st May"),
        ("2", "baseline", "3", "", "23"),
    ],
)
def test_raised_and_lowered_text(before, height, small, after, shown):
    cell = CellRichText(before, TextBlock(InlineFont(vertAlign=height), small), *after)
    assert read_deck(workbook([*ANIMALS, (cell, "it")])).pairs[-1] == (shown, "it")


@pytest.mark.parametrize("cell", ["A1048576", "B1048576", "XFD2"])
def test_a_far_cell_that_is_only_formatted_does_not_count(cell):
    assert read_deck(workbook(ANIMALS, bold=cell)).pairs == ANIMALS
    results = cw.class_results(workbook([("Student 1", cw.CardMatch(1).record())], bold=cell))
    assert [line.name for line in results.standings] == ["Student 1"] and not results.problems


def test_nor_do_very_many_formatted_rows():
    rows = "".join(f'<row r="{n}"><c r="A{n}" s="0"/></row>' for n in range(4, 200_000)).encode()
    end = b"</sheetData>"
    padded = edited(workbook(ANIMALS), "xl/worksheets/sheet1.xml", end, rows + end)
    assert read_deck(padded).pairs == ANIMALS


def test_a_row_far_below_the_others_still_counts():
    data = edited(workbook(ANIMALS), "xl/worksheets/sheet1.xml", b'3"', b'60000"')
    assert read_deck(data).pairs == ANIMALS


@pytest.mark.parametrize(
    "rows",
    [
        [("inch", '"')],
        [('"', "inch")],
        [("inch", '"'), ("foot", "'"), ("five inches", '5"')],
        [('"Hello', "Bonjour"), ("bye", 'salut"')],
        [('"Stop," she said.', "Arrête")],
        [("Arrête", '"Stop," she said.'), ('"Hello"', '"Bonjour"')],
        [('"a" or "b"', 'say "ah"')],
    ],
)
def test_quotes_in_tabbed_rows_stay_as_typed(rows):
    rows = [ANIMALS[0], *rows, *ANIMALS[1:]]
    assert read_deck("\n".join(map("\t".join, rows))).pairs == rows
    assert read_deck(workbook(rows)).pairs == rows


@pytest.mark.parametrize(
    "line, pairs",
    [
        ('inch,"', [("inch", '"')]),
        ('inch,"\nfive,5"', [("inch", '"'), ("five", '5"')]),
        ('"Stop," she said.,Arrête', [('"Stop," she said.', "Arrête")]),
        ('"big, large" , nene', [("big, large", "nene")]),
        ('big,"large,\nhuge, vast"', [("big", "large, huge, vast")]),
        ('"say ""ah""",x', [('say "ah"', "x")]),
    ],
)
def test_quotes_in_a_csv_file(line, pairs):
    assert read_deck(f"cat,kkapa\n{line}\ndog,mbwa\ncow,nte").pairs[1:-2] == pairs


def test_the_quotes_that_a_spreadsheet_adds_to_tabbed_rows_are_not_text():
    text = 'cat\t"a, b"\ndog\t"two\nlines"\ncow\t"say ""ah"""'
    assert [other for _, other in read_deck(text).pairs] == ["a, b", "two lines", 'say "ah"']


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#html:true\ncat\t<b>kkapa</b>[sound:a.mp3]\ndog\tmbwa&nbsp;\ncow\tnte<br>",
        '#html:true\ncat\t"<span style=""color: red"">kkapa</span>"\ndog\tmbwa\ncow\t{{c1::nte}}',
        "#separator:tab\n#html:false\n#tags column:3\ncat\tkkapa\t\ndog\tmbwa\tpets\ncow\tnte\t",
        "#separator:Semicolon\n#tags column:1\na, b;cat;kkapa\na, b;dog;mbwa\nc, d;cow;nte",
        "#separator:tab,,\n#tags column:3,,\ncat,kkapa,a\ndog,mbwa,\ncow,nte,",
        "```\n#html:true\ncat\t<i>kkapa</i>\ndog\tmbwa\ncow\tnte\n```",
        "#separator:Space\n#deck:Animals\ncat kkapa\ndog mbwa\ncow nte",
        "#separator:,\n#columns:Ekisolo,erinnya\ncat,kkapa\ndog,mbwa\ncow,nte",
        "\ufeff#guid column:1\r\n#notetype column:2\r\n#deck column:3\r\n#tags column:6\r\n"
        + "".join(f'"#{a}"\tBasic\tWords\t{a}\t{b}\tx\r\n' for a, b in ANIMALS),
    ],
)
@pytest.mark.filterwarnings("error::UserWarning")
def test_ankis_export_says_how_to_read_it(text):
    assert cw.deck(text).pairs == ANIMALS


def test_ankis_markup_is_read_only_where_it_says_so():
    fields = "word\tx<sup>2</sup> &lt; 9\nlines\t<div>one</div><div>two</div>\nsound\t[sound:a.mp3]"
    made = read_deck("#html:true\n" + fields)
    assert made.pairs == [("word", "x² < 9"), ("lines", "one two")]
    assert made.left_out == ["Left out row 4: “sound” has nothing to go with it."]
    assert read_deck("#html:false\n" + fields).pairs[0][1] == "x<sup>2</sup> &lt; 9"


def test_ankis_pictures_are_looked_for_beside_the_list(photos):
    (photos / "a.txt").write_text('#html:true\n<img src="green.png">\tkiragala\ncat\tkkapa')
    assert read_deck(photos / "a.txt").faces[0].picture


def test_excels_separator_line_comes_before_any_guess():
    assert read_deck("sep=,\na;b,1\nc;d,2").pairs == [("a;b", "1"), ("c;d", "2")]


@pytest.mark.parametrize("title", ["id", "ID", "#", "No.", "country_id", "S/N", ""])
@pytest.mark.parametrize("ids", ["1 2 4 5", "9 3 12 7", "c1 c2 d1 d2"])
def test_a_column_of_ids_is_not_a_card(title, ids):
    capitals = [("Uganda", "Kampala"), ("Kenya", "Nairobi"), ("Peru", "Lima"), ("Cuba", "Havana")]
    rows = [f"{number},{a},{b}" for number, (a, b) in zip(ids.split(), capitals)]
    assert read_deck("\n".join([f"{title},country,capital", *rows])).pairs == capitals


def test_numbers_and_indonesian_may_be_cards():
    assert read_deck("Number,English,French\n1,one,un\n10,ten,dix").pairs[1] == ("10", "ten")
    assert read_deck("id,en,fr\nsatu,one,un\ndua,two,deux").pairs[-1] == ("dua", "two")


def test_the_titles_of_other_columns_give_away_a_heading():
    text = "expression,reading,meaning\n暑い,あつい,hot\n厚い,あつい,thick\n青,あお,blue"
    assert read_deck(text).pairs[0] == ("暑い", "あつい")
