"""What Matching Cards and Card Match share."""

from ...engine.register import Box
from ...engine.words import add_words, beside

add_words(beside(__file__, "words.txt"))


class MemoryBox(Box):
    players = ("forgetful", "easy", "medium", "hard", "perfect")
    adviser = "perfect"

    def player(self, name: str) -> type:
        if name == "perfect":
            from .perfect import Perfect

            return Perfect
        from .forgetful import Easy, Forgetful, Hard, Medium

        return {"forgetful": Forgetful, "easy": Easy, "medium": Medium, "hard": Hard}[name]
