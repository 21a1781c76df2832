"""How long players wait for each other. A game's turn timer decides its pace."""

from typing import NamedTuple

SECOND_MS = 1000
MINUTE_MS = 60 * SECOND_MS
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS

LONGEST_LIVE_TURN_SECONDS = 3600


class Pace(NamedTuple):
    is_slow: bool
    """The players are not expected to be there at the same time."""
    timeouts_to_claim: int
    """After this many timeouts in a row, a duel's other player may claim the win."""
    stand_in_after_ms: int | None
    """A bot may stand in for whoever keeps the table waiting this long. None: after a timeout."""
    offline_ms: int
    """A page offers that only once a teammate has been gone this long, which a reload is not."""
    lobby_ms: int
    """A room in which no game starts is deleted after this long without a change."""
    rematch_listed_ms: int
    """An offer of a rematch cannot be declined, so it leaves the lists after this long."""
    result_listed_ms: int
    """A finished game stays on the home page this long, for whoever was not there."""
    notification_ms: int
    """A notification that could not be delivered in this time is dropped."""

    def reminder_after_ms(self, allowance_ms: int) -> int | None:
        """Returns how far into a turn its player gets a last reminder, if there is one."""
        return allowance_ms - min(allowance_ms // 4, 12 * HOUR_MS) if self.is_slow else None


LIVE = Pace(
    is_slow=False,
    timeouts_to_claim=3,
    stand_in_after_ms=2 * MINUTE_MS,
    offline_ms=15 * SECOND_MS,
    lobby_ms=2 * DAY_MS,
    rematch_listed_ms=DAY_MS,
    result_listed_ms=0,
    notification_ms=HOUR_MS,
)
SLOW = Pace(
    is_slow=True,
    timeouts_to_claim=1,
    stand_in_after_ms=None,
    offline_ms=0,
    lobby_ms=14 * DAY_MS,
    rematch_listed_ms=14 * DAY_MS,
    result_listed_ms=3 * DAY_MS,
    notification_ms=3 * DAY_MS,
)


def pace_of(turn_seconds: int | None) -> Pace:
    return SLOW if turn_seconds and turn_seconds > LONGEST_LIVE_TURN_SECONDS else LIVE
