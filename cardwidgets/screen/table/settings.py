"""A person's settings. The browser keeps them, so any value may come back damaged or newer."""

from collections.abc import Mapping

from ..art.looks import LOOKS

# For each setting: its label, then its values and their words, default first.
CHOICES = {
    "look": ("Look", {name: look.title for name, look in LOOKS.items()}),
    "sound": ("Sound", {"on": "On", "off": "Off"}),
    "speed": (
        "Speed",
        {"normal": "Normal", "slow": "Slow", "fast": "Fast", "still": "No movement"},
    ),
    "mismatch": (
        "A look at a mismatch",
        {"short": "About a second", "long": "Three times as long"},
    ),
    "sort": ("Sort my hand", {"suit": "By suit", "rank": "By rank"}),
}
PACES = {"normal": 1.0, "slow": 1.7, "fast": 0.5, "still": 0.0}  # how long a movement takes


class Settings:
    """Besides the CHOICES, it holds the chooser's last fields and the name for hand-ins."""

    def __init__(self) -> None:
        self._values: dict[str, object] = {}

    def update(self, values: Mapping[str, object]) -> None:
        self._values.update(values)

    def __getitem__(self, name: str) -> str:
        """One of the CHOICES."""
        allowed = CHOICES[name][1]
        return self.text(name) if self.text(name) in allowed else next(iter(allowed))

    def text(self, name: str) -> str:
        value = self._values.get(name)
        return value if isinstance(value, str) else ""

    def fields(self, name: str) -> dict[str, str]:
        value = self._values.get(name)
        found = value.items() if isinstance(value, dict) else ()
        return {field: text for field, text in found if isinstance(text, str)}
