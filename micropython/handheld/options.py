"""The page before a game: its options, the opponent and the deal."""

from cardwidgets.games import GAMES, rules_of, table_of

from . import load

if False:
    from typing import Any

    from . import lists
    from .app import App
else:
    lists = load("lists")

words = lists.words


class Options(lists.List):
    def __init__(self, app: "App", name: str, deal: "int | None" = None, cursor: int = 0) -> None:
        self.name, self.deal = name, deal
        self.rules, table = rules_of(name), table_of(name)
        self.menu = table.menu(self.rules)
        self.opponents = [one or "" for one in table.opponents] + load("start").own_bots()
        # Only what differs from the defaults is kept.
        chosen = app.settings["games"].get(name)
        self.chosen = app.settings["games"][name] = chosen if type(chosen) is dict else {}
        super().__init__(app, [entry[1] for entry in GAMES if entry[0] == name][0], (), cursor)

    def value(self, option: str, values: "list[Any]") -> "Any":
        value = self.chosen.get(option, values[0])
        return values[values.index(value) if value in values else 0]

    def choice(self, option: str, values: "list[Any]", label: str, shown: str) -> "Any":
        def advance() -> None:
            index = (values.index(self.value(option, values)) + 1) % len(values)
            self.chosen[option] = values[index]
            if not index:
                del self.chosen[option]

        return label, shown, advance

    def game(self, deal: "int | None") -> "Any":
        return self.rules(deal=deal, **{name: self.value(name, values) for name, values in self.menu})

    def rows(self) -> "list[Any]":
        rows = [(words("start"), "", self.start)]
        for option, values in self.menu:
            value = self.value(option, values)
            label, shown = lists.words_or("option-" + option, option), lists.words_or(f"{option}={value}", value)
            rows.append(self.choice(option, values, label, shown))
        self.opponent = ""
        if self.game(1).players > 1:
            self.opponent = self.value("opponent", self.opponents)
            shown = self.opponent.lstrip("*") or words("person")
            shown = shown[0].upper() + shown[1:]
            at = len(rows) if "players" in self.rules.choices else 1
            rows.insert(at, self.choice("opponent", self.opponents, words("opponent"), shown))
        label, _, action = self.link(words("deal"), "keyboard", "deal", self.name, self.deal, len(rows))
        rules = self.link(words("rules"), "reading", "rules", self.name, self.deal, len(rows) + 1)
        return rows + [(label, str(self.deal or words("any-deal")), action), rules, (words("back"), "", self.back)]

    def start(self) -> None:
        load("storage").write_settings(self.app.settings)
        self.app.open("start", "new", self.game(self.deal), self.opponent)
