"""Keeps count of what each address and device has done, against the limits."""

import asyncio
import logging
import math
from collections import Counter, OrderedDict
from collections.abc import Hashable
from ipaddress import IPv6Address, ip_network
from weakref import WeakValueDictionary

from balance.server.errors import RateLimited
from balance.server.runtime.clock import Clock
from balance.server.runtime.job_queue import Asker
from balance.server.web.http import limits
from balance.server.web.http.limits import Capacity, Limit, Rate

log = logging.getLogger(__name__)

ALLOWANCES_REMEMBERED = 200_000
_LOG_LINES = Rate(1, 1 / 60)


class Allowance:
    """A token bucket. With no rate it never runs out."""

    __slots__ = ("_at", "_clock", "_left", "_rate")

    def __init__(self, rate: Rate | None, clock: Clock) -> None:
        self._rate, self._clock = rate, clock
        self._left: float = rate.burst if rate else math.inf
        self._at = clock.now()

    def has_any(self) -> bool:
        if self._rate:
            now = self._clock.now()
            earned = max(now - self._at, 0) / 1000 * self._rate.per_second
            self._left, self._at = min(self._left + earned, self._rate.burst), now
        return self._left >= 1

    def take(self) -> bool:
        if not self.has_any():
            return False
        self._left -= 1
        return True

    def charge(self, amount: float) -> None:
        """Takes the amount even if less is left. The debt is at most one burst."""
        if self._rate:
            self._left = max(self._left - amount, -self._rate.burst)


class Throttle:
    def __init__(self, clock: Clock, enabled: bool) -> None:
        self.enabled = enabled
        self.open_sockets = 0
        self.places: Counter[Hashable] = Counter()
        self.turns: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()
        self._clock = clock
        self._allowances: OrderedDict[Hashable, Allowance] = OrderedDict()

    def allowance(self, rate: Rate) -> Allowance:
        return Allowance(rate if self.enabled else None, self._clock)

    def remembered(self, rate: Rate, *key: Hashable) -> Allowance:
        if key not in self._allowances:
            self._allowances[key] = self.allowance(rate)
            if len(self._allowances) > ALLOWANCES_REMEMBERED:
                self._allowances.popitem(last=False)
        self._allowances.move_to_end(key)
        return self._allowances[key]


class Client:
    """One request or socket, as the limits see it.

    A `holder` is someone whom the caller vouches for, such as a seat's player. Any other
    device can be made up, so all their reserves together only double what an address may do.
    """

    __slots__ = ("_address", "_device", "_places", "_throttle")

    def __init__(self, throttle: Throttle, host: str, device: str) -> None:
        self._throttle, self._address = throttle, _address_or_network(host)
        self._device = hash((self._address, device))
        self._places: tuple[Hashable, ...] = ()

    @property
    def asker(self) -> Asker:
        return Asker(self._address, self._device)

    def spend(self, limit: Limit, holder: str | None = None) -> None:
        """Counts one more against the limit, or raises `RateLimited`."""
        if not (payers := self._payers(limit, holder)):
            raise self.refusal(limit.name, limit.refusal)
        for allowance in payers:
            allowance.take()

    def check(self, limit: Limit, holder: str | None = None) -> None:
        """Raises `RateLimited` if the limit is used up. It counts nothing."""
        if not self._payers(limit, holder):
            raise self.refusal(limit.name, limit.refusal)

    def charge(self, limit: Limit, amount: float, holder: str | None = None) -> None:
        """Counts what has already been used, and so refuses nothing."""
        for allowance in self._payers(limit, holder):
            allowance.charge(amount)

    def turns(self, holder: str | None) -> asyncio.Semaphore:
        """Returns the semaphore that the holder's pages wait for, or else the address's."""
        fresh = asyncio.Semaphore(limits.PAGES_AT_ONCE)
        return self._throttle.turns.setdefault(holder or self._address, fresh)

    def try_code(self, code: str, *, right: bool) -> None:
        """Checks a try at a code against the limit on wrong codes, and counts it if it is wrong.

        Past the limit, a right code is refused like a wrong one, so more tries tell nothing.
        """
        self.check(limits.WRONG_CODES)
        if not right and self._remembered(limits.SAME_WRONG_CODE, "code", code).take():
            self.spend(limits.WRONG_CODES)

    def occupy(self, capacity: Capacity, where: Hashable = None, holder: str | None = None) -> bool:
        """Takes a place until `release`, if there is one: by default, behind its address."""
        places, where = self._throttle.places, where or self._address
        own = where, holder or self._device
        has_reserve = places[own] < capacity.reserve and (
            holder or places[where] < 2 * capacity.shared
        )
        if places[where] >= capacity.shared and not has_reserve:
            return False
        self._places += where, own
        places.update((where, own))
        return True

    def release(self) -> None:
        places = self._throttle.places
        for place in self._places:
            places[place] -= 1
            if not places[place]:
                del places[place]
        self._places = ()

    def refusal(self, what: str, message: str) -> RateLimited:
        if self._remembered(_LOG_LINES, "log").take():
            log.warning("Refusing %r: too many %s.", self._address[:45], what)
        return RateLimited(message)

    def _payers(self, limit: Limit, holder: str | None) -> list[Allowance]:
        """Returns the allowances to draw on, or none if they are used up."""
        if (shared := self._remembered(limit.shared, limit.name)).has_any():
            return [shared]
        needed = [] if holder else [self._remembered(limit.shared, limit.name, "reserves")]
        if all(each.has_any() for each in needed):
            own = self._throttle.remembered(limit.reserve, limit.name, holder or self._device)
            if own.has_any():
                return [own, *needed]
        return []

    def _remembered(self, rate: Rate, *key: str) -> Allowance:
        return self._throttle.remembered(rate, self._address, *key)


def _address_or_network(host: str) -> str:
    """Returns the address or network that a host's limits are counted under.

    An IPv6 subscriber has a whole /64 of addresses, which count as one.
    """
    if ":" not in host:
        return host
    try:
        return str(IPv6Address(host).ipv4_mapped or ip_network((host, 64), strict=False))
    except ValueError:
        return host
