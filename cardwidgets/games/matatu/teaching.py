"""Where to find the coach and the walkthroughs of Matatu."""

from collections.abc import Callable

from ...analysis.teaching import Teaching
from ...classroom.walkthrough.step import Step


class MatatuTeaching(Teaching):
    def coach(self) -> type:
        from .coach import MatatuCoach

        return MatatuCoach

    def tutor(self) -> type:
        from .walkthrough_tutor import MatatuTutor

        return MatatuTutor

    def walkthroughs(self) -> dict[str, Callable[[], list[Step]]]:
        from .walkthrough import steps
        from .walkthrough_full_table import steps as full_table
        from .walkthrough_joker import steps as joker

        return {"matatu": steps, "joker": joker, "full-table": full_table}
