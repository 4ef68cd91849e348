"""Runs in MicroPython: plays whole games on the real program, and notes the heap that it uses.

`plan.json` holds the heap to leave for the program (0 for all there is), and the games. Each is
[name, what is chosen in its menu, a number of moves to waste, the move at which to resume].
If the board starts with a save, that takes the place of the first game.
"""

import gc
import json
import sys

import machine

STEP_MS = 40  # the clock runs on by this much at each step, to save real time
GUARD_MS = 350  # what has just appeared takes no press for this long


class Wire:
    def tick(self):
        pass

    def signal(self, kind, pin, value, data):
        pass


class Deals:
    """In place of `random`."""

    count = 0

    def choice(self, _):
        self.count += 1
        return self.count


class Pilot:
    """It presses buttons, but puts the cursor where it wants it."""

    def __init__(self, app):
        self.app, self.console = app, app.console

    def step(self):
        machine.sleep_ms(STEP_MS)
        self.app.step()
        if type(self.console.page).__name__ == "Notice":
            raise SystemExit("the handheld showed an error")

    def press(self, job):
        machine.sleep_ms(GUARD_MS)
        self.console.buttons.queue.append((job, sys.modules["handheld.clock"].now()))
        self.step()
        self.step()

    def choose(self, *labels):
        for label in labels:
            page = self.console.page
            page.cursor = [row.label for row in page.rows].index(label)
            page = None
            self.press("choose")

    def wander(self):
        """Every page that can be reached from the first menu."""
        for labels in ("Settings", "Names", "Player 1"), ("Best results",):
            self.choose(*labels)
            for _ in labels:
                self.press("back")

    def pause(self):
        """A hint, an undo, the rules, the log, and out to the menu and back."""
        for label in ("Hint", "Undo") if len(self.table().game.history) < 1000 else ():
            self.press("back")
            self.choose(label)
        self.press("back")
        for label in "How to play", "Last moves":
            self.choose(label)
            self.press("back")
        self.choose("Menu", "Continue", "Carry on")

    def play(self, name, chosen, wasted, resume_at):
        """Yields after each move and each answer, and returns how many moves there were."""
        if type(self.console.page).__name__ == "Pause":
            self.choose("Carry on")
        else:
            self.wander()
            self.console.settings.games[name] = dict(chosen)
            self.choose([box.title for box in self.console.library.boxes if box.name == name][0])
            self.choose("Start")
        while not (self.table().game.over and self.chair().dialog):
            if (
                resume_at
                and len(self.table().game.history) >= resume_at
                and self.chair().may_move()
            ):
                resume_at = 0
                self.pause()
            count, asked = len(self.table().game.history), bool(self.chair().dialog)
            self.act(self.chair(), wasted)
            if asked or len(self.table().game.history) != count:
                yield
        count = len(self.table().game.history)
        while self.console.page.__class__.__name__ == "GamePage":
            self.answer(self.chair().dialog, -1)
        return count

    def table(self):
        return self.console.pages[0].table

    def chair(self):
        return self.console.pages[0].chair

    def answer(self, dialog, index):
        dialog.cursor = index % len(dialog.choices)
        self.press("choose") if dialog.ready else self.step()

    def act(self, chair, wasted):
        table, sight = chair.table, chair.sight
        if chair.dialog:
            self.answer(chair.dialog, chair.dialog.cursor)
        elif not chair.may_move():
            self.step()
        elif len(table.game.history) < wasted:
            view = sight.view()
            move = wasteful(table.current, view)
            chair.cursor = sight.layout.target_of(view, chair.scene(), move)
            view = None
            self.press("choose")
        else:
            self.press("hint")
            self.press("choose")


def wasteful(game, view):
    """A move that brings the end no nearer."""
    if not view.hand:
        key = view.open and view.key(game.grid[view.open - 1])
        misses = [move for move in view.moves if view.key(game.grid[move - 1]) != key]
        return misses[len(game.history) * 7 % len(misses)]
    harmless = [move for move in view.moves if move.rank and move.rank != "7"]
    return harmless[0] if harmless and len(view.hand) > 8 else view.moves[-1]


def turns():
    """WebAssembly collects garbage only between turns, so it yields before each measurement."""
    with open("plan.json") as file:
        heap, games = json.load(file)
    sys.modules["time"], sys.modules["random"], machine.wire = machine, Deals(), Wire()
    for number in range(30):  # a Pico's pins take no heap
        machine.Pin(number)
    yield gc.collect()
    ballast = None  # first the holes, so that the program gets its heap in one piece
    while heap and gc.mem_free() > heap:
        ballast = (ballast,)
    base = gc.mem_alloc()

    from handheld.memory import collect_early  # as main.py does

    collect_early()
    from handheld.app import App

    pilot = Pilot(App())
    pilot.step()
    if type(pilot.console.page).__name__ == "Title":
        pilot.press("choose")
    for game in games:
        most, playing = 0, pilot.play(*game)
        try:
            while True:
                next(playing)
                yield gc.collect()
                most = max(most, gc.mem_alloc())
        except StopIteration as end:
            yield gc.collect()
            print("game", end.value, most - base, gc.mem_alloc() - base)
    print("finished")


if __name__ == "__main__":
    for _ in turns():
        pass
