"""The handheld's colours."""


def rgb(colour: int) -> int:
    """0xRRGGBB as RGB565, with its bytes swapped: framebuf and the LCD disagree on their order."""
    red, green, blue = colour >> 19, colour >> 10 & 63, colour >> 3 & 31
    pixel = red << 11 | green << 5 | blue
    return (pixel & 0xFF) << 8 | pixel >> 8


BLACK = rgb(0x000000)
WHITE = rgb(0xFFFFFF)
GREY = rgb(0xA8B4B8)
NAVY = rgb(0x101C30)
SLATE = rgb(0x283C60)
BLUE = rgb(0x2050C0)
SKY = rgb(0x588CE0)
FELT = rgb(0x086038)
DARK_FELT = rgb(0x084428)
GREEN = rgb(0x089030)
MINT = rgb(0xB0E4C0)
GOLD = rgb(0xF8D038)
DULL_GOLD = rgb(0xC8AC48)
OCHRE = rgb(0xB86800)
RED = rgb(0xD81420)
PINK = rgb(0xF8B4A8)
