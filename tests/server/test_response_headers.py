"""Cookies that are renewed, and what search engines are asked."""

import re
from http.cookies import SimpleCookie

import pytest

from balance.server.club.commands import sign_in_link
from balance.server.web.games.registry import WEB_GAMES
from balance.server.web.http import cookies
from balance.server.web.render.assets import STATIC_PATH
from balance.settings import Settings

EVERY_COOKIE = {cookies.DEVICE_COOKIE, cookies.ORGANISER, cookies.PREFERENCES, cookies.OPTIONS}


def set_by(reply):
    lines = reply.headers.get_list("set-cookie")
    found = {name: each for line in lines for name, each in SimpleCookie(line).items()}
    assert len(found) == len(lines)
    return found


@pytest.fixture
def organiser(server):
    """A browser that holds every cookie that there is."""
    browser, link = server.browser(), sign_in_link(Settings(database=str(server.database)))
    browser.post("/club/sign-in", data={"secret": re.search("#(.*)", link)[1]}).raise_for_status()
    browser.post("/rooms", data={"mode": "computer"}).raise_for_status()
    browser.cookies.set(cookies.PREFERENCES, "theme", "127.0.0.1")
    assert set(browser.cookies) == EVERY_COOKIE
    return browser


@pytest.mark.parametrize("path", ["/", "/club/console", "/club/games.csv"])
def test_a_page_or_a_download_renews_every_cookie_as_it_was(organiser, path):
    before = dict(organiser.cookies)
    renewed = set_by(organiser.get(path))
    assert set(renewed) == EVERY_COOKIE
    for cookie in renewed.values():
        assert (cookie["max-age"], cookie["httponly"]) == (str(400 * 24 * 3600), True)
    assert dict(organiser.cookies) == before


def test_static_files_and_requests_in_the_background_renew_none(organiser):
    room = organiser.post("/rooms", data={"name": "Ana"}).url.path
    assert set(set_by(organiser.get("/", headers={"x-refresh": "yes"}))) == {cookies.DEVICE_COOKIE}
    for path in (f"{STATIC_PATH}/css/base.css", "/healthz", f"{room}/qr.svg"):
        assert set_by(organiser.get(path).raise_for_status()) == {}


def test_a_cookie_that_is_changed_or_cleared_is_not_put_back(organiser):
    organiser.post("/settings", data={"theme": "dark"})
    assert cookies.PREFERENCES not in organiser.cookies
    organiser.post("/club/sign-out")
    assert cookies.ORGANISER not in organiser.cookies
    assert cookies.ORGANISER not in set_by(organiser.get("/"))


def test_a_key_that_is_no_organiser_s_is_not_renewed(server):
    page = server.http.get("/", headers={"cookie": f"{cookies.ORGANISER}=revoked"})
    assert set(set_by(page)) == {cookies.DEVICE_COOKIE}


def test_a_strange_cookie_cannot_add_to_the_headers(server):
    strange = rf'{cookies.PREFERENCES}="a\015\012X: y\073 Domain=lan\377"'
    page = server.http.get("/", headers={"cookie": strange}).raise_for_status()
    renewed = set_by(page)[cookies.PREFERENCES]
    assert (renewed.value, renewed["domain"]) == ("a\r\nX: y; Domain=lan\xff", "")


@pytest.mark.parametrize("base", ["", "/club", "/play"])
def test_only_start_pages_rules_and_static_files_may_be_indexed(start_server, base):
    server = start_server(public_url=f"http://example.org{base}")
    first, _ = server.in_play()
    first.do("resign")
    room = f"/r/{first.code}"

    def asked_of(path):
        reply = server.http.get(base + path, follow_redirects=False)
        return reply.headers.get("x-robots-tag")

    public = [f"{STATIC_PATH}/css/base.css"]
    for game in WEB_GAMES.values():
        public += [game.path or "/", f"{game.path}/rules"]
    assert [path for path in public if asked_of(path)] == []
    private = [room, f"{room}/games/1", f"{room}/games/1.json", "/games", "/n/AAAAAA"]
    assert [path for path in private if asked_of(path) != "noindex"] == []


def test_no_page_or_download_of_a_club_may_be_indexed(server, venue):
    venue.open_night("Ana")
    paths = ["/club", "/club/members/1", "/club/games.csv", "/club/console/backup", venue.record]
    for path in [*paths, venue.check_in_path, f"{venue.check_in_path}/qr.svg"]:
        for reply in (venue.organiser.get(path), server.http.get(path), server.http.head(path)):
            assert reply.headers["x-robots-tag"] == "noindex", path
