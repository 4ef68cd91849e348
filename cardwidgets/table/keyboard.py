"""The keys that only a keyboard has: letters for common actions, and typed positions."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .scene import Scene
    from .table import Table

_ARROWS = ("left", "right", "up", "down")


class Keyboard:
    """A screen with a keyboard sends its keys here, and reads the scene from here too."""

    def __init__(self, table: "Table") -> None:
        self.table = table
        self.typed = ""  # the digits of a position so far
        self.typing = True  # until an arrow is pressed, Enter is for what was typed

    def scene(self) -> "Scene":
        scene = self.table.scene()
        if self.typed and not scene.dialog:
            scene.status = "typed", self.typed
        if self._numbered() and self.typing and not scene.spotlight:
            scene.cursor = None
        return scene

    def press(self, key: str) -> None:
        """One of `Table.key`'s keys, backspace, or one lower-case character."""
        table = self.table
        table.catch_up()
        dialog = table.dialog
        suits = [choice.label[0].lower() for choice in dialog.choices] if dialog else []
        if key == "u":
            self._type("")
            table.undo()
        elif dialog and dialog.kind == "suit" and key in suits:
            table.choose(suits.index(key))
        elif self._numbered() and self._took(key):
            pass
        elif key in _ARROWS or key in ("enter", "escape"):
            table.key(key)
        elif key == "h":
            table.hint()
        elif key in table.layout.letters:
            table.attempt(table.layout.letters[key])

    def _numbered(self) -> bool:
        grid = self.table.scene().own_zone()
        return bool(grid and grid.numbered)

    def _took(self, key: str) -> bool:
        """Whether the key went to a position that is being typed."""
        table = self.table
        # A point or a minus is kept, so that 3.1 is refused and does not become 31.
        digit = len(key) == 1 and key in "0123456789.-"
        if table.dialog or table.game.over:
            self._type("")
            if digit and table.dialog:  # they are typing on, so the Enter to come is no answer
                table.ask(table.dialog)
            return digit
        if digit:
            self.typing = True
            self._type((self.typed + key)[:4])
        elif key == "backspace":
            self._type(self.typed[:-1])
        elif key == "enter" and self.typed:
            typed = self.typed
            self._type("")
            table.attempt(typed)
        elif key == "enter":
            return self.typing and not table.spotlight
        else:
            if key in _ARROWS:
                self.typing = False
            self._type("")
            return False
        return True

    def _type(self, typed: str) -> None:
        if typed != self.typed:
            self.typed = typed
            self.table.changed()
