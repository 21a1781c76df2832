"""The time allowed for one decision. All values are milliseconds."""

from typing import NamedTuple

GRACE_MS = 30_000


class Timer(NamedTuple):
    """A clock that can be stopped and started again."""

    allowance: int
    left: int
    """What was left when it last stopped."""
    deadline: int | None = None
    """None while it is stopped."""
    counted_from: int = 0
    """When the deadline was set. It allows for every outage until then."""

    @staticmethod
    def of_seconds(seconds: int | None) -> "Timer | None":
        """Makes a full, stopped timer, or None where there is no time limit."""
        return Timer(seconds * 1000, seconds * 1000) if seconds else None

    @property
    def grace(self) -> int:
        """The least time that it has once the server is back in service."""
        return min(GRACE_MS, self.allowance)

    def started(self, at: int) -> "Timer":
        if self.deadline is not None:
            return self
        return Timer(self.allowance, self.left, at + self.left, at)

    def stopped(self, at: int) -> "Timer":
        return Timer(self.allowance, self.remaining(at))

    def extended(self, deadline: int, at: int) -> "Timer":
        return self._replace(deadline=deadline, counted_from=at)

    def remaining(self, at: int) -> int:
        if self.deadline is None:
            return self.left
        return min(max(self.deadline - at, 0), self.allowance)
