"""A real JupyterLab, driven by Playwright."""

import atexit
import contextlib
import functools
import io
import itertools
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import nbformat
from PIL import Image
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 60_000
PAST_A_DOUBLE_PRESS = 600  # ms
expect.set_options(timeout=PATIENCE_MS)

_TESTS = str(Path(__file__).parents[1])  # so that a kernel can import support.widgets
_QUIET = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
).split()
_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@functools.cache
def _playwright():
    """A process can run only one, and JupyterLab's browser stays open from test to test."""
    playwright = sync_playwright().start()
    atexit.register(playwright.stop)
    return playwright


@contextlib.contextmanager
def chromium(*arguments):
    """The system's Chromium or Chrome, or else the one that `playwright install` fetched."""
    programs = map(shutil.which, ("chromium", "google-chrome"))
    own = Path(_playwright().chromium.executable_path).exists()
    path = None if own else next(filter(None, programs), None)
    assert own or path, "No browser was found: scripts/test installs one."
    browser = _playwright().chromium.launch(executable_path=path, args=[*_QUIET, *arguments])
    with contextlib.closing(browser):
        yield browser


class Lab:
    """`with Lab(folder, browser) as lab: notebook = lab.open("first cell", "second cell")`."""

    def __init__(self, folder, browser, command=None):
        self.folder, self.browser = Path(folder), browser
        self._port, self._token = free_port(), secrets.token_hex(8)
        self._numbers = itertools.count(1)
        self._notebooks = []
        self._command = command or [sys.executable, "-m", "jupyterlab", "--allow-root"]

    def __enter__(self):
        private = self.folder / ".jupyter"
        for name, settings in _SETTINGS.items():
            path = private / "lab/user-settings/@jupyterlab" / f"{name}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(settings))
        config = {"LabApp": {"expose_app_in_browser": True, "extension_manager": "readonly"}}
        (private / "jupyter_server_config.json").write_text(json.dumps(config))
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join([_TESTS, *filter(None, [os.environ.get("PYTHONPATH")])]),
            "JUPYTER_TOKEN": self._token,
            "JUPYTER_CONFIG_DIR": str(private),
            "JUPYTER_RUNTIME_DIR": str(private / "runtime"),
            "IPYTHONDIR": str(private / "ipython"),
        }
        with open(private / "server.log", "w") as log:
            self._server = subprocess.Popen(
                [*self._command, "--no-browser", f"--port={self._port}"],
                cwd=self.folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + 120
        while self._server.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(OSError):
                self.api("status")
                return self
            time.sleep(0.2)
        self._server.kill()
        raise AssertionError("JupyterLab did not start:\n" + (private / "server.log").read_text())

    def __exit__(self, *_):
        self._server.terminate()
        self._server.wait(60)

    def url(self, path):
        joiner = "&" if "?" in path else "?"
        return f"http://127.0.0.1:{self._port}/{path}{joiner}token={self._token}"

    def api(self, path, method="GET"):
        request = urllib.request.Request(self.url("api/" + path), method=method)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=60) as reply:
            return json.loads(reply.read() or "null")

    def open(self, *cells, run=True, **context):
        """A new notebook of these code cells. `context` goes to Playwright's `new_context`."""
        name = f"test-{next(self._numbers)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / name)
        return self.open_file(name, run, **context)

    def open_file(self, name, run=True, **context):
        context.setdefault("viewport", {"width": 1366, "height": 1000})
        page = self.browser.new_context(**context).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.goto(self.url(f"lab/workspaces/w{next(self._numbers)}/tree/{name}"))
        notebook = Notebook(page, self.folder / name)
        self._notebooks.append(notebook)
        notebook.wait_for_kernel()
        if run:
            notebook.run_all()
        return notebook

    def close_notebooks(self):
        while self._notebooks:
            self._notebooks.pop().page.context.close()
        for session in self.api("sessions"):
            self.api("sessions/" + session["id"], "DELETE")


KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"


class Notebook:
    def __init__(self, page, path):
        self.page, self.path = page, path

    def wait_for_kernel(self):
        self.page.wait_for_function(f"{KERNEL}?.connectionStatus === 'connected'")
        self.page.evaluate("jupyterapp.restored.then(() => null)")
        self.value("1")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def command(self, name, **args):
        script = "([name, args]) => jupyterapp.commands.execute(name, args).then(() => null)"
        self.page.evaluate(script, [name, args])

    def run_all(self):
        self.command("notebook:run-all-cells")

    def restart_kernel(self):
        self.page.evaluate(f"{KERNEL}.restart()")
        self.wait_for_kernel()

    def value(self, expression):
        """What an expression is worth in the kernel, by way of JSON."""
        script = f"""code => {KERNEL}.requestExecute({{
            code: "", silent: true, user_expressions: {{it: code}},
        }}).done.then(reply => reply.content.user_expressions.it)"""
        wrapped = f"__import__('json').dumps(({expression}), default=list).encode().hex()"
        reply = self.page.evaluate(script, wrapped)
        assert reply["status"] == "ok", reply
        return json.loads(bytes.fromhex(reply["data"]["text/plain"].strip("'")))

    def until(self, expression):
        """Wait for an expression to be true in the kernel."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (value := self.value(expression)):
            assert time.monotonic() < deadline, f"Never true: {expression}"
            self.page.wait_for_timeout(15)
        return value

    def surface(self, variable="t", index=0):
        """The index-th surface on the page, which the kernel knows as `variable`."""
        return Surface(self, self.page.locator(".cw-surface").nth(index), variable)


class Surface:
    def __init__(self, notebook, root, variable):
        self.notebook, self.root, self.variable = notebook, root, variable
        self.page = notebook.page
        self.canvas = root.locator("canvas").first
        self.spoken = root.locator(".cw-spoken").last

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def spot(self, target):
        """Where to click for a target. A number is a choice of the dialog if there is one, and
        otherwise one of the viewer's cards."""
        self.wait_for_fit()
        self.pause()
        find = f"__import__('support.widgets').widgets.spot({self.variable}, {target!r})"
        across, down = self.notebook.value(find)
        size = self.canvas.bounding_box()
        return {"x": across * size["width"], "y": down * size["height"]}

    def wait_for_fit(self):
        """Until the kernel has laid out for the size that the canvas has on the page."""
        fits = """c => [[c.width, c.clientWidth], [c.height, c.clientHeight]].every(
            ([pixels, size]) => Math.abs(pixels - size * Math.min(devicePixelRatio, 2)) <= 1)"""
        self.page.wait_for_function(fits, arg=self.canvas.element_handle())

    def choose(self, words, tap=False):
        """Answer the dialog on the canvas, once it is ready."""
        find = f"__import__('support.widgets').widgets.ready_choices({self.variable})"
        index = self.notebook.until(f"{words!r} in {find} and {find}").index(words)
        (self.canvas.tap if tap else self.canvas.click)(position=self.spot(index))

    def play_to_the_end(self, tap=False):
        """With the adviser's moves, and a computer that does not pause."""
        self.wait_for_fit()
        t, box = self.variable, self.canvas.bounding_box()
        self.notebook.value(f"setattr({t}.table, 'thinking_ms', 1)")
        press = self.page.touchscreen.tap if tap else self.page.mouse.click
        before = last = None
        while True:
            find = f"__import__('support.widgets').widgets.next_presses({t}, {before!r})"
            before, spots = self.notebook.until(find)
            if not spots:
                return
            for spot in spots:
                if tap and spot == last:  # at once, it would be half of a double tap
                    self.page.wait_for_timeout(500)
                across, down = last = spot
                press(box["x"] + across * box["width"], box["y"] + down * box["height"])

    def menu(self, item):
        self.button("Menu").click()
        self.button(item).click()

    def unfold_options(self):
        self.root.locator(".cw-more > summary").click()

    def fill_window(self):
        """As on a page of its own. JupyterLab's panels would hold it in."""
        self.root.evaluate("root => document.body.append(root)")

    def click(self, target, **options):
        self.canvas.click(position=self.spot(target), **options)

    def pause(self):
        """Until the kernel has caught up, and a press would not be taken for half of a double."""
        self.notebook.value("1")
        self.page.wait_for_timeout(PAST_A_DOUBLE_PRESS)

    def press(self, *keys):
        self.pause()
        for key in keys:
            self.page.keyboard.press(key)

    def pixels(self):
        address = self.canvas.evaluate("canvas => canvas.toDataURL()")
        with urllib.request.urlopen(address) as data:
            return Image.open(io.BytesIO(data.read()))

    def wait_for_paint(self):
        painted = "c => c.getContext('2d').getImageData(c.width / 2, c.height - 4, 1, 1).data[3]"
        self.page.wait_for_function(painted, arg=self.canvas.element_handle())
