"""Decks that the owner has added. `flash` drew their faces: see cardwidgets/decks/for_board.py."""


class Deck:
    def __init__(self, path: str) -> None:
        self.file = open(path, "rb")  # noqa: SIM115 (faces are read from it as they are painted)
        if self.file.read(19) != b"cardwidgets deck 2\n":
            raise ValueError("not a deck: flash it again")
        self.name = self.file.readline().decode().rstrip()
        self.title = self.file.readline().decode().rstrip()
        self._index = self.file.tell()

    def words(self, number: int) -> str:
        """None that the handheld's font could show."""
        return ""

    def find(self, number: int) -> "tuple[int, int, int, int]":
        """A face's width, height and bits a pixel, and where in the file its palette starts."""
        self.file.seek(self._index + 4 * number)
        start = int.from_bytes(self.file.read(4), "big")
        self.file.seek(start)
        head = self.file.read(3) if start else b""
        return (head[0], head[1], head[2], start + 3) if len(head) == 3 else (0, 0, 0, 0)
