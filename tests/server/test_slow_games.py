"""Games of days a move, whose players are never needed at the same time."""

import re

import pytest

from balance.engine.duel import Draft
from balance.engine.duel.game import DuelGame
from balance.server.rooms import slow_clocks
from tests.server.test_my_games import listed, make
from tests.support.coop import make as play
from tests.support.coop import quiet_move, sit_down
from tests.support.observer import Observer
from tests.support.players import rival_pages
from tests.support.remote import ONE, ZERO
from tests.support.slow import (
    DAY,
    HOUR,
    LASTING,
    SLOW,
    begin,
    invite,
    let_pass,
    lock_in,
    move,
    visit,
)
from tests.support.venue import organising, text_of
from tests.support.waiting import wait_for


@pytest.fixture
def server(start_server, rig_deal, quick_days):
    rig_deal(first=0)
    return start_server(network_url=LASTING, metrics=True, bot_delay_seconds=2)


@pytest.fixture
def friends(server):
    return server.browser(), server.browser()


def timeouts(server):
    return server.sql("SELECT count(*) FROM events WHERE body LIKE '%timed_out%'")[0][0]


def hours_left(browser):
    shown = re.findall(r'data-left-ms="(\d+)"', browser.get("/").text)
    return [round(int(ms) / 3600_000) for ms in shown]


@pytest.mark.both_databases
def test_a_game_and_its_rematch_never_need_both_players(server, friends):
    ana, sam = friends
    code = invite(server, ana)
    let_pass(server, 13 * DAY)
    server.restart()
    ana, sam = map(server.same_browser, friends)
    sam.post(f"/r/{code}", data={"name": "Sam"})
    with visit(server, code, sam) as player:
        assert player.view is None
        assert player.do("ready")["view"]["locked"] == [True, False]
        assert player.do("lock", digits=ONE)["remaining_ms"] == 3 * DAY * 1000
    move(server, code, ana, "guess", digits=ONE)

    lock_in(server, code, ana, ONE)
    with visit(server, code, sam) as player:
        assert player.view["secrets"] == [ZERO, ONE]  # He still sees how he lost.
    lock_in(server, code, sam, ZERO)
    with visit(server, code, ana) as player:
        assert (player.view["phase"], player.view["secret"]) == ("play", ONE)


def test_an_early_draft_is_kept_but_an_early_lock_is_final_and_no_move_is_taken(server):
    ana, sam = server.lobby(**SLOW)
    assert ana.attempt("lock", digits=ZERO)["code"] == "illegal"
    assert ana.do("ready")["room"]["status"] == "lobby"
    ana.do("lock", digits=ZERO)
    for action in ({"kind": "draft", "digits": ONE}, {"kind": "resign"}, {"kind": "claim"}):
        assert ana.attempt(**action)["code"] == "illegal"
    assert ana.do("unready")["view"] is None
    ana.do("ready")
    ana.do("draft", digits=ONE)
    sam.sync().do("ready")
    assert (ana.sync().view["secret"], ana.view["locked"]) == (ONE, [False, False])


def test_the_creator_keeps_their_secret_through_their_own_change_of_options(server):
    ana, sam = server.lobby(**SLOW)
    ana.do("ready")
    ana.do("lock", digits=ZERO)
    assert ana.do("options", options={"helper": False})["view"]["secret"] == ZERO
    assert ana.view["locked"] == [True, False]
    assert ana.do("options", options={"turn_seconds": 30})["view"] is None
    assert sam.sync().do("ready")["room"]["status"] == "lobby"


def test_an_offer_of_a_rematch_stays_listed_and_goes_with_an_erased_player(server, friends):
    ana, sam = friends
    move(server, code := begin(server, ana, sam), ana, "resign")
    lock_in(server, code, ana, ZERO)
    let_pass(server, 10 * DAY)
    assert listed(ana, "/") == ["Sam The duel Rematch offered"]
    ana.post("/me/erase").raise_for_status()
    assert server.connect(code, browser=sam).do("ready")["room"]["status"] == "over"


def test_whoever_takes_a_freed_seat_does_not_get_its_secret(server, monkeypatch):
    monkeypatch.setattr(DuelGame, "first_draft", lambda *_: Draft(ZERO))
    ana, sam = server.lobby(**SLOW)
    sam.do("ready")
    sam.do("lock", digits=ONE)
    ana.sync().do("remove", seat=1)
    kim = server.connect(ana.code, server.join(ana.code, "Kim")["token"])
    assert kim.view is None
    assert (kim.do("ready")["view"]["secret"], kim.view["locked"]) == (ZERO, [False, False])


@pytest.mark.parametrize("joins", [True, False])
def test_nobody_else_is_sent_a_byte_that_depends_on_an_early_secret(start_server, rig_deal, joins):
    def transcript(drafts, secret):
        rig_deal(first=0, secrets=[drafts[0], [0, 3, 8, 9]])
        server = start_server(network_url=LASTING)
        ana, other = server.browser(), server.browser()
        code = make(ana, name="Ana", timers="slow")
        (other if joins else server.browser()).post(f"/r/{code}", data={"name": "Sam"})
        creator, observer = server.connect(code, browser=ana), Observer(server, code, other)
        creator.do("ready")
        observer.look()
        for draft in drafts:
            creator.do("draft", digits=draft)
        creator.do("lock", digits=secret)
        observer.look()
        if joins:
            observer.sockets[0].do("ready", act_id="same")
            observer.look()
        known = r"127\.0\.0\.1:\d+|/rivals/\w+"
        return [re.sub(known, "", text) for text in observer.transcript()]

    assert transcript([ZERO], ZERO) == transcript([ONE, ZERO, [1, 2, 8, 9]], ONE)


@pytest.mark.both_databases
def test_a_game_that_is_only_a_row_times_out_and_one_timeout_lets_the_other_claim(server, friends):
    ana, sam = friends
    code = begin(server, ana, sam)
    server.restart()
    let_pass(server, 3 * DAY - 60)
    assert (timeouts(server), server.gauge("rooms")) == (0, 0)
    let_pass(server, 60)
    assert (timeouts(server), server.gauge("rooms")) == (1, 0)
    with visit(server, code, server.same_browser(sam)) as player:
        assert player.view["can_claim"]
        assert player.do("claim")["view"]["winner"] == 1


def test_many_deadlines_are_seen_to_and_a_damaged_room_holds_up_none(server, monkeypatch):
    monkeypatch.setattr(slow_clocks, "READ_AT_ONCE", 1)
    codes = [begin(server, server.browser(), server.browser()) for _ in range(3)]
    server.let_idle_rooms_go()
    of_room = "room_id = (SELECT id FROM rooms WHERE code = :code)"
    server.sql(f"UPDATE events SET body = '{{}}' WHERE seq = 2 AND {of_room}", code=codes[0])
    let_pass(server, 3 * DAY)
    assert timeouts(server) == 2


@pytest.mark.parametrize("killed", [False, True])
def test_a_week_with_the_server_off_is_charged_to_nobody(server, friends, killed):
    code = begin(server, *friends)
    server.restart()  # Nothing is in memory now, and yet the server's time must count.
    server.until_quiet()
    let_pass(server, DAY)
    server.kill() if killed else server.stop()
    server.clock.advance(7 * DAY * 1000)
    server.start()
    ana = server.same_browser(friends[0])
    assert hours_left(ana) == [48]
    server.until_quiet()
    assert (timeouts(server), hours_left(ana)) == (0, [48])
    assert round(server.connect(code).state["remaining_ms"] / 3600_000) == 48


def test_a_short_outage_shows_alike_in_the_list_and_the_room(server, friends):
    ana, sam = friends
    code = invite(server, ana)
    sam.post(f"/r/{code}", data={"name": "Sam"})
    move(server, code, sam, "ready")
    server.restart(down_for=5 * HOUR)
    move(server, code, sam := server.same_browser(sam), "draft", digits=ONE)
    assert hours_left(sam) == [72]


def test_an_invitation_lasts_two_weeks_and_a_live_one_two_days(server, friends):
    slow, live = invite(server, friends[0]), server.create()["code"]
    for days, left in ((2, [(slow,)]), (11, [(slow,)]), (1, [])):
        let_pass(server, days * DAY + HOUR // 4)
        assert server.sql("SELECT code FROM rooms") == left, live


def test_the_most_urgent_game_leads_and_next_game_goes_to_it(server):
    ana, codes = server.browser(), {}
    for name in ("Kim", "Sam", "Lee"):
        codes[name] = begin(server, ana, server.browser(), name)
        let_pass(server, 5 * HOUR)
    move(server, codes["Sam"], ana)
    assert [row.split()[0] for row in listed(ana, "/")] == ["Kim", "Lee", "Sam"]
    assert hours_left(ana) == [57, 67]
    assert f'href="/r/{codes["Kim"]}"' in ana.get(f"/games/next?after={codes['Sam']}").text
    assert f'href="/r/{codes["Lee"]}"' in ana.get(f"/games/next?after={codes['Kim']}").text
    assert "Next game" not in server.browser().get("/games/next").text


def test_a_game_that_ended_while_away_stays_on_the_home_page_for_three_days(server, friends):
    ana, sam = friends
    move(server, begin(server, ana, sam), ana, "guess", digits=ONE)
    server.restart(down_for=7 * DAY)
    sam = server.same_browser(sam)
    assert listed(sam, "/") == ["Ana The duel Game over"]
    let_pass(server, 3 * DAY)
    assert listed(sam, "/") == []


def test_a_returning_player_sees_the_last_move_and_their_notes_and_nobody_offline(server, friends):
    ana, sam = friends
    code = begin(server, ana, sam)
    with visit(server, code, sam) as player:
        player.note(A0="x")
    move(server, code, ana)
    let_pass(server, DAY)
    page = text_of(sam.get(f"/r/{code}").text)
    assert "Ana has asked: Your A (2) is less than Ana’s A" in page
    assert "Offline" not in page
    assert server.connect(code, browser=sam).note()["marks"] == {"A0": "x"}


@pytest.mark.both_databases
def test_a_reaction_waits_until_the_other_has_the_game_in_view(server, friends):
    ana, sam = friends
    code = begin(server, ana, sam)
    with visit(server, code, ana) as player:
        for phrase in ("good_luck", "nice"):
            player.send(type="react", phrase=phrase)
        player.sync()
    server.restart()
    sam = server.same_browser(sam)
    hidden = server.connect(code, browser=sam, reactions=True, in_view=False).sync()
    assert "reaction" not in "".join(hidden.frames)
    hidden.send(type="looking", in_view=True)
    assert hidden.next("reaction") == {
        "type": "reaction",
        "seat": 0,
        "phrase": "nice",
        "waited": True,
    }
    hidden.sync()
    assert "reaction" not in "".join(
        server.connect(code, browser=sam, reactions=True).sync().frames
    )


def test_a_bot_stands_in_only_after_a_timeout_and_its_move_outlives_a_restart(server):
    ana, sam, kim = sit_down(server, 3, turn_seconds=3 * DAY)
    ana.close()
    let_pass(server, DAY)
    assert "time has run out" in sam.sync().attempt("stand_in", seat=0)["message"]
    let_pass(server, 2 * DAY)
    sam.sync().do("stand_in", seat=0)
    for player in (sam, kim):
        play(player, quiet_move(player.sync().view))
    server.restart()
    server.until_quiet()
    let_pass(server, 20)
    wait_for(lambda: server.sql("SELECT awaited FROM rooms"), lambda rows: rows == [(0b010,)])


def test_a_challenge_can_be_slow_and_is_not_accepted_by_looking_at_it(server, friends):
    ana, sam = friends
    move(server, begin(server, ana, sam), ana, "resign")
    code = make(ana, rival_pages(ana)[0], timers="slow")
    assert "data-automatic" in ana.get(f"/r/{code}").text
    assert "data-automatic" not in sam.get(f"/r/{code}").text


def test_it_is_offered_only_between_friends_on_an_address_that_lasts(server, start_server):
    assert server.http.get("/").text.count('value="slow"') == 1
    for mode in ("computer", "hot_seat"):
        form = {"mode": mode, "name": ["Ana", "Sam"], "timers": "slow"}
        assert "only for friends" in server.http.post("/rooms", data=form).text
    night = organising(server).http.post("/club/console/nights", data={"timers": "slow"})
    assert "only for friends" in night.text
    alone = start_server().http
    assert 'value="slow"' not in alone.get("/").text
    assert "address that lasts" in alone.post("/rooms", data={"name": "A", "timers": "slow"}).text


@pytest.mark.parametrize(("seconds", "early"), [(3600, False), (3601, True), (7 * DAY, True)])
def test_a_room_is_slow_from_over_an_hour_to_a_week(server, seconds, early):
    ana, _ = server.lobby(turn_seconds=seconds)
    assert (ana.do("ready")["view"] is not None) == early
    too_long = {"name": "Ana", "options": {"turn_seconds": 7 * DAY + 1}}
    assert "604800" in server.http.post("/api/rooms", json=too_long).json()["message"]
