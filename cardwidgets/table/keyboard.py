"""A chair for a screen with a keyboard: letters for common actions, and typed positions."""

from .chair import Chair
from .cursor import ARROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .chair import Update
    from .scene import Scene

_COMMANDS = {"u": "undo", "h": "hint", "enter": "enter", "escape": "escape"}
_TYPED = "0123456789.-"  # a point or a minus is kept, so that 3.1 is refused and is not 31


class KeyboardChair(Chair):
    typed = ""  # the digits of a position so far
    typing = True  # until an arrow is pressed, Enter is for what was typed

    def key(self, now: float, key: str) -> "Update":
        """An arrow, enter, escape, backspace or one lower-case character."""
        typed, dialog = self.typed, self.dialog
        if self._is_numbered():
            is_digit = len(key) == 1 and key in _TYPED
            self._type((typed + key)[:4] if is_digit else typed[:-1] if key == "backspace" else "")
            if is_digit or key in ARROWS:
                self.typing = is_digit
            if key == "enter" and typed:  # so someone who types on cannot answer a dialog by chance
                return self.press(now, "move", typed)
            nothing_chosen = self.typing and not (dialog or self.sight.spotlight)
            if key == "enter" and nothing_chosen and not self.table.current.over:
                return self.tick(now)
        for choice in dialog.choices if dialog and dialog.kind == "suit" else ():
            if str(choice.value).endswith(":" + key.upper()):
                return self.press(now, "move", choice.value)
        if key in ARROWS or key in _COMMANDS:
            return self.press(now, _COMMANDS.get(key, key))
        if key in self.sight.layout.letters:
            return self.press(now, "move", self.sight.layout.letters[key])
        return self.tick(now)

    def scene(self) -> "Scene":
        scene = super().scene()
        if self.typed and not (scene.dialog or self.table.current.over):
            scene.status = "typed", self.typed
        if self._is_numbered() and self.typing and not scene.spotlight:
            scene.cursor = None
        return scene

    def _is_numbered(self) -> bool:
        grid = self.sight.scene().own_zone()
        return bool(grid and grid.numbered)

    def _type(self, typed: str) -> None:
        if typed != self.typed:
            self.typed = typed
            self.sight.redraw()
