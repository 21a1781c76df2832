"""Rooms, their logs and their seats."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _room_key() -> sa.Column[int]:
    room = sa.ForeignKey("rooms.id", ondelete="CASCADE")
    return sa.Column("room_id", sa.BigInteger, room, primary_key=True)


def upgrade() -> None:
    row_id = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "rooms",
        sa.Column("id", row_id, primary_key=True, autoincrement=False),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("status", sa.Text, nullable=False, index=True),
        sa.Column("deadline", sa.BigInteger),
        sa.Column("updated_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "events",
        _room_key(),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "seats",
        _room_key(),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("token_hash", sa.Text, index=True),
        sa.Column("link_hash", sa.Text),
        sa.Column("link_expires_at", sa.BigInteger),
        sqlite_with_rowid=False,
    )
