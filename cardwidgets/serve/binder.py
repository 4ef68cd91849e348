"""The game that a Binder link opens. Voilà runs this, from binder/play.ipynb."""

import os
from collections.abc import Sequence
from urllib.parse import urlencode

from cardwidgets.engine.playable import Playable
from cardwidgets.notebook.widget import ScreenWidget, widget_for
from cardwidgets.screen.host import Host

from .links import link_to
from .opening import open_link

BINDER_PAGE = "voila/render/binder/play.ipynb"


def game_page() -> ScreenWidget:
    host = Host(fills_window=True, link=launch_link, resumes=True)
    return widget_for(open_link, host, os.environ.get("QUERY_STRING", "")).fill_window()


def launch_link(game: Playable, opponents: Sequence[str | None], seat: int = 0) -> str | None:
    """A Binder server's own address works for one person only, so a friend must launch theirs."""
    link = link_to(game, opponents, seat)
    if link and (repository := os.environ.get("BINDER_REQUEST")):
        launch = os.environ["BINDER_LAUNCH_HOST"] + repository
        return launch + "?" + urlencode({"urlpath": BINDER_PAGE + link})
    return link
