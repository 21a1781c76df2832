"""Tells the open pages on this server of news that is not a room's own state.

A piece of news is one word, so that it can also travel to other servers: a topic, which begins
with `@`, and perhaps `=` and a detail.
"""

from collections.abc import Callable, Iterable

Subscriber = Callable[[str], None]
"""It is called with the detail, which is empty if news may have been missed."""

SIGNED_OUT = "@signed-out"
"""Its detail says which device no longer belongs to the player that it did."""

ADDRESS = "@address"
"""This server's tunnel has changed, and perhaps the address for invitations with it."""

NOTIFICATIONS = "@notifications"
"""This server may have stored some, which can now be sent."""


def lists_of(player_id: str) -> str:
    """Names the topic for changes to a player's lists of games and devices."""
    return f"@{player_id}"


def notes_of(room_id: int, player_id: str) -> str:
    """Names the topic for changes to a player's notes. Its detail says which page made them."""
    return f"@notes-{room_id}-{player_id}"


def is_news(word: str) -> bool:
    return word.startswith("@")


class Topics:
    def __init__(self) -> None:
        self._subscribers: dict[str, dict[Subscriber, None]] = {}

    def subscribe(self, topic: str, subscriber: Subscriber) -> None:
        self._subscribers.setdefault(topic, {})[subscriber] = None

    def unsubscribe(self, topic: str, subscriber: Subscriber) -> None:
        del self._subscribers[topic][subscriber]
        if not self._subscribers[topic]:
            del self._subscribers[topic]

    def publish(self, words: Iterable[str]) -> None:
        for word in words:
            topic, _, detail = word.partition("=")
            for subscriber in self._subscribers.get(topic, ()):
                subscriber(detail)

    def publish_all(self) -> None:
        """Has every subscriber look again, after a time in which news may have been missed."""
        self.publish(list(self._subscribers))
