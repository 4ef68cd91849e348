"""The page of best results."""

from cardwidgets.engine.words import capitalised
from cardwidgets.table.menus import option_label, value_label

from ..results import Tally, tallies
from ..words import say, spell
from .reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from cardwidgets.engine.register import Box

    from ..console import Console


def best_results(console: "Console") -> Reader:
    return Reader(console, say("best"), _paragraphs(console))


def _paragraphs(console: "Console") -> "Iterator[str]":
    found = sorted(tallies(), key=Tally.kind)
    for box in console.library.boxes:
        yield "# " + box.title
        ours = [tally for tally in found if tally.game == box.name]
        if not ours:
            yield say("no-results")
        for tally in ours:
            kind = _kind(tally, box)
            if kind:
                yield capitalised(kind) + ":"
            yield say(
                "tally-aided" if tally.aided else "tally", tally.won, tally.played, tally.aided
            )
            if tally.figures:
                yield say("best-line", tally.figures)
    yield ""
    yield say("counted")


def _kind(tally: Tally, box: "Box") -> str:
    """Its rules and opponents. Our games always have rules, but version 1 did not note them."""
    parts = [say("earlier")] if box.built_in and not tally.rules else []
    for rule in tally.rules.split():
        option, _, value = rule.partition("=")
        named = option in box.house_rules or value.isdigit()  # "No" or "8" alone says nothing
        label = spell(option_label(option, box)) + " " if named else ""
        parts.append(label + spell(value_label(option, value, box)))
    if tally.opponents:
        names = [spell(value_label("opponent", name, box)) for name in tally.opponents.split("+")]
        parts.append(say("against", " + ".join(names)))
    return ", ".join(parts)
