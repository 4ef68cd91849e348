"""The page before a game: its options, the opponent and the deal."""

import os

from . import forget, page

if False:
    from typing import Any

    from .app import App


def _own_bots() -> "list[str]":
    """A user's players. Their names start with "*", so that none hides a built-in one."""
    try:
        files = [name.rpartition(".") for name in os.listdir("cardwidgets_bots")]
    except OSError:
        return []
    names = ["*" + name for name, _, kind in files if kind in ("py", "mpy")]
    return sorted({name for name in names if not name.startswith("*_")})


def _look_up(name: str) -> "Any":
    """The game's title, rules, options and opponents."""
    from cardwidgets.old_table.games import menu_of, rules_of, table_of, title_of

    forget("cardwidgets.old_table.games")
    opponents = [one or "" for one in table_of(name).opponents] + _own_bots()
    return title_of(name), rules_of(name), menu_of(name), opponents


def _words_or(code: str, plain: object) -> str:
    """A game from elsewhere may have no words for its options."""
    found = code if "{" in code or "}" in code else page.words((code,))
    plain = str(plain).lstrip("*")
    return plain[:1].upper() + plain[1:] if found == code else found


class Options(page.Page):
    def __init__(self, app: "App", name: str, deal: "int | None" = None, cursor: int = 0) -> None:
        self.name, self.deal = name, deal
        title, self.rules, self.menu, self.opponents = _look_up(name)
        self.chosen = app.settings["games"].setdefault(name, {})  # what differs from the defaults
        super().__init__(app, title, self.all_rows(), cursor)

    def value(self, option: str, values: "list[Any]") -> "Any":
        value = self.chosen.get(option, values[0])
        return values[values.index(value) if value in values else 0]

    def options(self) -> "dict[str, Any]":
        return {option: self.value(option, values) for option, values in self.menu}

    def has_opponent(self) -> "Any":
        return self.options().get("players", self.rules.players) > 1

    def label(self, option: str, values: "list[Any]") -> str:
        value = self.value(option, values)
        return _words_or(f"{option}={value}", value)

    def advance(self, option: str, values: "list[Any]") -> "str | None":
        index = (values.index(self.value(option, values)) + 1) % len(values)
        self.chosen[option] = values[index]
        if not index:
            del self.chosen[option]
        if option != "players":
            return self.label(option, values)
        self.set_rows(self.all_rows())
        return None

    def choice(self, *entry: "Any") -> "Any":
        """The row for (option, values)."""
        name = _words_or("option-" + entry[0], entry[0])
        return name, self.label(*entry), lambda: self.advance(*entry)

    def all_rows(self) -> "list[Any]":
        rows: list[Any] = [(("start",), "", self.start)]
        rows += [self.choice(*entry) for entry in self.menu]
        if self.has_opponent():
            at = len(rows) if "players" in self.rules.choices else 1
            rows.insert(at, self.choice("opponent", self.opponents))
        here = "options", "Options", self.name, self.deal
        deal = str(self.deal) if self.deal else ("any-deal",)
        return rows + [
            (("deal",), deal, ("keyboard", "deal", self.name, self.deal)),
            (("rules",), "", ("reading", "rules", self.name, here + (len(rows) + 1,))),
            (("back",), "", self.back),
        ]

    def start(self) -> None:
        opponent = self.value("opponent", self.opponents) if self.has_opponent() else ""
        self.app.open("start", "begin", self.rules, self.deal, self.options(), opponent)
