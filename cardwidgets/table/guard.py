"""The one guard against pressing twice. A press belongs to what was showing when it began."""

MOMENT_MS = 350  # longer than the gap in a double click


class Guard:
    """Whatever has just appeared, or has just been uncovered, ignores presses for a moment."""

    def __init__(self) -> None:
        self.until: float = 0

    def start(self, now: float, ms: int = MOMENT_MS) -> None:
        self.until = max(self.until, now + ms)

    def admits(self, pressed_at: float) -> bool:
        return pressed_at >= self.until
