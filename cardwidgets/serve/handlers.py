"""What a browser can ask for: a page, and a line to that page's widgets."""

import asyncio
import html
import json
import secrets
from typing import Any

from jupyter_server.base.handlers import APIHandler, JupyterHandler
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import HTTPError, RequestHandler, authenticated

from .renderer import TEMPLATE
from .tabs import Tab, Tabs

LONGEST_QUERY = 2000
_OPENING = (TEMPLATE / "opening.html").read_text(encoding="utf-8")
_RETRY_SECONDS = 10


def notice(heading: str, advice: str) -> str:
    words = f"<h1>{html.escape(heading)}</h1><p>{html.escape(advice)}</p>"
    return f'<div class="cw-notice" role="alert">{words}</div>'


class PageHandler(JupyterHandler):
    """A tab's address gains `tab=...`, by which a reload finds the same kernel again.

    That is no secret: a tab belongs to the visitor whose cookie opened it.
    """

    def initialize(self, tabs: Tabs) -> None:
        self._tabs = tabs

    @authenticated
    async def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        visitor, query = self.current_user.username, self.request.query
        if len(query) > LONGEST_QUERY:
            self.set_status(414)
            self.write(_OPENING + notice("This link is too long", "Ask for it again."))
            return
        if "tab" not in self.request.query_arguments:
            query = f"{query}&tab={secrets.token_hex(3)}".lstrip("&")
        tab = await self._tabs.find(visitor, query) or await self._tabs.open(visitor, query)
        if not tab:
            self._turn_away()
            return
        tab.hear()
        address = json.dumps("?" + query).replace("<", "\\u003c")
        self.write(f"{_OPENING}<script>history.replaceState(null, '', {address})</script>")
        self.flush()
        await asyncio.wait([tab.page])
        if tab.page.cancelled():
            self.write(notice("This table was closed", "Reload the page to try again."))
        elif error := tab.page.exception():
            self.log.error("A table could not be set up.", exc_info=error)
            self.write(notice("The table could not be set up", "Reload the page to try again."))
        else:
            self.write(tab.page.result())

    def _turn_away(self) -> None:
        self.set_status(503)
        self.set_header("Refresh", _RETRY_SECONDS)
        advice = "Keep this page open: it will let you in when somebody leaves."
        self.write(_OPENING + notice("The room is full", advice))


class KernelHandler(APIHandler):
    """Jupyter's own handler could also stop the kernel."""

    @authenticated
    def get(self, kernel_id: str) -> None:
        self.finish(json.dumps(self.kernel_manager.kernel_model(kernel_id)))


class SocketHandler(KernelWebsocketHandler):
    """The kernel manager drops every message but the widgets'.

    Voilà's own handler is not used: a drawing sent in Jupyter's older protocol hangs its server.
    """

    _tab: Tab

    def initialize(self, tabs: Tabs) -> None:
        self._tabs = tabs

    async def pre_get(self) -> None:
        tab = self._tabs.with_kernel(self.kernel_id)
        if not tab:
            raise HTTPError(404)
        self._tab = tab
        await super().pre_get()  # type: ignore[no-untyped-call]

    async def open(self, kernel_id: str) -> None:
        self._tab.sockets.add(self)
        await super().open(kernel_id)  # type: ignore[no-untyped-call]

    def on_message(self, message: str | bytes) -> None:
        self._tab.hear()
        super().on_message(message)  # type: ignore[no-untyped-call]

    def on_close(self) -> None:
        self._tab.sockets.discard(self)
        self._tab.hear()
        super().on_close()  # type: ignore[no-untyped-call]


class LeavingHandler(RequestHandler):
    """Voilà's page asks for its kernel to be stopped as it unloads, but a reload will want it."""

    def post(self) -> None:
        self.set_status(204)


class WrongLinkHandler(RequestHandler):
    def prepare(self) -> None:
        raise HTTPError(404)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        advice = "Check every letter. A room has a new link each time that it opens."
        self.finish(_OPENING + notice("There is no game at this link", advice))
