import io
import sys

import numpy as np
import pytest
from PIL import Image
from support.handheld_user import BOARDS

import cardwidgets as cw


@pytest.mark.parametrize("board", BOARDS)
def test_the_picture_holds_the_lcds_pixels_and_no_button_overlaps(board):
    widget = cw.handheld(BOARDS[board])
    x, y, width, height = screen = widget._case.screen
    picture = np.asarray(Image.open(io.BytesIO(widget.picture())))[2 * y :: 2, 2 * x :: 2, :3]
    assert (picture[:height, :width] == np.asarray(widget._device.circuit.picture())).all()
    boxes = [screen] + [button.box for button in widget._case.buttons]
    assert not any(a.overlaps(b) for at, a in enumerate(boxes) for b in boxes[:at])
    widget.close()


def test_keys_play_a_game_whose_record_loads_and_this_python_is_left_alone():
    widget = cw.handheld("pimoroni-display")
    for key in ("down", "a", "enter", "x", "escape"):
        widget.on_key(key)
    assert "Paused" in widget.bridge.state["spoken"]
    widget.on_key("escape")
    table = widget._device.app.session.table
    while not table.game.over:
        widget.on_key("enter" if table.cursor == -1 else "left")
        widget._device.run(750)
    assert [cw.load(record).over for record in widget.records] == [True]
    assert "cardwidgets.games.matatu.rules" in sys.modules and "machine" not in sys.modules
    widget.close()


def test_an_unknown_board_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="no board 'gameboy'. Choose waveshare-1.3"):
        cw.handheld("gameboy")
