"""The flow of play: keys and pointers in; a scene, sounds and "wake me in N ms" out.

Nothing here draws, reads a clock or names a game, so the notebook and the Pico run these files.
"""

from ..engine.words import add_words, beside

add_words(beside(__file__, "words.txt"))
