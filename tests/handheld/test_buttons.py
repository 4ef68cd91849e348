import pytest

from cardwidgets.notebook.handheld.device import Device


class Listener:
    """A page that notes its keys."""

    def __init__(self, board):
        self.device, self.jobs = Device(board), []
        self.device.run(600)
        page = self.device.load("handheld.console").Page(self.device.console)
        page.press, page.shapes = self.jobs.append, lambda: self.device.console.screen.shapes
        self.device.console.pages.append(page)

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
    start, screen = page.device.now, page.device.console.screen
    while page.device.now < start + 300:
        shapes = screen.shapes
        screen.forget()
        screen.show(shapes)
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


@pytest.mark.parametrize(("stick", "middle"), [(True, "choose"), (False, "right")])
def test_the_small_waveshares_third_button_never_changes_its_meaning(stick, middle):
    page = Listener("waveshare-1.14")
    page.device.console.settings.stick = stick
    for index, pin in enumerate((3, 18, 16, 3, 2, 15, 17)):
        page.tap(pin, after=150 * index)
    assert page.heard() == [middle, "down", "left", middle, "up", "choose", "back"]


def test_holding_the_middle_of_a_joystick_chooses_once():
    page = Listener("waveshare-1.14")
    page.device.console.settings.stick = True
    page.tap(3, 1000)
    assert page.heard() == ["choose"]


def test_the_small_waveshare_asks_once_which_version_it_is():
    device = Device("waveshare-1.14")
    for pin in (3, 15):  # buttons that the first version has
        device.set_button(pin, True)
        device.set_button(pin, False, 40)
        device.run(500)
    device.run(3000)
    again = Device("waveshare-1.14", device.disk)
    assert again.console.settings.stick is False and type(again.console.page).__name__ == "Title"


def test_a_whole_press_while_the_flash_is_erased_is_kept():
    page = Listener("waveshare-1.3")
    pin = page.device.machine.Pin(15)

    def write():  # the interrupt comes late, and finds the button up again
        page.device.machine.sleep_ms(90)
        pin.handler(pin)

    page.device.console.backlog.add("game", write)
    assert page.heard(2500) == ["choose"]
    pin.handler(pin)  # at any other time, that is noise
    assert page.heard(100) == ["choose"]


@pytest.mark.parametrize(("board", "number"), [("waveshare-1.3", 15), ("pimoroni-display", 14)])
@pytest.mark.parametrize("edges_missed", range(1, 6))
def test_a_late_interrupt_counts_a_bouncing_press_once(board, number, edges_missed):
    page = Listener(board)
    machine = page.device.machine
    pin = machine.Pin(number)

    def write():
        pin.grounded = edges_missed % 2 == 1  # after an even number, the contact is open again
        for _ in range(edges_missed):
            pin.handler(pin)
        for edge in range(edges_missed, 7):
            machine.sleep_ms(1)
            machine.drive(number, edge % 2 == 0)
        page.device.set_button(number, False, 100)

    page.device.console.backlog.add("game", write)
    assert page.heard(2500) == ["choose"]


@pytest.mark.parametrize(("board", "pin"), [("waveshare-1.3", 15), ("pimoroni-display", 14)])
def test_a_press_has_the_time_at_which_it_began(board, pin):
    device = Device(board)
    device.run(100)
    start = device.load("handheld.clock").now()
    for pressed in True, False:
        device.machine.drive(pin, pressed)
        device.machine.sleep_ms(200)
    assert device.console.buttons.read() == ("choose", start)


def test_a_whole_press_while_garbage_is_collected_is_kept(monkeypatch):
    page = Listener("waveshare-1.3")
    pin, late = page.device.machine.Pin(15), ["once"]
    memory = type(page.device.app).step.__globals__["memory"]
    monkeypatch.setattr(memory, "tidy", lambda *_: late and late.pop() and pin.handler(pin))
    page.device.app._littered = True  # as after a painting
    assert page.heard(2500) == ["choose"]


def test_the_backlight_dims_then_goes_out_and_a_press_in_the_dark_only_wakes_it():
    page = Listener("waveshare-1.3")
    device, levels = page.device, []
    device.run(2000)  # the title's tune
    for ms in (28_000, 3_000, 270_000):
        device.machine.sleep_ms(ms)
        device.run(5)
        levels.append(round(device.circuit.backlight, 2))
    assert levels == [1, 0.14, 0]
    page.tap(15)
    assert page.heard(100) == [] and device.circuit.backlight == 1
