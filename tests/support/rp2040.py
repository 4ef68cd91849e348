"""Real MicroPython firmware on an emulated Raspberry Pi Pico.

The chip stands still except inside `run`, `settle` and `execute`, and while a program such as
mpremote is connected to `port`. All times are emulated milliseconds. They are optimistic:
flash cache misses, flash writes and the gaps between SPI bytes take no time.
"""

import json
import os
import shutil
import struct
import subprocess
from base64 import b64decode, b64encode
from pathlib import Path
from typing import NamedTuple

NODE_MODULES = Path(__file__).resolve().parents[2] / ".tools" / "node" / "node_modules"
FIRMWARE_VARIABLE = "CARDWIDGETS_FIRMWARE"
FLASH_START = 0x10000000
FLASH_SIZE = 2 * 1024 * 1024


class Burst(NamedTuple):
    """SPI bytes sent back to back while no output pin changed."""

    start: float
    end: float
    bus: int
    hz: float
    pins: int
    data: bytes

    def level(self, pin):
        return self.pins >> pin & 1


class PinChange(NamedTuple):
    at: float
    pin: int
    level: int


def flash_image(firmware):
    """The contents of the flash chip, from a UF2 or from a file that `save` wrote."""
    content = Path(firmware).read_bytes()
    if not content.startswith(b"UF2\n"):
        if len(content) != FLASH_SIZE:
            raise ValueError(f"{firmware} is neither a UF2 file nor a saved flash image")
        return content
    image = bytearray(b"\xff" * FLASH_SIZE)
    for block in range(0, len(content), 512):
        address, size = struct.unpack_from("<II", content, block + 12)
        offset = address - FLASH_START
        image[offset : offset + size] = content[block + 32 : block + 32 + size]
    return bytes(image)


class EmulatedPico:
    def __init__(self, firmware):
        from rp2040py.device.bootrom import BOOTROM_B1

        image = flash_image(firmware)
        node = shutil.which("node")
        if not node or not (NODE_MODULES / "rp2040js").is_dir():
            raise RuntimeError("Install Node.js, then: npm install --prefix .tools/node rp2040js")
        self._process = subprocess.Popen(
            [node, Path(__file__).with_suffix(".js")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "NODE_PATH": str(NODE_MODULES)},
            text=True,
        )
        number = self._ask("start", rom=list(BOOTROM_B1), flash=b64encode(image).decode())
        self.port = f"socket://127.0.0.1:{number}"

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def close(self):
        self._process.kill()
        self._process.communicate()

    @property
    def now(self):
        return self._ask("status")["now"]

    @property
    def booted_at(self):
        """When the last power cycle or `machine.reset()` happened."""
        return self._ask("status")["booted_at"]

    @property
    def erases(self):
        """How many 4 KB flash sectors have been erased."""
        return self._ask("status")["erases"]

    def run(self, ms):
        self._ask("run", ms=ms)

    def settle(self, quiet=50, limit=5000):
        """Run until something was sent over SPI and nothing more for `quiet` ms.

        Returns False if that did not happen within `limit` ms.
        """
        return self._ask("run", ms=limit, quiet=quiet)

    def press(self, pin):
        self._ask("button", pin=pin, down=True)

    def release(self, pin):
        self._ask("button", pin=pin, down=False)

    def tap(self, pin, hold=50):
        self.press(pin)
        self.run(hold)
        self.release(pin)

    def power_cycle(self):
        self._ask("power_cycle")

    def events(self):
        """Every `Burst` and `PinChange` since the last call, oldest first."""
        return [
            Burst(**{**event, "data": b64decode(event["data"])})
            if "data" in event
            else PinChange(**event)
            for event in self._ask("events")
        ]

    def write(self, data):
        self._ask("write", data=b64encode(data).decode())

    def read(self):
        """What the board printed since the last call, while nothing was connected to `port`."""
        return b64decode(self._ask("read"))

    def execute(self, code, limit=60_000):
        """Interrupt the running program, keep its heap, run `code`, and return what it printed."""
        self.write(b"\r\x03")
        self.run(50)
        self.write(b"\r\x01")
        self._read_until(lambda text: text.endswith(b"CTRL-B to exit\r\n>"), 5000)
        self.write(code.encode() + b"\x04")
        reply = self._read_until(lambda text: text.count(b"\x04") >= 2, limit)
        self.write(b"\x02")
        output, error, _ = reply.decode().replace("\r\n", "\n").split("\x04")
        if error:
            raise RuntimeError(error)
        return output.partition("OK")[2]

    def save(self, path):
        """Write the flash chip to `path`, which `EmulatedPico` takes in place of a UF2."""
        Path(path).write_bytes(b64decode(self._ask("flash")))

    def _read_until(self, complete, limit):
        text = b""
        deadline = self.now + limit
        while not complete(text):
            if self.now > deadline:
                raise TimeoutError(f"no answer in {limit} emulated ms, only {text!r}")
            self.run(10)
            text += self.read()
        return text

    def _ask(self, command, **options):
        print(json.dumps({"command": command, **options}), file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        if not answer:
            raise RuntimeError("the emulator stopped; its error is on stderr")
        return json.loads(answer)
