"""Listening on a port, and the pages and scripts that every site of ours serves."""

import asyncio
import errno
import logging
import secrets
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.routing import URLSpec
from tornado.web import Application, HTTPError, RedirectHandler, RequestHandler, StaticFileHandler
from tornado.websocket import WebSocketHandler

from cardwidgets.screen.served import MODULES, SCRIPTS

from .visits import LESSON_OVER

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8866
LONGEST_QUERY = 2000
LARGEST_MESSAGE = 16_000  # bytes, unless the site takes decks
_PAGES = Path(__file__).parent / "pages"
_THIS_COMPUTER = r"(localhost|127\.0\.0\.1)"
_EASY_TO_READ = "abcdefghjkmnpqrstuvwxyz23456789"
_OPEN_FILES = 4096
_REFUSALS = {
    404: ("There is no game at this link", "Check every letter. Each lesson has its own link."),
    414: ("This link is too long", "Ask for it again."),
}


class CannotServe(RuntimeError):
    """Its text is a sentence for the person who ran the command."""


def easy_to_read(letters: int) -> str:
    """A random word with none of the letters that people mix up."""
    return "".join(secrets.choice(_EASY_TO_READ) for _ in range(letters))


def secret_path(letters: int) -> str:
    return f"/{easy_to_read(letters)}/"


def listen(address: str, port: int | None, earlier: int = 0) -> socket.socket:
    """With no port given, the `earlier` one is tried first, since links and browsers hold it."""
    usual = range(USUAL_PORT, USUAL_PORT + 50) if port is None else [port]
    for choice in [earlier, *usual] if earlier and not port else usual:
        try:
            return bind_sockets(choice, address, socket.AF_INET, backlog=1024)[0]
        except OSError as error:
            reason = error.strerror
            if error.errno != errno.EADDRINUSE:
                break
    raise CannotServe(f"Cannot use port {choice}: {reason}. Choose another with --port.")


def port_of(listener: socket.socket) -> int:
    return int(listener.getsockname()[1])


def prepare_process() -> asyncio.Event:
    """Returns an event that Ctrl+C sets, as does a request to terminate."""
    logging.getLogger("tornado").setLevel(logging.ERROR)  # its warnings are no use to a player
    sys.setswitchinterval(0.001)  # so that moves do not wait for the thread that ranks the class
    if sys.platform != "win32":
        import resource

        # A Mac allows only 256 open files unless it is asked for more.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, _OPEN_FILES), most))
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


class Site:
    """A web server on one port. It has nothing to show until `serve` is called."""

    def __init__(self, listener: socket.socket) -> None:
        self.address, self.port = listener.getsockname()[0], port_of(listener)
        self._server = HTTPServer(
            Application(),
            max_body_size=1_000_000,
            idle_connection_timeout=10,
            body_timeout=10,
        )
        self._server.add_socket(listener)

    def serve(
        self,
        path: str,
        routes: Sequence[tuple[str, type[RequestHandler], dict[str, Any]]],
        any_host: bool = False,
        largest_message: int = LARGEST_MESSAGE,
    ) -> None:
        """These routes, under `path`, take the place of any earlier ones.

        Without `any_host`, a request must call this computer localhost, as no other site's can.
        """
        application = Application(
            compress_response=True,
            default_handler_class=WrongLink,
            log_function=lambda _: None,  # no line for each request
            template_path=_PAGES,
            websocket_max_message_size=largest_message,
            websocket_ping_interval=20,
        )
        everything = [
            *[URLSpec(path + name, handler, given) for name, handler, given in routes],
            URLSpec(path + r"pages/(\w+\.(?:js|css))", Script, {"path": _PAGES}),
            URLSpec(path + r"screen/([\w-]+\.(?:js|css))", Script, {"path": SCRIPTS}),
            # A typed link may lack its last slash.
            URLSpec(path[:-1], RedirectHandler, {"url": path, "permanent": False}),
            URLSpec(r"/\w+/socket/\w+", OldSocket),
        ]
        application.add_handlers(".*" if any_host else _THIS_COMPUTER, [*everything])
        self._server.request_callback = application

    async def close(self) -> None:
        self._server.stop()
        await self._server.close_all_connections()


class HangingUp(RequestHandler):
    """Or else each browser would hold six connections open, and a class would use up the files."""

    def set_default_headers(self) -> None:
        self.set_header("Connection", "close")

    def finish(self, chunk: str | bytes | dict[str, Any] | None = None) -> "asyncio.Future[None]":
        connection: Any = self.request.connection
        sent = super().finish(chunk)
        sent.add_done_callback(lambda _: connection.close())
        return sent


class Handler(HangingUp):
    """What all our pages have in common."""

    def set_default_headers(self) -> None:
        super().set_default_headers()
        inline = "img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'"
        policy = f"default-src 'self'; connect-src 'self' ws: wss: data:; {inline}"
        self.set_header("Content-Security-Policy", policy)
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Cache-Control", "no-store")

    def prepare(self) -> None:
        if len(self.request.query) > LONGEST_QUERY:
            raise HTTPError(414)
        origin = self.request.headers.get("Origin")
        if origin and origin.partition("://")[2] != self.request.host:
            raise HTTPError(403)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        heading, advice = _REFUSALS.get(status_code, ("That did not work", "Open the link again."))
        self.render("notice.html", heading=heading, advice=advice)


class WrongLink(Handler):
    def prepare(self) -> None:
        raise HTTPError(404)


class OldSocket(WebSocketHandler):
    """A page that was left open from an earlier lesson would otherwise try for ever."""

    def open(self, *args: str, **kwargs: str) -> None:
        self.close(LESSON_OVER)


class TablePage(Handler):
    def get(self) -> None:
        self.render("table.html", modules=MODULES, in_room=False)


class Script(HangingUp, StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")  # the next release has the same addresses

    def get_content_type(self) -> str:
        """Windows may be set up to call a script plain text, which a browser will not run."""
        return "text/javascript" if self.path.endswith(".js") else "text/css"
