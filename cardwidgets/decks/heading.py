"""Whether a list's first row is a heading. "English, Luganda" is, and "cat, kkapa" is not.

Add no words here: a list would lose its first row, and stored games would lose their deck.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .faces import quoted

_LABELS = """
    word term phrase sentence vocabulary vocab translation meaning definition description
    question answer sum result problem solution front back side card pair match first second
    column text item name picture image photo file filename symbol formula country capital
    singular plural opposite synonym antonym letter number no notes example source target
    mot traduction réponse palabra traducción pregunta respuesta palavra tradução wort
    übersetzung frage antwort neno tafsiri swali jibu ekigambo amakulu слово перевод
    كلمة الكلمة ترجمة الترجمة المعنى 单词 词语 翻译 意思 単語 意味 शब्द अर्थ
"""
_LANGUAGES = """
    english luganda ganda swahili kiswahili acholi ateso lusoga runyankole lugbara luo
    kinyarwanda amharic somali yoruba hausa igbo zulu xhosa afrikaans arabic hebrew persian farsi
    urdu hindi bengali tamil chinese mandarin cantonese pinyin hanzi japanese kanji romaji korean
    thai vietnamese indonesian malay tagalog turkish french spanish german italian portuguese dutch
    russian ukrainian polish czech greek latin swedish norwegian danish finnish welsh irish
    oluganda olungereza lungereza kiingereza français anglais español inglés deutsch englisch
    italiano português inglês русский английский العربية عربي الإنجليزية 中文 汉语 英文 英语 拼音
    日本語 英語 한국어 영어 हिन्दी हिंदी
"""
_HEADING_WORDS = set((_LABELS + _LANGUAGES).split())


class FirstRow(NamedTuple):
    line: int
    text: str
    is_heading: bool
    sure: bool
    titles_beside: bool = False  # a column that is not used starts with a word like "Notes"

    def assumption(self) -> str:
        taken = "a heading, and left out" if self.is_heading else "cards, and not as a heading"
        return f"Row {self.line} ({quoted(self.text)}) was taken as {taken}."

    def remedy(self, in_a_command: bool) -> str:
        if in_a_command:
            return f"If that is wrong, add --heading {'no' if self.is_heading else 'yes'}."
        return f"If that is wrong, give heading={not self.is_heading}."


def is_label(cell: str) -> bool:
    """Such as "English", "Words (French)" or "Side A"."""
    words = [word for word in re.split(r"[\s_/()#:.*\d-]+", cell.casefold()) if word]
    words = [word for word in words if word not in ("a", "b", "in", "the", "of")]
    return bool(words) and all({word, word.removesuffix("s")} & _HEADING_WORDS for word in words)


def judge(line: int, first: Sequence[str], rest: Sequence[Sequence[str]]) -> FirstRow:
    """`rest` are the rows under it. A row that is unlike them is a heading."""
    columns = list(zip(first, zip(*rest)))
    # In a list of languages, "English" is only one more.
    labels = [
        is_label(top) and 2 * sum(map(is_label, under)) < len(under) for top, under in columns
    ]
    numeric = [_has_digit(top) for top, under in columns if all(map(_has_digit, under))]
    capitals = [
        top[:1].isupper() and all(cell.islower() for cell in under) for top, under in columns
    ]
    if numeric and all(numeric) and not any(labels):
        is_heading, sure = False, True
    elif len(labels) > 1 and all(labels):
        # "word, ekigambo" is as likely to be the first of a vocabulary.
        is_heading, sure = True, not any(cell.islower() for cell in first)
    else:
        is_heading, sure = any(labels) or bool(numeric) or sum(capitals) == 2, False
    return FirstRow(line, ", ".join(first), is_heading, sure)


def _has_digit(cell: str) -> bool:
    return any(letter.isnumeric() for letter in cell)
