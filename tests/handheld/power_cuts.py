"""Runs in MicroPython, on real littlefs: a power cut at every flash operation, then a full disk."""

import os

import vfs
from handheld import results, resume, save, settings

from cardwidgets import Matatu, bot, load
from cardwidgets.old_table.seating import open_table

BLOCK, BLOCKS = 4096, 16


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


class Session:
    opponent = "random"

    def __init__(self):
        self.table = open_table(Matatu(1, rules="uganda"), self.opponent)


def power_on(flash):
    try:
        vfs.umount("/pico")
    except OSError:
        pass
    vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/pico")
    os.chdir("/pico")


def read(name, parse):
    try:
        file = open("cardwidgets_data/" + name, "rb")  # noqa: SIM115
    except OSError:
        return None
    with file:
        return parse(file)


def saved():
    return read("save.txt", lambda file: resume.parse(file)[0].record())


def logged():
    text = read("games.txt", lambda file: file.read().decode())
    return load(text).record() if text else None


def after_each_cut(flash, write, look):
    flash.cuts = cuts = []
    write()
    flash.cuts = None
    found = set()
    for content in cuts:
        power_on(Flash(content))
        found.add(look())
        assert save.write(Session()), "the disk is unusable"
    power_on(flash)
    print("cuts", len(cuts))
    return found


def main():
    flash = Flash(b"\xff" * BLOCK * BLOCKS)
    vfs.VfsLfs2.mkfs(flash, progsize=256)
    power_on(flash)
    session = Session()
    game, old = session.table.game, None
    for moves in (1, 1, 1, 1, 50, 15):  # a small file lives in its folder's block; a large one not
        for _ in range(moves):
            game.play(game.moves()[-1])
        assert after_each_cut(flash, lambda: save.write(session), saved) == {old, game.record()}
        old = game.record()

    chosen = settings.read()
    chosen["slow"] = True
    found = after_each_cut(flash, lambda: settings.write(chosen), lambda: settings.read()["slow"])
    assert found == {False, True}

    full = Flash(flash.content)
    power_on(full)
    try:
        for number in range(BLOCKS):
            with open(f"filler{number}", "wb") as file:
                file.write(bytes(4000))
    except OSError:
        game.play(game.moves()[-1])
    session.table.names[0] = "x" * 400  # so that the file needs a block of its own
    assert not save.write(session) and saved() == old != game.record()

    power_on(flash)
    while not game.over:
        game.play(bot("beginner")(game.view()))
    found = after_each_cut(flash, lambda: results.write(session), lambda: (saved(), logged()))
    assert found == {(old, None), (old, game.record()), (None, game.record())}, found
    print("passed")


main()
