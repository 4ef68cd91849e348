import pytest

from cardwidgets.serve.room import hand_ins


def test_lines_are_kept_in_order_and_once(tmp_path):
    file = tmp_path / "hand-ins.txt"
    for line in ("李明 1", "Жанна 2", "李明 1"):
        hand_ins.append(file, line)
    assert file.read_text(encoding="utf-8") == "李明 1\nЖанна 2\n"
    assert list(tmp_path.iterdir()) == [file]


def test_a_file_that_an_editor_has_saved_is_added_to(tmp_path):
    file = tmp_path / "hand-ins.txt"
    file.write_bytes(b"\xef\xbb\xbfone\r\ntwo")
    for line in ("one", "three"):
        hand_ins.append(file, line)
    assert file.read_text().splitlines() == ["one", "two", "three"]


def test_a_file_that_is_not_utf_8_is_left_alone(tmp_path):
    file = tmp_path / "hand-ins.txt"
    file.write_text("one\n", encoding="utf-16")
    with pytest.raises(OSError, match="saved as UTF-8"):
        hand_ins.append(file, "two")
    assert file.read_text(encoding="utf-16") == "one\n"


def test_the_file_has_a_limit(tmp_path):
    file = tmp_path / "hand-ins.txt"
    file.write_text("line\n" * (hand_ins.MOST_LINES - 1))
    hand_ins.append(file, "the last")
    with pytest.raises(OSError, match="5,000 lines"):
        hand_ins.append(file, "one more")
    assert file.read_text().endswith("the last\n")
