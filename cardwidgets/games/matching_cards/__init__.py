"""Matching Cards, by Einar Saukas for the ZX Spectrum."""

from ...pico import add_words

add_words(__file__)
