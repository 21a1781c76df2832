"""Knockouts and seasons, through the pages of a real server."""

import csv
from pathlib import Path

import pytest
from sqlalchemy import create_engine, select

from balance.server.club.storage.night_rows import load_night
from balance.server.store.database import share_database
from balance.server.store.location import locate
from balance.server.store.schema import metadata
from tests.club.nights import standings
from tests.club.test_ratings import found_club, hold_night, hold_random_nights
from tests.club.test_season import change, each, get, sheet
from tests.support.process import serving
from tests.support.releases import migrate_to
from tests.support.venue import Device, organising, sit_down, win

SEASONS = "/club/console/seasons"


@pytest.fixture
def server(start_server):
    return organising(start_server())


def rows(device, path):
    text = device.get(path).raise_for_status().content.decode("utf-8-sig")
    return list(csv.DictReader(text.splitlines()))


def play_round(venue, *winners):
    """With none named, whoever starts wins."""
    for board in venue.start_round():
        win(sit_down(board), int(board[1] in winners))
    venue.until_results()


@pytest.mark.both_databases
@pytest.mark.slow
def test_23_players_play_a_swiss_a_cut_and_a_final_for_a_named_season(server, venue):
    venue.organiser.post(f"{SEASONS}/1", name="Winter <2027>", best_nights="")
    names = [f"Player {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVW"]
    venue.open_night(*names, rounds=2, cut=4, final_best_of=3, third_place="true")
    play_round(venue), play_round(venue)
    venue.organiser.follow("console").shows("Up next: Semi-final")
    (one, four), (two, three) = ([venue.phones[n] for n in it.names] for it in venue.view.proposal)
    assert [venue.view.line_of[venue.id_of(it.name)].points for it in (one, four)] == [2, 2]
    one.follow().shows("you choose who starts")
    choice, starter = f"{venue.check_in_path}/rounds/3/first-turn", venue.id_of(four.name)
    assert "Only the higher seed" in four.attempt(choice, starter=starter).text
    one.post(choice, starter=starter)
    play_round(venue, four, two)
    assert venue.view.tables[0].names == (four.name, one.name)
    play_round(venue, four, three)

    server.stop()
    with serving("--database", server.database) as process:
        venue.url = process.url
        [board] = venue.start_round()
        assert board == [four, two]
        sit_down(board)
        venue.order("/clocks", paused="true")
        process.kill()
    server.start()
    venue.url = server.url
    venue.order("/clocks", paused="false")
    projector = venue.organiser.follow("projector").shows("Final, game 2")
    assert "best of 3" in projector.regions["bracket"]
    win([phone.go_to_game() for phone in board], 1)
    venue.until_results()
    refused = venue.organiser.attempt(f"{venue.console}/rounds/3/boards/1/correct", result="second")
    assert "next match, which began in round 4" in refused.text
    play_round(venue, four)

    four.follow().shows("You are the champion")
    podium = [each.name for each in (four, two, three, one)]
    table = rows(one, f"{venue.record}/standings.csv")
    assert [(row["Name"], row["Seed"]) for row in table[:4]] == list(
        zip(podium, "4231", strict=True)
    )
    assert list(table[0])[-3:] == ["Standings", "Seed", "Last match"]
    final = rows(one, f"{venue.record}/bracket.csv")[2]
    assert list(final.values()) == [
        *("Final", "3", "4", four.name, "2", "2", two.name, "1", four.name, "No")
    ]
    assert four.name in venue.organiser.reads(f"{venue.console}/print/bracket")
    assert [row["Rated"] for row in rows(one, f"{venue.record}/games.csv")] == ["Yes"] * 28

    venue.organiser.post(f"{SEASONS}/1/closed", closed="true")
    assert f"Winter <2027> Champion: {four.name}" in one.reads("/club")
    assert f"Won by {four.name}" in one.reads("/club/seasons/1")
    season = rows(one, "/club/seasons/1/standings.csv")
    assert [row["Points"] for row in season[:4]] == ["25", "18", "15", "12"]


@pytest.mark.both_databases
def test_a_knockout_alone_is_seeded_by_rating_and_says_who_is_left_out(server, venue):
    ana, sam = venue.open_night("Ana", "Sam", rounds=1)
    play_round(venue, sam)
    change(server, lambda _: None)  # Waits for the ratings.
    *_, jun = venue.open_night("Ana", "Sam", "Kim", "Jun", format="knockout")
    jun.attend("sat_out")
    venue.order("/pair")
    venue.organiser.follow("console").shows("unless they are back before it starts: Jun.")
    sam.follow().shows("You go through without a game")
    assert venue.view.proposal[0].names == ("Kim", "Ana")
    play_round(venue, ana)
    ana.attend("withdrawn")
    venue.organiser.follow("console").shows("Ana is away, and loses the match")
    ana.follow().shows("or you lose your match")
    venue.start_round()
    places = {line.name: line.place for line in venue.view.lines}
    assert places == {"Sam": 1, "Ana": 2, "Kim": 3, "Jun": None}


@pytest.mark.both_databases
def test_whoever_loses_a_lot_for_the_cut_is_told_and_a_bye_earns_no_season_points(server, venue):
    phones = venue.open_night(*"ABCDEF", rounds=1, cut=2)
    play_round(venue)
    console = venue.organiser.follow("console").shows("left out by lot")
    (unlucky,) = venue.view.left_out
    console.shows(f"by lot: {unlucky.name}.")
    venue.phones[unlucky.name].follow().shows("lost the lot")
    play_round(venue)
    why = venue.organiser.reads(f"{venue.record}/places/{unlucky.member}")
    assert f"had a place in the knockout, and {unlucky.name} did not" in why
    venue.organiser.post(f"{SEASONS}/1/closed", closed="true")

    venue.open_night(*(phone.name for phone in phones[:3]), format="knockout")
    play_round(venue)
    (bye,) = (line for line in venue.view.lines if line.name not in venue.view.tables[0].names)
    venue.phones[bye.name].attend("withdrawn")
    venue.start_round()
    assert [points for *_, points in table(server, 2)] == [25, 18]


def test_a_final_is_taken_up_again_only_while_its_night_is_the_latest(venue):
    ana, _ = venue.open_night("Ana", "Sam", format="knockout")
    play_round(venue, ana)
    correct = f"{venue.console}/rounds/1/boards/1/correct"
    venue.organiser.post(correct, result="draw")
    assert "Won by" not in ana.reads("/club")
    play_round(venue, ana)
    venue.open_night()
    reply = venue.organiser.attempt(correct.replace("rounds/1", "rounds/2"), result="draw")
    assert "a later night has been opened" in reply.text


def test_a_round_robin_gains_a_column_and_explains_its_places(server):
    change(server, found_club, ["Ana", "Sam", "Kim", "Jun"])
    games = [
        [(1, 2, "first"), (3, 4, "draw")],
        [(1, 3, "second"), (2, 4, "first")],
        [(1, 4, "first"), (2, 3, "first")],
    ]
    change(server, hold_night, 1, *games, format="round_robin")
    ana, sam, *_ = sheet(server, "nights/1/standings")
    assert list(ana)[-2:] == ["Standings", "Sonneborn-Berger"]
    assert (ana["Name"], ana["Buchholz"], ana["Sonneborn-Berger"]) == ("Ana", "4", "2.5")
    assert (sam["Rank"], sam["Sonneborn-Berger"]) == ("2", "2")
    page = get(server, "/club/nights/1/places/2")
    assert each("p", page)[1:3] == [
        "Ana and Sam each have 2 points. "
        "In the games among the tied players, Ana scored 1, and Sam scored 0.",
        "Sam has 2 points, and Kim has 1½.",
    ]
    assert each("tr", page)[1:] == [
        *("1 Lost v Ana 0 0", "2 Won v Jun 1 ½", "3 Won v Kim 1 1½", "Total 2 2")
    ]
    assert server.http.get("/club/nights/1/places/9").status_code == 404


def table(server, season):
    found = sheet(server, f"seasons/{season}/standings")
    return [(int(row["Rank"]), row["Name"], int(row["Points"])) for row in found]


@pytest.mark.both_databases
def test_a_season_counts_the_best_nights_and_the_next_starts_afresh(server, venue):
    organiser = venue.organiser
    change(server, found_club, ["Ana", "Sam", "Kim", "Jun"])
    assert "no night yet" in organiser.attempt(f"{SEASONS}/1/closed", closed="true").text
    for night, game in enumerate([(1, 2), (2, 1), (2, 3), (3, 4)], 1):
        change(server, hold_night, night, [(*game, "first_by_forfeit" if 4 in game else "first")])
    assert table(server, 1) == [(1, "Sam", 68), (2, "Ana", 43), (2, "Kim", 43)]
    organiser.post(f"{SEASONS}/1", name="Spring", best_nights="1")
    assert table(server, 1) == [(1, "Ana", 25), (1, "Kim", 25), (1, "Sam", 25)]
    assert "From 1 to 999 nights" in organiser.attempt(f"{SEASONS}/1", best_nights="0").text

    ratings = sheet(server, "standings")
    for closed in ("true", "false", "true", "true"):
        organiser.post(f"{SEASONS}/1/closed", closed=closed)
    assert "Joint champions: Ana, Kim and Sam" in organiser.reads("/club")
    assert (table(server, 2), sheet(server, "standings")) == ([], ratings)
    assert server.http.get("/club/seasons/3").status_code == 404

    change(server, hold_night, 5, [(4, 1, "first")])
    assert (table(server, 2), len(table(server, 1))) == ([(1, "Jun", 25), (2, "Ana", 18)], 3)
    assert len(sheet(server, "games")) == 5
    assert "cannot be opened again" in organiser.attempt(f"{SEASONS}/1/closed", closed="false").text
    venue.open_night()
    assert "A night is open" in organiser.attempt(f"{SEASONS}/2/closed", closed="true").text
    assert Device(venue).attempt(f"{SEASONS}/2", name="Mine").status_code == 403


def copy_as_of(server, revision, target):
    """Copies its database, without the tables and columns that came after that migration."""
    location = locate(str(target))
    url = f"sqlite:///{location}" if isinstance(location, Path) else str(target)
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    source = share_database(locate(str(server.database)))
    with source as now, now.connect() as reading, engine.begin() as writing:
        for then in migrate_to(writing, revision).sorted_tables:
            if (today := metadata.tables.get(then.name)) is not None:
                kept = [column for column in today.c if column.name in then.c]
                writing.execute(then.delete())
                if rows := reading.execute(select(*kept)).mappings().all():
                    writing.execute(then.insert(), rows)
    engine.dispose()
    return target


@pytest.mark.both_databases
def test_the_nights_of_an_older_database_become_its_first_season(
    server, start_server, new_database
):
    change(server, found_club, "ABCDEFGHI")
    change(server, hold_random_nights, 12, 9)
    server = organising(start_server(copy_as_of(server, "0006", new_database())))
    assert len(table(server, 1)) == 9
    # Migration 0007 gave the places, and 0015 the tables. Each has the old rules, written apart.
    places = server.sql("SELECT night_id, member_id, place FROM entries WHERE place IS NOT NULL")
    with share_database(locate(str(server.database))) as engine, engine.begin() as connection:
        nights = [load_night(connection, number) for number in range(1, 13)]
    ranks = {(night.id, row.member, row.rank) for night in nights for row in standings(night)}
    assert len(places) > 90
    assert set(places) <= ranks
    assert {night.tie_break for night in nights} == {"plain_buchholz"}
