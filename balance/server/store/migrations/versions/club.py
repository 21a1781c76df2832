"""A club, its members and its nights."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, primary_key=True, autoincrement=False)


def _night_key() -> sa.Column[int]:
    return sa.Column("night_id", sa.Integer, sa.ForeignKey("nights.id"), primary_key=True)


def _member(name: str, *, primary_key: bool = False, index: bool = False) -> sa.Column[int]:
    member = sa.ForeignKey("members.id")
    return sa.Column(name, sa.Integer, member, nullable=False, primary_key=primary_key, index=index)


def upgrade() -> None:
    club = op.create_table(
        "club",
        _key("id"),
        sa.Column("name", sa.Text),
        sa.Column("address", sa.Text),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("seats_version", sa.BigInteger, nullable=False),
    )
    op.bulk_insert(club, [{"id": 1, "version": 0, "seats_version": 0}])
    op.create_table("organiser_keys", sa.Column("key_hash", sa.Text, primary_key=True))
    op.create_table(
        "members",
        _key("id"),
        sa.Column("name", sa.Text),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.Column("device_hash", sa.Text, unique=True),
        sa.Column("link_hash", sa.Text, unique=True),
    )
    op.create_table(
        "claims",
        sa.Column("device_hash", sa.Text, primary_key=True),
        _member("member_id"),
        sa.Column("number", sa.Integer, nullable=False, unique=True),
        sa.Column("at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "nights",
        _key("id"),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("opened_at", sa.BigInteger, nullable=False),
        sa.Column("format", sa.Text, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("wait_seconds", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("paused", sa.Boolean, nullable=False),
        sa.Column("pairing_basis", sa.Text),
        sa.Column("results_version", sa.Integer, nullable=False),
    )
    op.create_table(
        "entries",
        _night_key(),
        _member("member_id", primary_key=True, index=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
    )
    op.create_table(
        "boards",
        _night_key(),
        _key("round"),
        _key("number"),
        _member("first_id", index=True),
        _member("second_id", index=True),
        sa.Column("pinned", sa.Boolean, nullable=False),
        sa.Column("room_code", sa.Text, index=True),
        sa.Column("result", sa.Text),
        sa.Column("played", sa.Boolean, nullable=False),
        sa.Column("corrected", sa.Boolean, nullable=False),
    )
    op.create_table(
        "rests",
        _night_key(),
        _key("round"),
        _member("member_id", primary_key=True),
        sa.Column("why", sa.Text, nullable=False),
    )
    op.create_table(
        "journal",
        _night_key(),
        _key("seq"),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("board", sa.Integer),
        sa.Column("member_id", sa.Integer),
        sa.Column("other_id", sa.Integer),
        sa.Column("old_result", sa.Text),
        sa.Column("new_result", sa.Text),
    )
