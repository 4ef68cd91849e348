"""Runs in MicroPython: gives the unix port a littlefs disk of its own, as a Pico has."""

import json
import os
import sys
import time

import vfs

BLOCK = 4096
settings = json.loads(sys.argv[1])


class Flash:
    def __init__(self, path):
        self.file = open(path, "r+b")  # noqa: SIM115
        self.blocks = self.file.seek(0, 2) // BLOCK
        self.writes_left = settings.get("writes", -1)

    def readblocks(self, block, buffer, offset=0):
        self.file.seek(block * BLOCK + offset)
        self.file.readinto(buffer)

    def writeblocks(self, block, buffer, offset=0):
        self.file.seek(block * BLOCK + offset)
        if self.writes_left == 0:
            self.file.write(buffer[: len(buffer) // 2])
            print("<power lost>")
            time.sleep(3600)
        self.writes_left -= 1
        self.file.write(buffer)

    def ioctl(self, operation, block):
        if operation == 6:
            self.file.seek(block * BLOCK)
            self.file.write(b"\xff" * BLOCK)
        return {4: self.blocks, 5: BLOCK}.get(operation, 0)


class Disguise:
    def __init__(self, real, changes):
        self.real = real
        self.changes = changes

    def __getattr__(self, name):
        return self.changes[name] if name in self.changes else getattr(self.real, name)


flash = Flash(settings["image"])
if settings.get("format"):
    vfs.VfsLfs2.mkfs(flash, progsize=256)
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/")
os.chdir("/")
sys.path[:] = ["", "/frozen", "/lib"]  # a test may put stand-ins for firmware in /frozen
implementation = Disguise(sys.implementation, settings.get("implementation", {}))
sys.modules["sys"] = Disguise(sys, {"platform": "rp2", "implementation": implementation})

if "job" in settings:
    exec(sys.stdin.read())
else:
    print("<booted>")
    for name in ("boot.py", "main.py") if settings["main"] else ("boot.py",):
        if name in os.listdir():
            with open(name) as file:
                exec(compile(file.read(), name, "exec"), {"__name__": "__main__"})
