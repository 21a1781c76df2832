"""Every limit on what a client may send. docs/protocol.md states them."""

LARGEST_BODY_BYTES = 16 * 1024
LONGEST_MESSAGE = 4096
"""In characters. A longer one gets an error."""
LARGEST_FRAME_BYTES = 1024 * 1024
"""A larger one closes the socket unread."""
LONGEST_ACT_ID = 64
MOST_WAITING_REPLIES = 256
