"""Keeps count of what each address and socket has done, against the limits."""

import logging
import math
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_network

from starlette.requests import HTTPConnection

from balance.server.errors import RateLimited
from balance.server.runtime.clock import Clock
from balance.server.web.http import limits
from balance.server.web.http.limits import Rate

log = logging.getLogger(__name__)

ADDRESSES_REMEMBERED = 50_000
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


class Address:
    """The allowances that everyone behind one address shares."""

    def __init__(self, name: str, throttle: "Throttle") -> None:
        self.name = name
        self.acts = throttle.allowance(limits.ACTS_PER_ADDRESS)
        self.notes = throttle.allowance(limits.NOTES_PER_ADDRESS)
        self.rooms = throttle.allowance(limits.ROOMS_PER_ADDRESS)
        self.slow_work = throttle.allowance(limits.SLOW_WORK_PER_ADDRESS)
        self.check_ins = throttle.allowance(limits.CHECK_INS_PER_ADDRESS)
        self.wrong_codes = throttle.allowance(limits.WRONG_CODES_PER_ADDRESS)
        self._log_lines = throttle.allowance(_LOG_LINES)

    def spend(self, allowance: Allowance, what: str) -> None:
        if not allowance.take():
            raise self.too_many(what)

    def too_many(self, what: str) -> RateLimited:
        if self._log_lines.take():
            log.warning("Refusing %r: too many %s.", self.name[:45], what)
        return RateLimited(f"Too many {what} from your network. Wait a minute, and try again.")


class Throttle:
    def __init__(self, clock: Clock, enabled: bool) -> None:
        self._clock = clock
        self._enabled = enabled
        self._addresses: OrderedDict[str, Address] = OrderedDict()
        self._sockets: Counter[str] = Counter()

    @property
    def open_sockets(self) -> int:
        return self._sockets.total()

    def allowance(self, rate: Rate) -> Allowance:
        return Allowance(rate if self._enabled else None, self._clock)

    def address_of(self, connection: HTTPConnection) -> Address:
        name = _subscriber(connection.client.host if connection.client else "")
        if name not in self._addresses:
            self._addresses[name] = Address(name, self)
            if len(self._addresses) > ADDRESSES_REMEMBERED:
                self._addresses.popitem(last=False)
        self._addresses.move_to_end(name)
        return self._addresses[name]

    @contextmanager
    def socket_from(self, address: Address) -> Iterator[None]:
        if self._enabled and self._sockets[address.name] >= limits.MOST_SOCKETS_PER_ADDRESS:
            raise address.too_many("open connections")
        self._sockets[address.name] += 1
        try:
            yield
        finally:
            self._sockets[address.name] -= 1
            if not self._sockets[address.name]:
                del self._sockets[address.name]


def _subscriber(host: str) -> str:
    """An IPv6 subscriber has a whole /64 of addresses, which count as one."""
    if ":" not in host:
        return host
    try:
        return str(IPv6Address(host).ipv4_mapped or ip_network((host, 64), strict=False))
    except ValueError:
        return host
