"""Turn glyphs.txt into the two fonts that handheld/font.py reads.

A font file holds, for character codes 0 to 127, a byte each of width. Then come their glyphs, in
framebuf's MONO_VLSB layout, each padded to the size of one that is as wide as it is high.
"""

from pathlib import Path

HERE = Path(__file__).parent
HEIGHT = 12

Glyph = list[list[bool]]


def read_glyphs() -> dict[int, Glyph]:
    glyphs = {}
    for block in (HERE / "glyphs.txt").read_text().split("\n\n"):
        (kind, *names), *rows = [line.split() for line in block.splitlines()]
        if kind not in ("thin", "solid"):
            continue
        for name, *art in zip(names, *rows, strict=True):
            art += ["." * len(art[0])] * (HEIGHT - len(art))
            glyph = [[dot == "#" for dot in row] for row in art]
            if kind == "thin":
                glyph = [[a or b for a, b in zip([*row, False], [False, *row])] for row in glyph]
            glyphs[ord(name) if len(name) == 1 else int(name)] = glyph
    return glyphs


def doubled(glyph: Glyph) -> Glyph:
    """Twice the size, with the steps of diagonals filled in."""

    def dot(x: int, y: int) -> bool:
        return 0 <= y < HEIGHT and 0 <= x < len(glyph[0]) and glyph[y][x]

    def quarter(x: int, y: int) -> bool:
        (x, dx), (y, dy) = divmod(x, 2), divmod(y, 2)
        dx, dy = 2 * dx - 1, 2 * dy - 1
        near, far = {dot(x + dx, y), dot(x, y + dy)}, {dot(x - dx, y), dot(x, y - dy)}
        return near.pop() if len(near) == len(far) == 1 and near != far else dot(x, y)

    return [[quarter(x, y) for x in range(2 * len(glyph[0]))] for y in range(2 * HEIGHT)]


def packed(glyph: Glyph) -> bytes:
    return bytes(
        sum(dot << bit for bit, dot in enumerate(column))
        for top in range(0, len(glyph), 8)
        for column in zip(*glyph[top : top + 8])
    )


def font_file(font: list[Glyph]) -> bytes:
    height = len(font[0])
    size = height * -(-height // 8)
    widths = bytes(len(glyph[0]) for glyph in font)
    return widths + b"".join(packed(glyph).ljust(size, b"\0") for glyph in font)


def build() -> dict[str, bytes]:
    glyphs = read_glyphs()
    font = [glyphs.get(code, glyphs[127]) for code in range(128)]
    return {
        "font-small.bin": font_file(font),
        "font-large.bin": font_file(list(map(doubled, font))),
    }


if __name__ == "__main__":
    for name, content in build().items():
        (HERE.parent / "handheld" / name).write_bytes(content)
