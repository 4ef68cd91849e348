import pytest
from support.widgets import hear, push

import cardwidgets as cw

JSNULL = object()  # what Pyodide makes of JavaScript's null


@pytest.mark.parametrize(
    "game, seats",
    [(cw.Matatu(42), [None, "beginner"]), (cw.Matatu(42), [None, None]), (cw.CardMatch(1), [None])],
)
def test_a_game_kept_in_version_1_resumes_when_null_is_not_none(game, seats):
    game.play(game.moves()[0])
    kept = {
        "id": "1",
        "name": game.name,
        "summary": "A game",
        "record": game.record(),
        "seats": [seat or JSNULL for seat in seats],
        "names": ["Student 1", "Student 2"][: len(seats)],
        "used": [False, False],
    }
    widget = cw.play(game.same_deal())
    hear(widget, stored={"games": [kept], "settings": {}, "statistics": {}, "showing": []})
    push(widget, "Resume it")
    assert "error" not in widget.bridge.state
    assert widget.game.record() == kept["record"]
    assert (widget.table.seating.computers, widget.table.seating.names) == (seats, kept["names"])
