import csv
import io
import re

import pytest
from openpyxl import load_workbook
from typer.testing import CliRunner

from balance.cli import app
from balance.server.club.storage.members import erase
from tests.club.test_ratings import found_club, hold_night
from tests.club.test_season import change
from tests.support.venue import Venue, text_of

NAMES = ["Ana", "<script>Bo", "=1+1", "007", "Forfeiter", "Bystander", "Early Bird"]
DOWNLOADS = ["standings", "games", "nights/2/standings", "nights/2/games", "seasons/1/standings"]


def history(connection):
    found_club(connection, NAMES, "The Scales")
    hold_night(connection, 1, [(7, 1, "first"), (2, 3, "draw")])
    first = [(1, 2, "first"), (3, 4, "draw"), (5, 6, "both_forfeited")]
    second = [(1, 3, "first"), (4, 5, "first_by_forfeit"), (2, 6, "both_forfeited")]
    hold_night(connection, 2, first, second)
    hold_night(connection, 3, [(1, 6, None)])


@pytest.fixture
def organiser(server):
    change(server, history)
    with (venue := Venue(server.url, server.database)).open:
        yield venue.organiser


def tables_in(html):
    bodies = re.findall("(?s)<tbody>(.*?)</tbody>", html)
    rows = [re.findall("(?s)<tr>(.*?)</tr>", body) for body in bodies]
    return [[list(map(text_of, re.findall("(?s)<t[dh].*?</t[dh]>", r))) for r in t] for t in rows]


@pytest.mark.both_databases
def test_the_file_stands_alone_and_names_only_those_who_played(server, organiser):
    reply = organiser.get("/club/nights/2/results.html")
    assert reply.headers["content-disposition"].endswith('"balance-night-2.html"')
    assert not re.search(r"<script|<link|<a |href=|src=|url\(|Forfeiter|Bystander", reply.text)
    night, season = tables_in(reply.text)
    assert [row[:3] for row in night] == [
        ["1", "Ana", "2"],
        ["2", "007", "1½"],
        ["3", "=1+1", "½"],
        [night[3][0], "<script>Bo", "0"],
    ]
    assert {row[1] for row in season} == {*NAMES[:4], "Early Bird"}

    preview = organiser.get("/club/nights/2/publish").text
    assert tables_in(preview) == [night, season]
    assert "2 people played no game" in preview
    assert "\n🥇 Ana (2 points)\n🥈 007 (1½ points)\n" in preview
    change(server, erase, 2, 0)
    assert "Bo" not in text_of(
        organiser.get("/club/nights/2/results.html").text.split("</style>")[1]
    )


def test_an_earlier_night_has_the_season_as_it_then_stood(organiser):
    _, season = tables_in(organiser.get("/club/nights/1/results.html").text)
    assert season[0] == ["1", "Early Bird", "25", "1"]
    assert {row[3] for row in season} == {"1"}


@pytest.mark.parametrize("page", ["publish", "results.html"])
def test_only_an_organiser_publishes_and_only_a_finished_night(server, organiser, page):
    assert server.http.get(f"/club/nights/2/{page}").status_code == 403
    assert "Night 3 has not finished" in organiser.get(f"/club/nights/3/{page}").text
    assert organiser.get(f"/club/nights/4/{page}").status_code == 404


def test_the_command_writes_the_same_file_and_prints_the_text(server, organiser, tmp_path):
    def publish(file, *options):
        arguments = ["club", "publish", str(file), "--database", str(server.database), *options]
        return CliRunner().invoke(app, arguments)

    for night, options in [(2, []), (1, ["--night", "1"])]:
        printed = publish(file := tmp_path / "results.html", *options).stdout
        assert file.read_text("utf-8") == organiser.get(f"/club/nights/{night}/results.html").text
        assert printed.startswith(f"The Scales · Night {night}")
    for failed, cause in [
        (publish(file, "--night", "3"), "has not finished"),
        (publish(tmp_path / "nowhere" / "results.html"), "Cannot write"),
        (publish(server.database), "must end in .html"),
    ]:
        assert failed.exit_code
        assert cause in f"{failed.exception} {failed.output}"


@pytest.mark.parametrize("path", DOWNLOADS)
def test_a_workbook_has_the_csvs_table_with_names_as_text_and_points_as_numbers(organiser, path):
    plain = csv.reader(io.StringIO(organiser.get(f"/club/{path}.csv").content.decode("utf-8-sig")))
    sheet = load_workbook(io.BytesIO(organiser.get(f"/club/{path}.xlsx").content)).active
    seen = set()
    for texts, cells in zip(plain, sheet.iter_rows(), strict=True):
        for text, cell in zip(texts, cells, strict=True):
            is_number = re.fullmatch(r"[\d.]+", text)
            assert cell.data_type == ("n" if is_number or not text else "s")
            expected = float(text) if is_number else text.removeprefix("'").strip("\u2060") or None
            assert cell.value == expected
            seen.add(cell.value)
    assert {"=1+1", "007"} <= seen


def test_a_workbook_is_in_the_readers_language_and_the_csv_is_not(organiser):
    organiser.post("/settings", language="de")
    sheet = load_workbook(io.BytesIO(organiser.get("/club/nights/2/standings.xlsx").content)).active
    assert [cell.value for cell in sheet[1]][2::3] == ["Punkte", "Runde 1"]
    assert "Sieg gegen <script>Bo" in [cell.value for cell in sheet["F"]]
    assert "Won against <script>Bo" in organiser.get("/club/nights/2/standings.csv").text
