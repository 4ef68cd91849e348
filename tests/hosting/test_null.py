import pytest

import cardwidgets as cw

JSNULL = object()  # what Pyodide makes of JavaScript's null


@pytest.mark.parametrize(
    "game, opponent", [(cw.Matatu(42), "beginner"), (cw.Matatu(42), None), (cw.CardMatch(1), None)]
)
def test_a_kept_game_resumes_when_null_is_not_none(game, opponent):
    first = cw.play(game, opponent)
    first.act(lambda table: table.play(game.moves()[0]))
    kept = first.bridge.state["save"]
    sent = kept | {"seats": [JSNULL if seat is None else seat for seat in kept["seats"]]}
    table = cw.play()
    table.bridge._handle_custom_msg({"resume": sent}, [])
    assert "error" not in table.bridge.state
    for field in ("record", "seats", "names"):
        assert table.bridge.state["save"][field] == kept[field]
