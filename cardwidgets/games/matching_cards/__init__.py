"""Matching Cards, by Einar Saukas for the ZX Spectrum."""

from ...pico.word_files import add_words

add_words(__file__)
