"""Word lists as teachers type and save them."""

import datetime
import itertools
import unicodedata
import warnings

import openpyxl
import pytest

import cardwidgets as cw
from cardwidgets.decks import model, read_deck
from cardwidgets.games.memory import own_deck

ANIMALS = [("cat", "kkapa"), ("dog", "mbwa"), ("cow", "nte")]


def lines(between, before="", end="\n"):
    return before + "".join(one + between + other + end for one, other in ANIMALS)


@pytest.mark.parametrize(
    "source",
    [
        dict(ANIMALS),
        ANIMALS,
        zip(*zip(*ANIMALS)),
        *map(lines, [",", ", ", ";", "\t", " | ", " = ", "="]),
        *map(
            lines,
            [" - ", " – ", ": ", " -> ", "，", "   "],
        ),
        lines(",", "English,Luganda\n"),
        lines(";", "\ufeffsep=;\r\nWORD;TRANSLATION\r\n", ";;\r\n;;;\r\n"),
        lines(",", "Animals of the farm\n\nEnglish words,Luganda\n"),
        lines(",", "Animals,\nMade on 1 May, 2026\n\nFront,Back\n"),
        lines(" = ", "Week 3\n"),
        lines(",", "Ekisolo,Erinnya\n"),
        ",,\n,cat,kkapa\n,dog,mbwa\n,cow,nte",
        "No.,English,Luganda\n1,cat,kkapa\n2,dog,mbwa\n3,cow,nte",
        "English,Luganda,Notes\ncat,kkapa,\ndog,mbwa,easy\ncow,nte,",
        "1. cat - kkapa\n2. dog - mbwa\n3. cow - nte",
        "•\tcat\tkkapa\n•\tdog\tmbwa\n•\tcow\tnte",
        lines(",").encode("utf-16"),
        lines(",", "```csv\n") + "```",
        "| English | Luganda |\n|---|:--|\n| cat | kkapa |\n| dog | mbwa |\n| cow | nte |",
        lines(",", "Unit 3,Term 2\nEnglish,Luganda\n"),
    ],
)
def test_the_same_pairs_however_they_come(source):
    made = read_deck(source)
    assert (made.pairs, str(made)) == (ANIMALS, str(read_deck(ANIMALS)))


@pytest.mark.parametrize(
    "source",
    [["cat", "a, b", "NA"], 'cat\n"a, b"\nNA', "Word\ncat\na, b\nNA", 'cat,\n"a, b",\nNA,'],
)
def test_in_a_plain_list_each_matches_itself(source):
    assert read_deck(source).pairs == [("cat", "cat"), ("a, b", "a, b"), ("NA", "NA")]


def test_a_spreadsheets_million_empty_rows_do_not_count():
    assert read_deck(lines(",") + ",\n" * 1_000_000).pairs == ANIMALS


def test_text_stays_as_typed():
    typed = [("NA", "007"), ("1/2", "0.50"), ("=1+1", "None"), ("<b>", "{0}"), ("x²", "x2")]
    assert read_deck("\n".join(map(",".join, typed))).pairs == typed
    assert read_deck({"2 + 2": 4, "3 - 3": 0}).pairs == [("2 + 2", "4"), ("3 - 3", "0")]
    assert read_deck("5 - 2 = 3\n9 - 1 = 8").pairs == [("5 - 2", "3"), ("9 - 1", "8")]
    minus = "Sum,Answer\n2 + 2,4\n1 / 2,0.5\n25 x 50,1250\n3 - 5,−2\n".encode()
    assert read_deck(minus).pairs[-1] == ("3 - 5", "−2")
    assert read_deck("1/2;0,5\n1/4;0,25").pairs == [("1/2", "0,5"), ("1/4", "0,25")]


@pytest.mark.parametrize(
    "value, style, shown",
    [
        (7, "000", "007"),
        ("007", "@", "007"),
        (0.5, "# ?/?", "1/2"),
        (1.75, "# ??/??", "1 3/4"),
        (0.125, "0.0%", "12.5%"),
        (0.07, "0%", "7%"),
        (2.5, '"$"#,##0.00', "$2.50"),
        (2.5, "#,##0.00\\ [$€-407]", "2.50 €"),
        (-12000, "#,##0", "-12,000"),
        (2.5, "0", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (True, "General", "TRUE"),
        (datetime.time(3, 30), "h:mm", "3:30"),
    ],
)
def test_a_workbooks_numbers_are_as_it_shows_them(tmp_path, value, style, shown):
    book = openpyxl.Workbook()
    for row in [("Question", "Answer"), ("it", value), ("NA", "b")]:
        book.active.append(row)
    book.active["B2"].number_format = style
    book.save(tmp_path / "week_3 (1).xlsx")
    made = cw.deck(tmp_path / "week_3 (1).xlsx")
    assert (made.title, made.pairs) == ("Week 3", [("it", shown), ("NA", "b")])


def test_a_fraction_that_became_a_date_is_pointed_out():
    assert "Row 2 has the date 02-Jan" in read_deck("Word,Number\nhalf,02-Jan\none,1").summary()


@pytest.mark.parametrize(
    "text, pairs, warning",
    [
        (lines(",", "English,Luganda\n"), 3, None),
        ("2+2,4\n3+3,6", 2, None),
        (lines(","), 3, r"Row 1 \(“cat, kkapa”\) was taken as cards.*heading=True"),
        (lines(",", "English,Rukiga\n"), 3, "taken as a heading.*heading=False"),
        (lines(",", "word,ekigambo\n"), 3, "taken as a heading.*heading=False"),
        ("Times,Gives\n2×2,4\n3×3,9", 2, "taken as a heading"),
        ("English,anglais\nFrench,français\nGerman,Deutsch", 3, "taken as cards"),
    ],
)
def test_an_unclear_first_row_is_told_of(text, pairs, warning):
    if warning:
        with pytest.warns(UserWarning, match=warning):
            assert len(cw.deck(text)) == pairs
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        assert warning or len(cw.deck(text)) == pairs
        assert len(cw.deck(text, heading=False)) == len(text.split())


def test_a_command_is_told_of_its_own_flag():
    assert read_deck(lines(",")).summary().endswith("add --heading yes.")


def test_a_column_of_row_numbers_is_told_of():
    assert "Column A was taken as row numbers" in read_deck("1,one,emu\n2,two,bbiri").summary()


def test_two_columns_of_many():
    text = "English,Luganda,Swahili\ncat,kkapa,paka\ncow,nte,ng'ombe"
    assert "Of the 3 columns, A and B were used" in read_deck(text).summary()
    for columns in ("english", "Swahili"), ("A", "C"), (1, 3):
        assert cw.deck(text, columns=columns).pairs == [("cat", "paka"), ("cow", "ng'ombe")]
    with pytest.raises(ValueError, match="no column “French”. Row 1 has “English”"):
        cw.deck(text, columns=("English", "French"))


@pytest.mark.parametrize(
    "source, words",
    [
        ({"2 + 2": 4, "1 + 3": 4, "0 + 4": 4}, "has 1.\nLeft out row 2: “4” is also in row 1"),
        (["café", unicodedata.normalize("NFD", "café")], "row 2: “café” repeats row 1"),
        (["ice cream", " ice\u00a0 cream\u200d"], "repeats row 1"),
        ({"Р": "R", "П": "P"}, "“P” is also in row 1"),
        ({"cat": None, "dog": "mbwa"}, "row 1: “cat” has nothing"),
        (["cat"], "at least 2 pairs, and this has 1"),
        ("English,Luganda\ncat,kkapa", "at least 2 pairs, and this has 1"),
        (b"", "empty"),
        (("a" * 4000 + ",b\n") * 2001, "up to 8,000,000 characters"),
        ("Sum,Answer\n2 + 2,\n3 + 3,\n4 + 4,", "row 2: “2 . 2” has nothing to go with it"),
        ("English,Luganda\ncat,kkapa", "Row 1 .* was taken as a heading"),
        ("wrods.csv", "no file or folder called “wrods.csv”"),
        ({"cat": "cat.jpg", "dog": "mbwa"}, "no picture called “cat.jpg”"),
        (itertools.count(), "up to 20,000 pairs"),
        ("a,b\n" * 1_000_000, "up to 20,000 pairs"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refusals_name_their_rows(source, words):
    with pytest.raises(ValueError, match=words):
        cw.deck(source)


def test_cards_that_differ_or_that_match_may_be_alike():
    assert len(cw.deck({"A": "a", "taxi": "taxi", "Polish": "polski", "polish": "pasta"})) == 4


def test_the_largest_deck_can_be_dealt():
    assert model.MOST_SHUFFLED == own_deck.MOST_HEAPS
    largest = cw.deck(range(model.MOST_PAIRS), title="Числа до тысячи, для второго класса")
    assert len(cw.load(cw.CardMatch(1, deck=largest).record()).cards) == 52
