"""Stock Voilà on loopback, serving Binder's game page, and a visitor to it with no browser."""

import json
import os
import re
import subprocess
import sys
import uuid
from contextlib import suppress
from pathlib import Path

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from support.browser import free_port
from support.served import PATIENCE, PHONE_SCREEN, Visitor, until
from websockets.sync.client import connect

ROOT = Path(__file__).parents[2]


class StockVoila:
    """It has the template that binder/postBuild installs, which fetches nothing from elsewhere."""

    def __init__(self, folder):
        self._folder, self._port = Path(folder), free_port()
        self.link = f"http://127.0.0.1:{self._port}/"

    def __enter__(self):
        environment = os.environ | {
            "NB_PYTHON_PREFIX": str(self._folder),
            "JUPYTER_PATH": str(self._folder / "share" / "jupyter"),
            "IPYTHONDIR": str(self._folder / "ipython"),
        }
        subprocess.run([ROOT / "binder/postBuild"], cwd=ROOT, env=environment, check=True)
        options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={self._port}"]
        patiently = ["--VoilaExecutor.startup_timeout=900", "--Voila.port_retries=0"]
        with (self._folder / "voila.log").open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "voila", "binder/play.ipynb", *options, *patiently],
                cwd=ROOT,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        until(self._answers)
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    def _answers(self):
        assert self.process.poll() is None, (self._folder / "voila.log").read_text()
        with suppress(OSError):
            return Visitor().fetch(self.link + "voila/static/voila.js")


class VoilaVisitor(Visitor):
    """It speaks to the page's widgets as the page's scripts would."""

    def load(self, link):
        """Fetch the page, for which Voilà starts a kernel."""
        status, page = self.fetch(link)
        assert status == 200, page
        self._kernel = re.search(r'"kernelId": "(.*?)"', page)[1]

    def open(self, link):
        base = link.partition("?")[0]
        self.socket = connect(
            f"ws{base[4:]}api/kernels/{self._kernel}/channels?session_id={uuid.uuid4().hex}",
            additional_headers={"Cookie": self.cookie()},
            subprotocols=["v1.kernel.websocket.jupyter.org"],
            proxy=None,
            open_timeout=self._patience,
            ping_interval=None,
            max_size=None,
            max_queue=None,
        ).__enter__()
        self.page, self._bridge, control = [], None, uuid.uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self._send("comm_open", opening, {"version": "1.0.0"})
        self._send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        self.wait_until(lambda: self._bridge)
        self.send(screen=PHONE_SCREEN)
        return self

    def send(self, **message):
        data = {"method": "custom", "content": message}
        self._send("comm_msg", {"comm_id": self._bridge, "data": data})

    def receive(self):
        _, parts = deserialize_msg_from_ws_v1(self.socket.recv(self._patience))
        data = json.loads(parts[3]).get("data", {})
        for widget, model in data.get("states", {}).items():
            if "page" in model["state"]:
                self._bridge = widget
        self.page = data.get("state", {}).get("page", self.page)

    def _send(self, kind, content, metadata=None):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "", "version": "5.3"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        self.socket.send(serialize_msg_to_ws_v1(parts, "shell"))
