"""Card Match, by Castle Oaks Computer Services for DOS."""

from ...pico import add_words

add_words(__file__)
