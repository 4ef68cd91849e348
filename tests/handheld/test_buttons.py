import pytest

from cardwidgets.notebook.handheld.device import Device


class Listener:
    """A page that notes its keys."""

    def __init__(self, board):
        self.device, self.jobs = Device(board), []
        self.device.run(100)
        self.device.app.page = self
        self.key = self.jobs.append

    def step(self):
        pass

    def tap(self, pin, ms=60, after=0, bounces=0):
        for start, pressed in ((after, True), (after + ms, False)):
            for edge in range(2 * bounces + 1):
                self.device.set_button(pin, pressed != edge % 2, start + edge // 2)

    def heard(self, ms=2000):
        for _ in range(ms):  # finer than the main loop's sleep, so that bounces are spread out
            self.device.machine.sleep_ms(1)
            if self.device.now % 4 == 0:
                self.device.app.step()
        return self.jobs


@pytest.mark.parametrize("bounces", [0, 1, 10])
def test_a_bouncing_press_counts_once(bounces):
    page = Listener("waveshare-1.3")
    page.tap(15, bounces=bounces)
    page.tap(15, after=150, bounces=bounces)
    assert page.heard(300) == ["choose", "choose"]


def test_an_arrow_repeats_while_held_and_other_buttons_do_not():
    page = Listener("waveshare-1.3")
    page.tap(20, 1000)
    page.tap(15, 1000, after=1200)
    assert page.heard() == ["right"] * 7 + ["choose"]


def test_presses_during_a_long_redraw_are_kept_in_order():
    page = Listener("waveshare-1.3")
    for index, pin in enumerate((20, 20, 18, 15)):
        page.tap(pin, 30, after=60 * index, bounces=3)
    start, screen = page.device.now, page.device.app.screen
    while page.device.now < start + 300:
        screen.fill(0, 0, 240, 240, 0)
    assert page.jobs == [] and page.heard(100) == ["right", "right", "down", "choose"]


def test_a_tap_shorter_than_a_bounce_is_not_left_held():
    page = Listener("waveshare-1.3")
    page.tap(20, 5)
    assert page.heard() == ["right"]


def test_with_four_buttons_holding_choose_goes_back():
    page = Listener("pimoroni-display")
    page.tap(14, 1500)
    page.tap(14, after=1700)
    assert page.heard() == ["back", "choose"]


def test_both_versions_of_the_small_waveshare_can_be_played():
    first, later = Listener("waveshare-1.14"), Listener("waveshare-1.14")
    for page, pins in ((first, (3, 2, 15, 17)), (later, (18, 3))):
        for index, pin in enumerate(pins):
            page.tap(pin, after=150 * index)
    assert first.heard() == ["right", "up", "choose", "back"]
    assert later.heard() == ["down", "choose"]


def test_the_backlight_dims_then_goes_out_and_a_press_in_the_dark_only_wakes_it():
    page = Listener("waveshare-1.3")
    device, levels = page.device, []
    for ms in (29_000, 2_000, 270_000):
        device.machine.sleep_ms(ms)
        device.run(5)
        levels.append(round(device.circuit.backlight, 2))
    assert levels == [1, 0.14, 0]
    page.tap(15)
    assert page.heard(100) == [] and device.circuit.backlight == 1
