"""The times when no server was in service, and clocks with those times left out."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from balance.server.rooms.timer import Timer
from balance.server.store.heartbeats import Heartbeat


class Outage(NamedTuple):
    began_at: int
    ended_at: int


class Outages(NamedTuple):
    """The outages that this server knows of."""

    past: Sequence[Outage]
    """The oldest first."""
    back_at: int
    """When this server last came into service, even if others served while it was away."""

    def since(self, moment: int) -> Sequence[Outage]:
        """Returns the outages, or the parts of them, that came after that moment."""
        if moment >= self.back_at:
            return ()
        first = bisect_right(self.past, moment, key=attrgetter("ended_at"))
        return [Outage(max(began, moment), ended) for began, ended in self.past[first:]]

    def served_ms(self, start: int, now: int) -> int:
        """Returns how much of the time since `start` was no outage."""
        served_ms = now - start
        for began, ended in self.since(start):
            served_ms -= ended - began
        return served_ms

    def earlier_by(self, served_ms: int, now: int) -> int:
        """Goes back from now by that much time, not counting outages."""
        moment = now - served_ms
        for began, ended in reversed(self.past):
            if ended > moment:
                moment -= ended - began
        return moment

    def left_ms(self, deadline: int, known_at: int, now: int) -> int:
        """Returns the time left until a deadline that allows for the outages before `known_at`."""
        return max(deadline - known_at - self.served_ms(known_at, now), 0)

    def deadline_of(self, timer: Timer | None) -> int | None:
        """Returns when a clock runs out, or None if it is not running.

        After each outage the clock has what it had before, and at least its grace.
        """
        if timer is None or (deadline := timer.deadline) is None:
            return None
        for began, ended in self.since(timer.counted_from):
            deadline = ended + max(deadline - began, timer.grace)
        return max(deadline, self.back_at + timer.grace)


def gaps_between(heartbeats: Iterable[Heartbeat], longer_than: int) -> list[Outage]:
    """Finds the times that no heartbeat covers. Heartbeats must come in order of beginning."""
    gaps, served_until = [], None
    for _, first_at, last_at in heartbeats:
        if served_until is not None and first_at - served_until > longer_than:
            gaps.append(Outage(served_until, first_at))
        served_until = max(served_until or 0, last_at)
    return gaps
