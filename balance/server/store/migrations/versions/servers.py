"""On PostgreSQL: the servers that are alive, who is connected to each, and overdue clocks."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    if op.get_bind().dialect.name != "postgresql":
        return
    # Unlogged, since servers fill them again whenever they connect.
    op.create_table(
        "servers",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        prefixes=["UNLOGGED"],
    )
    server = sa.ForeignKey("servers.id", ondelete="CASCADE")
    op.create_table(
        "presence",
        sa.Column("room_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("server_id", sa.BigInteger, server, primary_key=True, index=True),
        sa.Column("seats", sa.Integer, nullable=False),  # A bit for each.
        prefixes=["UNLOGGED"],
    )
    running = sa.text("deadline IS NOT NULL")
    op.create_index("ix_rooms_deadline", "rooms", ["deadline"], postgresql_where=running)
