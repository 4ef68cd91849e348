"""Runs in MicroPython: plays whole games on the real program, and notes the heap that it uses.

`plan.json` holds the heap to leave for the program (0 for all there is), and the games. Each is
[name, what is chosen in its menu, a number of moves to waste, the move at which to resume].
If the board starts with a save, that takes the place of the first game.
"""

import gc
import json
import os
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


class Flash:
    """A Pico's file system is littlefs, where each open file needs 1K of heap in one piece."""

    def __init__(self):
        self.file = open("flash.bin", "r+b")  # noqa: SIM115
        self.disk = os.VfsLfs2(self, progsize=256)

    def readblocks(self, block, buffer, offset=0):
        self.file.seek(block * 4096 + offset)
        self.file.readinto(buffer)

    def writeblocks(self, block, buffer, offset=0):
        self.file.seek(block * 4096 + offset)
        self.file.write(buffer)

    def ioctl(self, operation, block):
        return {4: 212, 5: 4096}.get(operation, 0)

    def mount(self):
        """After start-up, whose imports nest too deeply for the unix port's stack and this."""
        os.umount("/")
        os.mount(self.disk, "/")
        os.chdir("/")
        self.font = self.disk.open("lib/handheld/font-large.bin", "rb")  # as it is on a Pico


class Pilot:
    """It presses buttons, but puts the cursor where it wants it.

    A method that presses never handles the program's objects, since a frame that has once held one
    can keep it from being freed.
    """

    shortages = 0  # how often memory ran out, and the handheld had to try again
    fault = None

    def __init__(self, app):
        self.app, self.console = app, app.console

    def step(self):
        machine.sleep_ms(STEP_MS)
        self.app.step()
        if not self.console.screen.shapes or getattr(self.console.page, "table", self).fault:
            self.shortages += 1
        if self.page_name() == "Notice":
            raise SystemExit("the handheld showed an error")

    def press(self, job):
        machine.sleep_ms(GUARD_MS)
        self.console.buttons.queue.append((job, sys.modules["handheld.clock"].now()))
        self.step()
        self.step()

    def choose(self, *labels):
        for label in labels:
            self.point_at(label)
            self.press("choose")

    def point_at(self, label):
        page = self.console.page
        page.cursor = [row.label for row in page.rows].index(label)

    def wander(self):
        """Every page that can be reached from the first menu."""
        for labels in ("Settings", "Names", "Player 1"), ("Best results",):
            self.choose(*labels)
            for _ in labels:
                self.press("back")

    def pause(self):
        """A hint, an undo, the rules, the log, and out to the menu and back."""
        early = ("Hint", "Undo") if self.count() < 1000 else ()
        for label in early + ("How to play", "Last moves", "Menu"):
            while self.page_name() != "Pause":
                self.press("back")
            self.choose(label)
        self.choose("Continue", "Carry on")

    def begin(self, name, chosen):
        if self.page_name() == "Pause":
            self.choose("Carry on")
        else:
            self.wander()
            self.console.settings.games[name] = dict(chosen)
            self.choose([box.title for box in self.console.library.boxes if box.name == name][0])
            self.choose("Start")

    def play(self, name, chosen, wasted, resume_at):
        """Yields after each move and each answer, and returns how many moves there were."""
        self.begin(name, chosen)
        while not self.is_over():
            if resume_at and self.count() >= resume_at and self.may_move():
                resume_at = 0
                self.pause()
            if self.take_turn(wasted):
                yield
        count = self.count()
        self.leave()
        return count

    def count(self):
        return self.table().game.move_number

    def may_move(self):
        return self.chair().may_move()

    def is_over(self):
        return bool(self.table().game.over and self.chair().dialog)

    def take_turn(self, wasted):
        count, asked = self.count(), self.has_dialog()
        self.act(wasted)
        return asked or self.count() != count

    def leave(self):
        while self.page_name() == "GamePage":
            self.answer(-1)

    def page_name(self):
        return type(self.console.page).__name__

    def table(self):
        return self.console.pages[0].table

    def chair(self):
        return self.console.pages[0].chair

    def has_dialog(self):
        return bool(self.chair().dialog)

    def aim_at_choice(self, index):
        """Returns whether the dialog is ready. With no index, the cursor stays where it is."""
        dialog = self.chair().dialog
        if dialog and index is not None:
            dialog.cursor = index % len(dialog.choices)
        return bool(dialog and dialog.ready)

    def answer(self, index):
        self.press("choose") if self.aim_at_choice(index) else self.step()

    def aim_to_waste(self):
        chair, view = self.chair(), self.chair().sight.view()
        move = wasteful(chair.table.current, view)
        chair.cursor = chair.sight.layout.target_of(view, chair.scene(), move)

    def make_a_move(self):
        """Someone's own game may give no hints, and a move may take several cards."""
        from handheld.clock import now

        from cardwidgets.table.players import bot

        page = self.console.page
        move = bot(page.table.adviser)(page.table.game.view())
        page._show(page.chair.press(now(), "move", move))

    def act(self, wasted):
        if self.has_dialog():
            self.answer(None)
        elif not self.may_move():
            self.step()
        elif self.count() < wasted:
            self.aim_to_waste()
            self.press("choose")
        elif not self.table().game.built_in:
            self.app._safely(self.make_a_move)
            self.step()
        else:
            self.press("hint")
            self.press("choose")


def wasteful(game, view):
    """A move that brings the end no nearer."""
    if not view.hand:
        key = view.open and view.key(game.grid[view.open - 1])
        misses = [move for move in view.moves if view.key(game.grid[move - 1]) != key]
        return misses[game.move_number * 7 % len(misses)]
    harmless = [move for move in view.moves if move.rank and move.rank != "7"]
    return harmless[0] if harmless and len(view.hand) > 8 else view.moves[-1]


def turns():
    """WebAssembly collects garbage only between turns, so it yields before each measurement."""
    with open("plan.json") as file:
        heap, games = json.load(file)
    sys.modules["time"], sys.modules["random"], machine.wire = machine, Deals(), Wire()
    for number in range(30):  # a Pico's pins take no heap
        machine.Pin(number)
    flash = heap and Flash()
    yield gc.collect()
    ballast = None  # first the holes, so that the program gets its heap in one piece
    while heap and gc.mem_free() > heap:
        ballast = (ballast,)
    base = gc.mem_alloc()

    from handheld.memory import collect_early  # as main.py does

    collect_early()
    from handheld.app import App

    pilot = Pilot(App())
    if flash:
        flash.mount()
    pilot.step()
    if pilot.page_name() == "Title":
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
            print("game", end.value, most - base, gc.mem_alloc() - base, pilot.shortages)
    print("finished")


if __name__ == "__main__":
    for _ in turns():
        pass
