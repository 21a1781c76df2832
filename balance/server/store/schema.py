"""The tables as they are today. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()

_RUNNING = text("deadline IS NOT NULL")

# A summary of each log, written in the same transaction. Times are milliseconds since 1970.
rooms = Table(
    "rooms",
    metadata,
    Column(
        "id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True, autoincrement=False
    ),
    Column("code", Text, nullable=False, unique=True),
    Column("status", Text, nullable=False, index=True),
    Column("deadline", BigInteger),
    Column("updated_at", BigInteger, nullable=False),
    Column("game", Text),  # Null if migration 0013 found its log damaged.
    Column("deal_key", Text),
    Column("awaited", Integer, nullable=False, server_default="0"),  # A bit for each seat.
    Column("is_challenge", Boolean, nullable=False, server_default=false()),
    Column("is_slow", Boolean, nullable=False, server_default=false()),
    Index(
        "ix_rooms_clocks", "is_slow", "deadline", postgresql_where=_RUNNING, sqlite_where=_RUNNING
    ),
)

# A summary of each finished game, written with the event that ends it.
games = Table(
    "games",
    metadata,
    Column("room_id", BigInteger, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("turns", Integer, nullable=False),
    Column("winners", Integer, nullable=False),  # A bit for each seat.
    Column("reason", Text, nullable=False),
    Column("bot", Text),  # The level of any bot that had a seat of its own.
    Column("is_guided", Boolean, nullable=False, server_default=false()),
    Column("head_start", Integer),  # The seat that had one.
    sqlite_with_rowid=False,
)

# What chance gave the first room to ask for a deal that rooms share.
deals = Table(
    "deals",
    metadata,
    Column("game", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("deal", Text, nullable=False),
)

# Each stretch of a server's service. The gaps between them are charged to no clock.
heartbeats = Table(
    "heartbeats",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("first_at", BigInteger, nullable=False),
    Column("last_at", BigInteger, nullable=False),
)

# A player has a row once they have a name, a setting, a link or a key. See players/devices.py.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("preferences", Text, nullable=False),
    Column("recovery_key_hash", Text, unique=True),
    Column("merged_into", Text, index=True),
)

# No row is ever deleted, or its token would stand for the player whom it first made.
devices = Table(
    "devices",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("browser", Text),
    Column("system", Text),
    Column("last_seen", BigInteger),
)

# From whom each player takes no challenges.
blocks = Table(
    "blocks",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("blocked_id", Text, primary_key=True, index=True),
)

# See links.py.
links = Table(
    "links",
    metadata,
    Column("secret_hash", Text, primary_key=True),
    Column("purpose", Text, nullable=False),
    Column("subject", Text, nullable=False, index=True),
    Column("expires_at", BigInteger),
)

# Rows stay in the order of their writing, so a commit for many rooms touches few pages.
events = Table(
    "events",
    metadata,
    Column("room_id", BigInteger, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)

# Kept out of the log so that a person can be erased and their games stay.
seats = Table(
    "seats",
    metadata,
    Column("room_id", BigInteger, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("player_id", Text, index=True),  # Null for a bot, and a member with no device.
    Column("name_key", Text),  # Null for a typed name. See given_names.py.
    Column("name_number", Integer),
    sqlite_with_rowid=False,
)

# Each seat's private marks, for its room's latest game. No replay needs them.
notes = Table(
    "notes",
    metadata,
    Column("room_id", BigInteger, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("key", Text, primary_key=True),
    Column("game", Integer, nullable=False),
    Column("mark", Text, nullable=False),
    sqlite_with_rowid=False,
)

# How many of a seat's moves in a finished game count, and how many were good. See progress.py.
judged_games = Table(
    "judged_games",
    metadata,
    Column("room_id", BigInteger, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("week", Integer, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("good", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# A seat's costly turns, and how practising each went. See `CostlyTurn` in progress.py.
costly_turns = Table(
    "costly_turns",
    metadata,
    Column("room_id", BigInteger, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("turn", Integer, primary_key=True, autoincrement=False),
    Column("ended_at", BigInteger, nullable=False),  # The game's, so that sorting needs no join.
    Column("reason", Text, nullable=False),
    Column("due_at", BigInteger),
    Column("answer", Text),
    sqlite_with_rowid=False,
)

# See reactions.py.
reactions = Table(
    "reactions",
    metadata,
    Column("room_id", BigInteger, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("reader", Integer, primary_key=True, autoincrement=False),
    Column("sender", Integer, primary_key=True, autoincrement=False),
    Column("phrase", Text, nullable=False),
)

# The server's key for Web Push. A restore can bring a second, and each keeps its subscriptions.
push_keys = Table(
    "push_keys",
    metadata,
    Column("public_key", Text, primary_key=True),
    Column("private_key", Text, nullable=False),
)

# Where each device takes its notifications.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("endpoint", Text, nullable=False, index=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("public_key", Text, nullable=False),  # The server's, with which it was made.
    Column("language", Text, nullable=False),  # For a player who has chosen none.
    Column("not_before", BigInteger, nullable=False, server_default="0"),  # From Retry-After.
)

# What each device has yet to be told. It is written with the event behind it.
notifications = Table(
    "notifications",
    metadata,
    Column("room_id", BigInteger, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, primary_key=True),
    Column("token_hash", Text, primary_key=True),
    Column("written_at", BigInteger, nullable=False),
    Column("delay_ms", BigInteger, nullable=False),  # Outages do not count towards it.
    Column("due_at", BigInteger, nullable=False, index=True),
    Column("tries", Integer, nullable=False, server_default="0"),
)
