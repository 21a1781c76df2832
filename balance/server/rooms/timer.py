"""The time allowed for one decision. All values are milliseconds."""

from typing import NamedTuple


class Timer(NamedTuple):
    allowance: int
    left: int
    """What was left when it last stopped."""
    deadline: int | None = None
    """None while it is stopped."""

    def started(self, at: int) -> "Timer":
        if self.deadline is not None:
            return self
        return Timer(self.allowance, self.left, at + self.left)

    def stopped(self, at: int) -> "Timer":
        return Timer(self.allowance, self.remaining(at))

    def remaining(self, at: int) -> int:
        if self.deadline is None:
            return self.left
        return min(max(self.deadline - at, 0), self.allowance)
