"""What is on a card: some text, or a picture."""

import hashlib
import io
import unicodedata
import warnings
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePath
from typing import NamedTuple

LONGEST_TEXT = 120
PICTURE_SIDE = 400  # in pixels, once scaled
MOST_PICTURE_BYTES = 40_000_000
MOST_PIXELS = 120_000_000

_FORMATS = ["JPEG", "PNG", "GIF", "WEBP", "BMP", "TIFF"]
_SUFFIXES = ".jpg .jpeg .jfif .png .gif .webp .bmp .tif .tiff .heic .heif .avif .svg".split()
# Cyrillic and Greek letters that most fonts draw just as they draw Latin ones.
_TWINS = str.maketrans(
    "АВЕКМНОРСТХІЈЅаеорсухіјѕ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧο" + "’‘“”‐‑−",
    "ABEKMHOPCTXIJSaeopcyxijs" + "ABEZHIKMNOPTYXo" + "''\"\"---",
)


class BadDeck(ValueError):
    """Its message says what is wrong and where, in words for whoever made the list."""


@dataclass(frozen=True)
class Face:
    text: str  # for a picture, the name of its file without the ending
    picture: bytes = field(default=b"", repr=False)  # a JPEG, upright and scaled
    # Of the file that the picture came from, since scaling differs a little between machines.
    checksum: str = field(default="", repr=False)

    @cached_property
    def look(self) -> str | bytes:
        """Equal for faces that nobody could tell apart."""
        return self.picture or _visible(self.text).translate(_TWINS)


class Pair(NamedTuple):
    one: Face
    other: Face
    origin: str  # for messages: "row 3"
    fault: str = ""  # why it has to be left out

    @property
    def looks(self) -> frozenset[str | bytes]:
        return frozenset((self.one.look, self.other.look))


def tidy(value: object) -> str:
    """One line, with é spelt one way. It is "" if nothing would show."""
    text = unicodedata.normalize("NFC", " ".join(str(value).split()))
    if text.isprintable() and text.strip("\ufe0e\ufe0f "):  # nearly all is, and this is quick
        return text
    text = "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cs"))
    return text if _visible(text) else ""


def _visible(text: str) -> str:
    shown = (x for x in text if unicodedata.category(x) != "Cf" and x not in "\ufe0e\ufe0f")
    return " ".join("".join(shown).split())


def quoted(text: str) -> str:
    return f"“{text}”" if len(text) <= 40 else f"“{text[:39]}…”"


def is_picture_name(name: str) -> bool:
    return PurePath(name).suffix.lower() in _SUFFIXES


def picture_face(name: str, file: Path | bytes | Face) -> Face:
    if isinstance(file, Face):  # it was scaled when it was uploaded
        return file
    if isinstance(file, Path):
        with file.open("rb") as opened:
            file = opened.read(MOST_PICTURE_BYTES + 1)
    if len(file) > MOST_PICTURE_BYTES:
        raise BadDeck(f"{name} is too large. The limit is {MOST_PICTURE_BYTES // 10**6} MB.")
    try:
        picture = _scaled(file)
    except OverflowError:
        limit = f"{MOST_PIXELS // 10**6} megapixels"
        raise BadDeck(f"{name} is too large. The limit is {limit}.") from None
    except Exception:  # a damaged file can fail in any of Pillow's decoders
        raise BadDeck(f"{name} cannot be read as a picture. Save it as JPEG or PNG.") from None
    text = tidy(PurePath(name).stem.replace("_", " "))[:LONGEST_TEXT] or "picture"
    return Face(text, picture, hashlib.sha256(file).hexdigest()[:16])


def _scaled(data: bytes) -> bytes:
    """It leaves behind all that a camera wrote, such as where the photo was taken."""
    from PIL import Image, ImageOps

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about size, which is checked here, or odd metadata
        try:
            image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
        except Image.DecompressionBombError:
            raise OverflowError from None
        if image.width * image.height > MOST_PIXELS:
            raise OverflowError
        image.draft("RGB", (2 * PICTURE_SIDE, 2 * PICTURE_SIDE))
        image = ImageOps.exif_transpose(image) or image
    if image.mode.startswith("I"):  # 16-bit grey
        image = image.convert("I").point(lambda level: level / 256).convert("L")
    image = image.convert("RGBA")
    image.thumbnail((PICTURE_SIDE, PICTURE_SIDE), Image.Resampling.LANCZOS)
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    jpeg = io.BytesIO()
    on_white.convert("RGB").save(jpeg, "JPEG", quality=82, optimize=True)
    return jpeg.getvalue()
