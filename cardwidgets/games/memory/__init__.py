"""What Matching Cards and Card Match share."""

from ...engine.register import Box
from ...pico.word_files import add_words

add_words(__file__)


class MemoryBox(Box):
    adviser = "perfect"
    offers = {"pairs": (3, 4, 6, 8, 10, 12, 15, 18, 20)}
    takes_decks = True

    def player(self, name: str) -> type:
        if name == "perfect":
            from .perfect import Perfect

            return Perfect
        from .forgetful import Easy, Forgetful, Hard, Medium

        return {"forgetful": Forgetful, "easy": Easy, "medium": Medium, "hard": Hard}[name]
