"""The form that `cw.play()` opens with: the game, its options, who plays, and the deal."""

import html
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import ipywidgets as widgets

from cardwidgets.engine.words import Refusal
from cardwidgets.old_table.games import GAMES, menu_of, rules_of, table_of
from cardwidgets.old_table.seating import open_table
from cardwidgets.old_table.text import still_of
from cardwidgets.table.players import bot
from cardwidgets.words import say

from .arguments import names_from
from .art.layout import lay_out
from .art.looks import Look
from .help_text import as_html, rule_sections
from .stills import png_of

if TYPE_CHECKING:
    from .table_widget import TableWidget

_PERSON = "Another person"


class Chooser:
    def __init__(self, owner: "TableWidget", names: Sequence[str]) -> None:
        self._owner, own = owner, owner.own
        self._options: dict[str, dict[str, widgets.Dropdown]] = {}  # by game, then by option
        self._opponents: dict[str, widgets.Dropdown] = {}
        titles = [(title, name) for name, title, _, _ in GAMES]
        first = owner.game.name if owner.game else GAMES[0][0]
        self._game = self._watched(widgets.ToggleButtons(options=titles, value=first))
        self._game.add_class("cw-games")
        given = [*map(str, names), "", ""]
        self._names = [
            own(widgets.Text(name, description=label, placeholder="Optional"))
            for name, label in zip(given, ("Your name", "Their name"))
        ]
        self._deal = own(widgets.Text(description="Deal number", placeholder="Any"))
        self._start = owner.button("Play", self._play)
        self._start.button_style = "primary"
        self._back = owner.button("Back to the game", self._go_back)
        self._buttons = owner.row()
        self._problem = own(widgets.HTML())
        self._about = own(widgets.HTML())
        self.preview = own(widgets.Image(format="png"))
        self._form = own(widgets.VBox())
        picture = own(widgets.VBox([self.preview, self._about]))
        self._body = own(widgets.HBox([picture, self._form], _dom_classes=["cw-chooser"]))

    def rows(self) -> list[widgets.Widget]:
        self._buttons.children = [self._start, self._back] if self._owner.game else [self._start]
        self._update()
        return [self._game, self._body]

    def _watched(self, control: widgets.Widget) -> Any:
        control.observe(self._owner.guarded(lambda _: self._update()), "value")
        return self._owner.own(control)

    def _make_controls(self, name: str) -> None:
        self._options[name] = {
            option: self._watched(
                widgets.Dropdown(
                    options=[(_words(f"{option}={value}", value), (value,)) for value in values],
                    description=_words(f"option-{option}", option),
                )
            )
            for option, values in menu_of(name)
        }
        players = [(player or _PERSON).capitalize() for player in _opponents_for(name)]
        self._opponents[name] = self._watched(
            widgets.Dropdown(options=players, description="Opponent")
        )

    def _chosen_options(self) -> dict[str, Any]:
        # Each value is wrapped in a tuple, because a Dropdown takes None to mean no choice.
        return {key: menu.value[0] for key, menu in self._options[self._game.value].items()}

    def _opponent(self) -> str | None:
        chosen = self._opponents[self._game.value].value
        return None if chosen == _PERSON else str(chosen).lower()

    def _update(self) -> None:
        name = self._game.value
        if name not in self._options:
            self._make_controls(name)
        options = self._chosen_options()
        two = rules_of(name)(1, **options).players > 1
        self._form.children = [
            *self._options[name].values(),
            *[self._opponents[name]] * two,
            *self._names[: 2 if two and not self._opponent() else 1],
            self._deal,
            self._buttons,
            self._problem,
        ]
        self._about.value = as_html(rule_sections(name)[:2])
        self._problem.value = ""
        self.preview.value = _preview(name, tuple(options.items()), self._owner.look)

    def _play(self) -> None:
        deal = "".join(self._deal.value.replace(",", "").split())
        try:
            game = rules_of(self._game.value)(deal or None, **self._chosen_options())
        except Refusal as refusal:
            self._problem.value = f'<b role="alert">{html.escape(str(refusal))}</b>'
            return
        opponent = self._opponent() if game.players > 1 else None
        names = names_from([box.value for box in self._names[: 1 if opponent else 2]])
        self._owner.sit_at(open_table(game, opponent, names))
        self._owner.focus_canvas()

    def _go_back(self) -> None:
        self._owner.show_table()
        self._owner.focus_canvas()


def _opponents_for(game_name: str) -> list[str | None]:
    """The table's own list, which suits a Pico too, then players that only a notebook can run."""
    listed = list(table_of(game_name).opponents)
    extra = ["expert"] if "sharp" in listed else []
    return listed[:1] + extra + listed[1:]


def _words(code: str, fallback: object) -> str:
    words = say((code,))
    return str(fallback) if words == code else words


@lru_cache(maxsize=16)
def _preview(name: str, options: tuple[tuple[str, Any], ...], look: Look) -> bytes:
    """A grid is shown with some pairs found. The deal is one that nobody is likely to ask for."""
    game = rules_of(name)(987_654_321, **dict(options))
    player = bot(table_of(name).adviser)
    while not game.over and len(game.played) < (45 if still_of(game).columns else 0):
        game.play(player(game.view()))
    return png_of(lay_out(still_of(game), look).pieces)
