"""What backups and restores need: who was erased, who is who, and whose each backup is."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("club", sa.Column("backup_series", sa.Text))
    restored = sa.Column("restored", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("club", restored)
    op.execute(f"UPDATE club SET backup_series = '{secrets.token_hex(4)}'")

    op.add_column("members", sa.Column("uid", sa.Text))
    op.add_column("members", sa.Column("merged_into", sa.Integer))
    # Not random, so that a club and its earlier backups give each member the same one.
    first_night = "coalesce((SELECT code FROM nights ORDER BY id LIMIT 1), '')"
    op.execute(f"UPDATE members SET uid = {first_night} || '-' || id")

    op.create_table(
        "dropped_members",
        sa.Column("uid", sa.Text, primary_key=True),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.Column("device_hash", sa.Text),
        sa.Column("link_hash", sa.Text),
    )
    op.create_table(
        "erasures",
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("pending", sa.Boolean, nullable=False),
    )
    op.execute("INSERT INTO erasures SELECT uid, 'member', true FROM members WHERE name IS NULL")
