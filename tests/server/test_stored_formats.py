"""The database of each release must open, whole. See tests/support/releases.py."""

import csv
import re

import pytest

from balance.server.identity.tokens import hash_token
from tests.club.test_hall_language import GERMAN, language_of
from tests.server.test_my_games import listed
from tests.support.backups import query
from tests.support.languages import add_german
from tests.support.players import exported, scores
from tests.support.releases import RELEASES, copy_unmigrated, released_database, seats_in, shown_by
from tests.support.venue import organising, text_of

pytestmark = pytest.mark.both_databases


def browser_of(server, seat):
    browser = server.browser()
    browser.cookies.set("balance_device", seat["token"], "127.0.0.1")
    return browser


def socket_of(server, seat):
    return server.connect(seat["code"], seat["token"])


def table_on(server, path):
    """The text of each row of a night's standings, less the marks that no release had."""
    tables = re.findall(r"(?s)<table.*?</table>", server.http.get(path).raise_for_status().text)
    standings = next(table for table in tables if "standings" in table.partition(">")[0])
    _, *rows = re.findall(r"(?s)<tr.*?</tr>", standings)
    return [text_of(re.sub(r"</t[dh]>", " ", row)).replace("* Corrected", "") for row in rows]


@pytest.mark.parametrize("release", RELEASES)
def test_every_seat_finds_its_game_as_it_was(start_on, release):
    server = start_on(release)
    for seat in shown_by(release)["seats"]:
        client = socket_of(server, seat)
        assert (client.state["step"], client.room["status"]) == (seat["step"], seat["status"])
        assert [player["name"] for player in client.room["players"]] == seat["names"]
        if seat["view"] is None:
            assert client.view is None
        else:
            assert {field: client.view[field] for field in seat["view"]} == seat["view"]


@pytest.mark.parametrize("release", RELEASES)
def test_every_table_and_download_is_as_it_was(start_on, release):
    server, shown = organising(start_on(release)), shown_by(release)
    for path, rows in shown["tables"].items():
        assert table_on(server, path) == rows
    for path, lines in shown["downloads"].items():
        text = server.http.get(path).content.decode("utf-8-sig").replace(server.url, "")
        assert list(csv.reader(text.splitlines())) == list(csv.reader(lines))


@pytest.mark.parametrize("release", ["0004", "0009"])
def test_a_club_that_was_open_is_now_for_members(start_on, release):
    server = start_on(release)
    for path in ("/club", "/club/nights/1", "/club/games.csv"):
        assert server.http.get(path).status_code == 403


def test_a_night_s_log_is_as_it_was(start_on):
    record = organising(start_on("0004")).http.get("/club/nights/3").text
    assert all(text in record for text in ("Thursday Scales", "corrected from", "Clocks paused"))


def test_games_from_before_summaries_are_listed(start_on):
    server = start_on("0004")
    ana = browser_of(server, seats_in("0004", "rematch")[0])
    assert sorted(scores(ana)) == ["Easy bot 0 0 1", "김민준 1 0 0"]
    assert len(listed(ana)) == 3
    asker = seats_in("0004", "club game")[0]
    assert listed(browser_of(server, asker), "/") == ["김민준 The duel · Club game Their move"]


def test_a_corrected_club_game_counts_as_corrected(start_on):
    server, ana = start_on("0004"), seats_in("0004", "club game")[0]
    # Ana won both of their finished games at the table, and the first was corrected.
    assert "김민준 1 0 1" in scores(browser_of(server, ana))


def test_notes_and_changed_options_are_as_they_were(start_on):
    ana = socket_of(start_on("0009"), seats_in("0009", "rematch")[0])
    assert ana.note(game=2)["marks"] == {"A3": "x", "0389": "x", "guess": "25__"}
    assert ana.room["options"] == {"setup_seconds": None, "turn_seconds": None, "helper": False}


def test_a_club_s_settings_organisers_and_desk_are_as_they_were(start_on):
    server = start_on("0009")
    server.http.cookies["balance_organiser"] = shown_by("0009")["organiser"]
    console, settings = (server.http.get(f"/club/console{page}").text for page in ("", "/settings"))
    assert all(text in console for text in ("Real cards", "No phone", "are trusted"))
    assert "Is this them?" not in console
    assert all(text in settings for text in ('Toronto" selected', ">Lee<"))


def test_knockouts_and_seasons_are_as_they_were(start_on):
    server = organising(start_on("0009"))
    assert all(text in server.http.get("/club/seasons/1").text for text in ("Autumn", "best 3"))
    assert "Final, game 2" in server.http.get("/club/nights/4").text
    assert server.sql("SELECT rounds, featured_board FROM nights WHERE id = 4") == [(2, 1)]


def test_scores_a_streak_and_the_day_s_deal_are_as_they_were(start_on):
    server, (solver,) = start_on("0009"), seats_in("0009", "puzzle")
    ana = browser_of(server, solver)
    assert sorted(scores(ana)) == ["Easy bot 0 0 1", "Sam 1 0 0"]
    assert "Best streak1" in text_of(ana.get("/daily/record").text)
    newcomer = socket_of(server, server.create(game="daily", day="2027-01-15"))
    newcomer.do("ready")
    assert newcomer.view["secret"] == solver["view"]["secret"]


def test_the_projector_s_language_is_as_it_was(start_on, monkeypatch, tmp_path):
    add_german(monkeypatch, tmp_path, GERMAN)
    member = browser_of(start_on("0009"), seats_in("0009", "club game")[0])
    assert [language_of(member.get(path)) for path in ("/club/projector", "/club")] == ["de", "en"]


def test_a_running_clock_has_what_it_had_an_hour_before(start_on):
    server, (seat, _) = start_on("0022"), seats_in("0022", "club game")
    assert socket_of(server, seat).state["remaining_ms"] == seat["remaining_ms"] == 100_000
    server.advance(1)
    assert socket_of(server, seat).state["remaining_ms"] == 99_000


def test_a_recovery_key_leads_to_a_slow_game_and_the_reaction_that_waits_there(start_on):
    server, (seat, _) = start_on("0022"), seats_in("0022", "slow")
    browser = server.browser()
    browser.post("/me/recover", data={"key": shown_by("0022")["recovery_key"]}).raise_for_status()
    sam = server.connect(seat["code"], browser=browser, reactions=True)
    assert (sam.room["you"], sam.state["remaining_ms"]) == (1, seat["remaining_ms"])
    assert sam.next("reaction")["phrase"] == "nice"


def test_progress_a_head_start_and_the_guided_game_are_as_they_were(start_on):
    server, (_, seat) = start_on("0022"), seats_in("0022", "head start")
    tom = browser_of(server, seat)
    games = text_of(tom.get("/games").text)
    assert "Good moves so far: 0 of 2." in games
    assert "1 costly turn to try again" in games  # The other was missed, and waits for a day.
    assert "You had a head start in 1 game." in games
    assert 'value="guided"' not in tom.get("/").text


def test_the_erased_and_the_fakes_stay_gone_and_check_in_stays_closed(start_on):
    server = organising(start_on("0022"))
    for path in ("/club", "/club/nights/1", "/club/nights/2", "/club/console/members"):
        page = server.http.get(path).raise_for_status().text
        assert not any(name in page for name in ("Zebedee", "Fake 1", "Fake 2"))
    assert server.sql("SELECT count(*) FROM erasures WHERE kind = 'member'") == [(3,)]
    ((code,),) = server.sql("SELECT code FROM nights WHERE id = 2")
    assert "Check-in is closed" in server.browser().get(f"/n/{code}").text


def test_a_member_s_link_and_an_organiser_s_invitation_still_work(
    start_server, new_database, database_kind, tmp_path
):
    database, now = released_database(tmp_path / "old", "0009"), shown_by("0009")["stopped_at"]
    query(database, f"UPDATE members SET link_hash = '{hash_token('mine')}' WHERE name = 'Lee'")
    invitation = hash_token("come"), "invitation", "Pat", now
    query(database, f"INSERT INTO organiser_keys VALUES {invitation}")
    if database_kind == "postgres":
        database = copy_unmigrated(database, new_database(), "0009")
    browser = start_server(database, starts_at=now).browser()
    browser.post("/club/me", data={"secret": "mine"}).raise_for_status()
    browser.post("/club/sign-in", data={"secret": "come"}).raise_for_status()
    assert exported(browser)["membership"]["name"] == "Lee"
    assert ">Pat<" in browser.get("/club/console/settings").text
