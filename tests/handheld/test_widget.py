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


def press(widget, key):
    widget.screen._ticked -= (
        0.4  # as if this many seconds had passed, so that it is no double press
    )
    widget.on_key(key)


def matatu_on(board):
    widget = cw.handheld(board)
    for key in ["enter"] * (1 + (board == "waveshare-1.14")) + ["down", "down", "enter", "enter"]:
        press(widget, key)
    return widget, widget._device.console.page.table


def test_keys_play_a_game_whose_record_loads_and_this_python_is_left_alone():
    widget, table = matatu_on("pimoroni-display")
    press(widget, "escape")
    assert "Paused" in widget.bridge.state["spoken"]
    press(widget, "escape")
    while not table.game.over:
        press(widget, "d")
        widget._device.run(1000)
    widget._device.run(3000)
    assert [cw.load(record).over for record in widget.records] == [True]
    assert "cardwidgets.games.matatu.rules" in sys.modules and "machine" not in sys.modules
    widget.close()


@pytest.mark.parametrize("board", list(BOARDS)[:4])
def test_h_d_and_up_work_on_every_board(board):
    widget, table = matatu_on(board)
    press(widget, "up")
    assert widget._device.console.page.chair.cursor == ("stock", 0)
    press(widget, "h")
    assert table.seating.hints == 1
    press(widget, "d")
    assert table.game.played == ["draw"]
    widget.close()


def test_it_plays_its_sounds_unless_they_are_off():
    widget, _ = matatu_on("waveshare-1.3")
    played = []
    widget.surface.play_tones = played.append
    press(widget, "d")
    assert played == [[(330, 40)]]
    widget._device.console.settings.sound = False
    widget._run(3000)
    assert len(played) == 1 and len(widget._device.console.page.table.game.played) > 1
    widget.close()


def test_a_button_is_let_go_when_the_mouse_leaves():
    widget = cw.handheld()
    widget.on_click(*widget._case.buttons[0].box.at(0.5, 0.5))
    assert any(button.down for button in widget._device.console.buttons.all)
    widget.surface.hear({"release": True})
    assert not any(button.down for button in widget._device.console.buttons.all)
    widget.close()


def test_an_unknown_board_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="no board 'gameboy'. Choose waveshare-1.3"):
        cw.handheld("gameboy")
