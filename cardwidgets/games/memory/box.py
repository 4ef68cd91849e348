"""What the menus offer for the memory games, and where to find each part."""

from ...engine.register import Box


class MemoryBox(Box):
    adviser = "perfect"
    offers = {"pairs": (3, 4, 6, 8, 10, 12, 15, 18, 20)}
    takes_decks = True
