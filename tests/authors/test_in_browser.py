import pytest
from support.browser import expect
from support.examples import SOURCES

CLASSES = {
    "kings": "Kings",
    "high_card": "HighCard",
    "go_fish": "GoFish",
    "crazy_eights": "CrazyEights",
}


@pytest.mark.parametrize("name", SOURCES)
def test_an_example_is_played_to_its_end_with_a_mouse(lab, name):
    in_one_line = f"exec({SOURCES[name]!r})"  # or the table would be below the fold
    notebook = lab.open(in_one_line, f"t = cw.play({CLASSES[name]}(deal=2))\nt")
    table = notebook.surface()
    table.play_to_the_end()
    expect(table.spoken).to_contain_text("Play again")
    assert notebook.value("t.game.over, t.game.name") == [True, name.replace("_", "-")]
