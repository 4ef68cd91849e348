"""Buttons and forms, described as plain data for browser/controls.js to show.

Words are always children or attributes, and never markup, so a name or a record stays text.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Form:
    """What a form's fields held when one of its controls was used."""

    values: Mapping[str, str] = field(default_factory=dict)  # a file's field holds its name
    upload: bytes | None = None  # None too if the file was larger than its field allows

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")


@dataclass(frozen=True)
class Action:
    """The name travels to the browser and back, so a press on a control that has gone is idle."""

    name: str
    run: Callable[[Form], object]


Attribute = str | int | bool | Action | None


@dataclass(frozen=True)
class Element:
    tag: str
    children: tuple["Element | str", ...]
    attributes: Mapping[str, Attribute]


Child = Element | str | None


def tag(tag_name: str, /, *children: Child, **attributes: Attribute) -> Element:
    """`tag("p.cw-quiet", "Hello", aria_label="Hi")`. Children that are None are left out.

    An element is made afresh, and so forgets what was typed in it, when its `key` changes.
    """
    name, *classes = tag_name.split(".")
    named = {key.replace("_", "-"): value for key, value in attributes.items()}
    kept = tuple(child for child in children if child is not None)
    return Element(name, kept, {"class": " ".join(classes) or None, **named})


def button(
    words: str,
    action: Callable[[], object] | Action | None = None,
    kind: str = "",
    **attributes: Attribute,
) -> Element:
    """`data_copy` and `data_link` put text, or an address on this site, on the clipboard."""
    if callable(action):
        action = pressing(words, action)
    name = f"button.cw-{kind}" if kind else "button"
    return tag(name, words, type="button", data_action=action, **attributes)


def pressing(name: str, run: Callable[[], object]) -> Action:
    """An action that needs no form."""
    return Action(name, lambda _: run())


def labelled(words: str, control: Element) -> Element:
    return tag("label.cw-field", tag("span", words), control, key=control.attributes.get("name"))


def text_box(name: str, value: str, **attributes: Attribute) -> Element:
    return tag("input", type="text", name=name, value=value, autocomplete="off", **attributes)


def drop_down(
    name: str, options: Iterable[tuple[str, str]], value: str, change: Action | None, label: str
) -> Element:
    """Each option is a value and its words."""
    choices = [tag("option", words, value=option) for option, words in options]
    return tag("select", *choices, name=name, value=value, data_change=change, aria_label=label)


def tile(name: str, value: str, chosen: str, change: Action, *children: Child) -> Element:
    """One of a group of large radio buttons."""
    radio = tag(
        "input", type="radio", name=name, value=value, checked=value == chosen, data_change=change
    )
    return tag("label.cw-tile", radio, *children, key=value)


def file_box(name: str, accept: str, largest: int, change: Action) -> Element:
    """The action runs once for each file that is chosen. `largest` is in bytes."""
    limits: dict[str, Attribute] = {"accept": accept, "data_largest": largest}
    return tag("input", type="file", name=name, multiple=True, data_change=change, **limits)


class Controls:
    """The elements that are showing, as JSON, and the actions that they may ask for."""

    def __init__(self) -> None:
        self.nodes: list[object] = []
        self.keys: list[Attribute] = []  # of the outermost elements
        self._actions: dict[str, Action] = {}

    def show(self, *elements: Element | None) -> None:
        self._actions = {}
        self.keys = [element.attributes.get("key") for element in elements if element]
        self.nodes = [self._as_data(element) for element in elements if element]

    def run(self, name: str, form: Form) -> None:
        if name in self._actions:
            self._actions[name].run(form)

    def _as_data(self, node: Element | str) -> object:
        if isinstance(node, str):
            return node
        attributes = {}
        for name, value in node.attributes.items():
            if isinstance(value, Action):
                self._actions[value.name] = value
                attributes[name] = value.name
            elif value is not None and value is not False:
                attributes[name] = "" if value is True else str(value)
        children = [self._as_data(child) for child in node.children]
        return {"tag": node.tag, "attributes": attributes, "children": children}
