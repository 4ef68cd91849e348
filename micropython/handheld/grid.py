"""A scene with `columns`: every card on the screen at once."""

from . import load
from .colours import GOLD, NAVY, PINK, WHITE

if False:
    from typing import Any

    from . import cards
    from .app import App
else:
    cards = load("cards")


class Page(cards.TablePage):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.update()

    def lay_out(self, scene: "Any") -> None:
        """Choose the number of columns that gives the largest cards, and tell the table."""
        screen, count = self.screen, len(scene.faces)
        top = 31 if self.tall and len(scene.panels) > 1 else 16
        bottom = screen.height - (18 if self.tall else 14)

        def scale(columns: int) -> int:
            rows = -(-count // columns)
            return min(screen.width // columns * 13, (bottom - top) // rows * 9, 9 * 34)

        columns = scene.columns
        if scale(columns) < max(map(scale, range(1, 18))) * 0.9:
            columns = max(range(1, 18), key=scale)
            scene.columns = self.app.session.table.columns = columns
        rows = -(-count // columns)
        self.across = max(8, min(screen.width // columns, 30))
        self.down = max(8, min((bottom - top) // rows, 37))
        self.x = (screen.width - columns * self.across) // 2
        self.y = (top + bottom - rows * self.down) // 2
        self.begin(top, bottom)

    def update(self) -> None:
        scene = self.app.session.table.scene()
        last, faces, marks = self.last, scene.faces, scene.marks
        changed: Any
        if not last or len(last.faces) != len(faces):
            self.lay_out(scene)
            changed = range(len(faces))
        else:
            changed = [] if self.cursor == scene.cursor else [scene.cursor, self.cursor]
            if scene is not last:
                old_faces, old_marks = last.faces, last.marks
                for index in range(len(faces)):
                    differs = faces[index] is not old_faces[index] or marks[index] != old_marks[index]
                    if differs and index not in changed:
                        changed.append(index)
        self.last, self.cursor = scene, scene.cursor

        gap = 4 if self.across > 20 else 2
        for index in changed:
            if index is not None:
                x = self.x + index % scene.columns * self.across + gap // 2
                y = self.y + index // scene.columns * self.down + gap // 2
                box = x, y, self.across - gap, self.down - gap
                label = str(index + 1) if scene.numbered else ""
                self.card(box, faces[index], marks[index], index == self.cursor, label)

        if scene is not last:
            self.panels(scene)
            # A turned card speaks for itself, so only a refusal or a hint displaces the status.
            colour = PINK if scene.alert else GOLD if scene.spotlight else WHITE
            text = cards.words(scene.status if colour == WHITE and scene.status else scene.note)
            screen = self.screen
            screen.text(4, screen.height - 12 - 2 * self.tall, screen.width - 8, text, colour, NAVY)
