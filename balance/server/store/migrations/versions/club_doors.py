"""Every club is for members only, check-in can be closed, and its newcomers can be removed."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.execute("UPDATE club SET members_only = true")
    op.add_column("members", sa.Column("signed_up_night", sa.Integer))
    for table, name in [("nights", "check_in_closed"), ("entries", "struck_off")]:
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
