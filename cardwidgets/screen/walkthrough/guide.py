"""The panel beside the table: the words, the answers, the feedback and the way on.

browser/guide.js shows it.
"""

import html
import re
from collections.abc import Callable, Iterator, Sequence

from ...analysis.report import counted
from ...classroom.walkthrough.attempt import Attempt
from ...classroom.walkthrough.step import Line, Step
from ...classroom.walkthrough.voting import Bar
from ...engine.cards import PIPS
from ...engine.words import say

_SUITS = {pip: suit for suit, pip in PIPS.items()}
_MARKUP = re.compile(r"`([^`]+)`|\*\*(.+?)\*\*|\b(10|[2-9JQKA])([♠♥♦♣]|[SHDC]\b(?!:[SHDC]))")


def page_for(attempt: Attempt) -> dict[str, object]:
    """What the guide shows of a step. Every string is HTML, with users' text escaped."""
    step, question = attempt.step, attempt.step.question
    choices = []
    for choice in question.choices if question else ():
        right = question and (question.answer or step.lines[0][0]) == choice
        mark = "right" if right and attempt.done else "wrong" * (choice in attempt.tried)
        choices.append({"words": answer_shown(step, choice), "mark": "" if attempt.busy else mark})
    return {
        "title": marked_up(step.title),
        "words": "".join(f"<p>{marked_up(part)}</p>" for part in step.words.split("\n\n")),
        "task": marked_up(step.task),
        "choices": choices,
        "asking": attempt.asking,
        "tone": attempt.tone,
        "feedback": "".join(f"<p>{part}</p>" for part in _feedback(attempt) if part),
        "done": attempt.done and step.has_task,
    }


def guide_button(words: str, works: bool = True, ready: bool = False) -> dict[str, object]:
    """One of the three under the guide. The `ready` one stands out as the way on."""
    return {"words": words, "works": works, "ready": ready}


def bars_for(step: Step, bars: Sequence[Bar]) -> str:
    """How many gave each answer. A tick marks the right one, for those who cannot see green."""
    votes = max(1, sum(bar.votes for bar in bars))
    return "".join(
        f'<div role="listitem" class="{"cw-right" * bar.right}">'
        f"<span>{'✓ ' * bar.right}{answer_shown(step, bar.answer)}</span>"
        f'<span><i style="--share: {bar.votes / votes:.2f}"></i>'
        f"<small>{counted(bar.votes, 'student')}</small></span></div>"
        for bar in bars
    )


def answer_shown(step: Step, answer: str) -> str:
    """As HTML. A move that asks for a suit, such as AS:C, is shown as A♠ → ♣."""
    if step.predict == "move":  # the choices are moves as they are typed
        return html.escape(answer)
    if not step.question:
        answer = re.sub(r":([SHDC])\b", lambda asked: f" → {PIPS[asked[1]]}\ufe0e", answer)
    return marked_up(answer)


def marked_up(text: str) -> str:
    return _MARKUP.sub(_element, html.escape(text, quote=False))


def _element(found: re.Match[str]) -> str:
    code, bold, rank, suit = found.groups()
    if code:
        return f"<code>{code}</code>"
    if bold:
        return f"<b>{_MARKUP.sub(_element, bold)}</b>"
    suit = _SUITS.get(suit, suit)
    return f'<span class="cw-card cw-suit-{suit}">{rank}{PIPS[suit]}\ufe0e</span>'


def _feedback(attempt: Attempt) -> Iterator[str]:
    step, question = attempt.step, attempt.step.question
    typed = step.predict == "move"  # the choices are moves as they are typed, so 7H must stay 7H
    spell: Callable[[str], str] = html.escape if typed else marked_up
    lead = f"<b>{html.escape(attempt.verdict)}</b> "
    if len(attempt.chairs) > 1 and any(attempt.accounts):
        yield "" if attempt.done else lead + marked_up(attempt.advice)
        for heading, account, scene in zip(step.headings, attempt.accounts, attempt.scenes()):
            goes_on = attempt.done and not scene.alert and any(p.to_move for p in scene.panels)
            said = [*account, scene.status] if goes_on and scene.status else account
            yield f"<b>{html.escape(heading)}:</b> {spell(' '.join(map(say, said)))}"
    elif attempt.advice:
        yield lead + marked_up(attempt.advice)
    elif attempt.verdict:
        told = [say(message, typed=typed) for message in attempt.accounts[0]]
        working = [question.working] if question and attempt.done else []
        yield lead + spell(" ".join(told + working))
    if attempt.done:
        yield marked_up(step.then)
        if step.refusals and not typed:
            yield '<span class="cw-aside">What the rules would refuse:</span>'
        for line, refusal in step.refusals.items():
            yield _refused(line, str(refusal), spell)


def _refused(line: Line, reason: str, spell: Callable[[str], str]) -> str:
    """The reason, after the moves unless it names them itself."""
    moves = ", then ".join(line)
    lead = "" if moves in reason else f"<b>{spell(moves)}:</b> "
    return f'<span class="cw-refused">{lead}{spell(reason)}</span>'
