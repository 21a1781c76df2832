"""Stores the tables of the nights from before FIDE's tie-breaks, whose rules the server drops.

There, each round added the opponent's points to a player's tie-break, and nothing without one.
"""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

_MARKS = {
    "first": ("won", "lost"),
    "draw": ("drew", "drew"),
    "second": ("lost", "won"),
    "first_by_forfeit": ("forfeit_win", "forfeited"),
    "second_by_forfeit": ("forfeited", "forfeit_win"),
    "both_forfeited": ("forfeited", "forfeited"),
    None: ("playing", "playing"),
}
_POINTS = {"won": 1, "forfeit_win": 1, "bye": 1, "drew": 0.5}

# Once a knockout has its seeds, `rounds` counts the rounds before it.
_OLD_NIGHTS = """
SELECT id, CASE WHEN id IN (SELECT night_id FROM entries WHERE seed IS NOT NULL)
    THEN rounds ELSE round END
FROM nights WHERE NOT fide_tie_breaks"""


def upgrade() -> None:
    published = op.create_table(
        "published_rounds",
        sa.Column("night_id", sa.Integer, sa.ForeignKey("nights.id"), primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("member_id", sa.Integer, sa.ForeignKey("members.id"), primary_key=True),
        sa.Column("mark", sa.Text, nullable=False),
        sa.Column("tie_break", sa.Double, nullable=False),
    )
    connection = op.get_bind()
    for night, last_round in connection.execute(sa.text(_OLD_NIGHTS)).all():
        op.bulk_insert(published, list(_table_of(connection, night, range(1, last_round + 1))))
    _drop_flag(connection)


def _table_of(connection: sa.Connection, night: int, rounds: range) -> Iterator[dict[str, Any]]:
    def rows(columns_and_table: str) -> sa.Result[*tuple[Any, ...]]:
        return connection.execute(sa.text(f"SELECT {columns_and_table} WHERE night_id = {night:d}"))

    entries = rows("member_id, struck_off FROM entries")
    players = [member for member, struck_off in entries if not struck_off]
    marks = {(round_, member): "late" for round_ in rounds for member in players}
    opponents = {}
    for round_, member, why in rows("round, member_id, why FROM rests"):
        marks[round_, member] = why
    for round_, first, second, result in rows("round, first_id, second_id, result FROM boards"):
        marks[round_, first], marks[round_, second] = _MARKS[result]
        opponents[round_, first], opponents[round_, second] = second, first
    points = {
        member: sum(_POINTS.get(marks[round_, member], 0) for round_ in rounds)
        for member in players
    }
    for member in players:
        for round_ in rounds:
            yield {
                "night_id": night,
                "round": round_,
                "member_id": member,
                "mark": marks[round_, member],
                "tie_break": points.get(opponents.get((round_, member)), 0),
            }


def _drop_flag(connection: sa.Connection) -> None:
    if connection.dialect.name != "sqlite":
        op.drop_column("nights", "fide_tie_breaks")
        return
    # SQLite before 3.35 must make the table anew. Other tables refer to its rows, so those are
    # put back afterwards, and the references are checked only at the commit.
    op.execute("PRAGMA defer_foreign_keys = ON")
    op.execute("CREATE TEMP TABLE kept_nights AS SELECT * FROM nights")
    op.execute("DELETE FROM nights")
    with op.batch_alter_table("nights", recreate="always") as nights:
        nights.drop_column("fide_tie_breaks")
    columns = ", ".join(column["name"] for column in sa.inspect(connection).get_columns("nights"))
    op.execute(f"INSERT INTO nights ({columns}) SELECT {columns} FROM kept_nights")
    op.execute("DROP TABLE kept_nights")
