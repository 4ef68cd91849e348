"""Runs in MicroPython: the real main.py, with button presses from a script and its pins logged.

Arguments: the heap to leave for the program, and 1 to log the pins or 0 not to.
"""

import gc
import struct
import sys

import machine

RELEASE, PRESS, LOOK, END = range(4)  # as in handheld_user.py
LOOKED = 255  # logged with the heap in use


class Deals:
    """In place of `random`."""

    count = 0

    def choice(self, _):
        self.count += 1
        return self.count


class Wire:
    """It allocates next to nothing, so as not to weigh on the program's heap."""

    def __init__(self, logs_pins):
        self.script = open("script.bin", "rb")  # noqa: SIM115
        self.log = open("log.bin", "wb")  # noqa: SIM115
        self.logs_pins = logs_pins
        self.step, self.entry = bytearray(6), bytearray(12)
        self.base = 0
        self.read()

    def read(self):
        step = self.step
        self.script.readinto(step)
        self.due = step[0] | step[1] << 8 | step[2] << 16 | step[3] << 24

    def tick(self):
        while machine.ms >= self.due:
            what, pin = self.step[4], self.step[5]
            if what == END:
                self.due = 0x3FFFFFFF
                raise KeyboardInterrupt
            self.read()
            if what == LOOK:
                self.look()
            else:
                machine.drive(pin, what == PRESS)

    def look(self):
        gc.collect()
        self.write(LOOKED, 0, gc.mem_alloc() - self.base)

    def signal(self, kind, pin, value, data):
        if self.logs_pins:
            self.write(kind, pin, value)
            self.log.write(data)

    def write(self, kind, pin, value):
        struct.pack_into("<IHBBi", self.entry, 0, machine.ms, machine.us, kind, pin, value)
        self.log.write(self.entry)


def prepare(heap, logs_pins):
    """Returns what fills the rest of the heap."""
    sys.modules["time"], sys.modules["random"] = machine, Deals()
    wire = machine.wire = Wire(logs_pins)
    for number in range(30):  # a Pico's pins take no heap
        machine.Pin(number)
    gc.collect()
    # First the holes, so that the program gets its heap in one piece, as it does on a Pico.
    ballast = None
    while heap and gc.mem_free() > heap:
        ballast = (ballast,)
    gc.collect()
    wire.base = gc.mem_alloc()
    return ballast


def main():
    ballast = prepare(int(sys.argv[1]), int(sys.argv[2]))  # noqa: F841
    try:
        __import__("main")
    except KeyboardInterrupt:
        print("interrupted")
    machine.wire.log.close()


if __name__ == "__main__":
    main()
