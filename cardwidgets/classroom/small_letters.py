"""Raised and lowered text, as in 2³ and H₂O, written with Unicode's own small letters."""

_RAISED = dict(zip("0123456789+-−=()abcdkmnxy ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵏᵐⁿˣʸ "))
_LOWERED = dict(zip("0123456789+-−=()aeikmnx ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑᵢₖₘₙₓ "))
# These mean the same when they are not raised: 1st, 2nd, 1er, 2e.
_ENDINGS = "st nd rd th er re ère e ème nde o º ° ® ™".split()


def raised(text: str) -> str:
    return text if text.strip() in _ENDINGS else _small(text, _RAISED, "^")


def lowered(text: str) -> str:
    return _small(text, _LOWERED, "_")


def _small(text: str, letters: dict[str, str], sign: str) -> str:
    """Where Unicode lacks a small letter, it is written as on a calculator: 2^(1/2)."""
    if all(letter in letters or letter in letters.values() for letter in text):
        return "".join(letters.get(letter, letter) for letter in text)
    return sign + text if len(text.strip()) == 1 else f"{sign}({text})"
