"""When servers were in service, so that the time between is charged to no clock."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "heartbeats",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("first_at", sa.BigInteger, nullable=False),
        sa.Column("last_at", sa.BigInteger, nullable=False),
    )
    # All that is known of the earlier server is that it ran until the last stored change.
    op.execute(
        "INSERT INTO heartbeats SELECT 0, 0, updated_at FROM rooms ORDER BY updated_at DESC LIMIT 1"
    )
