"""The LCD on its SPI bus. The ST7789 and the ILI9341 take the same commands, and the same waits."""

from binascii import unhexlify
from struct import pack
from time import sleep_ms  # type: ignore[attr-defined]

from machine import SPI, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .boards import Wiring

# Commands, by their names in the datasheets.
NOP = b"\x00"
SWRESET = b"\x01"
SLPOUT = b"\x11"  # leave sleep
INVOFF = b"\x20"
INVON = b"\x21"
DISPON = b"\x29"
CASET = b"\x2a"  # the columns of the window
RASET = b"\x2b"  # its rows
RAMWR = b"\x2c"  # its pixels
MADCTL = b"\x36"  # rotation and colour order
COLMOD = b"\x3a"
SIXTEEN_BITS = b"\x55"


class Lcd:
    """Making one wakes the LCD and turns it on, black. `board` comes from `boards.profile`.

    Make it before setting up any other pin: until MicroPython 1.25, SPI takes its default MISO
    pin for itself even when told to use none.
    """

    def __init__(self, board: "Wiring") -> None:
        self.width: int = board["width"]
        self.height: int = board["height"]
        self._left, self._top = board["offset"]
        mode = int(board["cs"] is None)  # with no CS line to frame the bytes, the clock idles high
        self._spi = SPI(
            board["spi"],
            board["baudrate"],
            polarity=mode,
            phase=mode,
            sck=Pin(board["sck"]),
            mosi=Pin(board["mosi"]),
            miso=None,
        )
        self._dc = Pin(board["dc"], Pin.OUT)
        self._cs = None if board["cs"] is None else Pin(board["cs"], Pin.OUT, value=1)
        self._reset(board["reset"])
        self._wake(board)

    def show(self, x: int, y: int, width: int, height: int, pixels: "bytes | memoryview") -> None:
        """Fill a rectangle with RGB565 pixels, high byte first, repeated or cut short to fit."""
        x += self._left
        y += self._top
        self._command(CASET, pack(">HH", x, x + width - 1))
        self._command(RASET, pack(">HH", y, y + height - 1))
        self._begin(RAMWR)
        left = 2 * width * height
        while left > len(pixels):
            self._spi.write(pixels)
            left -= len(pixels)
        self._spi.write(pixels[:left])
        self._end()

    def _reset(self, number: "int | None") -> None:
        if self._cs is None:
            self._command(NOP)  # the clock settles at its idle level only once it has run
        if number is None:
            sleep_ms(120)  # it may only just have been given power
            self._command(SWRESET)
        else:
            reset = Pin(number, Pin.OUT, value=0)
            sleep_ms(1)  # 10 us at least
            reset(1)
        sleep_ms(121)  # 120 ms before SLPOUT

    def _wake(self, board: "Wiring") -> None:
        self._command(SLPOUT)
        sleep_ms(6)  # 5 ms before the next command
        self._command(COLMOD, SIXTEEN_BITS)
        self._command(MADCTL, bytes((board["madctl"],)))
        for setting in board["panel"]:
            sent = unhexlify(setting)
            self._command(sent[:1], sent[1:])
        self._command(INVON if board["invert"] else INVOFF)
        self.show(0, 0, self.width, self.height, bytes(2 * self.width))  # it starts as noise
        self._command(DISPON)

    def _command(self, code: bytes, parameters: bytes = b"") -> None:
        self._begin(code)
        if parameters:
            self._spi.write(parameters)
        self._end()

    def _begin(self, code: bytes) -> None:
        self._dc(0)
        if self._cs:
            self._cs(0)
        self._spi.write(code)
        self._dc(1)

    def _end(self) -> None:
        """Some panels stay black unless CS rises between one command and the next."""
        if self._cs:
            self._cs(1)
