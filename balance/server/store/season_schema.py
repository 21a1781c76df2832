"""The tables of seasons and ratings as they are today. A change here needs a migration."""

from sqlalchemy import Column, Double, ForeignKey, Integer, Table, Text

from balance.server.store.club_schema import members, nights
from balance.server.store.schema import metadata

# The open season has a row only once it has been changed: see club/storage/seasons.py.
seasons = Table(
    "seasons",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("name", Text),
    Column("best_nights", Integer),
    Column("first_night", Integer, nullable=False),
    Column("last_night", Integer),
)

# A row for each player in each rated game: where they stood after it.
ratings = Table(
    "ratings",
    metadata,
    Column("member_id", Integer, ForeignKey(members.c.id), primary_key=True),
    Column("night_id", Integer, ForeignKey(nights.c.id), primary_key=True, index=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("change", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("drawn", Integer, nullable=False),
    Column("lost", Integer, nullable=False),
    Column("nights", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# The version of each night's results that its ratings were made from.
# Empty this, and every rating is worked out again from `boards`.
rated_nights = Table(
    "rated_nights",
    metadata,
    Column("night_id", Integer, ForeignKey(nights.c.id), primary_key=True),
    Column("results_version", Integer, nullable=False),
)
