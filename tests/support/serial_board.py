"""MicroPython's unix port behind a `socket://` port, behaving as a board on a cable does.

A soft reset ends the unix port, so the bridge starts it again and prints what a board would.
"""

import ast
import json
import os
import random
import re
import select
import shutil
import signal
import socket
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path

BOOT_SCRIPT = Path(__file__).with_name("serial_board_boot.py")
PICO_BLOCKS = 352
# The system never hands out ports this low. A Jupyter client keeps calling its dead kernel's
# ports, and if a board were given one of those, the client would take the cable.
PORTS = range(9300, 9400)
HOST = "127.0.0.1"
RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n"

READ_FILES = """
def walk(folder):
    for name, kind, *_ in os.ilistdir(folder):
        if kind == 0x4000:
            yield from walk(folder + name + "/")
        else:
            with open(folder + name, "rb") as file:
                yield folder + name, file.read()
print(dict(walk("")))
"""
WRITE_FILES = """
for path, content in files.items():
    parts = path.split("/")
    for depth in range(1, len(parts)):
        try:
            os.mkdir("/".join(parts[:depth]))
        except OSError:
            pass
    with open(path, "wb") as file:
        file.write(content)
"""


def listen():
    for port in random.sample(PORTS, len(PORTS)):
        with suppress(OSError):
            return socket.create_server((HOST, port))
    raise OSError(f"Every port from {PORTS[0]} to {PORTS[-1]} is in use.")


class SerialBoard:
    """`disk` is what the disk holds at first; without it, the disk is formatted.
    `implementation` overrides fields of `sys.implementation`, to pose as other firmware.

    Faults, each of which happens once:
    `unplug_after` bytes from the computer, and `garble`, a pair of old and new bytes on the cable.
    """

    def __init__(self, image, blocks=PICO_BLOCKS, disk=None, **implementation):
        self._program = shutil.which("micropython")
        assert self._program, "Install MicroPython's unix port: scripts/test does it."
        Path(image).write_bytes(disk or b"\xff" * 4096 * blocks)
        self._settings = {"image": str(image), "implementation": implementation}
        self._job("", format=not disk)
        self.received = 0
        self.printed = b""
        self.unplug_after = self.garble = None
        self._client = self._process = None
        self._lock = threading.RLock()
        self._server = listen()
        self.port = f"socket://{HOST}:{self._server.getsockname()[1]}"
        self._open = True
        self._boot(main=True)
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def close(self):
        self._open = False
        self._thread.join()
        self._power_off()
        self._server.close()

    def prints(self, text):
        """Whether it has printed `text`, or does so soon."""
        deadline = time.monotonic() + 60
        while text not in self.printed and time.monotonic() < deadline:
            time.sleep(0.01)
        return text in self.printed

    def files(self):
        return ast.literal_eval(self._job(READ_FILES))

    def put(self, files):
        self.offline(f"files = {files!r}\n{WRITE_FILES}")

    def offline(self, code):
        """Switch off, run `code` on the disk in a fresh MicroPython, and switch on."""
        with self._lock:
            self._power_off()
            try:
                return self._job(code)
            finally:
                self._boot(main=True)

    def lose_power_after(self, writes):
        """Once, halfway through a write to flash, counted from the next reset."""
        self._settings["writes"] = writes

    @property
    def will_lose_power(self):
        return "writes" in self._settings

    def _command(self, *options, **settings):
        return [self._program, *options, BOOT_SCRIPT, json.dumps(self._settings | settings)]

    def _job(self, code, **settings):
        command = self._command(job=True, writes=-1, **settings)
        done = subprocess.run(command, input=code, capture_output=True, text=True, timeout=60)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def _boot(self, main):
        self._process = subprocess.Popen(
            self._command("-i", main=main),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )
        self._skip_to(b"<booted>\n")
        self._wants_raw_repl, self._unsent = not main, b""

    def _skip_to(self, ending):
        skipped = b""
        while not skipped.endswith(ending):
            byte = self._process.stdout.read(1)
            assert byte, skipped
            skipped += byte

    def _power_off(self):
        self._hang_up()
        self._process.kill()
        self._process.communicate()

    def _hang_up(self):
        if self._client:
            self._client.close()
        self._client = None

    def _serve(self):
        while self._open:
            with suppress(OSError, ValueError):  # another thread may just have closed one
                select.select(self._sources(), [], [], 0.05)
            with self._lock:
                for source in select.select(self._sources(), [], [], 0)[0][:1]:
                    if source is self._server and self._client:
                        self._server.accept()[0].close()  # a cable has one computer on it
                    elif source is self._server:
                        self._client = self._server.accept()[0]
                        self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    elif source is self._client:
                        self._from_computer()
                    else:
                        self._from_board()

    def _sources(self):
        return [source for source in (self._process.stdout, self._client, self._server) if source]

    def _from_computer(self):
        data = b""
        with suppress(ConnectionError):
            data = self._client.recv(4096)
            self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)  # saves 40 ms
        self.received += len(data)
        if self.unplug_after is not None and self.received > self.unplug_after:
            self.unplug_after, data = None, b""  # it has a battery: only the cable is lost
        if not data:
            return self._hang_up()
        if self.garble and self.garble[0] in data:
            data, self.garble = data.replace(*self.garble, 1), None
        if b"\x03" in data:
            self._interrupt()
        with suppress(BrokenPipeError):
            self._process.stdin.write(data)

    def _interrupt(self):
        """Deliver Ctrl-C as a signal, which the unix port takes less safely than a board does.

        It raises wherever it is, even with a lock held, so it is first given time to fall idle.
        Then it is held still, since the signal would kill it if its program had just ended.
        """
        deadline = time.monotonic() + 2
        while self._status("State") in "RD" and time.monotonic() < deadline:
            time.sleep(0.001)
        self._process.send_signal(signal.SIGSTOP)
        if self._process.returncode is None:
            os.waitid(os.P_PID, self._process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
            if self._running_code():
                self._process.send_signal(signal.SIGINT)
            self._process.send_signal(signal.SIGCONT)

    def _running_code(self):
        """Only then does the unix port catch SIGINT; at a prompt it reads Ctrl-C as a byte."""
        return int(self._status("SigCgt"), 16) >> signal.SIGINT - 1 & 1

    def _status(self, field):
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return re.search(rf"{field}:\s*(\w+)", status)[1]

    def _from_board(self):
        data = os.read(self._process.stdout.fileno(), 4096)
        if b"<power lost>" in data:
            del self._settings["writes"]
            self._power_off()
            self._boot(main=True)
        elif data and self._wants_raw_repl:
            self._before_raw_repl(data)
        elif data:
            self._send(data)
        else:
            in_raw_repl = self.printed.endswith(b">OK\r\n")
            self._process.communicate()
            self._send(b"MPY: soft reboot\r\n")
            self._boot(main=not in_raw_repl)

    def _before_raw_repl(self, data):
        """A board goes straight back to the raw REPL. The unix port must be asked."""
        self._unsent += data
        if b">>> " in self._unsent:
            self._process.stdin.write(b"\x01")
            self._skip_to(RAW_BANNER)
            self._send(RAW_BANNER)
            self._wants_raw_repl = False

    def _send(self, data):
        self.printed += data
        if self._client:
            with suppress(ConnectionError):
                self._client.sendall(data)
