"""Slow games, reactions that wait, and notifications with their subscriptions and keys."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.add_column(
        "rooms", sa.Column("is_slow", sa.Boolean, nullable=False, server_default=sa.false())
    )
    if op.get_bind().dialect.name == "postgresql":
        op.drop_index("ix_rooms_deadline", "rooms")
        op.add_column("presence", sa.Column("in_view", sa.Integer))  # A bit for each seat.
    running = sa.text("deadline IS NOT NULL")
    op.create_index(
        "ix_rooms_clocks",
        "rooms",
        ["is_slow", "deadline"],
        postgresql_where=running,
        sqlite_where=running,
    )
    op.create_table(
        "reactions",
        _room_id(),
        sa.Column("reader", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("sender", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("phrase", sa.Text, nullable=False),
    )
    op.create_table(
        "push_keys",
        sa.Column("public_key", sa.Text, primary_key=True),
        sa.Column("private_key", sa.Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("endpoint", sa.Text, nullable=False, index=True),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("public_key", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("not_before", sa.BigInteger, nullable=False, server_default="0"),
    )
    op.create_table(
        "notifications",
        _room_id(),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("written_at", sa.BigInteger, nullable=False),
        sa.Column("delay_ms", sa.BigInteger, nullable=False),
        sa.Column("due_at", sa.BigInteger, nullable=False, index=True),
        sa.Column("tries", sa.Integer, nullable=False, server_default="0"),
    )


def _room_id() -> sa.Column[int]:
    room = sa.ForeignKey("rooms.id", ondelete="CASCADE")
    return sa.Column("room_id", sa.BigInteger, room, primary_key=True)
