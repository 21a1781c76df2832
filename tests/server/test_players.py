"""One player on several devices: adding one, the recovery key, removing one, export and erasure."""

import re

import pytest

from balance.server.players.devices import MOST_DEVICES
from balance.server.store.copying import TABLES
from balance.server.web.http import limits
from tests.server.test_my_games import begin, gather, listed, lose_to_a_bot, make, play
from tests.support.backups import files_holding
from tests.support.players import add_device, exported, key_of, link_of, lists_socket, scores
from tests.support.remote import ONE, ZERO
from tests.support.venue import text_of

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Mobile Safari/604.1"
EDGE = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/130.0.0.0 Safari/537.36 Edg/130.0.0.0"


@pytest.fixture(autouse=True)
def seat_0_starts(rig_deal):
    rig_deal(first=0)


@pytest.fixture
def ana(server):
    browser = server.browser()
    browser.post("/me", data={"name": "Ana"}).raise_for_status()
    return browser


def name_of(browser):
    return exported(browser)["name"]


def everything(server):
    return [server.sql(f"SELECT * FROM {table.name}") for table in TABLES]


def short_code_of(browser):
    return re.search(r'id="short-code"[^>]*>([^<]+)', browser.post("/me/link").text)[1]


def test_reading_pages_stores_nothing(server, ana):
    code = make(ana, name="Ana")
    before = everything(server)
    for browser in (ana, server.browser()):
        for path in (
            "/",
            "/me",
            "/games",
            "/me/add",
            "/me/recover",
            "/me/export.json",
            f"/r/{code}",
        ):
            browser.get(path).raise_for_status()
    assert everything(server) == before


@pytest.mark.both_databases
def test_both_devices_play_one_game_with_the_same_notes_name_and_settings(server, ana):
    ana.post("/settings", data={"theme": "dark"})
    code, (phone, sam) = gather(server, ana, server.browser())
    begin([phone, sam])
    tablet = add_device(server, ana)
    page = server.connect(code, browser=tablet, html=True)
    second = server.connect(code, browser=tablet)
    assert (second.view["secret"], name_of(tablet)) == (ZERO, "Ana")
    assert 'data-theme="dark"' in tablet.get("/").text

    phone.note(A3="x")
    assert page.next("notes") == {"type": "notes", "id": None, "marks": None}
    assert second.note()["marks"] == {"A3": "x"}
    second.do("ask", mine="A", theirs="A")
    sam.sync().do("ask", mine="B", theirs="B")
    assert phone.sync().do("guess", digits=ONE)["view"]["winner"] == 0
    assert scores(ana) == scores(tablet) == ["Sam 1 0 0"]


@pytest.mark.both_databases
def test_what_the_new_device_had_is_merged_with_its_own_devices(server, ana):
    laptop, sam = server.browser(), server.browser()
    tablet, key = add_device(server, laptop), key_of(laptop)
    play(gather(server, ana, sam)[1], 0)
    play(gather(server, laptop, sam)[1], 1)
    between_them, players = gather(server, ana, laptop, "Laptop")
    play(players, 0)
    code, (in_play, _) = gather(server, laptop, sam)
    begin([in_play, _])

    add_device(server, ana, laptop)
    assert in_play.close_code() == 4404
    assert scores(ana) == scores(laptop) == scores(tablet) == ["Sam 1 0 1"]
    assert scores(sam) == ["Ana 1 0 1"]
    assert server.connect(code, browser=ana).view["secret"] == ZERO
    assert server.connect(between_them, browser=laptop).room["you"] == 0
    assert [name_of(each) for each in (ana, laptop, tablet)] == ["Ana"] * 3
    (found := server.browser()).post("/me/recover", data={"key": key})
    assert scores(found) == ["Sam 1 0 1"]


@pytest.mark.both_databases
@pytest.mark.parametrize("by", ["link", "key"])
def test_two_who_face_each_other_are_not_merged_until_the_game_is_over(server, ana, by):
    code, players = gather(server, ana, sam := server.browser())
    begin(players)
    form = {"secret": link_of(ana)} if by == "link" else {"key": key_of(ana)}
    path = "/me/add" if by == "link" else "/me/recover"
    for step in ("/me/confirm", path):
        refused = sam.post(step, data=form)
        assert (refused.status_code, "must not see both hands" in refused.text) == (422, True)
    assert server.connect(code, browser=sam).view["secret"] == ONE
    players[0].do("resign")
    assert sam.post(path, data=form).is_success
    assert name_of(sam) == "Ana"


def test_a_merge_in_a_shared_lobby_frees_the_second_seat(server, ana):
    code, players = gather(server, ana, sam := server.browser())
    players[1].do("ready")
    add_device(server, ana, sam)
    assert [player["name"] for player in players[0].sync().room["players"]] == ["Ana"]
    assert [server.connect(code, browser=each).room["you"] for each in (ana, sam)] == [0, 0]


def test_a_merge_keeps_each_setting_that_only_one_side_chose(server, ana):
    ana.post("/settings", data={"theme": "dark", "sound": "off"})
    (laptop := server.browser()).post("/settings", data={"theme": "light"})
    settings = exported(add_device(server, laptop, ana))["settings"]
    assert (name_of(laptop), settings["theme"], settings["sound"]) == ("Ana", "light", "off")


def test_a_game_on_one_screen_does_not_rename_the_player(ana):
    make(ana, mode="hot_seat", name=["Kid One", "Kid Two"])
    assert name_of(ana) == "Ana"


def test_a_page_that_knew_of_no_key_replaces_none_and_a_second_tap_shows_the_same(server, ana):
    nonce, stale = (
        re.search(r'name="first" value="([^"]+)"', ana.get("/me").text)[1] for _ in "12"
    )
    first, second = (ana.post("/me/key", data={"first": nonce}).text for _ in "12")
    key = re.search(r'id="recovery-key" value="([^"]+)"', first)[1]
    assert key in second
    assert "You have one" in ana.post("/me/key", data={"first": stale}).text
    assert server.browser().post("/me/recover", data={"key": key}).is_success


@pytest.mark.parametrize("path", ["/rooms", "/coop"])
def test_erasing_leaves_nobody_waiting(server, ana, path):
    sam, code = server.browser(), make(ana, path, name="Ana", timers="none")
    sam.post(f"/r/{code}", data={"name": "Sam"})
    for each in (ana, sam):
        server.connect(code, browser=each).do("ready")
    own_lobby, sams_lobby = make(ana, name="Ana"), make(sam, name="Sam")
    ana.post(f"/r/{sams_lobby}", data={"name": "Ana"})
    ana.post("/me/erase")
    room = server.connect(code, browser=sam).room
    assert room["status"] == "over" if path == "/rooms" else room["players"][0]["stand_in"]
    assert "This room was closed" in sam.get(f"/r/{own_lobby}").text
    assert len(server.connect(sams_lobby, browser=sam).room["players"]) == 1


@pytest.mark.both_databases
def test_a_link_works_once_for_15_minutes_and_a_second_tap_is_no_error(server, ana):
    tablet, eve = server.browser(), server.browser()
    replaced, secret = link_of(ana), link_of(ana)
    assert ana.post("/me/add", data={"secret": secret}).is_success
    for wrong in (replaced, secret[:-1], ""):
        assert tablet.post("/me/add", data={"secret": wrong}).status_code == 403
    server.restart()
    ana, tablet, eve = map(server.same_browser, (ana, tablet, eve))
    for _ in range(2):
        assert "has all your games" in tablet.post("/me/add", data={"secret": secret}).text
    assert eve.post("/me/add", data={"secret": secret}).status_code == 403

    secret = link_of(ana)
    server.advance(15 * 60)
    assert eve.post("/me/add", data={"secret": secret}).status_code == 403
    assert [name_of(each) for each in (tablet, eve)] == ["Ana", ""]


def test_both_screens_say_whose_games_these_are_and_asking_uses_nothing_up(server, ana):
    lose_to_a_bot(server, ana)
    (bo := server.browser()).post("/me", data={"name": "<b>Bo</b>"})
    made = ana.post("/me/link")
    assert "Ana 1 finished game · 1 device" in text_of(made.text)
    secret = re.search(r'/me/add#([^"]+)"', made.text)[1]
    asked = text_of(bo.post("/me/confirm", data={"secret": secret}).text)
    assert re.search("Is this you. Ana 1 finished game .* merged .* <b>Bo</b> 0 finished", asked)
    assert name_of(bo) == "<b>Bo</b>"
    bo.post("/me/add", data={"secret": secret})
    assert "A device has been added" in ana.get(made.url).text


def test_a_short_code_is_read_as_typed_and_is_used_up_with_its_link(server, ana):
    page = ana.post("/me/link").text
    code = re.search(r'id="short-code"[^>]*>([^<]+)', page)[1]
    tablet = server.browser()
    tablet.post("/me/add", data={"secret": f" {code.lower().replace('-', ' ')} "})
    assert name_of(tablet) == "Ana"
    for secret in (code, re.search(r'/me/add#([^"]+)"', page)[1]):
        assert server.browser().post("/me/add", data={"secret": secret}).status_code == 403


@pytest.mark.parametrize(
    ("then", "path"), [("/r/AAAAAA", "/r/AAAAAA"), ("//example.org", "/me?done=added")]
)
def test_a_new_device_goes_back_only_to_a_page_of_this_site(server, ana, then, path):
    reply = server.browser().post(
        "/me/add", params={"then": then}, data={"secret": link_of(ana)}, follow_redirects=False
    )
    assert reply.headers["location"] == path


@pytest.mark.both_databases
def test_a_key_is_long_read_as_typed_stored_as_a_hash_and_replaced_by_the_next(server, ana):
    old, key = key_of(ana), key_of(ana)
    assert re.fullmatch(r"([2-9A-Y]{4}-){5}[2-9A-Y]{4}", key)  # 24 of 26 signs: 112 bits.
    assert key.replace("-", "") not in str(everything(server)).replace("-", "")
    assert server.browser().post("/me/recover", data={"key": old}).status_code == 403
    assert "has 24 letters" in server.browser().post("/me/recover", data={"key": key[1:]}).text
    for typed in (key, key.lower().replace("-", ""), f" {' '.join(key)}\n"):
        (found := server.browser()).post("/me/recover", data={"key": typed})
        assert name_of(found) == "Ana"


def test_a_key_s_page_reloads_for_its_maker_alone_and_makes_no_new_key(server, ana):
    made = ana.post("/me/key")
    key = re.search(r'id="recovery-key" value="([^"]+)"', made.text)[1]
    assert 'autocomplete="new-password"' in made.text
    assert key in ana.get(made.url).text
    for other in (server.browser(), add_device(server, ana)):
        assert key not in other.get(made.url).text


@pytest.mark.parametrize("path", ["/me/confirm", "/me/recover"])
def test_guesses_are_limited_but_right_keys_and_links_are_not(server, ana, path):
    key, eve = key_of(ana), server.browser()
    eve.get("/")
    for _ in range(2 * limits.WRONG_KEYS.shared.burst):
        assert eve.post("/me/confirm", data={"key": key}).is_success
    allowed = limits.WRONG_KEYS.shared.burst + limits.WRONG_KEYS.reserve.burst
    answers = [eve.post(path, data={"key": "A" * 24}).status_code for _ in range(allowed + 1)]
    assert answers == [403] * allowed + [429]
    assert eve.post(path, data={"key": key}).status_code == 429
    assert eve.post("/me/add", data={"secret": short_code_of(ana)}).status_code == 429
    assert eve.post("/me/add", data={"secret": link_of(ana)}).is_success


def test_a_key_is_offered_from_the_third_game_until_it_is_made_or_declined(server, ana):
    offered = []
    for _ in range(3):
        lose_to_a_bot(server, ana)
        offered.append("Make a recovery key" in ana.get("/").text)
    assert offered == [False, False, True]
    assert "Make a recovery key" not in ana.post("/me/key-offer").text
    ana.post("/settings", data={"key_offer": "on"})
    key_of(ana)
    assert "Make a recovery key" not in ana.get("/").text


def solve(server, browser, day):
    code = make(browser, "/daily", mode="solo", day=day)
    assert server.connect(code, browser=browser).do("guess", digits=ONE)["view"]["solved"]
    return code


def test_a_key_is_offered_for_a_streak(server, ana, rig_deal):
    rig_deal(solution=ONE)
    solve(server, ana, "2027-01-14")
    assert "Make a recovery key" not in ana.get("/").text
    solve(server, ana, "2027-01-15")
    assert "Make a recovery key" in ana.get("/").text


@pytest.mark.parametrize("finished", [False, True])
def test_of_two_attempts_at_a_day_the_first_to_finish_counts(server, ana, rig_deal, finished):
    rig_deal(solution=ONE)
    tablet = server.browser()
    second = make(ana, "/daily", mode="solo", day="2027-01-15")
    first = make(tablet, "/daily", mode="solo", day="2027-01-15")
    server.connect(first, browser=tablet).do("resign")
    server.advance(1)
    if finished:
        solve(server, ana, "2027-01-15")
    assert "can end a streak" in tablet.post("/me/confirm", data={"secret": link_of(ana)}).text
    add_device(server, ana, tablet)
    assert make(ana, "/daily", mode="solo", day="2027-01-15") == first
    assert "Not solved today" in ana.get("/").text
    assert listed(ana, "/") == []
    assert ["Does not count" in row for row in listed(ana)] == [True] * finished + [False]
    assert ["does not count" in ana.get(f"/r/{it}").text for it in (first, second)] == [False, True]


def test_past_the_limit_a_link_is_refused_and_a_key_signs_out_the_oldest(server, ana):
    key, others = key_of(ana), []
    for _ in range(MOST_DEVICES - 1):
        server.advance(1)
        others.append(add_device(server, ana))
    refused = ana.post("/me/link")
    assert (refused.status_code, "at most 10 devices" in refused.text) == (409, True)
    (found := server.browser()).post("/me/recover", data={"key": key})
    assert [name_of(each) for each in (found, ana, others[0], others[1])] == [
        "Ana",
        "Ana",
        "",
        "Ana",
    ]


@pytest.mark.slow
def test_devices_are_listed_by_kind_and_by_when_they_were_seen(server, ana):
    phone, laptop = server.browser(), server.browser()
    phone.headers["user-agent"], laptop.headers["user-agent"] = IPHONE, EDGE
    add_device(server, ana, phone), add_device(server, ana, laptop)
    server.advance(24 * 3600)
    lists_socket(server, laptop)
    server.advance(60)
    server.until_quiet()
    assert listed(phone, "/me") == [
        "Safari on iPhone This device",
        "Edge on Windows Last seen 16 Jan 2027 Remove Remove Edge on Windows",
        "An unknown browser Last seen 15 Jan 2027 Remove Remove An unknown browser",
    ]


@pytest.mark.both_databases
@pytest.mark.parametrize("path", ["/me/devices/remove", "/me/devices/remove-others"])
def test_a_removed_device_is_out_at_once_with_its_sockets_and_its_link(server, ana, path):
    code, players = gather(server, ana, server.browser())
    begin(players)
    laptop = add_device(server, ana)
    home, its_link = lists_socket(server, ana), link_of(ana)
    handle = re.search(r'name="device" value="(\w+)"', laptop.get("/me").text)[1]
    server.browser().post(path, data={"device": handle})
    players[0].sync()

    laptop.post(path, data={"device": handle}).raise_for_status()
    assert (players[0].close_code(), home.close_code()) == (4404, 4404)
    assert ana.post("/me/add", data={"secret": its_link}).status_code == 403
    server.restart()
    ana, laptop = map(server.same_browser, (ana, laptop))
    assert server.connect(code, browser=ana).view["secret"] is None
    as_a_program = server.socket(code)
    as_a_program.send(type="hello", token=ana.cookies["balance_device"])
    assert as_a_program.receive()["code"] == "bad_token"
    assert (exported(ana)["rooms"], name_of(ana)) == ([], "")
    assert server.connect(code, browser=laptop).view["secret"] == ZERO


@pytest.mark.both_databases
def test_the_export_has_the_player_s_games_notes_and_settings_and_no_secret(server, ana):
    code, players = gather(server, ana, server.browser())
    play(players, 1)
    begin(players)
    players[0].note(game=2, A3="x"), players[1].note(game=2, B4="x")
    key_of(ana)
    data = exported(add_device(server, ana))
    assert (data["name"], data["has_recovery_key"], len(data["devices"])) == ("Ana", True, 2)
    (room,) = data["rooms"]
    assert room["seats"] == [
        {"seat": 0, "name": "Ana", "yours": True, "notes": {"A3": "x"}},
        {"seat": 1, "name": "Sam", "yours": False, "notes": None},
    ]
    (game,) = room["games"]
    assert (game["winners"], ana.get(game["moves"]).json()["room"]) == ([1], code)
    assert not re.search(r"[0-9a-f]{32}", str(data))


@pytest.mark.both_databases
def test_erasing_takes_the_name_from_everywhere_and_signs_every_device_out(server, tmp_path):
    phone, laptop, sam = (server.browser() for _ in range(3))
    laptop.post("/me", data={"name": "Zebedee"})
    between_them, players = gather(server, sam, laptop, "Zebedee")
    play(players, 0)
    with_itself = make(phone, name="Zebedee")
    laptop.post(f"/r/{with_itself}", data={"name": "Zebedee"})
    play([server.connect(with_itself, browser=each) for each in (phone, laptop)], 0)
    add_device(server, phone, laptop)
    key, open_page = key_of(phone), server.connect(between_them, browser=phone)
    open_page.note(A3="x")

    assert "You have been erased" in laptop.post("/me/erase").text
    assert open_page.close_code() == 4404
    players[0].until(lambda client: client.room["players"][1]["name"] == "Player 2")
    assert "Zebedee" not in str(everything(server))
    assert server.sql("SELECT * FROM notes") == []
    assert [listed(each) for each in (phone, laptop)] == [[], []]
    assert server.browser().post("/me/recover", data={"key": key}).status_code == 403
    assert (scores(sam), len(listed(sam))) == ([], 1)
    server.until_quiet()
    assert files_holding(b"Zebedee", tmp_path) == []


def test_a_program_s_token_holds_its_one_seat_and_stores_no_player(server):
    first, _ = server.in_play()
    other = server.socket(server.create()["code"])
    other.send(type="hello", token=first.token)
    assert other.receive()["code"] == "bad_token"
    assert server.sql("SELECT * FROM players") == server.sql("SELECT * FROM devices") == []


def test_a_move_looks_up_no_player(server, ana, monkeypatch):
    _, players = gather(server, ana, server.browser())
    begin(players)
    monkeypatch.setattr(server.app.state.context.store, "read", None)
    players[0].sync().do("ask", mine="A", theirs="A")
