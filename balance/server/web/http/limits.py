"""The limits on requests and sockets. docs/protocol.md states them.

A hall's 200 phones may be behind one address, and share its limits. When those are used up, each
device still has a reserve of its own, so whoever used them up is the only one refused.
"""

from typing import NamedTuple

from balance.engine.messages import gettext
from balance.server.club.roster.reader import LARGEST_ROSTER_BYTES


class Rate(NamedTuple):
    burst: int
    per_second: float


class Limit(NamedTuple):
    name: str
    """For the log."""
    shared: Rate
    reserve: Rate
    refusal: str


class Capacity(NamedTuple):
    """A limit on how many sockets are open at once."""

    shared: int
    reserve: int


LARGEST_BODY_BYTES = 16 * 1024
UPLOAD_PATH = "/club/console/import"
LARGEST_UPLOAD_BYTES = 3 * LARGEST_ROSTER_BYTES
"""A preview sends the file back in base64, with the choices made."""
RESTORE_PATH = "/club/console/restore"
LARGEST_BACKUP_BYTES = 1024**3
LONGEST_MESSAGE = 4096
"""In characters. A longer one gets an error."""
LARGEST_FRAME_BYTES = 128 * 1024
"""A larger one closes the socket unread."""
LONGEST_ACT_ID = 64
LONGEST_HOST = 260
LONGEST_LOG = 10_000
"""Events in one room: some 600 games."""

HELLO_MS = 10_000
CROWDED_HELLO_MS = 3000
"""For a socket with no place behind its address, to show that it is a player's."""
STALL_MS = 20_000
MOST_WAITING_REPLIES = 256

WATCHERS = Capacity(250, 1)
SOCKETS_PER_ADDRESS = Capacity(2000, 8)
SOCKETS_PER_SEAT = Capacity(32, 0)

MESSAGES_PER_SOCKET = Rate(200, 20)
REFUSALS_PER_SOCKET = Rate(500, 20)
"""Of messages over the rate. A socket that goes on regardless is closed."""

_HOURLY = 1 / 3600
_NOT_SHARED = Rate(0, 0)

ACTS = Limit(
    "moves",
    Rate(5000, 500),
    Rate(100, 1),
    gettext("Too many moves. Wait a few seconds, and try again."),
)
# Apart from acts, so that writing notes can never cost a move.
NOTES = Limit(
    "changes to notes", Rate(5000, 200), Rate(200, 1),
    gettext("Too many changes to notes. Wait a few seconds, and try again."),
)  # fmt: skip
ROOMS = Limit(
    "new rooms", Rate(1000, 1000 * _HOURLY), Rate(10, 1 / 60),
    gettext("Too many new rooms. Wait a minute, and try again."),
)  # fmt: skip
JOINS = Limit(
    "joins", Rate(3000, 3000 * _HOURLY), Rate(10, 1 / 60),
    gettext("Too many tries to join a room. Wait a minute, and try again."),
)  # fmt: skip
SLOW_WORK = Limit(
    "hints, reviews and downloads", Rate(1000, 2), Rate(20, 1 / 10),
    gettext("Too many hints, reviews or downloads. Wait a minute, and try again."),
)  # fmt: skip
# In milliseconds of processor time, beyond the first few of each request.
SERVER_TIME = Limit(
    "large pages", Rate(3000, 100), Rate(1000, 20),
    gettext("Too many large pages. Wait a minute, and try again."),
)  # fmt: skip
FREE_MS = 5
"""Most pages take less, so a hall can open any number of those."""
PAGES_AT_ONCE = 2
"""For a member, or for everyone else at an address. Further requests wait for their turn."""
WRONG_CODES = Limit(
    "wrong codes", Rate(1000, 1000 * _HOURLY), Rate(10, 1 / 60),
    gettext("Too many wrong codes. Wait a minute, and try again."),
)  # fmt: skip
SAME_WRONG_CODE = Rate(1, _HOURLY)
"""How often it counts, since asking again is not another guess."""
WRONG_KEYS = Limit(
    "wrong keys", Rate(20, 20 * _HOURLY), Rate(5, 1 / 600),
    gettext(
        "Too many wrong codes or keys. Wait ten minutes, or use a link from your other device."
    ),
)  # fmt: skip
PLAYER_CHANGES = Limit(
    "changes to players", Rate(2000, 1), Rate(30, 1 / 10),
    gettext("Too many changes. Wait a minute, and try again."),
)  # fmt: skip
CHECK_INS = Limit(
    "check-ins", Rate(2000, 1), Rate(10, 1 / 60),
    gettext("Too many check-ins. Wait a minute, and try again."),
)  # fmt: skip
NEW_NAMES = Limit(
    "new names", _NOT_SHARED, Rate(10, 1 / 600),
    gettext(
        "This device has checked in under too many names. Wait ten minutes, or use another device."
    ),
)  # fmt: skip
ATTENDANCE = Limit(
    "changes of attendance", _NOT_SHARED, Rate(30, 1 / 10),
    gettext("This device has sat out and come back too often. Wait a minute, and try again."),
)  # fmt: skip
