"""What both screens offer before a game: its options, its opponents and its matches."""

from ..engine.game import styles_for
from ..engine.register import GAMES
from ..engine.words import capitalised, has_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from ..engine.game import Game
    from ..engine.register import Box, OwnDeck
    from ..engine.words import Message

    Menu = list[tuple[str, list[object]]]  # each option and its values, the default first


def main_options(box: "Box", decks: "Mapping[str, OwnDeck]" = GAMES.decks) -> "Menu":
    """How many play comes last, next to who they are."""
    names = [name for name in box.rules().choices if name not in box.house_rules]
    menu = _menu(box, sorted(names, key=lambda name: (name == "players", name)))
    if box.takes_decks:
        newest = {deck.title: name for name, deck in decks.items()}
        dict(menu)["deck"].extend(sorted(newest.values()))
    return menu


def house_rules(box: "Box") -> "Menu":
    return _menu(box, list(box.house_rules))


def opponents(box: "Box", on_a_pico: bool = False) -> "list[str | None]":
    """The default comes first, and None is a person."""
    return [name for name in box.opponents if not (on_a_pico and name in box.desktop_only)]


def match_styles(game: "Game") -> "list[str | None]":
    """None is a single game. Their words are those of the option "match"."""
    styles = styles_for(game)
    return [None] + list(styles) if styles else []


# A menu's words are found by an option's name and value. See "Menus" in each words.txt.
# Give the `box`, or a user's option called "level" would get the words that one of ours has.


def option_label(option: str, box: "Any" = None) -> "Message":
    return _ours("option-" + option, box, option) or _tidied(option)


def value_label(option: str, value: object, box: "Any" = None) -> "Message":
    """The option may also be "match", or "opponent"."""
    if option == "deck" and value in GAMES.decks:
        return "text", GAMES.decks[str(value)].title
    return _ours(f"{option}={value}", box, option, value) or _tidied(value)


def about(option: str, value: object, box: "Any" = None) -> "Message | None":
    """A line of explanation, for the values that have one."""
    return _ours(f"about-{option}={value}", box, option, value)


def _menu(box: "Box", names: "list[str]") -> "Menu":
    menu = []
    for name in names:
        default, allowed = box.rules().choices[name]
        others = [value for value in box.offers.get(name, allowed) if value != default]
        menu.append((name, [default] + others))
    return menu


def _ours(key: str, box: "Any", option: str, value: object = None) -> "Message | None":
    is_users = box and not box.built_in and box.brings(option, value)
    return (key,) if has_words(key) and not is_users else None


def _tidied(name: object) -> "Message":
    return "text", capitalised(str(name).lstrip("*").replace("_", " "))
