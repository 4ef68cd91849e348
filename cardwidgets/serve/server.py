"""A web server for one page. It has only the routes listed here: none of Voilà's serve files."""

import asyncio
import errno
import logging
import secrets
import signal
import socket
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import DictLoader, Environment
from jupyter_server.base.handlers import FileFindHandler
from tornado.httpserver import HTTPServer
from tornado.ioloop import PeriodicCallback
from tornado.netutil import bind_sockets
from tornado.routing import URLSpec
from tornado.web import Application, RedirectHandler, url
from voila.static_file_handler import MultiStaticFileHandler

from .handlers import KernelHandler, LeavingHandler, PageHandler, SocketHandler, WrongLinkHandler
from .renderer import Renderer
from .settings import Settings
from .tabs import Limits, Tabs

GAME_PAGE = Path(__file__).parent / "pages" / "game.ipynb"
LOOPBACK = "127.0.0.1"
USUAL_PORT = 8866
_LARGEST_REQUEST = 1_000_000
_ERROR_PAGES = {"error.html": "{{ status_code }}: {{ status_message }}"}  # in place of Jupyter's
_EASY_TO_READ = "abcdefghjkmnpqrstuvwxyz23456789"


class CannotServe(Exception):
    """Its text is a sentence for the person who ran the command."""


@dataclass(frozen=True)
class Page:
    notebook: Path
    settings: Settings
    path: str = "/"


def secret_path(letters: int) -> str:
    return "/" + "".join(secrets.choice(_EASY_TO_READ) for _ in range(letters)) + "/"


def listen(address: str, port: int | None) -> socket.socket:
    """With no port, the usual one or the next that is free: browsers keep games by port."""
    for choice in range(USUAL_PORT, USUAL_PORT + 50) if port is None else [port]:
        try:
            return bind_sockets(choice, address, socket.AF_INET)[0]
        except OSError as error:
            reason = error.strerror
            if error.errno != errno.EADDRINUSE:
                break
    raise CannotServe(f"Cannot use port {choice}: {reason}. Choose another with --port.")


def port_of(listener: socket.socket) -> int:
    return int(listener.getsockname()[1])


@asynccontextmanager
async def serving(
    page: Page,
    listener: socket.socket,
    limits: Limits,
    *,
    any_host: bool = False,
    more_routes: Sequence[URLSpec] = (),
) -> AsyncIterator[Tabs]:
    """Without `any_host`, a request must call this machine localhost, as no other site's can."""
    logging.getLogger("tornado").setLevel(logging.ERROR)  # its warnings are no use to a player
    with tempfile.TemporaryDirectory(prefix="cardwidgets-", ignore_cleanup_errors=True) as folder:
        renderer = Renderer(page.notebook, page.settings.as_environment(), page.path, Path(folder))
        tabs = Tabs(renderer, limits)
        settings: dict[str, Any] = renderer.settings | {
            "allow_remote_access": any_host,
            "compress_response": True,
            "default_handler_class": WrongLinkHandler,
            "jinja2_env": Environment(loader=DictLoader(_ERROR_PAGES), autoescape=True),
            "log_function": lambda _: None,  # no line for each request
        }
        routes = [*_routes(page.path, renderer, tabs), *more_routes]
        server = HTTPServer(Application([*routes], **settings), max_body_size=_LARGEST_REQUEST)
        server.add_socket(listener)
        sweep = PeriodicCallback(tabs.close_finished, 1000 * min(limits.gone, limits.idle) / 20)
        sweep.start()
        try:
            yield tabs
        finally:
            sweep.stop()
            server.stop()
            await tabs.close_all()
            await server.close_all_connections()


def stop_signal() -> asyncio.Event:
    """Set by Ctrl+C, or by a request to terminate."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


def _routes(path: str, renderer: Renderer, tabs: Tabs) -> list[URLSpec]:
    kernel = path + r"api/kernels/(?P<kernel_id>[0-9a-f-]+)"
    voila = renderer.voila
    return [
        url(path, PageHandler, {"tabs": tabs}),
        # A typed link may lack its last slash, without which the visitor's cookie is not sent.
        url(path.removesuffix("/"), RedirectHandler, {"url": path, "permanent": False}),
        url(kernel, KernelHandler),
        url(kernel + "/channels", SocketHandler, {"tabs": tabs}),
        url(path + "voila/api/shutdown/.*", LeavingHandler),
        url(path + "voila/static/(.*)", MultiStaticFileHandler, {"paths": voila.static_paths}),
        url(path + "voila/labextensions/(.*)", FileFindHandler, {"path": voila.labextensions_path}),
    ]
