"""Pages to read: the rules of a game, and the best results."""

from cardwidgets.games import GAMES

from . import FOLDER, load
from .colours import GOLD, GREY, NAVY, WHITE

if False:
    from collections.abc import Iterator
    from typing import Any

    from . import lists
    from .app import App
else:
    lists = load("lists")

words = lists.words

class Reader(lists.List):
    """`source()` gives the paragraphs afresh for each page, so that they need not be kept."""

    def __init__(self, app: "App", title: str, source: "Any", back: "Any") -> None:
        self.source, self.page_before = source, back
        self.pages = 1
        super().__init__(app, title)

    def back(self) -> None:
        self.app.open(*self.page_before)

    def key(self, job: str) -> None:
        forward = job in ("choose", "right", "down")
        if job == "back" or (job == "choose" and self.cursor + 1 == self.pages):
            self.back()
        elif forward or job in ("left", "up"):
            self.cursor = (self.cursor + (1 if forward else -1)) % self.pages
            self.paint()

    def paint(self) -> None:
        screen = self.screen
        pitch, width = 16 if screen.height >= 200 else 14, screen.width - 12
        count = (screen.height - 14 - self.top) // pitch
        index = -self.cursor * count
        for paragraph in self.source():
            heading = paragraph[:1] == "#"
            lines = screen.wrap(paragraph[2 * heading :], width)
            if heading and index % count == count - 1:  # keep it with its text
                lines.insert(0, "")
            for line in lines:
                if 0 <= index < count:
                    colour = GOLD if heading else WHITE
                    screen.text(6, self.top + index * pitch, width, line, colour, NAVY)
                index += 1
        self.pages = self.cursor + max(1, -(-index // count))
        for blank in range(index, count):
            screen.text(6, self.top + blank * pitch, width, "", WHITE, NAVY)
        place = f"\x0e {self.cursor + 1}/{self.pages} \x0f" if self.pages > 1 else ""
        screen.text(screen.width // 2 - 22, screen.height - 13, 70, place, GREY, NAVY)


def rules(app: "App", name: str, *options: "Any") -> Reader:
    def paragraphs() -> "Iterator[str]":
        try:
            with open(FOLDER + "rules/" + name + ".txt", "rb") as file:
                for line in file:
                    yield line.decode().strip()
        except OSError:
            yield words("no-rules")

    back = ("options", "Options", name) + options if options else ("pause", "Pause", "paused", 4)
    return Reader(app, words("rules"), paragraphs, back)


def best(app: "App") -> Reader:
    rows = sorted(load("results").read(load("storage")))

    def paragraphs() -> "Iterator[str]":
        for name, title, _, _ in GAMES:
            found = [row for row in rows if row[0] == name]
            yield "# " + title
            if not found:
                yield words("no-results")
            for _, kind, played, won, _, figures in found:
                if "=" in kind:
                    kind = ", ".join([lists.words_or(one, one) for one in kind.split()])
                elif kind:
                    kind = words("against", kind.lstrip("*"))
                yield words("tally", kind or title, won, played)
                if figures:
                    yield words("best-line", figures)
        yield ""
        yield words("unaided")

    return Reader(app, words("best"), paragraphs, ("menu", "Home"))
