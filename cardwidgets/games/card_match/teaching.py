"""Where to find the coach and the walkthroughs of Card Match."""

from collections.abc import Callable

from ...analysis.teaching import Teaching
from ...classroom.walkthrough.step import Step


class CardMatchTeaching(Teaching):
    def coach(self) -> type:
        from .coach import CardMatchCoach

        return CardMatchCoach

    def ranking(self) -> type:
        from .ranking import CardMatchRanking

        return CardMatchRanking

    def tutor(self) -> type:
        from ..memory.walkthrough_tutor import MemoryTutor

        return MemoryTutor

    def walkthroughs(self) -> dict[str, Callable[[], list[Step]]]:
        from .walkthrough import steps

        return {"card-match": steps}
