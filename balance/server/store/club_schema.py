"""The club's tables as they are today. A change here needs a migration.

Only `members` holds a player's name, so a person can be erased and their games stay.
"""

import secrets

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, Table, Text, false

from balance.server.store.schema import metadata


def _key(name: str) -> Column[int]:
    return Column(name, Integer, primary_key=True, autoincrement=False)


def _night_key() -> Column[int]:
    return Column("night_id", Integer, ForeignKey("nights.id"), primary_key=True)


def _flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())


# One row. Every change to the club starts by updating it, so changes take turns.
club = Table(
    "club",
    metadata,
    _key("id"),
    Column("name", Text),
    Column("address", Text),  # Where a server last said that it could be reached.
    Column("version", BigInteger, nullable=False),
    Column("seats_version", BigInteger, nullable=False),
    Column("local_address", Text),  # The same, from the server's own computer.
    Column("chosen_address", Text),  # The organiser's choice among that computer's addresses.
    Column("time_zone", Text),
    _flag("members_only"),  # The one row starts with it set.
    Column("language", Text),  # Of the projector and the printed sheets. Null for the device's.
    Column("backup_series", Text),  # Tells this database's automatic backups from any other's.
    _flag("restored"),  # Until an organiser has looked at who can still get in.
)

organiser_keys = Table(
    "organiser_keys",
    metadata,
    Column("key_hash", Text, primary_key=True),
    Column("kind", Text, nullable=False, server_default="link"),  # See storage/organisers.py.
    Column("name", Text),
    Column("at", BigInteger),
)

members = Table(
    "members",
    metadata,
    _key("id"),
    Column("name", Text),  # Null once erased.
    Column("removed", Boolean, nullable=False),
    Column("player_id", Text, unique=True),
    # The same in every backup. An id is not: after a restore, it may go to someone else.
    Column("uid", Text, default=lambda: secrets.token_hex(16)),
    Column("merged_into", Integer),
    # The night at whose check-in they made themselves a member. Null once an organiser adds them.
    Column("signed_up_night", Integer),
)

# The last access of each member whom a restore dropped, in case another brings them back.
dropped_members = Table(
    "dropped_members",
    metadata,
    Column("uid", Text, primary_key=True),
    Column("removed", Boolean, nullable=False),
    Column("player_id", Text),
)

# Whose names must not be in a backup, or come back from one. See store/erasures.py.
erasures = Table(
    "erasures",
    metadata,
    Column("subject", Text, primary_key=True),  # A member's uid, or a player's id.
    Column("kind", Text, nullable=False),  # "member" or "player".
    Column("pending", Boolean, nullable=False),  # The backups may still hold the name.
)

# Players who say that they are a member, and wait for the organiser.
claims = Table(
    "claims",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("member_id", Integer, ForeignKey("members.id"), nullable=False),
    Column("number", Integer, nullable=False, unique=True),
    Column("at", BigInteger, nullable=False),
    _flag("refused"),
)

nights = Table(
    "nights",
    metadata,
    _key("id"),
    Column("code", Text, nullable=False, unique=True),
    Column("opened_at", BigInteger, nullable=False),
    Column("format", Text, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("options", Text, nullable=False),
    Column("wait_seconds", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("round", Integer, nullable=False),
    Column("paused", Boolean, nullable=False),
    Column("pairing_basis", Text),
    Column("results_version", Integer, nullable=False),
    _flag("trusting"),
    Column("cut", Integer, nullable=False, server_default="0"),
    Column("best_of", Integer, nullable=False, server_default="1"),
    Column("final_best_of", Integer, nullable=False, server_default="0"),
    _flag("third_place"),
    Column("featured_board", Integer),
    _flag("check_in_closed"),
)

entries = Table(
    "entries",
    metadata,
    _night_key(),
    Column("member_id", Integer, ForeignKey("members.id"), primary_key=True, index=True),
    Column("number", Integer, nullable=False),
    Column("status", Text, nullable=False),
    _flag("no_phone"),
    Column("seed", Integer),
    Column("place", Integer),  # For seasons: of those who took part, once the night is final.
    _flag("struck_off"),
)

boards = Table(
    "boards",
    metadata,
    _night_key(),
    _key("round"),
    _key("number"),
    Column("first_id", Integer, ForeignKey("members.id"), nullable=False, index=True),
    Column("second_id", Integer, ForeignKey("members.id"), nullable=False, index=True),
    Column("pinned", Boolean, nullable=False),
    Column("room_code", Text, index=True),
    Column("result", Text),
    Column("played", Boolean, nullable=False),
    Column("corrected", Boolean, nullable=False),
    _flag("walkover"),
    Column("corrected_winners", Integer),  # Once corrected, it overrules `games.winners`.
)

rests = Table(
    "rests",
    metadata,
    _night_key(),
    _key("round"),
    Column("member_id", Integer, ForeignKey("members.id"), primary_key=True),
    Column("why", Text, nullable=False),
)

# The tables of nights from before today's tie-breaks, as they were shown. See rules/standings.py.
published_rounds = Table(
    "published_rounds",
    metadata,
    _night_key(),
    _key("round"),
    Column("member_id", Integer, ForeignKey("members.id"), primary_key=True),
    Column("mark", Text, nullable=False),
    Column("tie_break", Double, nullable=False),
)

journal = Table(
    "journal",
    metadata,
    _night_key(),
    _key("seq"),
    Column("at", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("round", Integer, nullable=False),
    Column("board", Integer),
    Column("member_id", Integer),
    Column("other_id", Integer),
    Column("old_result", Text),
    Column("new_result", Text),
)
