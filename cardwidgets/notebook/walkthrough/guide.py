"""The panel beside the table: the words, the answers, the feedback and the way on."""

import html
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
from traitlets import Dict

from cardwidgets.words import say

from .attempt import Attempt
from .side_by_side import heading_of
from .step import Line

_HERE = Path(__file__).parent
_PIPS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_MARKUP = re.compile(r"`([^`]+)`|\*\*(.+?)\*\*|\b(10|[2-9JQKA])([SHDC])\b(?!:[SHDC])")


class Guide(anywidget.AnyWidget):
    _esm = (_HERE / "guide.js").read_text(encoding="utf-8")
    _css = (_HERE / "guide.css").read_text(encoding="utf-8")

    page = Dict().tag(sync=True)


def page_for(attempt: Attempt) -> dict[str, Any]:
    """What the guide shows of a step. Every string is HTML, with users' text escaped."""
    step, question = attempt.step, attempt.step._question
    choices = []
    for choice in question.choices if question else ():
        right = question and (question.answer or step._lines[0][0]) == choice
        mark = "right" if right and attempt.done else "wrong" * (choice in attempt.tried)
        choices.append({"words": html.escape(choice), "mark": "" if attempt.busy else mark})
    return {
        "title": marked_up(step.title),
        "words": "".join(f"<p>{marked_up(part)}</p>" for part in step.words.split("\n\n")),
        "task": marked_up(step.task),
        "choices": choices,
        "asking": attempt.asking,
        "tone": attempt.tone,
        "feedback": _feedback(attempt),
        "done": attempt.done,
        "has_task": bool(step._lines or question),
    }


def marked_up(text: str) -> str:
    return _MARKUP.sub(_element, html.escape(text, quote=False))


def _element(found: re.Match[str]) -> str:
    code, bold, rank, suit = found.groups()
    if code:
        return f"<code>{code}</code>"
    if bold:
        return f"<b>{_MARKUP.sub(_element, bold)}</b>"
    return f'<span class="cw-card cw-suit-{suit}">{rank}{_PIPS[suit]}\ufe0e</span>'


def _feedback(attempt: Attempt) -> str:
    step, question = attempt.step, attempt.step._question
    # Where the choices are moves as they are typed, 7H must stay 7H.
    spell = html.escape if step._predict == "move" else marked_up
    lead = f"<b>{html.escape(attempt.verdict)}</b> " if attempt.verdict else ""
    parts = []
    if len(attempt.tables) > 1 and attempt.done:
        for table, scene in zip(attempt.tables, attempt.scenes()):
            said = [scene.note] if scene.alert or table.game.over else [table.note, scene.status]
            heading = html.escape(heading_of(table.game))
            parts.append(f"<b>{heading}:</b> {spell(' '.join(map(say, said)))}")
    elif attempt.verdict:
        account = [say(message) for message in dict.fromkeys(attempt.account)]
        working = [question.working] if question and attempt.done else []
        parts.append(lead + spell(" ".join(account + working)))
    if attempt.done:
        parts.append(marked_up(step.then))
        if step._refusals and step._predict != "move":
            parts.append('<span class="cw-aside">What the rules would refuse:</span>')
        parts += [_refused(line, str(refusal), spell) for line, refusal in step._refusals.items()]
    return "".join(f"<p>{part}</p>" for part in parts if part)


def _refused(line: Line, reason: str, spell: Callable[[str], str]) -> str:
    """The reason, after the moves unless it names them itself."""
    moves = ", then ".join(line)
    lead = "" if moves in reason else f"<b>{spell(moves)}:</b> "
    return f'<span class="cw-refused">{lead}{spell(reason)}</span>'
