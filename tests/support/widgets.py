"""Working a widget with no browser, as the browser's messages would."""

import time

from cardwidgets.engine.words import say
from cardwidgets.notebook.widget import widget_for
from cardwidgets.screen import clock
from cardwidgets.screen.host import Host
from cardwidgets.screen.table.opening import open_table
from cardwidgets.table.guard import MOMENT_MS
from cardwidgets.table.players import bot
from cardwidgets.table.scene import PICKED

_skipped = 0  # seconds
clock.monotonic = lambda: time.monotonic() + _skipped


def skip(ms=MOMENT_MS):
    """Move the screens' clock on. By default it is enough that the next press is no double one."""
    global _skipped
    _skipped += ms / 1000


def hosted_table(*args, fills_window=False, **host):
    widget = widget_for(open_table, Host(fills_window, **host), *args)
    return widget.fill_window() if fills_window else widget


def do(widget, command, value=None):
    skip()
    widget.press(command, value)
    widget.refresh()


def spot(widget, target):
    """Where a target is, as fractions of the canvas. A number is a choice of the dialog if there
    is one, and otherwise one of the viewer's cards."""
    picture, (width, height) = widget.surface.screen.laid_out, widget.surface.easel.size
    if isinstance(target, int) and widget.scene.dialog:
        box = dict(picture.choices)[target]
    else:
        own = isinstance(target, int)
        box = picture.showing_part((widget.scene.own_zone().name, target) if own else tuple(target))
    x, y = box.at(0.5, 0.5)
    return x / width, y / height


def click_at(widget, x, y):
    skip()
    width, height = widget.surface.easel.size
    hear(widget, click=[x / width, y / height])


def click(widget, target):
    skip()
    hear(widget, click=spot(widget, target))


def ready_choices(widget):
    dialog = widget.scene.dialog
    return [say(choice.label) for choice in dialog.choices] if dialog and dialog.ready else []


def next_presses(widget, before):
    """How far play has got, and where to press next: nowhere at the result. It is None while
    there is nothing to do, or play has got no further than `before`."""
    table, dialog = widget.table, widget.scene.dialog
    picked = sum(zone.marks.count(PICKED) for zone in widget.scene.zones)
    now = [len(table.game.history), dialog and dialog.kind, picked]
    if now == before or not (dialog.ready if dialog else widget.chair.may_move()):
        return None
    if not widget.chair._guard.admits(clock.now()):
        return None
    if dialog and dialog.kind == "result":
        return now, []
    if dialog:
        labels, skip = ready_choices(widget), "Skip to the result"
        return now, [spot(widget, labels.index(skip) if skip in labels else dialog.cursor)]
    view = widget.chair.sight.view()
    if not widget.scene.zone("grid") or table.game.players > 1:
        move = bot(table.adviser)(view)
        return now, [spot(widget, widget.chair.sight.layout.target_of(view, widget.scene, move))]
    if view.history:
        return None
    cards = table.game.cards  # alone, every pair is pressed in one rush
    order = sorted(range(len(cards)), key=lambda at: view.key(cards[at]))
    return now, [spot(widget, at) for at in order]


def press(widget, *keys):
    for key in keys:
        skip()
        hear(widget, key=key)


def hear(widget, **message):
    widget.bridge._handle_custom_msg(message, [])


def show_on(widget, width, height, calm=False):
    hear(widget, screen={"width": width, "height": height, "density": 1, "calm": calm})


def showing(widget):
    """The widget and everything now inside it."""
    yield widget
    for child in getattr(widget, "children", ()):
        yield from showing(child)


def control(widget, description):
    for part in showing(widget):
        if getattr(part, "description", "") == description:
            return part
    raise LookupError(description)


def elements(nodes):
    for node in nodes:
        if isinstance(node, dict) and "hidden" not in node["attributes"]:
            yield node
            yield from elements(node["children"])


def text_of(node):
    if isinstance(node, str):
        return node
    return "" if "hidden" in node["attributes"] else " ".join(map(text_of, node["children"]))


def page_text(widget):
    return " ".join(" ".join(map(text_of, widget.bridge.page)).split())


def fields(widget):
    """What the page's form holds."""
    found = {}
    for node in elements(widget.bridge.page):
        given = node["attributes"]
        if "name" in given and (given.get("type") != "radio" or "checked" in given):
            found[given["name"]] = given.get("value", "")
    return found


def push(widget, words, typed=None):
    """Press one of the page's buttons, having typed in some fields."""
    buttons = [node for node in elements(widget.bridge.page) if node["tag"] == "button"]
    given = [node for node in buttons if text_of(node) == words][-1]["attributes"]
    skip()
    hear(widget, action=given["data-action"], values=fields(widget) | (typed or {}))
    return given


def menu(widget, item):
    push(widget, "Menu")
    return push(widget, item)


def select(widget, name, value):
    named = [
        node for node in elements(widget.bridge.page) if node["attributes"].get("name") == name
    ]
    offered = [node["attributes"].get("value") for node in elements(named)]
    assert value in offered, offered
    hear(
        widget, action=named[0]["attributes"]["data-change"], values=fields(widget) | {name: value}
    )


class Clock:
    """Stands in for the kernel's event loop."""

    def __init__(self):
        self.waiting = []

    def call_later(self, seconds, action):
        clock = self

        class Timer:
            def cancel(self):
                clock.waiting = [entry for entry in clock.waiting if entry[0] is not self]

        self.waiting.append((Timer(), action, seconds))
        return self.waiting[-1][0]

    def ring(self):
        due, self.waiting = self.waiting, []
        for _, action, seconds in due:
            skip(1000 * seconds)
            action()
