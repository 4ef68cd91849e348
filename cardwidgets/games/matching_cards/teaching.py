"""Where to find the coach and the walkthroughs of Matching Cards."""

from collections.abc import Callable

from ...analysis.teaching import Teaching
from ...classroom.walkthrough.step import Step


class MatchingCardsTeaching(Teaching):
    def coach(self) -> type:
        from .coach import MatchingCardsCoach

        return MatchingCardsCoach

    def ranking(self) -> type:
        from .ranking import MatchingCardsRanking

        return MatchingCardsRanking

    def tutor(self) -> type:
        from .walkthrough_tutor import MatchingCardsTutor

        return MatchingCardsTutor

    def walkthroughs(self) -> dict[str, Callable[[], list[Step]]]:
        from .walkthrough import steps

        return {"matching-cards": steps}
