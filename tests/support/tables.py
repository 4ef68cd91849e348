"""Someone in a chair at a table, with a keyboard, a pointer and a clock of their own."""

from cardwidgets.engine.words import say
from cardwidgets.screen.opponents import sit_down
from cardwidgets.table.guard import MOMENT_MS
from cardwidgets.table.keyboard import KeyboardChair
from cardwidgets.table.table import Table


def table_for(game, opponents=None, names=(), seat=None):
    return Table(game, *sit_down(game, opponents, names, seat))


class Person:
    """They press once every `gap` ms. Nothing happens by itself until they `wake` or `wait`."""

    def __init__(self, game, *seating, seats=None, **named):
        self.table = game if isinstance(game, Table) else table_for(game, *seating, **named)
        self.chair = KeyboardChair(self.table, seats)
        self.now, self.gap = 0, MOMENT_MS
        self.update = self.chair.tick(self.now)

    @property
    def scene(self):
        return self.update.scene

    @property
    def played(self):
        return self.table.game.played

    @property
    def delay(self):
        return None if self.update.wake_at is None else self.update.wake_at - self.now

    def do(self, command, value=None):
        self.now += self.gap
        self.update = self.chair.press(self.now, command, value)
        return self.scene

    def press(self, *keys):
        for key in keys:
            self.now += self.gap
            self.update = self.chair.key(self.now, key)
        return self.scene

    def click(self, *places):
        """Each is an index in the grid, a card in the hand, a pile's name or a target."""
        for place in places:
            if isinstance(place, int):
                place = "grid", place
            elif isinstance(place, str):
                place = self.scene.target_of(place) or (place, 0)
            self.do("point", place)
        return self.scene

    def wake(self):
        self.now = max(self.now, self.update.wake_at or 0)
        self.update = self.chair.tick(self.now)
        return self.scene

    def wait(self):
        """Until nothing more happens by itself."""
        while self.update.wake_at is not None:
            self.wake()
        return self.scene

    def answer(self, label):
        choices = self.wait().dialog.choices
        self.do("choose", [say(choice.label) for choice in choices].index(label))
        return self.wait()

    def showing(self):
        zones = [zone for zone in self.scene.zones if zone.kind in ("hand", "grid")]
        return [face for zone in zones for face in zone.faces if face]

    def dialog_text(self):
        return " ".join(map(say, [self.scene.dialog.title, *self.scene.dialog.lines]))

    def log(self, count=9):
        return [say(line) for _, line in self.chair.sight.log(count)]
