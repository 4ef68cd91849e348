# Your own LCD and buttons. Edit this, then: cardwidgets flash --board wiring_example.py
# Pins are GP numbers. Lines that you leave out take the values in brackets.
BOARD = {
    "driver": "ili9341",  # or "st7789"
    "width": 320,
    "height": 240,
    "spi": 0,
    "sck": 18,
    "mosi": 19,
    "dc": 16,
    "cs": 17,  # [None: a module with no CS pin]
    "reset": 21,  # [None]
    "backlight": 20,  # [None: always on]
    "buzzer": 22,  # a passive piezo, to ground [None]
    # (label, pin, job). Wire each button from its pin to ground. The jobs are left, right, up,
    # down, choose, back, hint and draw. With no back button, holding choose goes back.
    "buttons": [("A", 12, "down"), ("B", 13, "left"), ("X", 14, "choose"), ("Y", 15, "right")],
    # If the self-test looks wrong:
    # "madctl": 0xE8,  # rotation and colour order [0x28; 0x70 for st7789]
    # "offset": (0, 0),  # of the picture in the controller's memory
    # "invert": True,  # [False; True for st7789]
    # "baudrate": 31_250_000,  # faster, if the wires are short [10 MHz; 16 MHz for st7789]
}
