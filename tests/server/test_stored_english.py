"""What is stored in English is shown in the reader's language, and stays English for programs."""

import pytest

from balance.engine.catalog import GAMES
from balance.engine.messages import Translatable
from balance.server.store.stored_names import bots_name
from tests.club.test_members import edit
from tests.server.test_my_games import gather, lose_to_a_bot, make, play, scores
from tests.support.languages import add_german
from tests.support.venue import sit_down, text_of, win

GERMAN = {
    "Easy bot": "Leichter Automat",
    "Bot": "Automat",
    "Former member": "Ehemaliges Mitglied",
    "Player %(number)s": "Person %(number)s",
    "Round %(round)s, board %(board)s": "Tisch %(board)s in Runde %(round)s",
    "Language": "Sprache",
    "Something in that form is missing or wrong. Check it, and try again.": "Da stimmt was nicht.",
}
IN_GERMAN = {"accept-language": "de"}


@pytest.fixture(autouse=True)
def german(monkeypatch, tmp_path, rig_deal):
    rig_deal(first=0)
    add_german(monkeypatch, tmp_path, GERMAN)


@pytest.fixture
def ana(server):
    browser = server.browser()
    browser.headers.update(IN_GERMAN)
    return browser


def reads(browser, path):
    return text_of(browser.get(path, headers=IN_GERMAN).raise_for_status().text)


def test_every_bot_has_a_name_that_can_be_translated():
    for game in GAMES.values():
        assert all(type(bots_name(game.bot_name(it))) is Translatable for it in game.bot_levels)


def test_a_bot_is_named_in_each_readers_language(server, ana):
    code = lose_to_a_bot(server, ana)
    server.restart()
    ana = server.same_browser(ana)
    for path in (f"/r/{code}", f"/r/{code}/games/1", "/games", "/"):
        assert "Leichter Automat" in (said := reads(ana, path))
        assert "Easy bot" not in said
    assert "Easy bot" in server.browser().get(f"/r/{code}").text
    record = ana.get(f"/r/{code}/games/1.json", headers=IN_GERMAN).json()
    for players in (record["players"], server.connect(code).room["players"]):
        assert [player["name"] for player in players] == ["Guest", "Easy bot"]


def test_bots_are_numbered_and_a_person_keeps_a_name_like_theirs(ana):
    code = make(ana, "/coop", mode="hot_seat", name=["Bot"], players=3)
    assert "Automat (2) und Automat (3)" in reads(ana, "/games")
    assert "Automat (3)" in reads(ana, f"/r/{code}")
    assert '<bdi translate="no">Automat</bdi>' not in ana.get(f"/r/{code}").text


@pytest.mark.parametrize("typed", ["Easy bot", "Former member", "Player 1"])
def test_a_typed_name_is_left_alone(server, ana, typed):
    code, players = gather(server, ana, server.browser(), typed)
    play(players, 0)
    for path in (f"/r/{code}", f"/r/{code}/games/1", "/games"):
        assert typed in reads(ana, path)


def test_an_erased_name_is_translated(server, ana):
    code, players = gather(server, ana, sam := server.browser())
    play(players, 0)
    sam.post("/games/erase-name")
    for path in (f"/r/{code}", f"/r/{code}/games/1", "/games"):
        assert "Person 2" in reads(ana, path)
    assert scores(ana) == []


def test_a_club_games_title_and_a_former_member_are_translated(server, venue, ana):
    kim, _ = venue.open_night("Kim", "Zebedee", rounds=1)
    (board,) = venue.start_round()
    code = kim.go_to_game().room["code"]
    ana.get(venue.check_in_path)
    ana.post(venue.check_in_path, data={"name": "Ana"})  # Only members may watch.
    assert reads(ana, f"/r/{code}").count("Tisch 1 in Runde 1") == 2
    assert "Round 1, board 1" in venue.organiser.get(f"/r/{code}").text
    win(sit_down(board), 0)
    venue.until_results()
    assert edit(venue, "Zebedee", "erase").is_success
    server.until_quiet()
    kim.submit("/settings", language="de")
    for path in (f"/r/{code}", f"/r/{code}/games/1", "/games"):
        assert "Ehemaliges Mitglied" in kim.reads(path)


def test_a_form_that_cannot_be_read_is_refused_in_the_readers_language(ana):
    assert "Da stimmt was nicht." in ana.post("/rooms", data={"players": "many"}).text
    assert ana.post("/api/rooms", json={}).json()["message"] == "'name': Field required."


def test_the_language_can_be_found_and_chosen_without_english(server, venue):
    venue.open_night()
    browser, code = server.browser(), server.create()["code"]
    name = '<bdi lang="de" translate="no">Deutsch</bdi>'
    for path in ("/", f"/r/{code}", venue.check_in_path):
        offer = browser.get(path).text.partition('<p class="languages"><a href="')[2]
        assert name in offer
        settings = offer.partition('"')[0]
        assert name in browser.get(settings).text
        back = browser.post(settings, data={"language": "de"})
        assert back.url.path == ("/settings" if path == "/" else path)
    assert "Sprache" in browser.get("/settings").text
