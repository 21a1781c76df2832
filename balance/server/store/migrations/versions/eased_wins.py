"""Marks the games whose winner had it made easier.

No earlier game needs the mark: there were no head starts, and the guided game's bot played in full.
"""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("is_eased_win", sa.Boolean, nullable=False, server_default=sa.false())
    )
