"""What the server tells its kernels. It travels in their environment, which no visitor sees."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path

_VARIABLE = "CARDWIDGETS_PAGE"


@dataclass(frozen=True)
class Settings:
    """Under Binder's own server, these defaults hold."""

    query: str = ""  # what a link that names no game opens
    saved_deck: str = ""  # the path of a file that `Deck.saved` filled
    # For a visitor to a room:
    letterbox: str = ""  # the address that takes hand-ins
    # For its teacher:
    room_link: str = ""
    hand_ins: str = ""  # the file's path

    def as_environment(self) -> dict[str, str]:
        return {_VARIABLE: json.dumps(asdict(self))}

    def register_deck(self) -> str:
        """Returns its name, or "" if there is none."""
        if not self.saved_deck:
            return ""
        from cardwidgets.decks import restore  # other visitors' kernels need not hold it

        return restore(Path(self.saved_deck).read_text(encoding="utf-8")).name


def given_settings() -> Settings:
    return Settings(**json.loads(os.environ.get(_VARIABLE, "{}")))
