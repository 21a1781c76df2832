"""How good each seat's moves were, and the costly turns that it can practise."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.create_table(
        "judged_games",
        *_seat_in_a_game(),
        sa.Column("week", sa.Integer, nullable=False),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Column("good", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "costly_turns",
        *_seat_in_a_game(),
        sa.Column("turn", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("ended_at", sa.BigInteger, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("answer", sa.Text),
        sqlite_with_rowid=False,
    )


def _seat_in_a_game() -> list[sa.Column[int]]:
    room = sa.ForeignKey("rooms.id", ondelete="CASCADE")
    return [
        sa.Column("room_id", sa.BigInteger, room, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    ]
