"""Where the notebooks and the handheld's files are, in a checkout or an installed wheel."""

from pathlib import Path


def bundled_folder(name: str) -> Path:
    """The top-level folder `name` ("notebooks" or "micropython")."""
    root = Path(__file__).resolve().parent.parent
    in_wheel = root / f"cardwidgets_{name}"
    return in_wheel if in_wheel.is_dir() else root / name
