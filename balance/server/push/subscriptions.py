"""Each device's subscription, and the server's keys. Each function works in a transaction."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, select

from balance.engine import Malformed
from balance.server.players import devices
from balance.server.players.devices import Device
from balance.server.store import notifications
from balance.server.store.schema import push_keys, subscriptions
from balance.server.store.statements import wait_for_turn


class Subscription(NamedTuple):
    """Where a browser takes its notifications, and the keys to encrypt them with."""

    endpoint: str
    p256dh: str
    auth: str
    public_key: str
    """The server's, for which the browser made it."""
    language: str


def public_key(make_keys: Callable[[], tuple[str, str]], connection: Connection) -> str:
    """Returns the server's public key, and makes the pair the first time."""
    wait_for_turn(connection)
    if known := connection.scalar(select(push_keys.c.public_key).order_by("public_key")):
        return str(known)
    public, private = make_keys()
    connection.execute(push_keys.insert().values((public, private)))
    return public


def private_key(public: str, connection: Connection) -> str | None:
    query = select(push_keys.c.private_key).where(push_keys.c.public_key == public)
    private: str | None = connection.scalar(query)
    return private


def add(device: Device, subscription: Subscription, now: int, connection: Connection) -> None:
    """Replaces the device's subscription, and any that this browser made under another cookie."""
    player = devices.begin_change(connection, device, now)
    if private_key(subscription.public_key, connection) is None:
        raise Malformed("That subscription is for another server. Reload the page, and try again.")
    remove(device, connection)
    forget(subscription.endpoint, connection)
    row = subscription._asdict() | {"token_hash": device.token_hash}
    connection.execute(subscriptions.insert().values(row))
    notifications.add_reminders(player.id, device.token_hash, now, connection)


def remove(device: Device, connection: Connection) -> None:
    connection.execute(
        subscriptions.delete().where(subscriptions.c.token_hash == device.token_hash)
    )


def forget(endpoint: str, connection: Connection) -> None:
    connection.execute(subscriptions.delete().where(subscriptions.c.endpoint == endpoint))


def hold_back(endpoint: str, until: int, connection: Connection) -> None:
    """Has nothing sent to the endpoint before that time."""
    throttled = subscriptions.update().where(subscriptions.c.endpoint == endpoint)
    connection.execute(throttled.values(not_before=until))
