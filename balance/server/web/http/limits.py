"""The limits on requests and sockets. docs/protocol.md states them.

Those for an address leave room for 200 phones behind it.
"""

from typing import NamedTuple

from balance.server.club.roster.reader import LARGEST_ROSTER_BYTES


class Rate(NamedTuple):
    burst: int
    per_second: float


LARGEST_BODY_BYTES = 16 * 1024
UPLOAD_PATH = "/club/console/import"
LARGEST_UPLOAD_BYTES = LARGEST_ROSTER_BYTES + LARGEST_BODY_BYTES
LONGEST_MESSAGE = 4096
"""In characters. A longer one gets an error."""
LARGEST_FRAME_BYTES = 128 * 1024
"""A larger one closes the socket unread."""
LONGEST_ACT_ID = 64
LONGEST_LOG = 10_000
"""Events in one room: some 600 games."""

HELLO_MS = 10_000
STALL_MS = 20_000
MOST_WAITING_REPLIES = 256
MOST_WATCHERS = 250
MOST_SOCKETS_PER_ADDRESS = 2000

MESSAGES_PER_SOCKET = Rate(200, 20)
REFUSALS_PER_SOCKET = Rate(500, 20)
"""Of messages over the rate. A socket that goes on regardless is closed."""
ACTS_PER_ADDRESS = Rate(5000, 500)
NOTES_PER_ADDRESS = Rate(5000, 200)
"""Apart from acts, so that writing notes can never cost anyone a move."""
ROOMS_PER_ADDRESS = Rate(1000, 1000 / 3600)
SLOW_WORK_PER_ADDRESS = Rate(1000, 2)
"""Slow work: hints, seat links, and reviews that have to be worked out."""
CHECK_INS_PER_ADDRESS = Rate(2000, 1)
"""New names, claims to a name, member links, sitting out and coming back."""
WRONG_CODES_PER_ADDRESS = Rate(1000, 1000 / 3600)
