"""`cardwidgets play` in a process of its own, on loopback, and visitors who need no browser."""

import json
import re
import subprocess
import sys
import time
import urllib.error
import urllib.request
import uuid
from contextlib import suppress
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.parse import urlencode

from support.browser import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 120
PHONE_SCREEN = {"width": 390, "height": 620, "density": 2, "calm": False}
# The command itself, except that a room listens on loopback.
_ON_LOOPBACK = """
import sys
from cardwidgets.cli import build_parser
arguments = build_parser().parse_args(sys.argv[1:])
arguments.share_on = "127.0.0.1"
sys.exit(arguments.run(arguments))
"""


def until(condition, pause=0.1):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(pause)
    return value


def perfect_moves(game):
    """Those that take every pair of Matching Cards with no miss."""
    return sorted(range(1, 53), key=lambda at: game.view().key(game.cards[at - 1]))


class Served:
    """`with Served(folder, "matatu", "--share") as room`: see `link` and `teacher_link`.

    `first` is Python for the server to run before the command.
    """

    def __init__(self, folder, *arguments, first=""):
        self.folder, self._first = Path(folder), first
        self._arguments = ["play", "--port=0", "--no-browser", *arguments]
        self._log = self.folder / f"terminal-{uuid.uuid4().hex}.log"

    def __enter__(self):
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-c", self._first + _ON_LOOPBACK, *self._arguments],
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        until(lambda: "Ctrl+C" in self.printed() or self.process.poll() is not None)
        assert self.process.poll() is None, self.printed()
        links = re.findall(r"http://\S+", self.printed())
        self.link, self.teacher_link = links[0], links[-1]
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def printed(self):
        return self._log.read_text(encoding="utf-8")

    def board(self):
        """What the teacher's page is told."""
        return json.loads(Visitor().fetch(self.teacher_link + "state")[1])

    def do(self, deed, **details):
        """As the teacher's page does it. Returns the problem, if there was one."""
        reply = Visitor().fetch(f"{self.teacher_link}do/{deed}", urlencode(details).encode())
        return json.loads(reply[1])["problem"]


class TablePage:
    """A table alone in a real browser's page."""

    def __init__(self, page, link, name=None):
        """In a room, give the `name` to join under. With no link, the page is there already."""
        self.page, self.strip = page, page.locator("#strip")
        page.set_default_timeout(1000 * PATIENCE)
        if link:
            page.goto(link)
        if name:
            page.get_by_label("Your name").fill(name)
            page.keyboard.press("Enter")
        self.wait_for_table()

    def wait_for_table(self):
        self.page.wait_for_function("() => document.activeElement.matches('canvas')")
        painted = "c => c.getContext('2d').getImageData(c.width / 2, c.height - 4, 1, 1).data[3]"
        self.page.wait_for_function(f"() => ({painted})(document.activeElement)")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def choose(self, words, opens):
        """Answer the dialog on the canvas, which ignores Enter at first, until `opens` shows."""
        spoken = self.page.locator(".cw-spoken").last

        def chosen():
            before = spoken.text_content()
            self.page.keyboard.press("ArrowRight")
            expect(spoken).not_to_have_text(before)
            return spoken.text_content().startswith(f"{words}, choice")

        assert any(chosen() for _ in range(10)), spoken.text_content()
        until(lambda: opens.is_visible() or self.page.keyboard.press("Enter"), pause=1)

    def wait_for_moves(self, count):
        """Until the table's log has a line for that move."""
        self.page.locator(".cw-log").get_by_text(re.compile(rf"^{count}\. ")).wait_for(
            state="attached"
        )


class Visitor:
    """It keeps cookies, and speaks to its table as a phone's scripts would."""

    def __init__(self, patience=PATIENCE):
        self._patience = patience
        self._cookies = CookieJar()
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self._cookies)
        )
        self._tab = uuid.uuid4().hex
        self.socket = None

    def fetch(self, address, data=None, **options):
        """The status and the text."""
        request = urllib.request.Request(address, data, **options)
        try:
            reply = self._opener.open(request, timeout=self._patience)
        except urllib.error.HTTPError as refusal:
            reply = refusal
        with reply:
            return reply.status, reply.read().decode(errors="replace")

    def cookie(self):
        return "; ".join(f"{cookie.name}={cookie.value}" for cookie in self._cookies)

    def join(self, link, name):
        self.fetch(link)
        status, page = self.fetch(link, urlencode({"name": name}).encode())
        assert status == 200 and 'id="table"' in page, page
        return self

    def connect(self, link, **options):
        self.leave()
        base, _, query = link.partition("?")
        self.state, self.page, self.strip = {}, [], {}
        self.socket = connect(
            f"ws{base[4:]}socket/{self._tab}?{query}",
            additional_headers={"Cookie": self.cookie()},
            proxy=None,
            open_timeout=self._patience,
            ping_interval=None,
            max_queue=None,
            **options,
        ).__enter__()
        return self

    def open(self, link):
        """Connect, and wait for the first picture."""
        self.connect(link).send(hello=True, screen=PHONE_SCREEN)
        self.wait_until(lambda: self.state)
        return self

    def leave(self):
        if self.socket:
            self.socket.close()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def press(self, *keys):
        for key in keys:
            self.send(key=key)

    def turn_over(self, *positions):
        """In Matching Cards. It waits for each move to be shown."""
        for position in positions:
            self.press(*str(position))
            self.make_a_move("enter")

    def make_a_move(self, key):
        before = self.moves
        self.press(key)
        self.wait_until(lambda: self.moves > before)

    @property
    def moves(self):
        """The number of the last move in the table's log."""
        return max(map(int, re.findall(r"\[.(\d+)\. ", repr(self.page))), default=0)

    def receive(self, patience=None):
        message = json.loads(self.socket.recv(self._patience if patience is None else patience))
        self.state |= message.get("state", {})
        self.page, self.strip = message.get("page", self.page), message.get("room", self.strip)
        return message

    def wait_until(self, condition):
        while not (value := condition()):
            self.receive()
        return value

    def settle(self):
        """Wait until everything that was sent has been dealt with."""
        self.send(ping=True)
        while not any("pong" in each for each in self.receive().get("messages", ())):
            pass

    def why_closed(self):
        with suppress(ConnectionClosed):
            while True:
                self.receive()
        return self.socket.close_code
