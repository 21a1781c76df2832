"""Summaries of games, shared deals, and links that move a whole browser.

The server fills in the summaries of stored games when it starts: see rooms/summaries.py.
"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("game", sa.Text))
    op.add_column("rooms", sa.Column("deal_key", sa.Text))
    op.add_column("rooms", sa.Column("awaited", sa.Integer, nullable=False, server_default="0"))
    room = sa.ForeignKey("rooms.id", ondelete="CASCADE")
    op.create_table(
        "games",
        sa.Column("room_id", sa.BigInteger, room, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("ended_at", sa.BigInteger, nullable=False),
        sa.Column("turns", sa.Integer, nullable=False),
        sa.Column("winners", sa.Integer, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("bot", sa.Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "deals",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("deal", sa.Text, nullable=False),
    )
    op.create_table(
        "device_links",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("link_hash", sa.Text, nullable=False, unique=True),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
