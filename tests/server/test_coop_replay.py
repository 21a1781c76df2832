import pytest

from tests.support.coop import TO_FIVES, make, sit_down, winning_deck


@pytest.mark.parametrize(
    ("language", "label"),
    [("en", "Different numbers"), ("de", "Verschiedene Zahlen"), ("es", "Números distintos")],
)
def test_matching_piles_are_said_to_show_one_number(server, rig_deal, language, label):
    rig_deal(first=0, shuffle=winning_deck(2))
    players = sit_down(server)
    for turn, move in enumerate(TO_FIVES):
        make(players[turn % 2], move)
    page = server.http.get(f"/r/{players[0].code}/games/1", headers={"accept-language": language})
    assert f"<dt>{label}</dt><dd>1</dd>" in page.text
