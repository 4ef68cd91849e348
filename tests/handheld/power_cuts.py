"""Runs in MicroPython, on real littlefs: a power cut at every flash operation, then a full disk."""

import os

import vfs
from handheld import results, saves, storage
from handheld.library import Library
from handheld.menus.resume import parse
from handheld.settings import Settings

from cardwidgets import Matatu, bot, load
from cardwidgets.engine.seating import Seating

BLOCK, BLOCKS = 4096, 32
LIBRARY, SEATING = Library(), Seating(["You", "Random"], [None, "random"])


class Flash:
    def __init__(self, content):
        self.content = bytearray(content)
        self.cuts = None

    def readblocks(self, block, buffer, offset=0):
        start = block * BLOCK + offset
        buffer[:] = self.content[start : start + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        start, half = block * BLOCK + offset, len(buffer) // 2
        for at, part in ((start, buffer[:half]), (start + half, buffer[half:])):
            self.content[at : at + len(part)] = part
            if self.cuts is not None:
                self.cuts.append(bytes(self.content))

    def ioctl(self, operation, block):
        if operation == 6:
            self.writeblocks(block, b"\xff" * BLOCK)
        return {4: BLOCKS, 5: BLOCK}.get(operation, 0)


def power_on(flash):
    try:
        vfs.umount("/pico")
    except OSError:
        pass
    vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/pico")
    os.chdir("/pico")


def saved():
    if not saves.exists():
        return None
    with open(storage.DATA + saves.FILE, "rb") as save:
        return parse(save, LIBRARY)[0].record()


def logged():
    text = storage.read("games.txt").decode()
    return load(text).record() if text.strip() else None


def after_each_cut(flash, write, look):
    flash.cuts = cuts = []
    write()
    flash.cuts = None
    found = set()
    for content in cuts:
        power_on(Flash(content))
        found.add(look())
        saves.write(Matatu(1), SEATING)  # the disk is still usable
    power_on(flash)
    print("cuts", len(cuts))
    return found


def main():
    flash = Flash(b"\xff" * BLOCK * BLOCKS)
    vfs.VfsLfs2.mkfs(flash, progsize=256)
    power_on(flash)
    game, old = Matatu(1, rules="uganda"), None
    for moves in (1, 1, 1, 1, 50, 15):  # a small file lives in its folder's block; a large one not
        for _ in range(moves):
            game.play(game.moves()[-1])
        assert after_each_cut(flash, lambda: saves.write(game, SEATING), saved) == {
            old,
            game.record(),
        }
        old = game.record()

    chosen = Settings()
    chosen.slow = True
    found = after_each_cut(flash, chosen.write, lambda: Settings().slow)
    assert found == {False, True}

    full = Flash(flash.content)
    power_on(full)
    try:
        for number in range(BLOCKS):
            with open(f"filler{number}", "wb") as file:
                file.write(bytes(4000))
    except OSError:
        game.play(game.moves()[-1])
    SEATING.names[0] = "x" * 400  # so that the file needs a block of its own
    backlog = storage.Backlog()
    backlog.add("game", lambda: saves.write(game, SEATING))
    backlog.flush()
    assert backlog.disk_full and saved() == old != game.record()

    power_on(flash)
    while not game.over:
        game.play(bot("beginner")(game.view()))
    found = after_each_cut(
        flash, lambda: results.write(game, SEATING, ""), lambda: (saved(), logged())
    )
    assert found == {(old, None), (old, game.record()), (None, game.record())}, found
    print("passed")


main()
