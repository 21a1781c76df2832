"""Knockouts, FIDE's tie-breaks, seasons, and the board on the projector."""

from collections import Counter, defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

# Each side's points, or None for a forfeit.
_POINTS = {
    "first": (1, 0),
    "draw": (0.5, 0.5),
    "second": (0, 1),
    "first_by_forfeit": (1, None),
    "second_by_forfeit": (None, 1),
    "both_forfeited": (None, None),
}


def upgrade() -> None:
    for name, default in [("cut", "0"), ("best_of", "1"), ("final_best_of", "0")]:
        op.add_column("nights", sa.Column(name, sa.Integer, nullable=False, server_default=default))
    for table, name in [
        ("nights", "third_place"),
        ("nights", "fide_tie_breaks"),
        ("boards", "walkover"),
    ]:
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    for table, name in [("nights", "featured_board"), ("entries", "seed"), ("entries", "place")]:
        op.add_column(table, sa.Column(name, sa.Integer))
    op.create_table(
        "seasons",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text),
        sa.Column("best_nights", sa.Integer),
        sa.Column("first_night", sa.Integer, nullable=False),
        sa.Column("last_night", sa.Integer),
    )
    connection = op.get_bind()
    for night in connection.scalars(sa.text("SELECT id FROM nights WHERE status = 'final'")).all():
        _store_places(connection, night)


def _store_places(connection: sa.Connection, night: int) -> None:
    """By the rules of those nights. The server's own code may change, so this repeats them."""

    def rows(columns_and_table: str) -> sa.Result[*tuple[Any, ...]]:
        return connection.execute(sa.text(f"SELECT {columns_and_table} WHERE night_id = {night:d}"))

    points: defaultdict[int, float] = defaultdict(float)
    wins: Counter[int] = Counter()
    opponents, took_part = defaultdict(list), set()
    for first, second, result in rows("first_id, second_id, result FROM boards"):
        for member, other, won in zip(
            (first, second), (second, first), _POINTS[result], strict=True
        ):
            opponents[member].append(other)
            if won is not None:
                points[member] += won
                wins[member] += won == 1 and result in ("first", "second")
                took_part.add(member)
    for member, why in rows("member_id, why FROM rests"):
        if why == "bye":
            points[member] += 1
            took_part.add(member)
    scores = {
        member: (points[member], sum(points[each] for each in opponents[member]), wins[member])
        for (member,) in rows("member_id FROM entries")
    }
    order = sorted(scores.values(), reverse=True)
    store = f"UPDATE entries SET place = :place WHERE night_id = {night:d} AND member_id = :member"
    if places := [{"place": order.index(scores[each]) + 1, "member": each} for each in took_part]:
        connection.execute(sa.text(store), places)
