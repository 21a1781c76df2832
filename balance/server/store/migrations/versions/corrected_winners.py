"""Who won each corrected board, so that lists of games need not know the club's results."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("boards", sa.Column("corrected_winners", sa.Integer))
    op.execute(
        """UPDATE boards SET corrected_winners = CASE
            WHEN result IN ('first', 'first_by_forfeit') THEN 1
            WHEN result IN ('second', 'second_by_forfeit') THEN 2
            ELSE 0 END
        WHERE corrected"""
    )
