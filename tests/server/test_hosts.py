"""Which names the server answers to, and whose word it takes for a visitor's address."""

import pytest

from balance.server.web.http.limits import Rate
from tests.support.limits import shrink
from tests.support.wire import UPGRADE, Wire, head

LOCAL = [
    *(
        "127.0.0.1",
        "192.168.1.20:8000",
        "203.0.113.7",
        "[::1]",
        "[FE80::1]:80",
        "[::ffff:10.0.0.1]",
    ),
    *("localhost", "LocalHost:8000", "localhost.", "club.localhost:1", "laptop", "balance_1:8000"),
    *("Anas-Mac.local", "a.b.lan.:8000", "laptop.home.arpa", "host.docker.internal"),
]
FOREIGN = [
    *(
        "example.com",
        "example.com.:8000",
        "hall.test",
        "localhost.example.com",
        "a.lan.example.com",
    ),
    *("127.0.0.1.example.com", "example.plan", "myhome.arpa", "localhost:80@example.com"),
    *("example.com:80.lan", "example.com/.lan", "example.com#.lan", "localhost, example.com"),
    *("", ".", ".lan", "a..lan", "[", "[::1", "[1.2]", "::1", "a:b", "a:99999999", "*", "ü.lan"),
]


def answers(server, host, *headers):
    """The statuses of a page and of a socket's handshake. A refusal must name the way out."""
    statuses = []
    for line, extra in (("GET /", ()), ("GET /api/rooms/AAAAAA/socket", UPGRADE)):
        with Wire(server.port) as wire:
            status, text = wire.ask(head(line, *headers, *extra, host=host))
        assert status != 400 or "--public-url" in text or extra
        statuses.append(status)
    return statuses


def test_addresses_and_local_names_are_answered(server):
    assert [host for host in LOCAL if answers(server, host) != [200, 101]] == []


def test_any_other_host_is_refused(server):
    assert [host for host in FOREIGN if answers(server, host) != [400, 400]] == []


def test_the_public_name_is_answered_however_it_is_spelled(start_server):
    server = start_server(public_url="https://Bücher.example.org:8443/club")
    name = "xn--bcher-kva.example.org"
    for host in (name, f"{name.upper()}.:8443", f"{name}:443", *LOCAL):
        assert answers(server, host) == [200, 101], host
    for host in ("example.org", f"a.{name}", f"{name}.example.com"):
        assert answers(server, host, f"X-Forwarded-Host: {name}") == [400, 400], host


def test_a_host_must_be_given_once_except_in_http_1_0(server):
    assert answers(server, None) == [400, 400]
    assert answers(server, "localhost", "Host: example.com") == [400, 400]
    with Wire(server.port) as wire:
        assert wire.ask(b"GET /healthz HTTP/1.0\r\n\r\n")[0] == 200


def test_a_refused_host_learns_nothing_and_changes_nothing(server, venue):
    venue.open_night("Ana")
    rebound = {"host": "example.com", "origin": "http://example.com"}
    paths = "/", "/club", "/club/games.csv", venue.check_in_path, "/missing"
    replies = [server.browser().get(path, headers=rebound) for path in paths]
    replies.append(server.browser().post("/rooms", data={"name": "Eve"}, headers=rebound))
    for reply in replies:
        assert (reply.status_code, reply.text) == (400, replies[0].text)
        assert reply.headers["content-type"].startswith("text/plain")
        assert "set-cookie" not in reply.headers
    assert server.sql("SELECT * FROM rooms") == []
    with Wire(server.port) as wire:
        request = head("GET /api/rooms/AAAAAA/socket", *UPGRADE, host="example.com")
        assert "--public-url" in wire.ask(request)[1]
    refusal = server.http.post("/api/rooms", json={"name": "Eve"}, headers=rebound).json()
    assert refusal == {"code": "malformed", "message": replies[0].text}


@pytest.mark.parametrize(
    ("settings", "believed"),
    [
        ({}, False),
        ({"lan": True}, False),
        ({"public_url": "http://example.org"}, True),
        ({"public_url": "http://example.org", "trusted_proxies": "none"}, False),
        ({"public_url": "http://example.org", "trusted_proxies": "192.0.2.1"}, False),
        ({"trusted_proxies": "localhost"}, True),
        ({"trusted_proxies": "*"}, True),
    ],
    ids=str,
)
def test_a_forwarded_address_is_believed_only_when_told_of_a_proxy(
    start_server, monkeypatch, settings, believed
):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "*")  # uvicorn's own variable has no say.
    shrink(monkeypatch, "ROOMS", Rate(1, 0))
    server = start_server(**settings)
    server.create()
    forwarded = {"x-forwarded-for": "192.0.2.9"}
    again = server.http.post("/api/rooms", json={"name": "A"}, headers=forwarded)
    assert again.status_code == (201 if believed else 429)


def test_a_forwarded_scheme_is_not_believed_by_default(server):
    page = server.http.get("/", headers={"x-forwarded-proto": "https"})
    assert "Secure" not in page.headers["set-cookie"]
