import re

import pytest

from balance.server.web.render.qr import qr_svg
from tests.browser.night_tour import check_in, open_night, sign_in
from tests.browser.player import to_play
from tests.support.backups import DOWNLOAD, query, restore
from tests.support.nginx import free_port, nginx
from tests.support.postgres import sql
from tests.support.process import serving
from tests.support.remote import ONE


@pytest.fixture
def port():
    return free_port()


def strips_the_prefix(site):
    return re.sub(r"(proxy_pass \S+);", r"\1/;", site)


@pytest.mark.parametrize(
    ("scheme", "base", "told", "edit"),
    [
        ("http", "", False, str),
        ("https", "/club", True, str),
        ("http", "/club", True, strips_the_prefix),
    ],
    ids=["root", "sub-path on https", "sub-path that nginx strips"],
)
def test_a_whole_game_through_nginx(start_server, device, port, tmp_path, scheme, base, told, edit):
    url = f"{scheme}://hall.lan:{port}{base}"
    server = start_server(public_url=url if told else None, metrics=True)
    with nginx(tmp_path, port, server.port, base, scheme == "https", edit):
        ana, sam, tablet = (device(f"{url}/", ignore_https_errors=True) for _ in range(3))
        responses = []
        ana.page.on("response", responses.append)
        with ana.page.expect_response("**/qr.svg?*") as qr:
            link = ana.create_room("Ana")
        assert re.fullmatch(rf"{url}/r/\w{{6}}", link)
        assert qr.value.text() == qr_svg(link)

        to_play(ana, sam)
        ana.page.get_by_role("link", name="Rules").click()
        ana.page.get_by_role("link", name="Back to your game").first.click()
        ana.page.get_by_role("link", name="Settings").click()
        ana.tap("Save and go back to your game")
        ana.weigh("A", "A")
        private_link = sam.device_link()
        tablet.page.goto(private_link)
        tablet.tap("Yes, add this device")
        tablet.sees("This device has all your games")
        tablet.page.goto(ana.page.url)
        tablet.weigh("B", "B")
        ana.guess(ONE)
        tablet.sees("Ana wins")
        ana.page.get_by_role("link", name="Home").click()
        ana.follow("My games")
        ana.sees("Finished games")

        assert all(r.url.startswith(f"{url}/") and r.status < 400 for r in responses)
        cookies = ana.page.context.cookies()
        assert {(c["path"], c["secure"]) for c in cookies} == {(base or "/", scheme == "https")}
        assert ana.page.goto("metrics").status == 404
    logged = (tmp_path / "access.log").read_text()
    assert "/me/add" in logged
    for secret in (private_link.partition("#")[2], *(cookie["value"] for cookie in cookies)):
        assert secret not in logged


@pytest.mark.parametrize("edit", [str, strips_the_prefix])
def test_a_club_night_under_a_sub_path(start_server, device, port, tmp_path, edit):
    url = f"http://hall.lan:{port}/club"
    server = start_server(public_url=url)
    with nginx(tmp_path, port, server.port, "/club", edit=edit):
        ana, sam = device(f"{url}/"), device(f"{url}/")
        responses = []
        ana.page.on("response", responses.append)
        sign_in(ana, server)
        ana.tap("Sign in")
        check_in_path = open_night(ana, rounds=1)
        check_in(ana, check_in_path, "Ana")
        check_in(sam, check_in_path, "Sam")
        ana.follow("Organiser’s console")
        ana.tap("Pair round 1")
        ana.tap("Start round 1")
        ana.tap("I’m ready")
        sam.sees("Ready", ".seats")
        server.advance(180)
        ana.follow("Back to the standings")
        ana.follow("The season’s table")
        ana.follow("Your page")
        ana.sees("Ana", "h1")
        assert all(r.url.startswith(f"{url}/") and r.status < 400 for r in responses)


def test_pages_carry_on_through_another_server_when_theirs_is_killed(device, postgres, tmp_path):
    url, port = postgres.new_database(), free_port()
    with serving("--database", url) as one, serving("--database", url) as two:
        upstream, other = (int(server.url.rpartition(":")[2]) for server in (one, two))
        with nginx(tmp_path, port, upstream, others=[other]):
            ana, sam = players = [device(f"http://hall.lan:{port}") for _ in range(2)]
            to_play(ana, sam)
            if "Your turn" not in ana.page.locator("h1").inner_text():
                players.reverse()
            players[0].pick("A", "A")
            (with_players,) = sql(url, "SELECT min(server_id) FROM presence")[0]
            oldest = "SELECT id FROM servers ORDER BY xmin::text::bigint LIMIT 1"
            (one if sql(url, oldest) == [(with_players,)] else two).kill()
            players[0].weigh("", "")
            players[1].weigh("B", "B")
            for player in players:
                player.sees("Turn 2")
                player.sees("Online")


def test_a_proxy_that_blocks_the_socket_is_named_by_the_page(server, device, port, tmp_path):
    def without_upgrade(site):
        return re.sub(r"proxy_set_header (Upgrade|Connection) .*", "", site)

    with nginx(tmp_path, port, server.port, edit=without_upgrade):
        ana = device(f"http://hall.lan:{port}")
        ana.create_room("Ana")
        ana.sees("make the proxy pass the Upgrade and Connection headers")


def test_a_large_backup_gets_through_to_the_console(server, venue, port, tmp_path):
    venue.organiser.post("/club/console/members", name="Ana")
    (file := tmp_path / "large").write_bytes(venue.organiser.get(DOWNLOAD).content)
    query(file, "CREATE TABLE padding AS SELECT zeroblob(8000000)")
    with nginx(tmp_path, port, server.port):
        venue.url = f"http://127.0.0.1:{port}"
        restore(venue.organiser, file.read_bytes())
