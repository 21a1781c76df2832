"""The standard game, through the commands, against figures worked out elsewhere."""

import pytest

from balance.lab.comparison import differences, differences_table


def close_to(expected):
    return pytest.approx(expected, abs=1e-12, rel=0)


def test_collisions(figures, reference):
    assert figures("collisions").items() >= reference["collision_5_8_9"].items()


def test_hands(figures, reference):
    ours = figures("hands --deals 0")
    for quantity, rows in reference["hands"].items():
        assert ours[quantity].keys() == rows.keys()
        for value, row in rows.items():
            assert ours[quantity][value]["p"] == close_to(row["p"])
            assert ours[quantity][value].get("published_count") == row.get("published_count")
    for quantity, chances in reference["hands_against_the_real_opening"].items():
        assert ours["against_the_real_opening"][quantity] == close_to(chances)
    rows = [row for quantity in reference["hands"] for row in ours[quantity].values()]
    assert round(max(abs(row.get("published_z", 0)) for row in rows), 1) == 2.2


def test_pile_states(figures, reference):
    assert figures("states") == reference["pile_multisets"]


@pytest.mark.parametrize(("copies", "name"), [("10", "ten_copies"), ("infinite", "infinite")])
def test_transitions(figures, reference, copies, name):
    expected = {d: close_to(row) for d, row in reference["transitions"][name].items()}
    assert figures(f"transitions --copies {copies}") == expected


def test_markov(figures, reference):
    ours = figures("markov")
    assert {name: ours[name] for name in reference["markov"]} == close_to(reference["markov"])
    assert ours["by_turn"][19]["turn"] == 20
    assert ours["by_turn"][19]["ended_by"] == close_to(reference["markov"]["ended_by_20"])
    assert ours["by_turn"][-1]["ended_by"] == close_to(1)


def test_the_figures_that_differ_from_the_article():
    assert [row[1:] for row in differences()] == [
        ("1.2358%", "1.4441%"),
        ("0.7283%", "0.8481%"),
        ("half", "19.3%"),
        ("all", "94.5%"),
        ("turn 19", "turn 23"),
        ("not given", "23.67%"),
        ("6", "8"),
        ("45 turns", "44 turns"),
        ("45 turns", "43 turns"),
    ]
    assert "1.2327% and 0.7211%" in differences_table().note
