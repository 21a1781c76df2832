"""What is stored in English is shown in the reader's language, and stays English for programs."""

import pytest

from balance.engine.catalog import GAMES
from balance.engine.messages import Translatable
from balance.server.identity.names import distinct_name
from balance.server.store.backup import back_up, restore
from balance.server.store.given_names import (
    FORMER_MEMBER,
    GUEST,
    erased_name,
    from_stored,
    to_stored,
)
from balance.server.store.sqlite.backups import kept_backups
from tests.club.test_erasure import erase
from tests.club.test_members import edit
from tests.server.test_my_games import begin, gather, lose_to_a_bot, make, play
from tests.support.backups import query, settled_backup, upload
from tests.support.languages import add_german
from tests.support.players import scores
from tests.support.releases import seats_in
from tests.support.venue import Venue, organising, sit_down, text_of, win

GERMAN = {
    "Easy bot": "Leichter Automat",
    "Bot": "Automat",
    "Hard bot": "Schwerer Automat",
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


def test_every_given_name_comes_back_from_its_row_as_the_same_message():
    bots = [game.bot_name(level) for game in GAMES.values() for level in game.bot_levels]
    twins = [distinct_name(name, [name]) for name in bots]
    for name in (GUEST, FORMER_MEMBER, erased_name(3), *bots, *twins):
        again = from_stored(*to_stored(name))
        assert type(again) is Translatable
        assert (again, vars(again)) == (name, vars(name))


def given_names(server, code):
    """Those of a room's names that are messages."""
    room = server.run(server.app.state.context.rooms.find(code))
    names = (occupant.name for occupant in room.seating.occupants.values())
    return [name for name in names if type(name) is Translatable]


@pytest.mark.both_databases
def test_an_upgrade_tells_given_names_from_typed_ones(start_on):
    server = start_on("0009")
    for about, given in {
        "guest": ["Guest", "Hard bot"],
        "coop": ["Bot", "Bot (2)"],
        "erased name": ["Player 2"],
        "hot-seat": [],  # One of them typed "Easy bot".
        "club game": [],
    }.items():
        assert given_names(server, seats_in("0009", about)[0]["code"]) == given


@pytest.mark.both_databases
def test_a_release_s_former_member_and_titles_are_translated(start_on):
    server = organising(start_on("0004"))
    ((code, board),) = server.sql(
        """SELECT room_code, number FROM boards JOIN members ON id IN (first_id, second_id)
        WHERE name IS NULL AND round = 2"""
    )
    assert "Ehemaliges Mitglied" in (page := reads(server.http, f"/r/{code}"))
    assert f"Tisch {board} in Runde 2" in page


def test_a_guest_is_still_one_after_a_restart_and_in_the_next_room(server, ana):
    code = lose_to_a_bot(server, ana)
    server.restart()
    again = make(server.same_browser(ana), f"/r/{code}/again")
    assert given_names(server, again) == ["Guest", "Easy bot"]


@pytest.mark.parametrize("tables", ["0009", "today's"])
def test_names_scrubbed_from_a_backup_are_translated_when_it_is_restored_elsewhere(
    start_on, start_server, tables
):
    server, (seat, *_) = start_on("0009"), seats_in("0009", "rematch")
    venue = Venue(server.url, server.database)
    with venue.open:
        (backup,) = (each.path for each in kept_backups(server.database))
        if tables == "today's":
            venue.organiser.post("/club/console/members", name="Newcomer", new=True)
            backup = settled_backup(server)
        assert (query(backup, "SELECT * FROM alembic_version") == [("0009",)]) == (tables == "0009")
        browser = server.browser()
        browser.cookies["balance_device"] = seat["token"]
        browser.post("/me/erase").raise_for_status()
        erase(venue, "Max")
    elsewhere = start_server()
    venue = Venue(elsewhere.url, elsewhere.database)
    with venue.open:
        assert "has been restored" in upload(venue.organiser, backup.read_bytes()).text
    assert given_names(elsewhere, seat["code"]) == ["Player 1"]
    (code,), *_ = elsewhere.sql(
        "SELECT room_code FROM boards JOIN members ON id IN (first_id, second_id) WHERE name ISNULL"
    )
    assert given_names(elsewhere, code) == ["Former member"]


def test_a_name_erased_since_a_backup_is_translated_after_its_restore(server, ana, tmp_path):
    code, players = gather(server, ana, sam := server.browser())
    begin(players)
    back_up(server.database, backup := tmp_path / "backup")
    sam.post("/me/erase").raise_for_status()
    server.stop()
    restore(backup, server.database)
    assert given_names(server.start(), code) == ["Player 2"]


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
    sam.post("/me/erase")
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
        offer = browser.get(path).text.partition('class="languages" method="post" action="')[2]
        assert name in offer
        settings = offer.partition('"')[0]
        back = browser.post(settings, data={"language": "de"})
        assert back.url.path == path
    assert "Sprache" in browser.get("/settings").text
