import pytest
from markupsafe import Markup

from balance.server.web.http import limits
from tests.support.remote import ONE, ZERO
from tests.support.waiting import PATIENCE_SECONDS


def test_a_game_has_a_review_only_once_it_is_over_and_then_for_good(server, rig_deal):
    rig_deal(first=0)
    ana, sam = server.in_play()
    link = f"/r/{ana.code}/games/1"
    ana.do("guess", digits=[0, 5, 6, 9])
    for path in (link, f"{link}.json"):
        refusal = server.http.get(path)
        assert (refusal.status_code, "once it is over" in refusal.text) == (404, True)
    sam.sync().do("guess", digits=ZERO)
    for player in (ana, sam):
        player.do("ready")
    server.restart(down_for=400 * 86400)

    assert "A 1 in 384 guess came off" in server.http.get(link).text
    for other in ("2", "2.json", "0", "-1", "²", "9" * 5000):
        assert server.http.get(f"/r/{ana.code}/games/{other}").status_code == 404
    download = server.http.get(f"{link}.json")
    assert download.headers["content-disposition"].endswith(f'"balance-{ana.code}-1.json"')
    record = download.json()
    assert record["players"] == [{"name": "Ana", "bot": None}, {"name": "Sam", "bot": None}]
    assert (record["view"]["secrets"], record["view"]["winner"]) == ([ZERO, ONE], 1)
    assert record["view"]["history"][0]["digits"] == [0, 5, 6, 9]


@pytest.mark.parametrize("turns", [0, 6])
def test_a_game_without_moves_has_a_review_too_and_names_stay_text(server, turns):
    seat = server.create('<i>"Ana"')
    players = [server.connect(seat["code"], s["token"]) for s in (seat, server.join(seat["code"]))]
    for player in players:
        player.do("ready")
    if not turns:
        players[0].do("resign")
    while players[0].sync().view["phase"] != "over":
        server.advance(120)
        server.until_quiet()
    page = server.http.get(f"/r/{seat['code']}/games/1").raise_for_status().text
    assert page.count("A turn that runs out") == turns + bool(turns)  # The story has one too.
    assert "&lt;i&gt;&#34;Ana&#34;" in page
    assert '"Ana"' not in page
    assert '<i>"Ana' not in page


@pytest.mark.parametrize(
    ("reason", "told"),
    [
        ("guess", "Ana named Sam’s secret on turn 1."),
        ("resign", "Ana resigned."),
        ("claim", "Ana ran out of time, and"),
        ("abandoned", "Both players stopped moving"),
        pytest.param("draw", "Neither secret was named in 200 turns.", marks=pytest.mark.slow),
    ],
)
def test_every_ending_is_shown_to_every_viewer_and_in_the_review(
    start_server, rig_deal, reason, told
):
    rig_deal(first=0)
    server = start_server(rate_limit=False)
    ana, sam = players = server.in_play()
    for turn in range({"draw": 200, "abandoned": 6, "claim": 5}.get(reason, 0)):
        if reason == "draw":
            players[turn % 2].sync().do("guess", digits=[0, 3, 8, 9])
        else:
            server.advance(120)
            server.until_quiet()
    if reason in ("guess", "resign", "claim"):
        (sam if reason == "claim" else ana).sync().do(reason, digits=ONE)

    for player in players:
        assert "Rematch" in server.connect(ana.code, player.token, html=True).frames[0]
    for path in (f"/r/{ana.code}", f"/r/{ana.code}/games/1"):  # A draw is slow to review.
        assert told in Markup(server.http.get(path, timeout=4 * PATIENCE_SECONDS).text).striptags()


def test_a_turn_can_be_tried_again_once_the_game_is_over_and_within_the_limit(
    server, rig_deal, monkeypatch
):
    rig_deal(first=0)
    ana, sam = server.in_play()
    link = f"/r/{ana.code}/games/1/turns"
    ana.do("ask", mine="C", theirs="A")
    assert server.http.get(f"{link}/1").status_code == 404
    sam.sync().do("guess", digits=ZERO)
    assert "Turn 2, in Sam’s place" in Markup(server.http.get(f"{link}/2").text).striptags()
    for turn in ("0", "3", "-1", "²", "9" * 5000):
        assert server.http.get(f"{link}/{turn}").status_code == 404
    nothing = limits.Rate(0, 0)
    monkeypatch.setattr(limits, "SLOW_WORK", limits.Limit("none", nothing, nothing, "Wait."))
    assert server.http.get(f"{link}/2").status_code == 429
