"""Decides which job a free worker gets, so that no amount of one's work keeps another's waiting."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Any, Generic, NamedTuple, TypeVar

Job = TypeVar("Job")


class Kind(NamedTuple):
    """Jobs that are equally urgent, and take about equally long."""

    urgency: int
    """The lowest goes first."""
    name: str


class Asker(NamedTuple):
    """Whom a job is for. The defaults stand for the server itself."""

    address: Hashable = None
    device: Hashable = None


class JobQueue(Generic[Job]):
    """Shares the workers' time equally between the kinds of job that are waiting.

    The kind that has had the least time goes next, and among equals the most urgent. So a short
    job passes a crowd of long ones, and no kind starves. Within a kind, addresses take turns, and
    so do the devices at each address.
    """

    def __init__(self) -> None:
        self._waiting: dict[Kind, OrderedDict[Hashable, Any]] = {}
        """By kind, then by address, then by device."""
        self._seconds_had: dict[Kind, float] = {}

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, job: Job, kind: Kind, asker: Asker) -> None:
        self._seconds_had.setdefault(kind, 0)
        addresses = self._waiting.setdefault(kind, OrderedDict())
        devices = addresses.setdefault(asker.address, OrderedDict())
        devices.setdefault(asker.device, []).append(job)

    def take(self) -> Job:
        """Removes the job whose turn it is, and returns it."""
        kind = min(self._waiting, key=lambda kind: (self._seconds_had[kind], kind.urgency))
        # Only a lead over this kind is kept, so a kind saves up no time while it has no jobs.
        least = self._seconds_had[kind]
        self._seconds_had = {other: max(had - least, 0) for other, had in self._seconds_had.items()}

        addresses = self._waiting[kind]
        address, devices = addresses.popitem(last=False)
        device, jobs = devices.popitem(last=False)
        job: Job = jobs.pop(0)
        if jobs:
            devices[device] = jobs
        if devices:
            addresses[address] = devices
        if not addresses:
            del self._waiting[kind]
        return job

    def note_time(self, kind: Kind, seconds: float) -> None:
        """Counts the time that a job took against its kind."""
        self._seconds_had[kind] += seconds
