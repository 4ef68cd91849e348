"""What every game is made of. These files name no game, and also run on the Pico."""

from .words import add_words, beside

add_words(beside(__file__, "words.txt"))
