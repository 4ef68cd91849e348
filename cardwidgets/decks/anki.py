"""Reading the text file that Anki exports. Its first lines, such as #html:true, say how."""

import itertools
import re
from html.parser import HTMLParser
from typing import NamedTuple

from cardwidgets.classroom.cells import Row
from cardwidgets.classroom.sheets import Sheet
from cardwidgets.classroom.small_letters import lowered, raised

_SETTING = re.compile(
    r"#(separator|html|columns|if matches|(?:guid|notetype|deck|tags)(?: column)?):(.*)", re.I
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_SOUND = re.compile(r"\[sound:[^\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::(.*?)(?:::.*?)?\}\}")  # {{c1::answer::hint}}
_BREAKS = ("br", "div", "p", "li", "td", "hr")
_UNSHOWN = ("style", "script", "rt", "rp")


class Notes(NamedTuple):
    rows: list[Row]  # Anki's own columns, such as the tags, are empty
    has_heading: bool


def is_from_anki(text: str) -> bool:
    return bool(_SETTING.match(text.lstrip()))


def notes_in(sheet: Sheet) -> Notes:
    lines = sheet.text.split("\n")
    settings = {}
    for at, line in enumerate(itertools.takewhile(lambda line: line[:1] in "#", lines)):
        if setting := _SETTING.match(line):
            name = setting[1].lower()
            settings[name] = setting[2].strip().rstrip(",;") or setting[2][:1]
            lines[at] = setting[2] if name == "columns" else ""

    said = settings.get("separator", "")
    separator = _SEPARATORS.get(said.lower(), said[:1])
    if not any(separator in line for line in lines):  # a spreadsheet has saved it again
        separator = ""
    is_html = settings.get("html", "").lower() == "true"
    ankis_own = {value for name, value in settings.items() if name.endswith(" column")}

    def card(column: int, field: str) -> str:
        if str(column) in ankis_own:
            return ""
        field = _CLOZE.sub(r"\1", _SOUND.sub("", field))
        return _Html(field).card() if is_html else field

    rows = [
        Row(line, [card(column, field) for column, field in enumerate(fields, 1)])
        for line, fields in Sheet("\n".join(lines), []).rows(separator)
    ]
    return Notes(rows, "columns" in settings)


class _Html(HTMLParser):
    """What a field shows, without its markup."""

    def __init__(self, field: str) -> None:
        super().__init__()
        self._text = self._picture = self._inside = ""
        self.feed(field)
        self.close()

    def card(self) -> str:
        """Its words, or else the name of its picture."""
        return self._text.strip() or self._picture

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _BREAKS:
            self._text += " "
        elif tag == "img":
            self._picture = self._picture or dict(attrs).get("src") or ""
        elif tag in ("sup", "sub", *_UNSHOWN):
            self._inside = tag

    def handle_endtag(self, tag: str) -> None:
        if tag in _BREAKS:
            self._text += " "
        elif tag == self._inside:
            self._inside = ""

    def handle_data(self, data: str) -> None:
        if self._inside not in _UNSHOWN:
            self._text += {"sup": raised, "sub": lowered}.get(self._inside, str)(data)
