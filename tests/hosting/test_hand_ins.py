import pytest

from cardwidgets.serve import hand_ins


def test_lines_are_kept_in_order_and_once(tmp_path):
    file = tmp_path / "hand-ins.txt"
    replies = [hand_ins.append(file, line) for line in ("李明 1", "Жанна 2", "李明 1")]
    assert replies == ["Handed in.", "Handed in.", "Your teacher has this game already."]
    assert file.read_text(encoding="utf-8") == "李明 1\nЖанна 2\n"


def test_a_file_that_an_editor_has_saved_is_added_to(tmp_path):
    file = tmp_path / "hand-ins.txt"
    file.write_bytes(b"one\r\ntwo")
    for line in ("one", "three"):
        hand_ins.append(file, line)
    assert file.read_bytes() == b"one\r\ntwo\nthree\n"


@pytest.mark.parametrize("text", ["", "one\ntwo", "one\u2028two", "one\n"])
def test_one_hand_in_cannot_pose_as_two(tmp_path, text):
    with pytest.raises(ValueError, match="one line"):
        hand_ins.append(tmp_path / "hand-ins.txt", text)
    assert not list(tmp_path.iterdir())


def test_the_file_has_a_limit(tmp_path):
    file = tmp_path / "hand-ins.txt"
    file.write_text("line\n" * (hand_ins.MOST_LINES - 1))
    hand_ins.append(file, "the last")
    with pytest.raises(ValueError, match="5,000 hand-ins"):
        hand_ins.append(file, "one more")
    assert file.read_text().endswith("the last\n")
