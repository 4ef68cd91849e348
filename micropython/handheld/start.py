"""Setting up a new or a resumed game."""

from . import forget, load
from .session import Session, show

if False:
    from typing import Any

    from .app import App


def _own(name: str) -> "Any":
    try:
        player = load(name, "cardwidgets_bots.").player
    except (Exception, SystemExit) as error:
        fault = error

        def player(view: "Any") -> None:  # the table shows the fault, and offers a stand-in
            raise fault

    return lambda view: player(view)


def _seat(app: "App", game: "Any", opponent: str, seat: int, names: "list[str]") -> "Any":
    from cardwidgets.old_table.seating import sit_down

    session = Session()
    session.app, session.opponent, session.new = app, opponent, True
    session.state = session.painter = session.wake_at = session.save_at = session.tone_ends = None
    player = _own(opponent[1:]) if opponent.startswith("*") else opponent
    table = session.table = sit_down(game, player or None, names, seat, True)
    table.slow = app.settings["slow"]
    table.extras = ((("menu",), session.leave),)
    forget("cardwidgets.old_table.seating")
    forget("cardwidgets.old_table.games")
    app.session = session
    return show(app)


def prepare(app: "App", name: str) -> None:
    """Load a game before its options page, so that pages come and go in one piece of the heap."""
    from cardwidgets.old_table.games import rules_of, table_of

    table_of(name)
    rules_of(name)
    app.open("options", "Options", name)


def begin(app: "App", rules: "Any", deal: "int | None", options: "Any", opponent: str) -> "Any":
    names = app.settings["names"][:]
    if opponent:
        name = opponent.lstrip("*")
        names[1] = name[:1].upper() + name[1:]
    return _seat(app, rules(deal=deal, **options), opponent, 0, names)


def resumed(app: "App", game: "Any", fields: "list[Any]") -> None:
    session = _seat(app, game, fields[0], fields[1], fields[2:4])
    session.table.used_undo, session.table.used_hint = fields[4:]
    session.follow_up()
    session.save_at, session.new = None, False
    app.open("pause", "Pause", 0, ("resumed",))
