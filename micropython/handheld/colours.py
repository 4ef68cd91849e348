"""RGB565 with its two bytes swapped: framebuf stores the low byte first, and the LCD wants it last."""

WHITE = 0xFFFF  # #ffffff
BLACK = 0x0000  # #000000
NAVY = 0xE610  # #101c30
FELT = 0x070B  # #0b6238
GOLD = 0x87FE  # #ffd23c
GREY = 0xB7AD  # #a8b4bc
MINT = 0x38B7  # #b4e6c0
PINK = 0xB5FD  # #ffb4ac
RED = 0xA4D8  # #d81420
GREEN = 0x860C  # #089030
BLUE = 0x9822  # #2050c0
