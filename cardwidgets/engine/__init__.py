"""What every game is made of. These files name no game, and also run on the Pico."""

from ..pico import add_words

add_words(__file__)
