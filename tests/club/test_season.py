import asyncio
import csv
import html
import io
import re
from random import Random

import pytest

from balance.server.club.roster.reader import Choices, read_roster
from balance.server.club.storage import exports
from balance.server.club.storage.members import erase, remove, rename
from balance.server.club.storage.ratings import catch_up
from balance.server.web.club.chart import MOST_POINTS, chart_of
from balance.server.web.http import limits
from tests.club.test_ratings import correct, found_club, hold_night
from tests.support.languages import add_german
from tests.support.limits import shrink
from tests.support.venue import Venue, organising, sit_down, win
from tests.support.waiting import PATIENCE_SECONDS

NAMES = ["Ana", "Sam", "=1+1", "<b>Bo</b>", "Lucky", "Newcomer"]
DOWNLOADS = ["standings", "games", "nights/1/standings", "nights/1/games", "seasons/1/standings"]


def change(server, work, *arguments, **options):
    """Changes the club's tables under a running server, and waits for the ratings."""
    context = server.app.state.context

    async def run():
        await context.club.transactions.change(
            lambda connection: work(connection, *arguments, **options)
        )
        await catch_up(context.club.transactions, context.rooms.workers)

    asyncio.run_coroutine_threadsafe(run(), server._loop).result(PATIENCE_SECONDS)


def two_nights(connection):
    found_club(connection, NAMES)
    hold_night(
        connection,
        1,
        [(1, 2, "first"), (3, 4, "first")],
        [(2, 1, "first"), (4, 3, "draw")],
        [(1, 3, "first"), (2, 4, "second")],
        [(4, 1, "first"), (3, 2, "second")],
        [(1, 2, "draw"), (3, 4, "first")],
    )
    hold_night(
        connection,
        2,
        [(5, 4, "first"), (1, 2, "first_by_forfeit")],
        [(1, 2, None)],
        also=[3],
    )


@pytest.fixture
def server(start_server):
    server = start_server()
    change(server, two_nights)
    return organising(server)


def get(server, path):
    return server.http.get(path).raise_for_status().text


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def each(tag, markup):
    return [words(found) for found in re.findall(f"<{tag}\\b[^>]*>(.*?)</{tag}>", markup, re.S)]


def games_of(server, member, page=1):
    return each("li", get(server, f"/club/members/{member}?page={page}").partition('id="games"')[2])


def sheet(server, name):
    reply = server.http.get(f"/club/{name}.csv").raise_for_status()
    assert reply.headers["content-type"] == "text/csv; charset=utf-8"
    assert reply.headers["content-disposition"].startswith("attachment")
    assert reply.text.count("\ufeff") == 1
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))


def test_the_leaderboard_falls_by_rating_and_one_lucky_win_has_no_rank(server):
    *ranked, lucky, newcomer = sheet(server, "standings")
    ratings = [int(row["Rating"]) for row in ranked]
    assert [row["Rank"] for row in ranked] == ["1", "2", "3", "4"]
    assert ratings == sorted(ratings, reverse=True)
    assert int(lucky["Rating"]) > ratings[0]
    assert (lucky["Name"], lucky["Rank"], lucky["Provisional"]) == ("Lucky", "", "Yes")
    assert (newcomer["Name"], newcomer["Rating"]) == ("Newcomer", "")

    page = get(server, "/club")
    line = "{Rank} {Name} {Rating} {Games} {Won}–{Drawn}–{Lost} {Nights}"
    assert each("h1", page) == ["The Scales"]
    assert each("tr", page.partition('id="leaderboard"')[2])[1:] == [
        *(line.format(**row).replace("'=", "=") for row in ranked),
        "Provisional: fewer than 5 games",
        f"Lucky {lucky['Rating']} 1 1–0–0 1",
    ]
    assert "Yet to play Newcomer" in words(page)
    assert "<b>Bo" not in page


def test_equal_ratings_share_a_rank(start_server):
    change(server := organising(start_server()), found_club, "ABCD")
    change(server, hold_night, 1, *[[(1, 2, "first"), (3, 4, "first")]] * 5)
    ranks = [(row["Rank"], row["Name"]) for row in sheet(server, "standings")]
    assert ranks == [("1", "A"), ("1", "C"), ("3", "B"), ("3", "D")]


def test_a_members_page_has_their_record_their_rivals_and_their_games(server):
    page = get(server, "/club/members/1")
    (ana,) = (row for row in sheet(server, "standings") if row["Name"] == "Ana")
    assert f"Ranked {ana['Rank']} of 4" in words(page)
    assert f"From 1500 to {ana['Rating']} in 5 games" in words(page)
    assert each("dd", page) == ["5", "2", "1", "2", "1"]
    assert each("tr", page)[1:] == ["Sam 1 1 1", "<b>Bo</b> 0 0 1", "=1+1 1 0 0"]
    games = games_of(server, 1)
    assert games[0] == "F Sam Round 1 · Won by forfeit"
    assert games[-1] == "W Sam Round 1 · Won Review Rating +60"
    assert games_of(server, 2)[-1] == "L Ana Round 1 · Lost Review Rating −60"
    reviews = re.findall(r'"/r/(\w+)/games/1"', page)
    assert reviews == [f"N1R{round_}B1" for round_ in (5, 4, 3, 2, 1)]
    assert "<polyline" in page
    assert "<polyline" not in get(server, "/club/members/6")


def test_a_correction_shows_as_one_everywhere(server):
    def ratings():
        return {row["Name"]: int(row["Rating"] or 0) for row in sheet(server, "standings")}

    before = ratings()
    change(server, correct, 1, "second")
    after = ratings()
    assert after["Ana"] < before["Ana"]
    assert after["Sam"] > before["Sam"]
    assert games_of(server, 1)[-1] == "L Sam Round 1 · Lost · Corrected Review Rating −60"
    assert "Sam 0 1 2" in each("tr", get(server, "/club/members/1"))
    game = sheet(server, "games")[0]
    assert (game["First player's result"], game["Corrected"]) == ("Lost", "Yes")
    assert sheet(server, "nights/1/standings")[0]["Round 1"] == "Won against Ana (corrected)"


def test_a_game_played_on_phones_is_rated_unasked_and_its_review_opens(start_server):
    server = organising(start_server())
    venue = Venue(server.url, server.database)
    with venue.open:
        venue.open_night("Ana", "Sam", rounds=1)
        (phones,) = venue.start_round()
        win(sit_down(phones), 0)
        venue.until_results()
        server.until_quiet()
        winner, loser = (phone.name for phone in phones)
        page = get(server, f"/club/members/{venue.id_of(winner)}")

    ratings = [(row["Name"], row["Rating"]) for row in sheet(server, "standings")]
    assert ratings == [(winner, "1560"), (loser, "1440")]
    (review,) = re.findall(r'href="([^"]*)">Review', page)
    assert "Moves" in get(server, review)
    assert sheet(server, "games")[0]["Review"] == server.url + review


def everything(server):
    pages = ["/club", "/club/nights/1", *(f"/club/members/{member}" for member in (1, 3, 4))]
    files = [f"/club/{name}.csv" for name in (*DOWNLOADS, "nights/2/standings", "nights/2/games")]
    return "".join(get(server, path) for path in pages + files)


def test_nothing_shows_the_check_in_code_or_the_room_of_a_game_without_a_review(server):
    shown = everything(server)
    assert "N2R1B1" in shown
    assert [code for code in ("CHECKIN", "N2R1B2", "N2R2B1") if code in shown] == []


def test_a_removed_member_keeps_their_page_and_an_erased_one_is_nowhere(server):
    change(server, remove, 2, 0)
    assert "Sam" not in get(server, "/club").partition('id="leaderboard"')[2] + get(
        server, "/club/standings.csv"
    )
    assert "Sam No longer a member" in words(get(server, "/club/members/2"))
    assert "Sam" in games_of(server, 1)[0]

    ratings = sheet(server, "standings")
    change(server, erase, 2, 0)
    assert sheet(server, "standings") == ratings
    assert server.http.get("/club/members/2").status_code == 404
    assert not re.search(r"Sam|None|/members/2\b", everything(server))
    assert games_of(server, 1)[0].startswith("F Former member")
    assert sheet(server, "games")[0]["Second player"] == "Former member"


@pytest.mark.both_databases
def test_pages_reach_every_game_and_every_night_once(start_server):
    def many_nights(connection):
        found_club(connection, "AB")
        for night in range(1, 10):
            hold_night(connection, night, *[[(1, 2, "draw")]] * 3)

    change(server := organising(start_server()), many_nights)

    def follow(path, pattern):
        found, query = [], ["?"]
        while query:
            page = get(server, path + query[0])
            found += re.findall(pattern, page)
            query = re.findall(r'rel="next" href="([^"#]*)', page)
        return found

    newest_first = [str(night) for night in range(9, 0, -1)]
    assert follow("/club", r"Night (\d+) ·") == newest_first
    rooms = [f"N{night}R{round_}B1" for night in newest_first for round_ in (3, 2, 1)]
    assert follow("/club/members/2", r"/r/(\w+)/games") == rooms


@pytest.mark.both_databases
def test_odd_numbers_get_the_ordinary_404(server):
    paths = ["/club?page={}", "/club/members/{}", "/club/members/1?page={}"]
    paths += ["/club/nights/{}/standings.csv", "/club/nights/{}/games.csv"]
    for odd in ("0", "-1", "77", "999999999", "9" * 5000, "1.5", "x", "²", "1%0A", "%00"):
        for path in paths:
            reply = server.http.get(path.format(odd))
            assert (reply.status_code, each("h1", reply.text)) == (404, ["Nothing here"]), path


@pytest.mark.both_databases
def test_a_server_with_no_club_has_no_season_and_a_new_club_an_empty_one(start_server):
    server = start_server()
    for path in ("/club", "/club/members/1", *(f"/club/{name}.csv" for name in DOWNLOADS)):
        assert server.http.get(path).status_code == 404
    change(organising(server), found_club, [])
    assert "No members" in words(get(server, "/club"))
    assert sheet(server, "standings") == sheet(server, "games") == []


def test_a_nights_standings_have_each_round_and_say_whether_they_are_final(server):
    assert {row["Standings"] for row in sheet(server, "nights/1/standings")} == {"Final"}
    assert [list(row.values()) for row in sheet(server, "nights/2/standings")] == [
        ["1", "Lucky", "2", "2", "1", "Won against <b>Bo</b>", "Bye", "Not final"],
        ["2", "'=1+1", "2", "2", "0", "Bye", "Bye", "Not final"],
        ["3", "<b>Bo</b>", "1", "3", "0", "Lost against Lucky", "Bye", "Not final"],
        [
            "4",
            "Ana",
            "1",
            "0",
            "0",
            "Won by forfeit against Sam",
            "Playing against Sam",
            "Not final",
        ],
        ["5", "Sam", "0", "1", "0", "Forfeited against Ana", "Playing against Ana", "Not final"],
    ]


def test_the_games_come_whole_however_many_pieces_they_take(server, monkeypatch):
    whole = sheet(server, "games")
    assert len(whole) == 12
    assert whole[1]["First player"] == "'=1+1"
    assert whole[1]["Review"] == f"{server.url}/r/N1R1B2/games/1"
    assert re.fullmatch("2026-12-2[56]", whole[1]["Date"])
    assert (whole[-1]["Second player's result"], whole[-1]["Rated"]) == ("Forfeited", "No")
    monkeypatch.setattr(exports, "GAMES_AT_ONCE", 3)
    assert sheet(server, "games") == whole
    assert sheet(server, "nights/1/games") + sheet(server, "nights/2/games") == whole


@pytest.mark.both_databases
def test_a_name_that_reads_as_a_date_or_a_number_stays_text(server):
    for name in ("1-0", "Jan 2", "3 March", "007", "1e5", "1e+5", "5 pm", "$5", "(5)", "True"):
        change(server, rename, 1, name)
        for download in DOWNLOADS:
            cells = {cell for row in sheet(server, download) for cell in row.values()}
            assert name not in cells
            assert f"{name}\u2060" in cells
        reading = read_roster(server.http.get("/club/standings.csv").content, Choices())
        assert name in [entry.name for entry in reading.entries]
    for name in ("May", "Maya 2", "Player 7", "Trueman"):
        change(server, rename, 1, name)
        assert sheet(server, "games")[0]["First player"] == name


def test_downloads_are_in_english_whatever_the_reader_reads(server, tmp_path, monkeypatch):
    words = {"Rank": "Platz", "Bye": "Freilos", "Former member": "Ehemaliges Mitglied"}
    add_german(monkeypatch, tmp_path, words | {("how a player's round went", "Won"): "Gewonnen"})
    change(server, erase, 3, 0)
    paths = [f"/club/{name}.csv" for name in (*DOWNLOADS, "nights/2/standings")]
    english = [get(server, path) for path in paths]
    assert all(word in "".join(english) for word in ("Rank", "Bye", "Former member", "Won"))
    server.http.headers["accept-language"] = "de"
    assert "Platz" in get(server, "/club")
    assert all(word in get(server, "/club/members/1") for word in ("Gewonnen", "Ehemaliges"))
    assert [get(server, path) for path in paths] == english


@pytest.mark.both_databases
def test_downloads_count_against_the_address(start_server, monkeypatch):
    shrink(monkeypatch, "SLOW_WORK", limits.Rate(len(DOWNLOADS), 1))
    change(server := start_server(), two_nights)
    server.sql("UPDATE club SET members_only = false, version = version + 1")
    stranger = server.browser()
    replies = [stranger.get(f"/club/{name}.csv") for name in DOWNLOADS * 2]
    assert [reply.status_code for reply in replies] == [200] * len(DOWNLOADS) + [429] * len(
        DOWNLOADS
    )
    assert "reviews or downloads" in replies[-1].text


@pytest.mark.parametrize("games", [1, 2, 30, 199, 200, 5000])
@pytest.mark.parametrize("swing", [0, 3, 60])
def test_the_chart_holds_both_ends_and_both_extremes_in_few_points(games, swing):
    rng, ratings = Random(games), [1500]
    for _ in range(games):
        ratings.append(ratings[-1] + rng.randint(-swing, swing))
    chart = chart_of(ratings)
    bottom, top = min(chart.levels), max(chart.levels)
    drawn = [round(top - point.y / 100 * (top - bottom)) for point in chart.line]
    assert (drawn[0], drawn[-1]) == (ratings[0], ratings[-1])
    assert (min(drawn), max(drawn)) == (min(ratings), max(ratings))
    assert bottom < min(ratings) <= max(ratings) < top
    assert (chart.line[0].x, chart.line[-1].x, sorted(chart.line)) == (0, 100, chart.line)
    assert len(chart.line) <= MOST_POINTS
    assert 2 <= len(chart.levels) <= 7
    assert 2 <= len(chart.games) <= 6
