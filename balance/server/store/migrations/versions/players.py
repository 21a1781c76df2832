"""Players with their devices and blocks, challenges, and one table for all private links.

Each browser becomes the player whose id is the first half of its token's hash.
"""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

INVITATION_MS = 48 * 3600_000


def upgrade() -> None:
    _create_tables()
    _gather_links()
    op.add_column(
        "rooms", sa.Column("is_challenge", sa.Boolean, nullable=False, server_default=sa.false())
    )

    op.drop_index("ix_seats_token_hash", "seats")
    _rename_to_player("seats", "token_hash")
    op.create_index("ix_seats_player_id", "seats", ["player_id"])
    for table in ("members", "dropped_members", "claims"):
        _rename_to_player(table, "device_hash")
    op.execute(
        "UPDATE erasures SET kind = 'player', subject = substr(subject, 1, 32) "
        "WHERE kind = 'browser'"
    )


def _create_tables() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("preferences", sa.Text, nullable=False),
        sa.Column("recovery_key_hash", sa.Text, unique=True),
        sa.Column("merged_into", sa.Text, index=True),
    )
    op.create_table(
        "devices",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, nullable=False, index=True),
        sa.Column("browser", sa.Text),
        sa.Column("system", sa.Text),
        sa.Column("last_seen", sa.BigInteger),
    )
    op.create_table(
        "blocks",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("blocked_id", sa.Text, primary_key=True, index=True),
    )
    op.create_table(
        "links",
        sa.Column("secret_hash", sa.Text, primary_key=True),
        sa.Column("purpose", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False, index=True),
        sa.Column("expires_at", sa.BigInteger),
    )


def _gather_links() -> None:
    """Keeps members' links and organisers' invitations. The others lasted only 15 minutes."""
    op.execute(
        "INSERT INTO links SELECT link_hash, 'member', uid, NULL FROM members "
        "WHERE link_hash IS NOT NULL"
    )
    op.execute(
        f"INSERT INTO links SELECT key_hash, 'organiser', coalesce(name, ''), at + {INVITATION_MS} "
        "FROM organiser_keys WHERE kind = 'invitation'"
    )
    op.execute("DELETE FROM organiser_keys WHERE kind = 'invitation'")
    op.drop_table("device_links")
    op.drop_column("seats", "link_hash")
    op.drop_column("seats", "link_expires_at")
    op.drop_column("dropped_members", "link_hash")
    if op.get_bind().dialect.name == "sqlite":
        _rebuild_members_without_links()
    else:
        op.drop_column("members", "link_hash")


def _rebuild_members_without_links() -> None:
    """SQLite cannot drop a unique column. Other tables' keys hold again once the rows are back."""
    columns = "id, name, removed, device_hash, uid, merged_into, signed_up_night"
    op.execute("PRAGMA defer_foreign_keys=ON")
    op.execute(f"CREATE TABLE old_members AS SELECT {columns} FROM members")
    op.drop_table("members")
    op.create_table(
        "members",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.Column("device_hash", sa.Text, unique=True),
        sa.Column("uid", sa.Text),
        sa.Column("merged_into", sa.Integer),
        sa.Column("signed_up_night", sa.Integer),
    )
    op.execute(f"INSERT INTO members SELECT {columns} FROM old_members")
    op.drop_table("old_members")


def _rename_to_player(table: str, column: str) -> None:
    op.alter_column(table, column, new_column_name="player_id")
    op.execute(f"UPDATE {table} SET player_id = substr(player_id, 1, 32)")
