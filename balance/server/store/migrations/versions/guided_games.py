"""Marks the guided games. Each is the first game of a room that was opened as guided."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"

_MARK = """
UPDATE games SET is_guided = true WHERE number = 1 AND bot IS NOT NULL AND EXISTS (
    SELECT 1 FROM events WHERE room_id = games.room_id AND seq = 0 AND body LIKE :guided
)"""


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("is_guided", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute(sa.text(_MARK).bindparams(guided='%"guided":true%'))
