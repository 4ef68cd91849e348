"""The colours of the table."""

from dataclasses import dataclass
from functools import lru_cache

from cardwidgets.engine.words import Refusal


@dataclass(frozen=True, eq=False)
class Look:
    title: str
    felt: str
    on_felt: str
    bar: str  # panels, the status bar and dialogs
    on_bar: str
    accent: str  # whose turn, the open card, the chosen button
    on_accent: str
    alert: str
    cursor: str
    back: str
    on_back: str
    face: str = "#ffffff"
    red: str = "#c8102e"
    black: str = "#16181d"
    radius: float = 6
    teams: tuple[str, ...] = ("#8fd3ff", "#ffb066", "#e3b5ff")  # light enough for black letters


LOOKS = {
    "classic": Look(
        "Classic",
        felt="#1b6b4a",
        on_felt="#eef7f1",
        bar="#10402d",
        on_bar="#f4faf6",
        accent="#ffd166",
        on_accent="#2a2100",
        alert="#ffab9e",
        cursor="#7ff0ff",
        back="#27488f",
        on_back="#ffffff",
        face="#fffdf8",
    ),
    "high-contrast": Look(
        "High contrast",
        felt="#000000",
        on_felt="#ffffff",
        bar="#1c1c1c",
        on_bar="#ffffff",
        accent="#ffff00",
        on_accent="#000000",
        alert="#ffa0a0",
        cursor="#00ffff",
        back="#000000",
        on_back="#ffffff",
        red="#c00000",
        black="#000000",
    ),
    "spectrum": Look(
        "ZX Spectrum",
        felt="#00cd00",
        on_felt="#000000",
        bar="#0000cd",
        on_bar="#ffffff",
        accent="#ffff00",
        on_accent="#000000",
        alert="#ffff00",
        cursor="#000000",
        back="#00cd00",
        on_back="#0000cd",
        face="#e4e4e4",
        red="#cd0000",
        black="#000000",
        radius=0,
    ),
    "dos": Look(
        "DOS (CGA)",
        felt="#0000aa",
        on_felt="#ffffff",
        bar="#000000",
        on_bar="#55ffff",
        accent="#ffff55",
        on_accent="#000000",
        alert="#ff55ff",
        cursor="#55ff55",
        back="#00aaaa",
        on_back="#000000",
        red="#aa0000",
        black="#000000",
        radius=0,
    ),
    "c64": Look(
        "Commodore 64",
        felt="#40318d",
        on_felt="#ffffff",
        bar="#251b5c",
        on_bar="#ffffff",
        accent="#bfce72",
        on_accent="#000000",
        alert="#f0b0a8",
        cursor="#94e089",
        back="#7869c4",
        on_back="#ffffff",
        red="#a3382d",
        black="#000000",
        radius=2,
    ),
}


def look_called(name: str) -> Look:
    if not isinstance(name, str) or name not in LOOKS:
        raise Refusal("bad-choice", "look", str(name), list(LOOKS))
    return LOOKS[name]


@lru_cache(maxsize=256)
def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` in it."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]))
    return "#" + bytes(round(one + share * (two - one)) for one, two in pairs).hex()
