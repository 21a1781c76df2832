"""Who had a head start in each finished game. No earlier game had one."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column("games", sa.Column("head_start", sa.Integer))
