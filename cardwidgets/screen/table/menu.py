"""The bar of buttons, the menu, and the small sheets that it opens."""

from collections.abc import Callable, Sequence
from functools import partial

from cardwidgets.engine.register import GAMES
from cardwidgets.engine.words import say
from cardwidgets.table.chair import Chair
from cardwidgets.table.scene import HAND
from cardwidgets.table.shared import SharedTable
from cardwidgets.table.table import Table

from ..help_text import help_sections
from ..page import Action, Child, Element, Form, button, drop_down, labelled, tag
from .chooser import Chooser
from .records import RecordSheet, unfinished_sheet
from .settings import CHOICES
from .sheets import Owner, Sheet, notice, quiet, sheet
from .statistics import statistics_sheet

_LONGEST_LOG = 200


def bar(owner: Owner, chair: Chair, offer: Element | None) -> Element:
    """The last two moves or an offer, and the few buttons that are wanted in play."""
    log = [tag("div", f"{number}. {say(words)}") for number, words in chair.sight.log(2)]
    own, order = chair.scene().own_zone(), "suit" if chair.sight.by_rank else "rank"
    commands = [("Undo", "undo", "Take back your last move (U)")]
    if chair.table.current.over:
        commands.append(("Result", "scores", "Show the result (Escape)"))
    elif chair.table.gives_hints:
        commands.append(("Hint", "hint", "Ask for a good move (H)"))
    buttons = [
        button(words, partial(owner.press, command), title=title)
        for words, command, title in commands
        if command not in chair.barred
    ]
    if own and own.kind == HAND:
        sort = partial(owner.change_settings, {"sort": order})
        buttons.append(button("Sort", sort, title=f"Sort your hand by {order}"))
    buttons.append(button("Menu", partial(open_menu, owner, chair), title="More (M)"))
    return tag("div.cw-bar", offer or tag("div.cw-log", *log, aria_hidden="true"), *buttons)


def open_menu(owner: Owner, chair: Chair) -> None:
    owner.memory.recall()
    owner.open_sheet(partial(_menu_sheet, owner, chair))


def _menu_sheet(owner: Owner, chair: Chair) -> Element:
    def doing(words: str, action: Callable[[], object]) -> Element:
        def close_and_act() -> None:
            owner.close_sheet()
            action()

        return button(words, close_and_act)

    def opening(words: str, make: Callable[[], Sheet]) -> Element:
        return button(words, lambda: owner.open_sheet(make()))

    def command(words: str, name: str) -> Child:
        return None if name in chair.barred else doing(words, partial(owner.obey, name))

    table, free = chair.table, chair.alone and not owner.host.locked
    play = [
        command("New deal", "new-deal"),
        command("Same deal", "same-deal"),
        opening("Another game", lambda: Chooser(owner, first=table.game.name)) if free else None,
    ]
    if free and owner.unfinished():
        play.append(opening("Unfinished games", lambda: partial(unfinished_sheet, owner)))

    this_game = [
        command("Scores", "scores"),
        opening("Moves so far", lambda: partial(_log_sheet, owner, chair)),
    ]
    if may_know_the_deal(chair):
        this_game.append(opening("Record", lambda: RecordSheet(owner, table)))
        if link := _link(owner, table):
            shown = partial(owner.open_sheet, partial(_link_sheet, owner, link))
            this_game.append(button("Copy a link to this deal", shown, data_link=link))

    quiet_now = owner.memory.settings["sound"] == "off"
    sound = {"sound": "on" if quiet_now else "off"}
    yours = [
        opening("Settings", lambda: partial(_settings_sheet, owner)),
        opening("Statistics", lambda: partial(statistics_sheet, owner)),
        doing("Sound on" if quiet_now else "Sound off", partial(owner.change_settings, sound)),
        button("Full screen", owner.close_sheet, data_local="fullscreen"),
    ]
    groups = [_group("Play", play), _group("This game", this_game), _group("This screen", yours)]
    foot = [
        opening("Help", lambda: partial(_help_sheet, owner, table)),
        button("Close", owner.close_sheet, "main"),
    ]
    return sheet("Menu", groups, foot, owner.close_sheet, kind="menu")


def _group(title: str, buttons: Sequence[Child]) -> Element:
    parts = tag("h3", title), *buttons
    return tag("div.cw-group", *parts, role="group", aria_label=title, hidden=not any(buttons))


def may_know_the_deal(chair: Chair) -> bool:
    """At a table that other screens share, its number would give away everybody's cards."""
    table = chair.table
    if isinstance(table, SharedTable) and table.deal_is_secret:
        return False
    return chair.alone or table.game.over


def _link(owner: Owner, table: Table) -> str | None:
    """The friend who follows it takes the first person's place, against the same others."""
    if not owner.host.link:
        return None
    seat = (table.seating.people or [0])[0]
    return owner.host.link(table.game, table.seating.turned(seat).computers[1:], seat)


def _link_sheet(owner: Owner, link: str) -> Element:
    box = tag("textarea", data_address=link, readonly=True, rows=4, aria_label="The link")
    advice = tag("p", "Whoever opens this link gets the same deal.")
    copy = button("Copy", None, "main", data_link=link)
    return notice(owner, "A link to this deal", [advice, box], copy)


def _log_sheet(owner: Owner, chair: Chair) -> Element:
    lines = [
        tag("div", f"{number}. {say(words)}") for number, words in chair.sight.log(_LONGEST_LOG)
    ]
    return notice(owner, "Moves so far", [tag("div", *lines) if lines else quiet("None yet.")])


def _settings_sheet(owner: Owner) -> Element:
    def change(name: str, form: Form) -> None:
        owner.change_settings({name: form[name]})

    fields = []
    for name, (label, values) in CHOICES.items():
        action, value = Action(name, partial(change, name)), owner.memory.settings[name]
        if name == "look":  # a program may have chosen this table's
            value = next(key for key, title in values.items() if title == owner.look.title)
        fields.append(labelled(label, drop_down(name, values.items(), value, action, label)))
    kept = quiet("This browser remembers them.")
    return notice(owner, "Settings", [tag("div.cw-fields", *fields), kept])


def _help_sheet(owner: Owner, table: Table) -> Element:
    box = GAMES.box(table.game.name)
    sections = help_sections(box, table.layout.keys_help, owner.host.helps())
    body = [tag("p", tag("strong", heading + ". "), text) for heading, text in sections]
    return notice(owner, box.title, body)
