"""Importing a roster as an organiser does: with the command, and on the page."""

import codecs
import html
import json
import re
from concurrent.futures import ThreadPoolExecutor
from html.parser import HTMLParser
from pathlib import Path

import pytest

from balance.server.club.commands import sign_in_link
from balance.server.club.roster.reader import LARGEST_ROSTER_BYTES, MOST_MEMBERS
from balance.server.web.http.limits import LARGEST_UPLOAD_BYTES, UPLOAD_PATH
from balance.settings import Settings
from tests.support.process import run_balance, serving
from tests.support.remote import RemoteServer

NAMES = ["=1+1", "Ann Lee", "José Peña", "Smith, John"]
IN_ORDER = ["Ann Lee", "José Peña", "Smith, John", "=1+1"]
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
SAMPLES = Path(__file__).with_name("rosters")
BAD_ROW = b"Name,Fee\nCy,5\nDi,5\n,5\nEd,5\n"


class Command:
    def __init__(self, database):
        self.database = database

    def run(self, *arguments):
        return run_balance("club", *arguments, "--database", self.database)

    def imports(self, data, *options, name="roster.csv"):
        (file := self.database.with_name(name)).write_bytes(data)
        return self.run("import", file, *options)

    def members(self):
        result = self.run("members")
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout


class Preview(HTMLParser):
    """A preview's form, with the `fields` that a browser would send."""

    def __init__(self, http, reply):
        super().__init__()
        self.http, self.reply, self.text = http, reply, reply.text
        self.fields, self.listed, self.is_hidden = {}, {}, False
        self.feed(reply.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "li":
            self.is_hidden = "hidden" in attrs
        elif tag == "input" and attrs.get("type") == "hidden":
            self.fields[attrs["name"]] = attrs.get("value", "")
        elif tag == "input" and attrs["id"].startswith("name-") and not self.is_hidden:
            self.listed[int(attrs["data-row"])] = attrs["value"]

    def names(self):
        return list(self.listed.values())

    def choose(self, **changes):
        return self.send(choices=json.dumps(json.loads(self.fields["choices"]) | changes))

    def send(self, **changes):
        return Preview(self.http, self.http.post(UPLOAD_PATH, data=self.fields | changes))

    def confirm(self, **changes):
        return self.send(confirm="true", **changes)


class Console:
    def __init__(self, server, database):
        self.http = server.browser()
        key = sign_in_link(Settings(database=str(database))).partition("#")[2]
        self.http.post("/club/sign-in", data={"secret": key}).raise_for_status()

    def uploads(self, data):
        return Preview(self.http, self.http.post(UPLOAD_PATH, files={"roster": ("list.csv", data)}))

    def pastes(self, text):
        return Preview(self.http, self.http.post(UPLOAD_PATH, data={"pasted": text}))

    def imports(self, data):
        return self.uploads(data).confirm().reply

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


def counts(page):
    """How many were added, and how many were there already."""
    known = re.search(r"Already on the roster: (\d+)", page)
    return int(re.search(r"Members added: (\d+)", page)[1]), int(known[1]) if known else 0


def numbered(count, name="Player"):
    return "\n".join(["Name", *(f"{name} {number}" for number in range(count))]).encode()


def refusal(result):
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return result.stderr


@pytest.mark.slow
def test_the_command_imports_once_however_the_file_was_saved(command):
    assert command.imports(SAVED["windows"]).stdout.splitlines() == [*IN_ORDER, tally(4, 0)]
    assert command.imports(SAVED["windows"]).stdout.strip() == tally(0, 4)
    assert command.imports(SAVED["unicode text"]).stdout.strip() == tally(0, 4)
    assert command.members() == PRINTED


@pytest.mark.slow
def test_the_printed_members_import_into_another_club(command):
    assert command.imports(PRINTED.encode()).stdout.splitlines() == [*NAMES, tally(4, 0)]
    assert command.members() == PRINTED


@pytest.mark.slow
def test_the_command_imports_nothing_from_a_file_with_a_bad_row(command):
    assert re.search("Nothing was imported.* Row 4 .* missing", refusal(command.imports(BAD_ROW)))
    assert not command.database.exists()
    command.imports(CLEAN)
    refusal(command.imports(BAD_ROW))
    assert command.members() == PRINTED


@pytest.mark.slow
def test_the_command_asks_for_the_column_and_takes_it_with_an_encoding(command):
    data = "Příjm.;Křestní\nDvořák;Jiří\n".encode("cp1250")
    assert re.search('"Jiří[^"]*", use --encoding cp1250', refusal(command.imports(data)))
    assert "--column" in refusal(command.imports(data, "--encoding", "cp1250"))
    options = "--column", "Křestní", "--column", "Příjm.", "--encoding", "windows-1250"
    result = command.imports(data, *options)
    assert (result.stdout, result.stderr) == (f"Jiří Dvořák\n{tally(1, 0)}\n", "")


@pytest.mark.slow
def test_the_command_adds_nobody_until_each_doubtful_row_is_decided(command):
    data = b"First name:Last name\nAnn:Lee\nCher:\nJuniors:\nBo:Ng\nCy:Do\n"
    said = refusal(command.imports(data, "--delimiter", ":"))
    assert re.findall(r"--keep-row (\d)", said) == ["3", "4"]
    assert not command.database.exists()
    result = command.imports(data, "--delimiter", ":", "--keep-row", "3", "--skip-row", "4")
    assert result.stdout.splitlines() == ["Ann Lee", "Cher", "Bo Ng", "Cy Do", tally(4, 0)]


@pytest.mark.slow
def test_a_dry_run_prints_the_new_names_and_adds_nobody(command):
    assert command.imports(CLEAN, "--dry-run").stdout.splitlines()[:-1] == IN_ORDER
    assert not command.database.exists()
    command.imports(CLEAN)
    printed = command.imports(b"Name\nAnn Lee\nBo\n", "--dry-run").stdout
    assert printed == "Bo\nDry run. Members to add: 1. Already on the roster: 1.\n"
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
        assert server.http.get("/club").status_code == 403  # There is a club now, for its members.

        console, roster = Console(server, command.database), numbered(300)
        with ThreadPoolExecutor() as pool:
            replies = [
                pool.submit(lambda: command.imports(roster, name="one.csv").stdout),
                pool.submit(lambda: command.imports(roster, name="other.csv").stdout),
            ]
            assert console.imports(roster).status_code == 200
        assert sorted(counts(reply.result())[0] for reply in replies) in ([0, 0], [0, 300])
        assert len(console.members()) == 304


@pytest.mark.parametrize("form", SAVED)
def test_the_page_imports_once_however_the_file_was_saved(console, form):
    assert counts(console.imports(SAVED[form]).text) == (4, 0)
    assert counts(console.imports(SAVED[form]).text) == (0, 4)
    assert console.members() == NAMES


def test_a_later_roster_adds_only_the_new_and_brings_back_nobody_removed(console):
    console.imports(b"Name\nAnn Lee\nBo\nCy\n")
    console.edit(2, "remove")
    said = console.imports(codecs.BOM_UTF8 + b"Name\nANN  LEE\nBo\nDi\n").text
    assert counts(said) == (1, 1)
    assert "Removed earlier, and left so until you restore them: 1" in said
    assert console.members() == ["Ann Lee", "Cy", "Di", "Bo"]
    assert "3 members" in console.http.get("/club").text


def test_a_preview_stores_nothing(console):
    preview = console.uploads((SAMPLES / "form-with-username.csv").read_bytes())
    assert (preview.names(), console.members()) == (["Ana Silva", "Sam Reed"], [])


def test_a_second_tap_adds_nobody_twice_and_gets_the_same_answer(console):
    console.imports(b"Name\nAnn Lee\n")
    preview = console.uploads(CLEAN)
    assert counts(preview.confirm().text) == counts(preview.confirm().text) == (3, 1)
    assert console.members() == NAMES


def test_names_with_problems_are_mended_or_left_out(console):
    preview = console.uploads(f"Name,Fee\nCy,5\n{'Di' * 20},5\n,5\nCy,6\nEd,5\n".encode())
    assert "Check rows 3, 4, 5." in preview.text
    again = preview.choose(typed={3: "di@example.org", 5: "Cy B"}).confirm()
    assert (again.reply.status_code, console.members()) == (422, [])
    assert again.names() == ["Cy", "di@example.org", "Cy B", "Ed"]
    again.choose(typed={3: "Di", 5: "Cy B"}, ticks={6: False}).confirm()
    assert console.members() == ["Cy", "Cy B", "Di"]


def test_nobody_is_added_until_the_columns_and_the_letters_are_chosen(console):
    preview = console.uploads("Příjm.;Křestní\nDvořák;Jiří\n".encode("cp1250"))
    assert "Which column" in preview.text
    for unsettled in (preview.choose(columns=[1, 0]), preview.choose(encoding="cp1250")):
        assert (unsettled.confirm().reply.status_code, console.members()) == (422, [])
    preview = preview.choose(columns=[1, 0], encoding="cp1250")
    assert "Row 1: This may be a title" in preview.text
    preview.confirm()
    assert console.members() == ["Jiří Dvořák"]


def test_a_long_sheet_is_shown_in_parts_with_its_marked_rows_and_added_whole(console):
    preview = console.uploads(numbered(250) + b"\nJuniors:")
    assert (len(preview.names()), "Row 252: This may be" in preview.text) == (99, True)
    assert preview.send(start=200).names()[-1] == "Player 249"
    assert counts(preview.confirm().text) == (250, 0)


@pytest.mark.slow
def test_another_sheet_of_a_workbook_can_be_chosen(console):
    preview = console.uploads((SAMPLES / "members.xlsx").read_bytes())
    assert preview.names() == ["Ann Lee", "José Peña", "Zoë Müller"]
    preview.choose(sheet="Juniors", columns=None).confirm()
    assert console.members() == ["Kim"]


@pytest.mark.parametrize(
    "pasted",
    [
        "Smith, John\r\n\r\n Zoë \r\nZoë",
        "Name\nSmith, John\nZoë\n",
        "No\tName\n1\tSmith, John\n2\tZoë",
    ],
)
def test_names_can_be_pasted(console, pasted):
    console.pastes(pasted).confirm()
    assert console.members() == ["Smith, John", "Zoë"]


def test_the_page_shows_what_is_in_the_file_as_text(console):
    preview = console.uploads(b"<i>Owls\n\nName,<i>Fee\n'><i>,5\n")
    assert preview.names() == ["'><i>"]
    assert "<i>" not in preview.text + preview.choose(typed={4: '"><i>'}).confirm().text


@pytest.mark.parametrize(
    "fields", [{"file": "é"}, {"choices": "["}, {"choices": '{"columns": [-1]}'}]
)
def test_a_damaged_form_is_refused(console, fields):
    assert console.uploads(CLEAN).confirm(**fields).reply.status_code == 422
    assert console.members() == []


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
    assert (reply.status_code, "Choose a file, or paste" in reply.text) == (422, True)


def test_an_upload_may_be_as_large_as_the_limit_and_no_larger(console):
    for size in (LARGEST_ROSTER_BYTES + 1, LARGEST_UPLOAD_BYTES + 1, 8 * LARGEST_UPLOAD_BYTES):
        reply = console.uploads(CLEAN.ljust(size, b"\n")).reply
        assert reply.status_code == 413
        assert re.search("larger than 1 MB|A roster may have at most", reply.text)
    assert console.members() == []
    assert counts(console.imports(CLEAN.ljust(LARGEST_ROSTER_BYTES, b"\n")).text) == (4, 0)


def test_an_upload_that_does_not_state_its_length_has_the_same_limit(console):
    file = {"roster": ("roster.csv", CLEAN.ljust(2 * LARGEST_UPLOAD_BYTES, b"\n"))}
    whole = console.http.build_request("POST", UPLOAD_PATH, files=file)
    headers = {"content-type": whole.headers["content-type"]}
    reply = console.http.post(UPLOAD_PATH, content=iter([whole.read()]), headers=headers)
    assert reply.status_code == 413
    assert console.members() == []


@pytest.mark.slow
def test_a_roster_that_would_overfill_the_club_adds_nobody(console):
    assert counts(console.imports(numbered(MOST_MEMBERS - 1)).text) == (MOST_MEMBERS - 1, 0)
    reply = console.imports(b"Name\nAnn\nBo\n")
    assert (reply.status_code, "at most 5,000 members" in reply.text) == (409, True)
    assert counts(console.imports(b"Name\nAnn\n").text) == (1, 0)


def test_only_an_organiser_imports_on_the_page(server, console):
    reply = server.http.post(UPLOAD_PATH, files={"roster": ("roster.csv", CLEAN)})
    assert reply.status_code == 403
    assert console.members() == []
