"""A browser with a release's cookies keeps all that it had, even if the upgrade is killed."""

import subprocess
import sys

import pytest

from tests.server.test_stored_formats import browser_of
from tests.support.players import add_device, exported, scores
from tests.support.releases import copy_unmigrated, released_database, seats_in, shown_by
from tests.support.venue import text_of

pytestmark = pytest.mark.both_databases

OLD_PREFERENCES = "helper=off&sound=on&reactions=on&theme=dark&language=auto&name=Zo%C3%AB"

# It dies with the seats converted and the members not yet, and cleans nothing up.
KILLED_UPGRADE = """
import os, sys
from sqlalchemy import Engine, event
from balance.server.store.database import open_database
from balance.server.store.location import locate

@event.listens_for(Engine, "before_cursor_execute")
def die(connection, cursor, statement, *_):
    if statement.startswith("UPDATE members SET player_id"):
        os._exit(9)

with open_database(locate(sys.argv[1])):
    pass
"""


def old_browser(server):
    browser = browser_of(server, seats_in("0009", "puzzle")[0])
    browser.cookies.set("balance_preferences", OLD_PREFERENCES, "127.0.0.1")
    return browser


def check_all_is_kept(server, browser):
    data = exported(browser)
    settings = data["settings"]
    assert (data["name"], settings["theme"], settings["helper"]) == ("Zoë", "dark", "off")
    assert sorted(scores(browser)) == ["Easy bot 0 0 1", "Sam 1 0 0"]
    assert "Best streak1" in text_of(browser.get("/daily/record").text)
    seat = seats_in("0009", "rematch")[0]
    assert server.connect(seat["code"], browser=browser).view["secret"] == seat["view"]["secret"]


def test_an_old_cookie_s_name_and_settings_are_kept_and_reach_a_new_device(start_on):
    server = start_on("0009")
    check_all_is_kept(server, phone := old_browser(server))
    check_all_is_kept(server, laptop := add_device(server, phone))
    check_all_is_kept(server, phone)
    assert "balance_preferences" not in phone.cookies

    laptop.post("/me/devices/remove-others")
    assert exported(old_browser(server))["name"] == ""


@pytest.mark.slow
def test_an_upgrade_that_is_killed_halfway_loses_nothing(
    start_server, new_database, database_kind, tmp_path
):
    database = released_database(tmp_path / "released.sqlite3", "0009")
    if database_kind == "postgres":
        database = copy_unmigrated(database, new_database(), "0009")
    assert subprocess.run([sys.executable, "-c", KILLED_UPGRADE, str(database)]).returncode == 9
    server = start_server(database, starts_at=shown_by("0009")["stopped_at"])
    check_all_is_kept(server, old_browser(server))
    member = browser_of(server, seats_in("0009", "club game")[0])
    member.cookies["balance_organiser"] = shown_by("0009")["organiser"]
    assert exported(member)["membership"]["nights"]
    assert member.get("/club/console").is_success
