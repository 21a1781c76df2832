"""Importing a roster as an organiser does: with the command, and on the page."""

import codecs
import html
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from balance.server.club.commands import sign_in_link
from balance.server.club.roster.reader import LARGEST_ROSTER_BYTES, MOST_MEMBERS
from balance.server.web.http.limits import LARGEST_UPLOAD_BYTES, UPLOAD_PATH
from balance.settings import Settings
from tests.support.process import run_balance, serving
from tests.support.remote import RemoteServer

NAMES = ["=1+1", "Ann Lee", "José Peña", "Smith, John"]
PRINTED = 'name\n\'=1+1\nAnn Lee\nJosé Peña\n"Smith, John"\n'
CLEAN = 'Name\nAnn Lee\nJosé Peña\n"Smith, John"\n=1+1\n'.encode()
UNTIDY = (
    "Members 2026;;\r\n;;\r\nNo; NAME ;Fee\r\n1;Ann Lee;5,50\r\n;;\r\n"
    "2;José Peña;5,50\r\n3;Smith, John;\r\n4;=1+1;\r\nTotal;;11\r\n"
)
SAVED = {
    "clean": CLEAN,
    "marked": UNTIDY.encode("utf-8-sig"),
    "windows": UNTIDY.encode("cp1252"),
    "unicode text": UNTIDY.replace(";", "\t").encode("utf-16"),
}
BAD_ROW = b"Name,Fee\nCy,5\nDi,5\n,5\nEd,5\n"


class Command:
    def __init__(self, database):
        self.database = database

    def run(self, *arguments):
        return run_balance("club", *arguments, "--database", self.database)

    def imports(self, data, name="roster.csv"):
        (file := self.database.with_name(name)).write_bytes(data)
        return self.run("import", file)

    def members(self):
        result = self.run("members")
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout


class Console:
    def __init__(self, server, database):
        self.http = server.browser()
        key = sign_in_link(Settings(database=str(database))).partition("#")[2]
        self.http.post("/club/sign-in", data={"secret": key}).raise_for_status()

    def imports(self, data):
        return self.http.post(UPLOAD_PATH, files={"roster": ("roster.csv", data)})

    def members(self):
        page = self.http.get("/club/console/members").raise_for_status().text
        return [html.unescape(name) for name in re.findall("<bdi.*?>(.*?)</bdi>", page)]

    def edit(self, member, action):
        self.http.post(
            f"/club/console/members/{member}", data={"action": action}
        ).raise_for_status()


@pytest.fixture
def command(tmp_path):
    return Command(tmp_path / "club.sqlite3")


@pytest.fixture
def console(server):
    return Console(server, server.database)


def tally(added, known):
    return f"Members added: {added:,}. Already on the roster: {known:,}."


def numbered(count, name="Player"):
    return "\n".join(["Name", *(f"{name} {number}" for number in range(count))]).encode()


def refusal(result):
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


@pytest.mark.slow
def test_the_command_imports_once_however_the_file_was_saved(command):
    assert command.imports(SAVED["windows"]).stdout.strip() == tally(4, 0)
    assert command.imports(SAVED["windows"]).stdout.strip() == tally(0, 4)
    assert command.imports(SAVED["unicode text"]).stdout.strip() == tally(0, 4)
    assert command.members() == PRINTED


@pytest.mark.slow
def test_the_printed_members_import_into_another_club(command):
    assert command.imports(PRINTED.encode()).stdout.strip() == tally(4, 0)
    assert command.members() == PRINTED


@pytest.mark.slow
def test_the_command_imports_nothing_from_a_file_with_a_bad_row(command):
    assert re.search("Nothing was imported.* Row 4 has no name", refusal(command.imports(BAD_ROW)))
    assert not command.database.exists()
    command.imports(CLEAN)
    refusal(command.imports(BAD_ROW))
    assert command.members() == PRINTED


@pytest.mark.slow
def test_the_command_names_a_file_that_is_missing_or_too_large(command, tmp_path):
    assert "nowhere.csv: No such file" in refusal(command.run("import", tmp_path / "nowhere.csv"))
    oversized = CLEAN.ljust(LARGEST_ROSTER_BYTES + 1, b"\n")
    assert "larger than 1 MB" in refusal(command.imports(oversized))
    assert command.members() == "name\n"


@pytest.mark.slow
def test_commands_and_the_page_import_at_once_beside_a_running_server(command):
    with serving("--database", command.database) as process, RemoteServer(process.url) as server:
        assert server.http.get("/club").status_code == 404
        command.imports(CLEAN)
        assert "4 members" in server.http.get("/club").text

        console, roster = Console(server, command.database), numbered(300)
        with ThreadPoolExecutor() as pool:
            replies = [
                pool.submit(lambda: command.imports(roster, "one.csv").stdout),
                pool.submit(lambda: command.imports(roster, "other.csv").stdout),
                pool.submit(lambda: console.imports(roster).text),
            ]
        added = [re.findall(r"Members added: (\d+)", reply.result()) for reply in replies]
        assert sorted(added) == [["0"], ["0"], ["300"]]
        assert len(console.members()) == 304


@pytest.mark.parametrize("form", SAVED)
def test_the_page_imports_once_however_the_file_was_saved(console, form):
    assert tally(4, 0) in console.imports(SAVED[form]).text
    assert tally(0, 4) in console.imports(SAVED[form]).text
    assert console.members() == NAMES


def test_a_later_roster_adds_only_the_new_and_brings_back_nobody_removed(console):
    console.imports(b"Name\nAnn Lee\nBo\nCy\n")
    console.edit(2, "remove")
    said = console.imports(codecs.BOM_UTF8 + b"Name\nANN  LEE\nBo\nDi\n").text
    assert f"{tally(1, 1)} Removed earlier, and left so until you restore them: 1." in said
    assert console.members() == ["Ann Lee", "Cy", "Di", "Bo"]
    assert "3 members" in console.http.get("/club").text


def test_the_page_imports_nothing_from_a_file_with_a_bad_row(console):
    reply = console.imports(BAD_ROW)
    assert reply.status_code == 422
    assert "Nothing was imported. Row 4 has no name" in reply.text
    assert console.members() == []


def test_the_page_shows_a_refused_name_as_text(console):
    reply = console.imports(b"Name,Fee\n<i>Bo</i>,5\n<i>Bo</i>,6\n")
    assert "&lt;i&gt;Bo" in reply.text
    assert "<i>Bo" not in reply.text


@pytest.mark.parametrize(
    "form",
    [
        {},
        {"data": {"roster": "Name\nAnn\n"}},
        {"files": {"other": ("roster.csv", CLEAN)}},
        {"files": {"roster": ("", b"")}},
    ],
)
def test_the_page_asks_for_a_file_when_none_was_chosen(console, form):
    reply = console.http.post(UPLOAD_PATH, **form)
    assert (reply.status_code, "Choose a CSV file" in reply.text) == (422, True)


def test_an_upload_may_be_as_large_as_the_limit_and_no_larger(console):
    for size in (LARGEST_ROSTER_BYTES + 1, LARGEST_UPLOAD_BYTES + 1, 8 * LARGEST_UPLOAD_BYTES):
        reply = console.imports(CLEAN.ljust(size, b"\n"))
        assert reply.status_code == 413
        assert re.search("larger than 1 MB|A roster may have at most", reply.text)
    assert console.members() == []
    assert tally(4, 0) in console.imports(CLEAN.ljust(LARGEST_ROSTER_BYTES, b"\n")).text


def test_an_upload_that_does_not_state_its_length_has_the_same_limit(console):
    file = {"roster": ("roster.csv", CLEAN.ljust(2 * LARGEST_UPLOAD_BYTES, b"\n"))}
    whole = console.http.build_request("POST", UPLOAD_PATH, files=file)
    headers = {"content-type": whole.headers["content-type"]}
    reply = console.http.post(UPLOAD_PATH, content=iter([whole.read()]), headers=headers)
    assert reply.status_code == 413
    assert console.members() == []


@pytest.mark.slow
def test_a_roster_that_would_overfill_the_club_adds_nobody(console):
    assert tally(MOST_MEMBERS - 1, 0) in console.imports(numbered(MOST_MEMBERS - 1)).text
    reply = console.imports(b"Name\nAnn\nBo\n")
    assert (reply.status_code, "at most 5,000 members" in reply.text) == (409, True)
    assert tally(1, 0) in console.imports(b"Name\nAnn\n").text


def test_only_an_organiser_imports_on_the_page(server, console):
    reply = server.http.post(UPLOAD_PATH, files={"roster": ("roster.csv", CLEAN)})
    assert reply.status_code == 403
    assert console.members() == []
