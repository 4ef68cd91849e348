"""Telling who sent what, in a paste from a chat or an email."""

import re
from typing import NamedTuple

from .finding import MARK
from .rows import Row, tidy

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(?:today|yesterday|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)"
_DATE = (
    rf"(?:(?:{_DAY},? )?(?:\d{{1,4}}[/.-]\d\d?(?:[/.-]\d{{1,4}})?"
    rf"|(?:\d\d? {_MONTH}|{_MONTH} \d\d?)(?:,? \d{{4}})?)|{_DAY})"
)
_CLOCK = r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.? ?m\b\.?)?"
_STAMP = (
    rf"(?:[\[(]?(?:{_DATE}(?:[,;]? (?:at )?|T))?{_CLOCK}Z?(?:,? {_DATE})?[\])]?"
    r"|\[[^\]]{0,30}\d[:.]\d\d[^\]]{0,30}\])"  # in brackets, any language's will do
)
_FULL_DATE = r"\d{1,4}[/.-]\d\d?[/.-]\d{1,4}"
_NAME = rf"(?P<name>[^\s,;|:{MARK}][^;|:{MARK}]{{0,79}}?)"
_PLAIN_NAME = rf"(?P<name>[^\s,;|:{MARK}][^,;|:{MARK}]{{0,79}}?)"

_STAMP_ALONE = re.compile(_STAMP, re.IGNORECASE)
# Not a weekday, which may be a name.
_DAY_ALONE = re.compile(rf"today|yesterday|just now|.{{1,12}} ago|(?=.*\d){_DATE}", re.IGNORECASE)
_MAIL_FIELD = re.compile(r"(sent|date|to|cc|subject):", re.IGNORECASE)
_HEADINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_STAMP} From {_NAME}(?: to [^:]+)? ?:",  # 10:15 From Student 1 to Everyone:
        rf"On {_STAMP},? {_NAME}(?: <\S+>)? wrote:",  # On 12 Mar at 10:15, Student 1 wrote:
        rf"From: {_NAME}(?: <\S+>)?$",
        # 14/05/2026 à 10:12 - Student 1: is WhatsApp's, in any language.
        rf"{_FULL_DATE}[^-:{MARK}]{{0,16}}\d[:.h]\d\d[^-{MARK}]{{0,16}} - ~? ?{_NAME} ?:(?!\d)",
        rf"(?:{_STAMP}|{_FULL_DATE})(?: [-–])? ~? ?{_NAME} ?:(?!\d)",  # [10:15] Student 1:
        rf"{_STAMP}(?: [-–])? (?![ap]m\b){_PLAIN_NAME}(?= ?{MARK}|$)",  # [10:15] Student 1
        # Student 1 — Today at 10:15
        rf"(?!{_STAMP}){_PLAIN_NAME}(?:,| [-–—])? {_STAMP}(?::(?!\d)|(?= ?{MARK}|$))",
    )
]


class Message(NamedTuple):
    sender: str  # "" for rows that lie outside any message
    line: int
    rows: list[Row]  # without the name and the time


def messages_in(rows: list[Row]) -> list[Message]:
    messages = [Message("", 0, [])]
    for at, row in enumerate(rows):
        # A chat that went through a spreadsheet comes quoted, or split at its commas.
        text = row.words if row.text.startswith(('"', "[")) else tidy(row.text)
        body = messages[-1].rows
        record_next = any(below.text.startswith(MARK) for below in rows[at + 1 : at + 2])
        if messages[-1].sender and not body and not row.records and _MAIL_FIELD.match(text):
            continue
        if _STAMP_ALONE.fullmatch(text) or (record_next and _DAY_ALONE.fullmatch(text)):
            if body and not body[-1].records:  # the name is above the time
                above = body.pop()
                messages.append(Message(tidy(above.text).removesuffix(":"), above.line, []))
            elif not record_next:  # or below it
                messages.append(Message("", row.line, []))
        elif heading := next(filter(None, (each.match(text) for each in _HEADINGS)), None):
            rest = row._replace(text=text[heading.end() :].strip()).split_at("")
            messages.append(Message(_sender(heading), row.line, [rest] if rest.text else []))
        else:
            body.append(row)
    return messages


def _sender(heading: re.Match[str]) -> str:
    """In "Student 1 — hier à 10:15" the name's end is unclear, so it is left with its time."""
    name = heading["name"].strip()
    runs_on = re.search(" [-–—] ", name) or (name.split()[-1].islower() and not name.islower())
    return heading[0] if runs_on and not heading.start("name") else name
