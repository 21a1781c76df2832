"""Players' private notes."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    room = sa.ForeignKey("rooms.id", ondelete="CASCADE")
    op.create_table(
        "notes",
        sa.Column("room_id", sa.BigInteger, room, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("game", sa.Integer, nullable=False),
        sa.Column("mark", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
