"""A night from before today's tie-breaks keeps its table while its players and results do."""

import pytest

from tests.server.test_stored_formats import table_on
from tests.support.releases import shown_by
from tests.support.venue import organising, text_of

pytestmark = pytest.mark.both_databases

SWISS, ROUND_ROBIN, UNFINISHED = 1, 2, 3
ANA, SAM, LATE_LOU = 1, 2, 6
OLD_RULE = "Buchholz adds up each opponent’s points."


@pytest.fixture
def server(start_on):
    return organising(start_on("0004"))


def published(night):
    return shown_by("0004")["tables"][f"/club/nights/{night}"]


def table(server, night):
    return table_on(server, f"/club/nights/{night}")


def order(server, path, **form):
    server.http.post(f"/club/console/{path}", data=form).raise_for_status()


def places(server, night):
    stored = server.sql("SELECT place FROM entries WHERE night_id = :night", night=night)
    return sorted(place for (place,) in stored)


def why(server, night, member):
    return text_of(server.http.get(f"/club/nights/{night}/places/{member}").text)


def test_a_place_is_explained_by_the_rule_that_gave_it(server):
    assert OLD_RULE in (page := why(server, ROUND_ROBIN, SAM))
    assert "Sonneborn" not in page


def test_a_correction_brings_today_s_tie_breaks_and_undoing_it_the_old_table(server):
    ((round_, board),) = server.sql(
        "SELECT round, number FROM boards WHERE night_id = 2 AND result = 'draw' AND round = 2"
    )
    path = f"nights/{ROUND_ROBIN}/rounds/{round_}/boards/{board}/correct"
    order(server, path, result="both_forfeited")
    assert places(server, ROUND_ROBIN)[:3] == [1, 2, 3]
    assert "Sonneborn-Berger" in why(server, ROUND_ROBIN, SAM)
    assert table(server, SWISS) == published(SWISS)

    order(server, path, result="draw")
    assert table(server, ROUND_ROBIN) == published(ROUND_ROBIN)
    assert places(server, ROUND_ROBIN) == [1, 1, 1, 4, 4, 6]


def test_a_merge_that_only_renames_a_player_keeps_the_table(server):
    order(server, "members", name="Louise", new=True)
    ((louise,),) = server.sql("SELECT id FROM members WHERE name = 'Louise'")
    order(server, f"members/{louise}", action="merge", duplicate=LATE_LOU)
    assert table(server, SWISS) == [row.replace("Late Lou", "Louise") for row in published(SWISS)]
    assert OLD_RULE in why(server, SWISS, louise)


def test_a_merge_of_two_of_its_players_brings_today_s_tie_breaks(server):
    order(server, "members", name="Louise", new=True)
    ((louise,),) = server.sql("SELECT id FROM members WHERE name = 'Louise'")
    # As if she had checked in twice, and the old table had a row for each.
    server.sql(
        f"INSERT INTO entries (night_id, member_id, number, status) VALUES (1, {louise}, 7, 'in')"
    )
    for round_ in (1, 2, 3):
        server.sql(f"INSERT INTO published_rounds VALUES (1, {round_}, {louise}, 'late', 0)")
    order(server, f"members/{LATE_LOU}", action="merge", duplicate=louise)
    assert len(table(server, SWISS)) == len(published(SWISS))
    assert "A bye or a missed round counts" in why(server, SWISS, LATE_LOU)


def test_an_unfinished_night_takes_today_s_tie_breaks_with_its_next_result(server):
    order(server, f"nights/{UNFINISHED}/clocks", paused=False)
    assert table(server, UNFINISHED) == published(UNFINISHED)
    ((board,), _) = server.sql("SELECT number FROM boards WHERE result IS NULL")
    order(server, f"nights/{UNFINISHED}/rounds/2/boards/{board}/end", result="draw", started=True)
    server.until_quiet()
    assert "A bye or a missed round counts" in why(server, UNFINISHED, ANA)
