"""What lets a device in as a player: a link or its short code, or the recovery key."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from balance.engine import Malformed
from balance.server.errors import Forbidden, Full
from balance.server.identity.codes import new_code, read_code
from balance.server.identity.tokens import hash_token, looks_like_token
from balance.server.players.devices import MOST_DEVICES, token_hashes_of
from balance.server.store import links
from balance.server.store.schema import players

LINK_MINUTES = 15
CODE_LENGTH = 9
"""42 bits, which is enough for 15 minutes while guesses are limited."""
RETURN_CODE_LENGTH, RETURN_CODE_MS = 12, 7 * 24 * 3600_000
"""56 bits. It lets a player in once a temporary address has gone, and their cookie with it."""
KEY_LENGTH = 24
"""112 bits, so a quick hash with no salt is safe."""


class LinkProof(NamedTuple):
    """The secret of a link that adds a device, its short code, or a return code."""

    secret: str

    @staticmethod
    def read(typed: str) -> "LinkProof":
        """Takes a code in any case and spacing, a secret, or a whole link that was pasted."""
        secret = typed.strip().rpartition("#")[2]
        if looks_like_token(secret):
            return LinkProof(secret)
        return LinkProof(
            read_code(secret, CODE_LENGTH) or read_code(secret, RETURN_CODE_LENGTH) or ""
        )

    @property
    def is_from_a_link(self) -> bool:
        """Whether it came in a link, and was not typed."""
        return looks_like_token(self.secret)

    def owner(self, connection: Connection, asker_id: str, now: int) -> str:
        """Returns the id of the link's player. A used link still answers to that player."""
        if was_used(connection, asker_id, self.secret):
            return asker_id
        link = links.find(connection, self._purpose, hash_token(self.secret))
        if link is None or not link.works_at(now):
            if self._purpose == "return":
                raise Forbidden("That code is wrong, used or too old. Check it on your old page.")
            raise Forbidden(
                "That link or code is wrong, used or too old. "
                "Make a new one on the device that has your games, under You."
            )
        return link.subject

    def use_up(self, connection: Connection) -> None:
        if link := links.find(connection, self._purpose, hash_token(self.secret)):
            links.mark_used(connection, link)

    @property
    def replaces_a_lost_device(self) -> bool:
        return self._purpose == "return"

    @property
    def _purpose(self) -> links.Purpose:
        return "return" if len(self.secret) == RETURN_CODE_LENGTH else "device"


class KeyProof(NamedTuple):
    """A recovery key."""

    secret: str

    @staticmethod
    def read(typed: str) -> "KeyProof":
        """Takes a key in any case and spacing."""
        if key := read_code(typed, KEY_LENGTH):
            return KeyProof(key)
        raise Malformed(
            "That is not a recovery key. A key has %(length)s letters and digits, "
            "and never O, 0, I, L or 1.",
            length=KEY_LENGTH,
        )

    @property
    def is_from_a_link(self) -> bool:
        return False

    def owner(self, connection: Connection, asker_id: str, now: int) -> str:
        """Returns the id of the key's player."""
        query = select(players.c.id).where(players.c.recovery_key_hash == hash_token(self.secret))
        if owner := connection.scalar(query):
            return str(owner)
        raise Forbidden("No player here has that key. Check it: only your newest key works.")

    def use_up(self, connection: Connection) -> None:
        """Does nothing: a key works until it is replaced."""

    @property
    def replaces_a_lost_device(self) -> bool:
        return True


Proof = LinkProof | KeyProof


def short_code_of(link_secret: str) -> str:
    return new_code(link_secret, CODE_LENGTH)


def return_code_from(seed: str) -> str:
    return new_code(f"return {seed}", RETURN_CODE_LENGTH)


def key_from(seed: str) -> str:
    return new_code(f"key {seed}", KEY_LENGTH)


def offer_link(connection: Connection, player_id: str, secret: str, now: int) -> None:
    """Stores a link and its short code, in place of any that the player had."""
    check_device_count(len(token_hashes_of(connection, player_id)) + 1)
    links.drop(connection, "device", [player_id])
    until = now + LINK_MINUTES * 60_000
    for each in (secret, short_code_of(secret)):
        links.add(connection, links.Link(hash_token(each), "device", player_id, until), now)


def offer_return(connection: Connection, player_id: str, code: str, now: int) -> None:
    links.add(
        connection, links.Link(hash_token(code), "return", player_id, now + RETURN_CODE_MS), now
    )


def is_fresh_return(connection: Connection, player_id: str, code: str, now: int) -> bool:
    """Tells whether this code is the player's, and was stored within the last hour."""
    link = links.find(connection, "return", hash_token(code))
    almost_a_week_on = now + RETURN_CODE_MS - 3600_000
    return link is not None and link.subject == player_id and link.works_at(almost_a_week_on)


def still_works(connection: Connection, player_id: str, secret: str, now: int) -> bool:
    """Tells whether this is the player's link, and can still be used."""
    link = links.find(connection, "device", hash_token(secret))
    return link is not None and link.subject == player_id and link.works_at(now)


def was_used(connection: Connection, player_id: str, secret: str) -> bool:
    """Tells whether this link has added a device to the player."""
    link = links.find(connection, "used", hash_token(secret))
    return link is not None and link.subject == player_id


def replace_key(connection: Connection, player_id: str, key: str) -> None:
    this = players.c.id == player_id
    connection.execute(players.update().where(this).values(recovery_key_hash=hash_token(key)))


def is_current_key(connection: Connection, player_id: str, key: str) -> bool:
    stored = select(players.c.recovery_key_hash).where(players.c.id == player_id)
    return bool(connection.scalar(stored) == hash_token(key))


def check_device_count(count: int) -> None:
    if count > MOST_DEVICES:
        raise Full(
            "A player has at most %(most)s devices. Remove one under You first.", most=MOST_DEVICES
        )
