"""The language of the club's projector and printed sheets."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("club", sa.Column("language", sa.Text))
