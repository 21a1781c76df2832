"""The club's settings, organisers one by one, and the desk."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for name in ("local_address", "chosen_address", "time_zone"):
        op.add_column("club", sa.Column(name, sa.Text))
    for table, name in [
        ("club", "members_only"),
        ("claims", "refused"),
        ("nights", "trusting"),
        ("entries", "no_phone"),
    ]:
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    kind = sa.Column("kind", sa.Text, nullable=False, server_default="link")
    for column in (kind, sa.Column("name", sa.Text), sa.Column("at", sa.BigInteger)):
        op.add_column("organiser_keys", column)
