"""The least server that shows a screen, in this process, so that a test can look at both ends."""

import asyncio
import contextlib
import json
import threading

from tornado import httpserver, netutil, web, websocket

from cardwidgets.screen.served import SCRIPTS, SocketSurface

from .browser import PATIENCE_MS

NAME = "classroom.test"  # not localhost, where a browser allows more than on plain HTTP
AS_LOOPBACK = [f"--host-resolver-rules=MAP {NAME} 127.0.0.1", "--no-proxy-server"]
_PAGE = """<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><link rel="stylesheet" href="/static/served.css">
<body style="margin: 0; height: 100vh"><script type="module">
import { connect } from "/static/served.js";
connect(document.body, `ws://${location.host}/socket`);
</script>"""


class OneScreen:
    """Every socket shows the same surface. `delay` holds each message from the browser back."""

    def __init__(self):
        self.loop = asyncio.new_event_loop()
        self.socket, self.surface, self.delay = None, None, 0
        self.heard, self.sent = [], []

    def call(self, function):
        async def on_the_loop():
            return function()

        return asyncio.run_coroutine_threadsafe(on_the_loop(), self.loop).result(60)

    def open(self, opener, *args, **kwargs):
        def afresh():
            if self.surface:
                self.surface.close()
            self.surface, self.socket, self.delay = SocketSurface(self._send), None, 0
            self.heard, self.sent = [], []
            with self.surface.holding():
                return opener(self.surface, *args, **kwargs)

        return self.call(afresh)

    def visit(self, browser, **context):
        page = browser.new_context(**context).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.problems = []
        page.on("pageerror", lambda error: page.problems.append(str(error)))
        page.on("console", lambda line: line.type == "error" and page.problems.append(line.text))
        page.goto(f"http://{NAME}:{self.port}/")
        return page

    def _send(self, text):
        self.sent.append(text)
        if self.socket and self.socket.ws_connection:
            self.socket.write_message(text)

    def _listen(self):
        server = self

        class Home(web.RequestHandler):
            def get(self):
                self.write(_PAGE)

        class Socket(websocket.WebSocketHandler):
            def open(self):
                server.socket = self

            def on_message(self, text):
                server.heard.append(json.loads(text))
                server.loop.call_later(server.delay, server.surface.hear, server.heard[-1])

        files = "/static/(.*)", web.StaticFileHandler, {"path": SCRIPTS}
        http = httpserver.HTTPServer(web.Application([("/", Home), ("/socket", Socket), files]))
        [listener] = netutil.bind_sockets(0, "127.0.0.1")
        self.port = listener.getsockname()[1]
        http.add_socket(listener)
        return http


@contextlib.contextmanager
def one_screen():
    server = OneScreen()
    thread = threading.Thread(target=server.loop.run_forever, daemon=True)
    thread.start()
    http = server.call(server._listen)
    yield server
    server.call(http.stop)
    server.loop.call_soon_threadsafe(server.loop.stop)
    thread.join()
