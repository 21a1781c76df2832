"""Ratings."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "ratings",
        sa.Column("member_id", sa.Integer, sa.ForeignKey("members.id"), primary_key=True),
        sa.Column("night_id", sa.Integer, sa.ForeignKey("nights.id"), primary_key=True, index=True),
        sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("change", sa.Integer, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
        sa.Column("drawn", sa.Integer, nullable=False),
        sa.Column("lost", sa.Integer, nullable=False),
        sa.Column("nights", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rated_nights",
        sa.Column("night_id", sa.Integer, sa.ForeignKey("nights.id"), primary_key=True),
        sa.Column("results_version", sa.Integer, nullable=False),
    )
