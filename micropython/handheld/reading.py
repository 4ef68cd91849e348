"""Pages to read: the rules of a game, and the best results."""

from . import FOLDER, lists, load
from .buttons import ARROWS
from .screen import GOLD, GREY, WHITE

if False:
    from collections.abc import Iterator
    from typing import Any

    from .app import App

words = lists.words


class Reader:
    """`source()` gives the paragraphs afresh for each page, so that they need not be kept."""

    def __init__(self, app: "App", title: "Any", source: "Any", back: "Any") -> None:
        self.app, self.source, self.back = app, source, back
        self.number = 0
        self.top = lists.heading(app.screen, title)
        self.paint()

    def step(self) -> None:
        pass

    def key(self, job: str) -> None:
        if job == "back" or (job == "choose" and not self.more):
            self.app.open(*self.back)
        elif job in ARROWS[:2] and self.number:
            self.number -= 1
            self.paint()
        elif job in ARROWS[2:] + ("choose",) and self.more:
            self.number += 1
            self.paint()

    def paint(self) -> None:
        screen = self.app.screen
        pitch, width = 16 if screen.tall else 14, screen.width - 12
        count = (screen.height - 14 - self.top) // pitch
        index, source = -self.number * count, self.source()
        for paragraph in source:
            heading = paragraph.startswith("# ")
            lines = screen.wrap(paragraph[2 * heading :], width)
            if heading and index % count == count - 1:  # keep it with its text
                lines.insert(0, "")
            for line in lines:
                if 0 <= index < count:
                    screen.text(
                        6, self.top + index * pitch, width, line, GOLD if heading else WHITE
                    )
                index += 1
            if index > count:
                source.close()
        self.more: bool = index > count
        for blank in range(index, count):
            screen.text(6, self.top + blank * pitch, width, "", WHITE)
        middle, y = screen.width // 2, screen.height - 13
        screen.text(middle - 18, y, 8, "\x0e" if self.number else "", GREY)
        screen.text(
            middle - 4, y, 16, str(self.number + 1) if self.number or self.more else "", GREY
        )
        screen.text(middle + 12, y, 8, "\x0f" if self.more else "", GREY)


def rules(app: "App", name: str, back: "Any") -> Reader:
    def paragraphs() -> "Iterator[str]":
        try:
            with open(FOLDER + "rules/" + name + ".txt", "rb") as file:
                for line in file:
                    yield line.decode().strip()
        except OSError:
            yield words(("no-rules",))

    return Reader(app, ("rules",), paragraphs, back)


def best(app: "App") -> Reader:
    from cardwidgets.old_table.games import GAMES

    rows = sorted(load("results").tallies())

    def paragraphs() -> "Iterator[str]":
        for name, title, _, _ in GAMES:
            found = [row for row in rows if row[1] == name]
            yield "# " + title
            if not found:
                yield words(("no-results",))
            for _, _, kind, played, won, _, figures in found:
                if "=" in kind:
                    plain = kind.replace("{", "").replace("}", "")
                    kind = ", ".join([words((option,)) for option in plain.split()])
                elif kind:
                    kind = "against", kind.lstrip("*")
                yield words(("tally", kind or title, won, played))
                if figures:
                    yield words(("best-line", figures))
        yield ""
        yield words(("unaided",))

    return Reader(app, ("best",), paragraphs, ("menu", "Home"))
