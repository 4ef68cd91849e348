"""The list of games. Each is imported only when it is wanted."""

from ..engine import register

BOTS = "random beginner sharp expert forgetful easy medium hard perfect".split()

if False:
    from typing import Any

# (name, title, module, class). The rules are that class in cardwidgets.engine.<module>, and the
# table is <class>Table in cardwidgets.table.<module>. A game kept elsewhere gives two full
# module names in place of one, rules first, with a space between.
GAMES = [
    ("matching-cards", "Matching Cards", "matching_cards", "MatchingCards"),
    ("card-match", "Card Match", "card_match", "CardMatch"),
    ("matatu", "Matatu", "matatu", "Matatu"),
]


def fetch(module: str, name: str) -> "Any":
    """Import `module` and return one of its names."""
    return getattr(__import__(module, None, None, (name,)), name)


def title_of(name: str) -> str:
    """A game that is not in the list goes by its name."""
    for entry in GAMES:
        if entry[0] == name:
            return entry[1]
    return name


def rules_of(name: str) -> "Any":
    """The rules class of the game called `name`, or None."""
    box = register.GAMES.find(name)
    return box and box.rules()


def table_of(name: str) -> "Any":
    return _find(name, 1, "old_table", "Table")


def menu_of(name: str) -> "list[tuple[str, list[Any]]]":
    """The options to offer and their values, default first. Those with no default come last."""
    offers, rows = dict(table_of(name).offers), []
    for option, (default, allowed) in rules_of(name).choices.items():
        if option in ("hand", "jokers", "penalties") or (option, default) == ("players", None):
            continue
        allowed = [value for value in offers.get(option, allowed) if value not in ("joker", "none")]
        others = [value for value in allowed[: 2 if option == "players" else 9] if value != default]
        rows.append((default is None, option in offers, option, [default] + others))
    return [row[2:] for row in sorted(rows)]


def _find(name: str, part: int, layer: str, suffix: str) -> "Any":
    for entry in GAMES:
        if entry[0] == name:
            module = entry[2]
            path = module.split()[part] if " " in module else f"cardwidgets.{layer}.{module}"
            return fetch(path, entry[3] + suffix)
    return None
