"""The page that a link opens. This runs in the visitor's kernel."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

from cardwidgets.engine.playable import Playable
from cardwidgets.engine.register import GAMES
from cardwidgets.notebook.play import hosted_table, walkthrough
from cardwidgets.notebook.widget import ScreenWidget
from cardwidgets.screen.host import Host

from . import hand_ins
from .links import query_for, read_query, wanted_by
from .settings import given_settings

BINDER_PAGE = "voila/render/binder/play.ipynb"


def game_page() -> ScreenWidget:
    settings = given_settings()
    link = partial(link_to, served_deck=settings.register_deck())
    hand_in = partial(hand_ins.post, settings.letterbox) if settings.letterbox else None
    host = Host(fills_window=True, link=link, hand_in=hand_in, resumes=True)
    fields: dict[str, str] = {}
    try:
        fields = read_query(os.environ.get("QUERY_STRING", ""), settings.query)
        wanted = wanted_by(fields)
    except ValueError as refusal:
        box = GAMES.find(fields.get("game", ""))
        message = f"That link did not work. {refusal}"
        return hosted_table(host, message=message, first=box.name if box else None)
    if wanted.walkthrough:
        return walkthrough(wanted.walkthrough).fill_window()
    # A class that has been given a deal stays on it.
    locked = bool(settings.letterbox and settings.query)
    opponents = "auto" if wanted.opponents is None else wanted.opponents
    return hosted_table(replace(host, locked=locked), wanted.game, opponents)


def link_to(game: Playable, opponents: Sequence[str | None], served_deck: str = "") -> str | None:
    """A Binder server's own address works for one person only, so there it is a launch link."""
    query = query_for(game, opponents, served_deck)
    if not query:
        return None
    if repository := os.environ.get("BINDER_REQUEST"):
        launch = os.environ["BINDER_LAUNCH_HOST"] + repository
        return launch + "?" + urlencode({"urlpath": f"{BINDER_PAGE}?{query}"})
    return "?" + query
