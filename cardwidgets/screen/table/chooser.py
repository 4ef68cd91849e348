"""The sheet that `cw.play()` opens with: the games and Play, and the options behind them."""

from collections.abc import Sequence
from functools import partial

from cardwidgets.decks import Deck
from cardwidgets.engine.playable import Playable
from cardwidgets.engine.register import GAMES, Box
from cardwidgets.engine.words import Refusal, say
from cardwidgets.table import cast, menus
from cardwidgets.table.sitting import LONGEST_NAME

from ..arguments import names_from
from ..help_text import rule_sections
from ..host import deal_of_the_day
from ..opponents import sit_down, weakest_first
from ..page import Action, Child, Element, Form, button, drop_down, labelled, tag, text_box, tile
from .own_deck import DeckSheet, about_deck
from .previews import face_address, preview_address
from .records import open_record, paste_box, unfinished_row
from .setup import Setup, Values
from .sheets import Owner, problem, quiet, sheet

_MOST_TILES = 4


class Chooser:
    """Its fields start as they were last time, and are remembered when a game starts."""

    def __init__(
        self, owner: Owner, names: Sequence[str] = (), first: str = "", message: str = ""
    ) -> None:
        self._owner, self._game, self._problem = owner, first, message
        self._shared = {f"name-{seat}": name for seat, name in enumerate(names)}  # by all games
        self._by_game: dict[str, dict[str, str]] = {}
        self._change = Action("change", self._read)
        self._deck_sheet = DeckSheet(owner, self._take_deck, self._game_with)
        self._was_in_options = False

    @property
    def box(self) -> Box:
        name = self._game or self._owner.memory.settings.text("game")
        return GAMES.find(name) or GAMES.boxes[0]

    def __call__(self) -> Element:
        setup, owner = self._setup(), self._owner
        play = Action("Play", lambda form: self._start(form, form["deal"]))
        left = [
            unfinished_row(owner, kept, "Unfinished: " + kept["summary"])
            for kept in owner.unfinished()[:1]
        ]
        rest = tag(
            "div.cw-options",
            tag("input", type="hidden", name="shown", value=setup.box.name),
            self._opponent_tiles(setup),
            self._options(setup, play),
            tag("div.cw-options", *left, hidden=not left),
        )
        foot = [
            problem(self._problem or setup.problem),
            button("Back", owner.close_sheet) if owner.table else None,
            button("Play", play, "main", data_first=True),
        ]
        games = tag("div.cw-tiles.cw-games", *map(self._game_tile, GAMES.boxes))
        return sheet("Choose a game", [games, rest], foot, owner.close_sheet, play, "chooser")

    # The fields

    def _setup(self) -> Setup:
        return Setup(self.box, self._fields_of(self.box.name))

    def _fields_of(self, game: str) -> dict[str, str]:
        return self._owner.memory.settings.fields("options:" + game) | self._by_game.get(game, {})

    def _names(self) -> dict[str, str]:
        return self._owner.memory.settings.fields("names") | self._shared

    def _read(self, form: Form) -> None:
        """The options that come back are those of the game that was shown."""
        self._game, self._problem = form["game"], ""
        for name, value in form.values.items():
            if name.startswith("name-"):
                self._shared[name] = value
            elif name.startswith(("option-", "seat-", "match")):
                self._by_game.setdefault(form["shown"], {})[name] = value

    def _start(self, form: Form, deal: str | int) -> None:
        self._read(form)
        if form["record"].strip() and not self._owner.host.in_room:
            self._problem = open_record(self._owner, form["record"])
            return
        setup, names = self._setup(), self._names()
        try:
            game = setup.deal(deal)
        except Refusal as refusal:
            self._problem = str(refusal)
            return
        seats = enumerate([None, *setup.opponents])
        typed = ["" if computer else names.get(f"name-{seat}", "") for seat, computer in seats]
        name = setup.box.name
        self._owner.memory.remember(
            {"game": name, "names": names, "options:" + name: self._fields_of(name)}
        )
        self._owner.sit_at(game, *sit_down(game, setup.opponents, names_from(typed)))

    def _open_deck_sheet(self, deck: Deck | None, form: Form) -> None:
        self._read(form)
        self._was_in_options = True
        if deck:
            self._deck_sheet.start_from(deck)
        elif self._deck_sheet.deck and self._deck_sheet.deck.name in GAMES.decks:
            # That one was finished.
            self._deck_sheet = DeckSheet(self._owner, self._take_deck, self._game_with)
        self._owner.open_sheet(self._deck_sheet)

    def _take_deck(self, deck: Deck | None) -> None:
        if deck:
            self._by_game.setdefault(self.box.name, {})["option-deck"] = deck.name
        self._owner.open_sheet(self)

    def _game_with(self, deck: Deck) -> Playable:
        return Setup(self.box, self._fields_of(self.box.name) | {"option-deck": deck.name}).deal("")

    # The controls

    def _options(self, setup: Setup, play: Action) -> Element:
        """They are folded away, under a line that says which of them are not the usual."""
        advice = setup.box.advice(setup.options)
        fields = tag(
            "div.cw-options",
            *self._explained_options(setup),
            tag("div.cw-fields", *self._plain_options(setup), key=setup.box.name),
            self._own_deck(setup),
            quiet(say(advice) if advice else ""),
            *self._seats(setup),
            self._house_rules(setup),
            self._deal_and_record(play),
            *[quiet(f"{heading}. {text}") for heading, text in rule_sections(setup.box)[:2]],
        )
        chosen = " · ".join(setup.unusual()) or "Rules, players, deal numbers and more"
        line = tag("summary", "Options", tag("small", chosen))
        return tag("details.cw-more", line, fields, open=self._was_in_options)

    def _opponent_tiles(self, setup: Setup) -> Element:
        """For a game with one opponent. Where there are more, each has a list in the options."""
        tiles = [
            tile("seat-1", str(player), str(setup.opponents[0]), self._change, *self._who(player))
            for player in (weakest_first(setup.players) if len(setup.opponents) == 1 else ())
        ]
        group = tag("div.cw-tiles.cw-opponents", *tiles, role="radiogroup", aria_label="Opponent")
        against = tag("span", "Play against")
        return tag("div.cw-field", against, group, hidden=not tiles, key=setup.box.name)

    def _who(self, player: object) -> list[Element]:
        """A computer's face, its name and its strength."""
        strength = say(menus.value_label("opponent", player, self.box))
        if player is None:
            return [tag("strong", strength), tag("small", "at this screen")]
        animal = cast.animal_for(str(player))
        face = tag("img", src=face_address(animal), alt="")
        return [face, tag("strong", cast.name_of(animal)), tag("small", strength)]

    def _own_deck(self, setup: Setup) -> Child:
        if not self._owner.host.takes_decks:
            return None
        chosen = GAMES.decks.get(str(setup.options.get("deck")))
        deck = chosen if isinstance(chosen, Deck) else None
        new = Action("new deck", partial(self._open_deck_sheet, None))
        edit = Action("edit deck", partial(self._open_deck_sheet, deck))
        return tag(
            "div.cw-line.cw-own-deck",
            quiet(about_deck(deck) if deck else "Words, sums or photos."),
            button("Change or print", edit, hidden=not deck),
            button("New deck" if deck else "Make your own deck", new),
            hidden=not setup.box.takes_decks,
        )

    def _game_tile(self, box: Box) -> Element:
        picture = tag("img", src=preview_address(box.cover, self._owner.look), alt="")
        words = tag("span", tag("strong", box.title), tag("small", box.tagline))
        return tile("game", box.name, self.box.name, self._change, picture, words)

    def _explained_options(self, setup: Setup) -> list[Child]:
        """An option whose every value has a line of explanation gets a tile for each."""
        groups = []
        for option, values in menus.main_options(setup.box):
            if _is_explained(option, values, setup.box):
                tiles = [self._value_tile(option, value, setup.options[option]) for value in values]
                label = say(menus.option_label(option, self.box))
                groups.append(tag("div.cw-tiles", *tiles, role="radiogroup", aria_label=label))
        return [tag("div.cw-options", *groups, hidden=not groups, key=setup.box.name)]

    def _value_tile(self, option: str, value: object, chosen: object) -> Element:
        about = menus.about(option, value, self.box) or ""
        return tile(
            "option-" + option,
            str(value),
            str(chosen),
            self._change,
            tag("strong", say(menus.value_label(option, value, self.box))),
            tag("small.cw-roomy", say(about)),
            tag("small.cw-brief", say(about, brief=True)),
        )

    def _plain_options(self, setup: Setup) -> list[Element]:
        fields = [
            self._menu("option-" + option, option, values, setup.options[option])
            for option, values in menus.main_options(setup.box)
            if not _is_explained(option, values, setup.box)
        ]
        if setup.styles:
            fields.append(self._menu("match", "match", setup.styles, setup.style))
        return [*fields, self._name_box(0, "Your name")]

    def _seats(self, setup: Setup) -> list[Child]:
        about_match = menus.about("match", setup.style, self.box)
        rows = []
        for seat, opponent in enumerate(setup.opponents, 1):
            if len(setup.opponents) == 1:  # it has a tile
                rows += [] if opponent else [self._name_box(seat, "Their name")]
                continue
            label = f"Player {seat + 1}"
            menu = self._menu(f"seat-{seat}", "opponent", setup.players, opponent, label)
            about = menus.about("opponent", opponent, self.box)
            beside = quiet(say(about) if about else "")
            rows.append(
                tag("div.cw-seat", menu, beside if opponent else self._name_box(seat, "Their name"))
            )
        seats = tag("div.cw-options", *rows, hidden=not rows, key=setup.box.name)
        return [quiet(say(about_match) if about_match else ""), seats]

    def _house_rules(self, setup: Setup) -> Element:
        menu = menus.house_rules(setup.box)
        fields = [self._menu("option-" + o, o, values, setup.options[o]) for o, values in menu]
        changed = sum(setup.options[option] != values[0] for option, values in menu)
        title = tag("summary", f"House rules ({changed} changed)" if changed else "House rules")
        return tag("details", title, tag("div.cw-fields", *fields), hidden=not fields)

    def _deal_and_record(self, play: Action) -> Element:
        deal = labelled("Deal number", text_box("deal", "", placeholder="Any", inputmode="numeric"))
        daily = Action("daily", lambda form: self._start(form, deal_of_the_day()))
        record = paste_box("Or carry on from a record", 1, play)
        deals = tag("div.cw-seat", deal, button("Deal of the day", daily))
        return tag("div.cw-options", deals, None if self._owner.host.in_room else record)

    def _menu(
        self, field: str, option: str, values: Values, chosen: object, label: str = ""
    ) -> Element:
        words = [(str(value), say(menus.value_label(option, value, self.box))) for value in values]
        label = label or say(menus.option_label(option, self.box))
        return labelled(label, drop_down(field, words, str(chosen), self._change, label))

    def _name_box(self, seat: int, label: str) -> Element:
        field = f"name-{seat}"
        name = self._names().get(field, "")
        return labelled(
            label, text_box(field, name, placeholder="Optional", maxlength=LONGEST_NAME)
        )


def _is_explained(option: str, values: Values, box: Box) -> bool:
    return len(values) <= _MOST_TILES and all(menus.about(option, value, box) for value in values)
