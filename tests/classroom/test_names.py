"""A bare record's name is right, or else the record is listed as a problem and is not ranked."""

import io
import json
import zipfile

import pytest

import cardwidgets as cw


def record(misses):
    game = cw.CardMatch.setup("AH 2S AD 2C", deal=1)
    game.replay([1, 2] * misses + [1, 3, 2, 4])
    return game.record()


FIRST_GO, SECOND_GO, OTHER = record(3), record(0), record(1)
RIGHT = [(1, "Student B", 3), (2, "Student A", 5), (None, "Student A", 2)]


def chat(pattern):
    sent = [(12, "Student A", FIRST_GO), (15, "Student B", OTHER), (31, "Student A", SECOND_GO)]
    return "\n".join(pattern.format(minute=m, name=name, record=r) for m, name, r in sent)


def ranking(source):
    return [(line.rank, line.name, line.score) for line in cw.class_results(source).standings]


@pytest.mark.parametrize(
    "stamp",
    [
        "14/05/2026 à 10:{minute}",
        "14/05/2026 à 10h{minute}",
        "14.05.26 um 10:{minute} Uhr",
        "14.5.2026 klo 10.{minute}",
        "14/5/26, 10:{minute} da manhã",
        "2026/5/14 下午3:{minute}",
    ],
)
def test_whatsapp_in_any_language(stamp):
    assert ranking(chat(stamp + " - {name}: {record}")) == RIGHT
    assert ranking(chat(stamp + " - {name}: voici\n{record}")) == RIGHT


@pytest.mark.parametrize(
    "pattern",
    [
        "le 14 mai à 10:{minute} {name}: {record}",
        "le 14 mai à 10:{minute} {name}: voici\n{record}",
        "10h{minute} {name}: {record}",
        "2026년 5월 14일 오전 10:{minute}, {name} : {record}",
        "{name} (10:{minute} Uhr): {record}",
        "{name} — Aujourd'hui à 10:{minute}\n{record}",
        "{name} hier à 10:{minute}\n{record}",
        "{name} il y a {minute} minutes\n{record}",
        "{name} 10h{minute},{record}",
        "{minute} May 2026 {name}: {record}",
        "10:{minute},{record}",
        "{record} sent at 10:{minute}",
        "Hi, this is {name} and here is mine {record}",
        "My game: {record}",
        "Name: {name} Record: {record}",
        '<div class="text">\n{record}\n</div>',
        '  "text": "{record}",',
    ],
)
def test_words_that_are_not_plainly_a_name_are_reported(pattern):
    results = cw.class_results(chat(pattern))
    assert results.standings == []
    assert sum("not clear whose" in problem.reason for problem in results.problems) == 3


def test_a_word_of_thanks_is_not_a_name():
    assert ranking(chat("{record} thanks"))[0] == (1, "(line 3)", 2)


def test_an_unknown_stamp_does_not_go_to_the_sender_above():
    results = cw.class_results(f"[10:10] Student A: {FIRST_GO}\nà 10h15 Student B: {OTHER}")
    assert [line.score for line in results.standings] == [5]
    assert [problem.line for problem in results.problems] == [2]


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize("wrap", [list, lambda sent: {"name": "Class 7B", "messages": sent}])
def test_in_json_only_a_hand_in_ranks(indent, wrap):
    signed = OTHER.replace("moves=", "name=B names=B seats=person hints=0 undos=0 moves=")
    sent = [{"from": "A", "text": text, "id": 1} for text in (FIRST_GO, signed, ["hi", SECOND_GO])]
    results = cw.class_results(json.dumps(wrap(sent), indent=indent))
    assert [line.name for line in results.standings] == ["B"]
    assert ["not clear whose" in problem.reason for problem in results.problems] == [True] * 2


@pytest.mark.parametrize(
    "name",
    [
        "Jean-Luc O'Un",
        "Élève de la Classe",
        "李明",
        "7B Zoë",
        "S2024/017",
        "+256 700-123-456",
        "zoë k",
        "s.1@example.org",
        "Zoë 🌸",
        "Zoë (7B)",
    ],
)
@pytest.mark.parametrize("pattern", ["{} {}", "{}: {}", "{},{}", "{}\n{}", "[10:15] {}: {}"])
def test_ordinary_names_are_plain(name, pattern):
    assert ranking(pattern.format(name, OTHER)) == [(1, name, 3)]


def zipped(**files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("name", ["_chat.txt", "WhatsApp Chat with 7B.txt", "Form.csv"])
def test_a_zip_with_one_list_in_it_is_read(name, tmp_path):
    text = chat("[14/05/2026, 10:{minute}:00] {name}: {record}")
    extras = {"IMG-1.jpg": b"\xff\xd8", f"__MACOSX/._{name}": b"\0"}
    (tmp_path / "chat.zip").write_bytes(zipped(**{name: text}, **extras))
    assert ranking(str(tmp_path / "chat.zip")) == RIGHT


@pytest.mark.parametrize("names", [["a.txt", "b.txt"], ["form.xlsx"]])
def test_any_other_zip_must_be_unpacked(names):
    with pytest.raises(ValueError, match="unpack it"):
        cw.class_results(zipped(**dict.fromkeys(names, "a")))


def test_a_zip_may_not_unpack_to_more_than_the_limit():
    with pytest.raises(ValueError, match="limit is 20 MB"):
        cw.class_results(zipped(**{"a.txt": " " * 21_000_000}))
