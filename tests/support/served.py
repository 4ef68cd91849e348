"""`cardwidgets play` in a process of its own, on loopback, and visitors who need no browser."""

import contextlib
import json
import re
import subprocess
import sys
import time
import urllib.error
import urllib.request
import uuid
from http.cookiejar import CookieJar
from pathlib import Path

import psutil
import websocket
from jupyter_server.services.kernels.connection.base import deserialize_binary_message
from support.browser import expect

PATIENCE = 120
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


class Served:
    """`with Served(folder, "matatu", "--share") as room`: see `link` and `teacher_link`."""

    def __init__(self, folder, *arguments):
        self.folder = Path(folder)
        self._arguments = ["play", *arguments, "--port=0", "--no-browser"]
        self._log = self.folder / "terminal.log"

    def __enter__(self):
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-c", _ON_LOOPBACK, *self._arguments],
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

    def kernels(self):
        return psutil.Process(self.process.pid).children()


class TablePage:
    """A table alone in a real browser's page."""

    def __init__(self, page, link):
        self.page = page
        page.set_default_timeout(1000 * PATIENCE)
        page.goto(link)
        self.wait_for_table()

    def wait_for_table(self):
        self.page.wait_for_function("document.activeElement.matches('.cw-window canvas')")
        painted = "c => c.getContext('2d').getImageData(c.width / 2, c.height - 4, 1, 1).data[3]"
        self.page.wait_for_function(f"({painted})(document.activeElement)")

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


def _is_table(state):
    return state["_model_name"] == "CanvasModel" and state["width"] > 1


class Visitor:
    """It keeps cookies, and speaks to a page's widgets as the page's scripts would."""

    def __init__(self, patience=PATIENCE):
        self._patience = patience
        self._cookies = CookieJar()
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self._cookies)
        )
        self.socket = None
        self.widgets = {}  # the state of each, by its id

    def fetch(self, address, data=None, **options):
        """The status and the text."""
        request = urllib.request.Request(address, data, **options)
        try:
            reply = self._opener.open(request, timeout=self._patience)
        except urllib.error.HTTPError as refusal:
            reply = refusal
        with reply:
            return reply.status, reply.read().decode(errors="replace")

    def open(self, link):
        status, page = self.fetch(link)
        assert status == 200, page
        base = link.partition("?")[0]
        self.address = base + json.loads(re.search(r"replaceState\(null, '', (.*?)\)<", page)[1])
        self.kernel_id = re.search(r'"kernelId": "(.*?)"', page)[1]
        self.kernel_address = f"{base}api/kernels/{self.kernel_id}"
        self.socket = websocket.create_connection(
            f"ws{self.kernel_address[4:]}/channels?session_id={uuid.uuid4().hex}",
            cookie="; ".join(f"{cookie.name}={cookie.value}" for cookie in self._cookies),
            http_no_proxy=["127.0.0.1"],
            timeout=self._patience,
        )
        control = uuid.uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", opening, metadata={"version": "1.0.0"})
        self.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        self.wait_until(lambda: self.widgets)
        return self

    def leave(self):
        if self.socket:
            with contextlib.suppress(OSError):
                self.socket.close()

    def send(self, kind, content, channel="shell", metadata=None):
        """Returns the message's id."""
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": metadata or {}}
        self.socket.send(json.dumps(message | {"content": content, "channel": channel}))
        return header["msg_id"]

    def tell(self, widget, content):
        self.send("comm_msg", {"comm_id": widget, "data": {"method": "custom", "content": content}})

    def make_a_move(self, key):
        """As a phone would: it tells its size, and then a key is pressed."""
        bridge = self.widget_with("state")
        self.tell(bridge, {"screen": {"width": 390, "height": 700, "density": 2, "calm": False}})
        self.press(key)
        return self.wait_until(lambda: self.widgets[bridge]["state"].get("save", {}).get("record"))

    def press(self, key):
        held = dict.fromkeys(("shift_key", "ctrl_key", "meta_key"), False)
        canvas = next(w for w, state in self.widgets.items() if _is_table(state))
        self.tell(canvas, {"event": "key_down", "key": key, **held})

    def widget_with(self, trait):
        return next(widget for widget, state in self.widgets.items() if trait in state)

    def receive(self):
        raw = self.socket.recv()
        message = json.loads(raw) if isinstance(raw, str) else deserialize_binary_message(raw)
        data = message["content"].get("data", {})
        if data.get("method") == "update_states":
            self.widgets = {widget: model["state"] for widget, model in data["states"].items()}
        elif "state" in data and self.widgets:
            self.widgets.setdefault(message["content"]["comm_id"], {}).update(data["state"])
        return message

    def wait_until(self, condition):
        while not (value := condition()):
            self.receive()
        return value
