"""Which player each device is. Each function works in the caller's transaction.

A device with no row is the player whose id its token gives. So a newcomer, or a program, can take
a seat with nothing more being stored.
"""

import secrets
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, select

from balance.server.club.storage.members import member_of
from balance.server.identity.tokens import hash_token
from balance.server.players.browsers import browser_in, system_in
from balance.server.players.preferences import Preferences
from balance.server.store import links
from balance.server.store.schema import devices, players, subscriptions
from balance.server.store.statements import wait_for_turn

MOST_DEVICES = 10
_ID_LENGTH = 32

_LOOK_UP = (
    select(devices.c.player_id, *players.c["name", "preferences", "recovery_key_hash"])
    .add_columns(subscriptions.c.token_hash.is_not(None).label("is_notified"))
    .outerjoin_from(devices, players, players.c.id == devices.c.player_id)
    .outerjoin(subscriptions, subscriptions.c.token_hash == devices.c.token_hash)
    .where(devices.c.token_hash == bindparam("token_hash"))
)


class Player(NamedTuple):
    """A person, on however many devices, or a program."""

    id: str
    preferences: Preferences = Preferences()
    has_key: bool = False
    is_stored: bool = False
    """The device that asked has a row, and so the preferences are not from its cookie."""
    is_notified: bool = False
    """The device that asked has notifications on."""


class Device(NamedTuple):
    """A browser or a program, as one request shows it."""

    token_hash: str
    user_agent: str = ""
    own_preferences: Preferences = Preferences()
    """From the cookie in which earlier releases kept them, until they are stored."""

    @staticmethod
    def with_token(token: str, user_agent: str = "", preferences_cookie: str = "") -> "Device":
        return Device(hash_token(token), user_agent, Preferences.decode(preferences_cookie))

    @property
    def first_player(self) -> Player:
        """Who it is while it has no row."""
        return Player(self.token_hash[:_ID_LENGTH], self.own_preferences)


class ListedDevice(NamedTuple):
    """A device as its player is shown it."""

    handle: str
    """Names it in a form, and proves nothing."""
    browser: str | None
    system: str | None
    last_seen: int | None
    is_this_one: bool


def look_up(connection: Connection, device: Device) -> Player:
    row = connection.execute(_LOOK_UP, {"token_hash": device.token_hash}).first()
    if row is None:
        return device.first_player
    preferences = Preferences.decode(row.preferences or "")._replace(name=row.name or "")
    has_key = row.recovery_key_hash is not None
    return Player(row.player_id, preferences, has_key, is_stored=True, is_notified=row.is_notified)


def owners(connection: Connection, token_hashes: Collection[str]) -> dict[str, str]:
    """Finds the player's id for each of these devices that has a row."""
    query = select(devices.c.token_hash, devices.c.player_id)
    rows = connection.execute(query.where(devices.c.token_hash.in_(token_hashes)))
    return {row.token_hash: row.player_id for row in rows}


def begin_change(connection: Connection, device: Device, now: int) -> Player:
    """Waits for any other change to a player, on any server. Then stores this device's player."""
    wait_for_turn(connection)
    player = look_up(connection, device)
    if not connection.scalar(select(players.c.id).where(players.c.id == player.id)):
        connection.execute(players.insert().values(id=player.id, **_columns(player.preferences)))
    if not player.is_stored:
        connection.execute(devices.insert().values((device.token_hash, player.id)))
    agent = device.user_agent
    seen = {"browser": browser_in(agent), "system": system_in(agent), "last_seen": now}
    connection.execute(devices.update().where(devices.c.token_hash == device.token_hash), seen)
    return player._replace(is_stored=True)


def save_preferences(connection: Connection, player_id: str, preferences: Preferences) -> None:
    connection.execute(players.update().where(players.c.id == player_id), _columns(preferences))


def note_seen(connection: Connection, times: dict[str, int]) -> None:
    """Stores when each of these devices was last seen, unless it has been signed out since."""
    still_in = devices.c.token_hash == bindparam("which"), devices.c.last_seen.is_not(None)
    rows = [{"which": token_hash, "last_seen": at} for token_hash, at in times.items()]
    connection.execute(devices.update().where(*still_in), rows)


def token_hashes_of(connection: Connection, player_id: str) -> list[str]:
    """Lists a player's devices, the one that was seen last first."""
    query = select(devices.c.token_hash).where(devices.c.player_id == player_id)
    return list(connection.scalars(query.order_by(devices.c.last_seen.desc().nulls_last())))


def listed(connection: Connection, device: Device, now: int) -> list[ListedDevice]:
    """Lists the devices of this one's player, with this one first."""
    agent, player = device.user_agent, look_up(connection, device)
    this = ListedDevice(
        handle_of(device.token_hash), browser_in(agent), system_in(agent), now, True
    )
    others = select(devices).where(
        devices.c.player_id == player.id, devices.c.token_hash != device.token_hash
    )
    rows = connection.execute(others.order_by(devices.c.last_seen.desc(), devices.c.token_hash))
    return [this, *map(_listed, rows)]


def latest_of(connection: Connection, player_id: str) -> ListedDevice | None:
    """Finds the player's device that was seen last."""
    query = select(devices).where(devices.c.player_id == player_id)
    row = connection.execute(query.order_by(devices.c.last_seen.desc().nulls_last())).first()
    return _listed(row) if row else None


def handle_of(token_hash: str) -> str:
    return hash_token(token_hash)[:16]


def sign_out(connection: Connection, player_id: str, token_hashes: Collection[str]) -> None:
    """Makes each of these devices a new, empty player, and voids the links that it may know."""
    for token_hash in token_hashes:
        blank = dict.fromkeys(("browser", "system", "last_seen"))
        stranger = {"player_id": secrets.token_hex(_ID_LENGTH // 2), **blank}
        connection.execute(devices.update().where(devices.c.token_hash == token_hash), stranger)
    if token_hashes:
        theirs = subscriptions.c.token_hash.in_(token_hashes)
        connection.execute(subscriptions.delete().where(theirs))
        void_links(connection, player_id)
        if member := member_of(connection, player_id):
            links.drop(connection, "member", [member.uid])


def void_links(connection: Connection, player_id: str) -> None:
    links.drop(connection, "device", [player_id])
    links.drop(connection, "return", [player_id])


def _listed(row: Row[*tuple[Any, ...]]) -> ListedDevice:
    return ListedDevice(handle_of(row.token_hash), row.browser, row.system, row.last_seen, False)


def _columns(preferences: Preferences) -> dict[str, str]:
    return {"name": preferences.name, "preferences": preferences.encode_settings()}
