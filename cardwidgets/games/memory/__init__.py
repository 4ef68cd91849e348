"""What Matching Cards and Card Match share."""

from ...engine.register import Box
from ...engine.words import add_words, beside

add_words(beside(__file__, "words.txt"))


class MemoryBox(Box):
    players = ("forgetful", "easy", "medium", "hard", "perfect")
    adviser = "perfect"
    offers = {"pairs": (3, 4, 6, 8, 10, 12, 15, 18, 20)}
    takes_decks = True

    def player(self, name: str) -> type:
        if name == "perfect":
            from .perfect import Perfect

            return Perfect
        from .forgetful import Easy, Forgetful, Hard, Medium

        return {"forgetful": Forgetful, "easy": Easy, "medium": Medium, "hard": Hard}[name]
