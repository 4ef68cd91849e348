"""A stock Firefox, driven by WebDriver BiDi. Playwright drives only its own build."""

import contextlib
import itertools
import json
import shutil
import subprocess
import time

import websocket

PATIENCE = 180


@contextlib.contextmanager
def firefox(profile):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Firefox was not found: scripts/test installs it."
    profile.mkdir()
    command = [program, "--headless", "--no-remote", "--profile", profile]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen([*command, "--remote-debugging-port=0"], **quiet)
    try:
        address, deadline = profile / "WebDriverBiDiServer.json", time.monotonic() + PATIENCE
        while not (address.exists() and address.read_text().rstrip().endswith("}")):
            assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start."
            time.sleep(0.2)
        yield FirefoxPage(json.loads(address.read_text())["ws_port"])
    finally:
        process.terminate()
        process.wait(PATIENCE)


class FirefoxPage:
    """As much of Playwright's Page as `browser.Notebook` needs, and a mouse and keys."""

    def __init__(self, port):
        self._numbers = itertools.count(1)
        self._socket = websocket.create_connection(
            f"ws://127.0.0.1:{port}/session",
            timeout=PATIENCE,
            suppress_origin=True,
            http_no_proxy=["127.0.0.1"],
        )
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv())).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, address):
        self._ask("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def evaluate(self, function, argument=None):
        code = f"Promise.resolve(({function})({json.dumps(argument)})).then(JSON.stringify)"
        target = {"context": self._tab}
        reply = self._ask("script.evaluate", expression=code, target=target, awaitPromise=True)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"].get("value", "null"))

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not (value := self.evaluate(f"() => {expression}")):
            assert time.monotonic() < deadline, f"Never true: {expression}"
            time.sleep(0.1)
        return value

    def wait_for_timeout(self, ms):
        time.sleep(ms / 1000)

    def click(self, selector, across=0.5, down=0.5):
        box = self.wait_for(f"document.querySelector({selector!r})?.getBoundingClientRect()")
        x, y = round(box["x"] + across * box["width"]), round(box["y"] + down * box["height"])
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])

    def press(self, key):
        self._perform("key", [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")])

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._ask("input.performActions", context=self._tab, actions=[source])
