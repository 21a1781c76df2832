"""Rivals are known as players. They can be challenged, and can decline or block."""

import re

import pytest

from balance.server.players import rivals
from tests.server.test_my_games import begin, gather, listed, make, play
from tests.support.players import add_device, exported, lists_socket, rival_pages, scores
from tests.support.remote import ONE
from tests.support.venue import text_of


@pytest.fixture(autouse=True)
def seat_0_starts(rig_deal):
    rig_deal(first=0)


def meet(server, ana, name="Sam", sam=None):
    """Ana wins a game against someone, who is returned."""
    server.advance(1)
    play(gather(server, ana, sam := sam or server.browser(), name)[1], 0)
    return sam


@pytest.fixture
def friends(server):
    ana = server.browser()
    return ana, meet(server, ana)


def challenge(browser, **form):
    return make(browser, rival_pages(browser)[0], **form)


@pytest.mark.both_databases
def test_two_of_one_name_have_two_scores_and_one_under_two_names_has_one(server, friends):
    ana, sam = friends
    meet(server, ana, "Sam")
    meet(server, ana, "SAM", sam)
    assert scores(ana) == ["SAM 2 0 0", "Sam 1 0 0"]
    page = rival_pages(ana)[0]
    assert "You and SAM" in text_of(ana.get(page).text)
    assert len(listed(ana, page)) == 2
    assert server.browser().get(page).status_code == server.browser().post(page).status_code == 404


@pytest.mark.both_databases
def test_a_challenge_keeps_a_seat_and_is_accepted_on_the_home_page(server, friends):
    ana, sam = friends
    code = challenge(ana, timers="none")
    assert challenge(ana) == challenge(sam) == code
    assert listed(sam, "/") == ["Ana challenges you Decline Accept"]
    assert server.browser().post(f"/r/{code}", data={"name": "Eve"}).status_code == 409
    server.browser().post(f"/r/{code}/decline")
    creator = server.connect(code, browser=ana)
    assert "are kept" in creator.attempt("remove", seat=1)["message"]
    creator.do("ready")

    assert f'href="/r/{code}">Accept' in sam.get("/").text
    assert "No turn timer" in sam.get(f"/r/{code}").text
    (challenged := server.connect(code, browser=sam)).do("ready")
    assert creator.sync().room["status"] == "playing"
    assert creator.room["options"]["turn_seconds"] is None
    sam.post(f"/r/{code}/decline")  # From a page that was left open.
    assert challenged.attempt("decline")["code"] == "illegal"
    challenged.do("resign")
    assert scores(sam) == ["Ana 0 0 2"]


def test_a_challenge_follows_a_rival_s_new_name_and_their_merge(server, friends):
    ana, sam = friends
    page = rival_pages(ana)[0]
    add_device(server, server.browser(), sam).post("/me", data={"name": "Samuel"})
    players = server.connect(make(ana, page), browser=sam).room["players"]
    assert [player["name"] for player in players] == ["Ana", "Samuel"]


def test_a_blocked_rival_s_rematch_is_not_listed(server, friends):
    ana, sam = friends
    server.connect(exported(ana)["rooms"][0]["code"], browser=ana).do("ready")
    assert listed(sam, "/") == ["Ana The duel Rematch?"]
    sam.post(f"{rival_pages(sam)[0]}/block")
    assert listed(sam, "/") == []


def test_a_declined_challenge_says_so_and_leaves_both_lists(server, friends):
    ana, sam = friends
    code = challenge(ana)
    for _ in range(2):
        assert listed(sam, sam.post(f"/r/{code}/decline").url) == []
    server.restart()
    ana = server.same_browser(ana)
    assert "Sam declined the challenge" in text_of(ana.get(f"/r/{code}").text)
    assert listed(ana, "/") == []


@pytest.mark.both_databases
def test_a_block_declines_what_waits_and_outlasts_a_merge(server, friends):
    ana, sam = friends
    challenge(ana)
    sam.post(f"{rival_pages(sam)[0]}/block")
    assert (listed(sam, "/"), len(exported(sam)["blocked"])) == ([], 1)
    add_device(server, server.browser(), ana), add_device(server, server.browser(), sam)
    refused = ana.post(rival_pages(ana)[0])
    assert (refused.status_code, "Sam is not taking challenges" in refused.text) == (403, True)
    sam.post(f"{rival_pages(sam)[0]}/block", data={"blocked": False})
    challenge(ana, once="later")
    assert len(listed(sam, "/")) == 1


def test_only_so_many_challenges_wait_from_a_player_and_for_one(server, monkeypatch):
    monkeypatch.setattr(rivals, "MOST_WAITING", 2)
    ana = server.browser()
    others = [meet(server, ana, name) for name in ("Sam", "Kim", "Lee")]
    sent = [ana.post(page) for page in rival_pages(ana)]
    assert [reply.status_code for reply in sent] == [200, 200, 409]
    assert "You have 2 challenges waiting" in sent[2].text
    for reply in sent[:2]:
        ana.post(f"{reply.url.path}/decline")
    got = [each.post(rival_pages(each)[0]) for each in others]
    assert [reply.status_code for reply in got] == [200, 200, 409]
    assert "Ana has 2 challenges waiting" in got[2].text


def test_erasing_calls_off_challenges_and_ends_the_rivalry(server, friends):
    ana, sam = friends
    page, code = rival_pages(ana)[0], challenge(ana)
    sam.post("/me/erase")
    assert (listed(ana, "/"), ana.post(page).status_code) == ([], 404)
    assert "Sam" not in ana.get(f"/r/{code}").text


def test_the_home_page_hears_of_challenges_and_moves_and_of_nothing_private(server, friends):
    ana, sam = friends
    home = lists_socket(server, sam)

    def is_told_of(change):
        home.sync().frames.clear()
        change()
        return any('"state"' in frame for frame in home.sync().frames)

    assert is_told_of(lambda: challenge(ana))
    players = [server.connect(challenge(ana), browser=each) for each in (ana, sam)]
    for player in players:
        player.sync().do("ready")
    assert not is_told_of(lambda: players[0].sync().do("draft", digits=ONE))
    assert not is_told_of(lambda: players[0].note(A3="x"))
    assert not is_told_of(lambda: make(ana, name="Ana"))
    assert is_told_of(lambda: players[0].do("lock", digits=ONE))


def test_the_home_page_counts_every_open_game(server):
    ana = server.browser()
    begin(gather(server, ana, server.browser())[1])
    for number in range(20):
        make(ana, name="Ana", once=number)
    home = ana.get("/").text
    assert "20 more open games" in home
    assert "See them all in My games" in home


def test_my_games_leads_with_a_few_rivals_and_links_to_all(server):
    ana = server.browser()
    for number in range(6):
        meet(server, ana, f"Friend {number}")
    page = text_of(ana.get("/games").text)
    assert re.search("Rivals Friend 5.*Friend 1.*All 6 rivals.*Finished games", page)
    assert ana.get("/rivals").text.count('class="rival"') == 6
