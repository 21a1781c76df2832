"""Marks the names that the server gave, which until now were recognised by their English."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

_BOTS = {
    "Easy bot": "duel_easy",
    "Medium bot": "duel_medium",
    "Hard bot": "duel_hard",
    "Master bot": "duel_master",
    "Bot": "coop_easy",  # All its levels have this name.
}
_TWINS_NUMBERS = 2, 3, 4  # No table had more than four seats.

_IS_CLUBS = "EXISTS (SELECT 1 FROM rooms JOIN boards ON room_code = code WHERE id = room_id)"
_IS_CASUAL = f"NOT {_IS_CLUBS}"


def upgrade() -> None:
    op.add_column("seats", sa.Column("name_key", sa.Text))
    op.add_column("seats", sa.Column("name_number", sa.Integer))
    _mark("former_member", f"name = 'Former member' AND {_IS_CLUBS}")
    _mark("guest", f"name = 'Guest' AND seat = 0 AND {_IS_CASUAL}")
    _mark("erased", f"name = 'Player ' || (seat + 1) AND {_IS_CASUAL}", number="seat + 1")
    is_a_bot = f"token_hash IS NULL AND {_IS_CASUAL}"  # A member may have no phone.
    for name, key in _BOTS.items():
        _mark(key, f"name = '{name}' AND {is_a_bot}")
        for number in _TWINS_NUMBERS:
            _mark(key, f"name = '{name} ({number})' AND {is_a_bot}", number=str(number))


def _mark(key: str, which: str, number: str = "NULL") -> None:
    op.execute(f"UPDATE seats SET name_key = '{key}', name_number = {number} WHERE {which}")
