"""A deck that someone made."""

import base64
import hashlib
import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

from cardwidgets.engine.register import GAMES

from . import leaving_out
from .faces import BadDeck, Face, Pair, quoted, tidy
from .fitting import directed
from .heading import FirstRow
from .printing import preview_html, sheet_html
from .sharing import MOST_HEAPS, families, heaps_of, layer_by_layer

MOST_PAIRS = 20_000
MOST_PICTURES = 200
MOST_SHUFFLED = 1000  # a deck with more pairs is dealt from heaps, which takes a Pico no memory
_FORMAT = 2


class Deck:
    """`str(deck)` is the name that records give it. The same cards always get the same name.

    `faces` has each pair once, in the list's order. `cards` has them by the numbers that games use.
    """

    def __init__(
        self,
        title: str,
        pairs: Sequence[Pair],
        remarks: Sequence[str] = (),
        first_row: FirstRow | None = None,
    ) -> None:
        check_size(len(pairs))
        checked = leaving_out.with_faults(pairs)
        pairs = [pair for pair in checked if not pair.fault]
        faulty = [pair for pair in checked if pair.fault]
        self.left_out = [leaving_out.sentence(pair) for pair in faulty]
        self._omissions = "\n".join(leaving_out.sentences(faulty))
        if len(pairs) < 2:
            advice = self._omissions or "Put each pair on a line of its own."
            raise BadDeck(f"A deck needs at least 2 pairs, and this has {len(pairs)}.\n{advice}")
        self.title = tidy(title)[:40].strip() or _title_for(pairs)
        self.faces = self.cards = _faces_of(pairs)
        self.remarks = list(remarks)  # what had to be assumed
        self.first_row = first_row

        size, related = str(len(pairs)), families(pairs)
        if len(related) < len(pairs) or len(pairs) > MOST_SHUFFLED:
            heaps = heaps_of(related)
            self.cards = _faces_of(layer_by_layer(heaps))
            size = f"{len(heaps)}x{max(map(len, heaps))}"
            self.remarks += _about_sharing(related)
        content = "\n".join(face.checksum or face.text for face in self.cards)
        checksum = hashlib.sha256(content.encode()).hexdigest()[:6]
        self.name = f"{_in_a_record(self.title)}-{size}-{checksum}"

    @property
    def pairs(self) -> list[tuple[str, str]]:
        texts = [face.text for face in self.faces]
        return list(zip(texts[::2], texts[1::2]))

    def words(self, number: int) -> str:
        """A picture's name would give away the word that it goes with."""
        face = self.cards[number]
        return "a picture" if face.picture else f"“{directed(face.text, face.text)}”"

    def summary(self, in_a_command: bool = True) -> str:
        """Its size and a sample, and then a line for each thing that was left out or assumed."""
        one, other = self.faces[:2]
        if self.faces[::2] == self.faces[1::2]:
            kind = "pictures" if one.picture else "cards"
            sample = f"{kind} that match themselves, starting with {quoted(one.text)}"
        else:
            sample = f"pairs, starting with {_described(one)} and {_described(other)}"
        return "\n".join([f"{self.title}: {len(self):,} {sample}.", *self.doubts(in_a_command)])

    def doubts(self, in_a_command: bool = False) -> list[str]:
        row = self.first_row
        unsure = [f"{row.assumption()} {row.remedy(in_a_command)}"] if row and not row.sure else []
        return list(filter(None, [self._omissions, *self.remarks, *unsure]))

    def sheet(self, path: str | os.PathLike[str] | None = None) -> Path:
        """Write a page to open in a browser, print and cut out. Returns where it is."""
        path = Path(path or f"{self.name}.html").expanduser()
        if path.suffix.lower() not in (".html", ".htm"):
            raise BadDeck(
                f"The sheet is a web page, so give a name such as {path.stem}.html. "
                "A browser can print it, or save it as a PDF."
            )
        path.write_text(sheet_html(self.title, self.faces), encoding="utf-8")
        return path

    def saved(self) -> str:
        """All of it as JSON, for `restore`. Each different face is there once."""
        places = {face: at for at, face in enumerate(dict.fromkeys(self.faces))}
        faces = [[f.text, base64.b64encode(f.picture).decode(), f.checksum] for f in places]
        cards = [places[face] for face in self.faces]
        return json.dumps({"format": _FORMAT, "title": self.title, "faces": faces, "cards": cards})

    def __len__(self) -> int:
        return len(self.faces) // 2

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return self.summary(in_a_command=False)

    def _repr_html_(self) -> str:
        return preview_html(repr(self), self.faces)


def register(deck: Deck) -> Deck:
    """Let tables show its faces. Of decks with one title, menus offer the last."""
    GAMES.decks.pop(deck.name, None)
    GAMES.decks[deck.name] = deck
    return deck


def restore(saved: str) -> Deck:
    """The deck that `Deck.saved` wrote, registered."""
    try:
        stored = json.loads(saved)
        if stored["format"] != _FORMAT:
            raise BadDeck("This deck was saved by a newer cardwidgets. Upgrade to open it.")
        faces = [Face(tidy(t), base64.b64decode(p), str(c)) for t, p, c in stored["faces"]]
        cards = [faces[at] for at in stored["cards"]]
        pairs = enumerate(zip(cards[::2], cards[1::2]), 1)
        return register(Deck(stored["title"], [Pair(*two, f"pair {n}") for n, two in pairs]))
    except BadDeck:
        raise
    except (LookupError, TypeError, ValueError):
        raise BadDeck("This saved deck is damaged. Make it again from its list.") from None


def face_of(deck_name: str, number: int) -> Face | None:
    """For a card's `deck` and `number`. None if that deck is not here."""
    deck = GAMES.decks.get(deck_name)
    return deck.cards[number] if isinstance(deck, Deck) else None


def check_size(pairs: int, pictures: int = 0) -> None:
    if pairs > MOST_PAIRS:
        raise BadDeck(f"This is too long. A deck may have up to {MOST_PAIRS:,} pairs.")
    if pictures > MOST_PICTURES:
        raise BadDeck(f"There are {pictures} pictures. A deck may have up to {MOST_PICTURES}.")


def _faces_of(pairs: Sequence[Pair]) -> list[Face]:
    return [face for pair in pairs for face in (pair.one, pair.other)]


def _about_sharing(related: list[list[Pair]]) -> list[str]:
    sharing = [family for family in related if len(family) > 1]
    if not sharing:
        return []
    first, *others = sharing[0]
    second = next(pair for pair in others if pair.looks & first.looks)
    card = first.one if first.one.look in second.looks else first.other
    sentence = (
        f"{sum(map(len, sharing)):,} pairs share a card with another, as {first.origin} and "
        f"{second.origin} share {_described(card)}. Such pairs are never dealt together"
    )
    smaller = f", so a game has up to {len(related)} pairs" * (len(related) < MOST_HEAPS)
    return [f"{sentence}{smaller}."]


def _described(face: Face) -> str:
    return f"the picture {quoted(face.text)}" if face.picture else quoted(face.text)


def _title_for(pairs: Sequence[Pair]) -> str:
    """Such as "cat, dog…", so that two decks with no titles can be told apart."""
    if pairs[0].one.picture:
        return "Pictures"
    return f"{pairs[0].one.text}, {pairs[1].one.text}"[:24].strip() + "…"


def _in_a_record(title: str) -> str:
    from anyascii import anyascii

    return "-".join(re.findall("[a-z0-9]+", anyascii(title).lower()))[:20].strip("-") or "deck"
