"""Invite over the internet: who may, what becomes public, and each way in which it fails."""

import io
import platform
import re
import sys
import tarfile
from pathlib import Path
from random import Random

import pytest

from balance.server.club.commands import sign_in_link
from balance.server.sharing import cloudflared, download, tunnel
from balance.server.web.http.limits import Rate
from balance.settings import Settings
from tests.club.test_members import claim_number
from tests.server.test_my_games import begin, make
from tests.support.limits import shrink
from tests.support.nginx import free_port
from tests.support.process import run_balance, serving
from tests.support.remote import ONE, RemoteServer
from tests.support.sharing import PROGRAM, bar_says, owner_of, releases_page
from tests.support.venue import Device, Venue, sit_down
from tests.support.waiting import wait_for

FIRST, SECOND = "run-1.tunnel.test", "run-2.tunnel.test"
BUILD = download.build_name(sys.platform, platform.machine())


@pytest.fixture
def owner(server, stand_in):
    return owner_of(server)


@pytest.fixture
def shared(owner):
    owner.post("/share")
    bar_says(owner, f"public, at {FIRST}")


def visitor(server, host=FIRST, address="192.0.2.7"):
    """A browser behind the tunnel. It is given its cookies by hand, since they are for HTTPS."""
    browser = server.browser()
    browser.headers.update({"host": host, "x-forwarded-for": address, "origin": f"https://{host}"})
    cookie = browser.get("/").headers["set-cookie"]
    assert "; Secure" in cookie
    browser.headers["cookie"] = cookie.partition(";")[0]
    return browser


@pytest.mark.parametrize("restarts", [False, True])
def test_the_owner_cannot_cut_off_a_club_player_and_approve_a_device_for_their_seat(
    server, owner, shared, venue, restarts
):
    venue.open_night("Ana", "Sam")
    (board,) = venue.start_round()
    game, opponent = sit_down(board)
    game.close()
    opponent.until(lambda client: not client.room["players"][0]["connected"])
    server.restart() if restarts else owner.post("/share/stop")
    path = f"/club/console/claims/{claim_number(Device(venue).check_in(board[0].name))}"
    refusal = venue.organiser.attempt(path, member=venue.id_of(board[0].name), approved=True)
    assert "may be playing over the internet" in refusal.text


def test_after_a_restart_the_owner_is_told_that_the_address_is_new(server, owner, shared):
    server.restart()
    (owner := server.same_browser(owner)).post("/share")
    assert SECOND in bar_says(owner, "The address has changed")


def test_nobody_but_the_owner_can_share_stop_or_found_a_club(server, owner, stand_in):
    stranger = server.browser()
    assert stranger.post("/new-club").status_code == 403
    assert owner.post("/new-club").url.path == "/club/console"
    organiser, link = server.browser(), sign_in_link(Settings(database=str(server.database)))
    organiser.post("/club/sign-in", data={"secret": link.partition("#")[2]})
    for browser in (stranger, organiser):
        assert [browser.post(path).status_code for path in ("/share", "/share/stop")] == [403] * 2
        assert 'id="sharing"' not in browser.get("/").text
    socket = server.socket_at("/share/socket")
    socket.send(type="hello")
    assert socket.close_code() == 4404
    assert stand_in.runs == []


def test_it_publishes_this_server_alone_until_it_is_stopped_and_not_after_a_restart(
    server, owner, stand_in, monkeypatch
):
    monkeypatch.setenv("TUNNEL_URL", "ssh://localhost:22")
    stand_in.behave("no quic")
    assert server.http.get("/", headers={"host": FIRST}).status_code == 400
    owner.post("/share"), owner.post("/share")
    bar_says(owner, f"public, at {FIRST}")
    (run,) = stand_in.runs
    assert (run["url"], run["variables"], run["no_autoupdate"]) == (server.url, [], True)
    assert Path(run["config"]).read_text() == "no-autoupdate: true\n"

    owner.post("/share/stop")
    assert not stand_in.is_running
    assert server.http.get("/", headers={"host": FIRST}).status_code == 400
    owner.post("/share")
    bar_says(owner, "The address has changed")
    server.restart()
    assert not stand_in.is_running
    assert "Invite over the internet" in server.same_browser(owner).get("/").text


def test_an_open_invitation_follows_the_address(server, owner):
    code = make(owner, name="Ana")
    page = owner.get(f"/r/{code}").text
    assert "only this computer can reach" in page
    assert not re.search(r"qr\.svg|127\.0\.0\.1[:\d]*/r/", page)
    lobby = server.connect(code, browser=owner, html=True)
    owner.post("/share")
    lobby.until(lambda it: f"https://{FIRST}/r/{code}" in it.state["html"].get("stage", ""))
    owner.post("/share/stop")
    lobby.until(lambda it: "only this computer can reach" in it.state["html"].get("stage", ""))


@pytest.mark.parametrize("public", ["tunnel", "public url"])
def test_localhost_the_hall_and_the_public_address_all_work_at_once(start_server, stand_in, public):
    options = {"share": True} if public == "tunnel" else {"public_url": f"https://{FIRST}"}
    server = start_server(network_url="http://192.168.1.20:8000", **options)
    wait_for(lambda: server.http.get("/", headers={"host": FIRST}).is_success)
    for origin in (server.url, "http://192.168.1.20:8000", f"https://{FIRST}"):
        scheme, _, host = origin.partition("://")
        headers = {"host": host, "origin": origin}
        made = server.browser().post(
            "/rooms", data={"name": "Ana"}, headers=headers, follow_redirects=False
        )
        cookie, room = made.headers.get_list("set-cookie")[0], made.headers["location"]
        assert ("Secure" in cookie) == (scheme == "https")
        lobby = server.browser().get(room, headers=headers | {"cookie": cookie.partition(";")[0]})
        assert f'value="https://{FIRST}{room}"' in lobby.text
    foreign = {"host": FIRST, "origin": f"http://{FIRST}"}
    assert server.http.post("/rooms", data={"name": "Eve"}, headers=foreign).status_code == 403


def test_limits_follow_the_address_that_cloudflare_added(server, shared, monkeypatch):
    shrink(monkeypatch, "ROOMS", Rate(1, 0))

    def may_create(host, forwarded):
        headers = {"host": host, "x-forwarded-for": forwarded}
        return server.http.post("/api/rooms", json={"name": "A"}, headers=headers).is_success

    tries = ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1", "127.0.0.1, 192.0.2.2"]
    assert [may_create(FIRST, each) for each in tries] == [True, True, False, False]
    assert [may_create("localhost", each) for each in ("192.0.2.3", "192.0.2.4")] == [True, False]


def test_metrics_do_not_go_through_the_tunnel(start_server, stand_in):
    server = start_server(share=True, metrics=True)
    wait_for(lambda: server.http.get("/", headers={"host": FIRST}).is_success)
    statuses = [
        server.http.get("/metrics", headers={"host": it}).status_code for it in (FIRST, "a")
    ]
    assert statuses == [404, 200]


def test_a_temporary_address_says_so_and_offers_nothing_that_must_last(server, shared):
    friend = visitor(server)
    assert "This address is temporary" in friend.get("/").text
    assert 'rel="manifest"' not in friend.get("/").text
    assert "new-password" not in friend.post("/me/key").text
    venue = Venue(server.url, server.database)
    with venue.open:
        (ana,) = venue.open_night("Ana")
        assert "/club/me#" not in ana.submit("/club/device").text


@pytest.mark.parametrize("address", [None, "temporary", "http://192.168.1.20:8000"])
def test_a_result_is_shared_with_a_link_only_if_that_lasts(start_server, stand_in, address):
    lasting = address if address != "temporary" else None
    server = start_server(network_url=lasting, share=address == "temporary")
    if address == "temporary":
        wait_for(lambda: server.http.get("/", headers={"host": FIRST}).is_success)
    links = []
    for path, form in (
        ("/daily", {"mode": "solo", "day": "2027-01-15"}),
        ("/rooms", {"mode": "computer"}),
    ):
        code = make(ana := server.browser(), path, **form)
        server.connect(code, browser=ana).do("resign")
        links += re.findall(r"https?://[\w.:-]+", ana.get(f"/r/{code}").text.partition("<main")[2])
    assert set(links) == ({lasting} if lasting else set())


def test_after_a_new_address_the_friend_gets_their_seat_back_and_the_owner_cannot(
    server, owner, shared, stand_in, rig_deal
):
    rig_deal(first=0)
    friend, code = visitor(server), make(owner, name="Ana", timers="none")
    assert friend.post("/me/return-code").text == ""
    friend.post(f"/r/{code}", data={"name": "Sam"})
    token = friend.headers["cookie"].partition("=")[2]
    begin([server.connect(code, browser=owner), server.connect(code, token)])
    return_code = friend.post("/me/return-code").text
    assert friend.post("/me/return-code").text == return_code
    assert return_code.replace("-", "") not in str(server.sql("SELECT * FROM links"))

    stand_in.die()
    assert SECOND in bar_says(owner, "The address has changed")
    assert friend.get("/").status_code == 400
    assert "must not see both hands" in owner.post("/me/add", data={"secret": return_code}).text
    again = visitor(server, SECOND)
    again.post("/me/add", data={"secret": return_code.lower()}).raise_for_status()
    assert server.connect(code, again.headers["cookie"].partition("=")[2]).view["secret"] == ONE
    assert visitor(server, SECOND).post("/me/add", data={"secret": return_code}).status_code == 403


@pytest.mark.parametrize(
    ("mode", "cause"),
    [
        ("offline", "cannot reach Cloudflare. Check its internet"),
        ("refused", "Cloudflare refused to give an address"),
        ("crash", "stopped, with status 1"),
        ("blocked", "This network blocks the connection"),
        ("hung", "has stopped answering"),
    ],
)
def test_a_failed_start_names_its_cause_and_can_be_tried_again(
    server, owner, stand_in, monkeypatch, mode, cause
):
    stand_in.behave(mode)
    reports, report = [], cloudflared.Run.report
    monkeypatch.setattr(
        cloudflared.Run, "report", lambda run: reports.append(report(run)) or reports[-1]
    )
    monkeypatch.setattr(cloudflared, "ANSWER_SECONDS", 0.1 if mode == "hung" else 30)
    owner.post("/share")
    if mode in ("blocked", "hung"):
        wait_for(lambda: stand_in.runs and (mode == "hung" or any(each.host for each in reports)))
        server.advance(tunnel.START_MS / 1000)
    assert "is not public" in bar_says(owner, cause)
    assert not stand_in.is_running
    stand_in.behave("")
    owner.post("/share")
    bar_says(owner, f"public, at {SECOND}")


def test_a_short_loss_of_the_internet_keeps_the_address(owner, shared, stand_in):
    stand_in.behave("blocked")
    bar_says(owner, "is being tried again")
    stand_in.behave("")
    bar_says(owner, f"public, at {FIRST}")


def test_a_program_that_hangs_is_replaced(server, owner, shared, stand_in, monkeypatch):
    monkeypatch.setattr(cloudflared, "ANSWER_SECONDS", 0.1)
    stand_in.behave("hung")
    bar_says(owner, "is being tried again")
    server.advance(tunnel.SILENCE_MS / 1000)
    wait_for(lambda: len(stand_in.runs) == 2)
    stand_in.behave("")
    bar_says(owner, "The address has changed")
    monkeypatch.setattr(cloudflared, "ANSWER_SECONDS", 30)
    monkeypatch.setattr(tunnel, "NEWS_MS", 0)
    wait_for(lambda: "has changed" not in owner.get("/").text)


def test_a_program_that_keeps_dying_is_given_up(server, owner, shared, stand_in):
    for run in range(1, tunnel.MOST_RESTARTS + 2):
        wait_for(lambda run=run: f"run-{run}.tunnel.test" in owner.get("/rules").text)
        stand_in.die()
    bar_says(owner, "stopped, with status -9")


def test_a_download_needs_its_own_tap_and_is_made_once(start_server, stand_in, monkeypatch):
    stand_in.program.unlink()
    monkeypatch.setattr(download, "build_name", lambda *_: "cloudflared-linux-amd64")
    with releases_page("cloudflared-linux-amd64", PROGRAM.encode()) as page:
        owner = owner_of(start_server(cloudflared_release=page))
        assert "Download it, and invite" in owner.post("/share").text
        owner.post("/share", data={"download": True})
        bar_says(owner, f"public, at {FIRST}")
    owner.post("/share/stop"), owner.post("/share")
    bar_says(owner, "The address has changed")


def packed(program):
    with tarfile.open(fileobj=(archive := io.BytesIO()), mode="w:gz") as tar:
        (member := tarfile.TarInfo("cloudflared")).size = len(program)
        tar.addfile(member, io.BytesIO(program))
    return archive.getvalue()


def test_for_macos_the_program_inside_is_checked_and_progress_is_told(tmp_path, monkeypatch):
    monkeypatch.setattr(download, "build_name", lambda *_: "cloudflared-darwin-arm64.tgz")
    program, told = Random(0).randbytes(2_000_000), []
    with releases_page("cloudflared-darwin-arm64.tgz", packed(program), program) as page:
        assert download.download(page, tmp_path, told.append).read_bytes() == program
    assert (told == sorted(told), told[0] < 50, told[-1]) == (True, True, 100)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (BUILD, "does not match the checksum"),
        ("other", "no checked download"),
        (None, "github.com failed"),
    ],
)
def test_a_bad_download_is_never_kept_or_run(start_server, stand_in, tmp_path, name, cause):
    stand_in.program.unlink()
    with releases_page(name, PROGRAM.encode(), checksum_of=b"another") as page:
        unreachable = f"http://127.0.0.1:{free_port()}"
        owner = owner_of(start_server(cloudflared_release=page if name else unreachable))
        owner.post("/share", data={"download": True})
        assert "install cloudflared yourself" in bar_says(owner, cause)
    assert (stand_in.runs, list(tmp_path.glob("cloudflared/*"))) == ([], [])


@pytest.mark.parametrize(
    ("system", "machine", "name"),
    [
        ("linux", "x86_64", "linux-amd64"),
        ("linux", "aarch64", "linux-arm64"),
        ("darwin", "arm64", "darwin-arm64.tgz"),
        ("darwin", "x86_64", "darwin-amd64.tgz"),
        ("win32", "AMD64", "windows-amd64.exe"),
        ("win32", "ARM64", "windows-amd64.exe"),
    ],
)
def test_each_computer_gets_its_build(system, machine, name):
    assert download.build_name(system, machine) == f"cloudflared-{name}"


@pytest.mark.slow
def test_share_prints_the_address_and_the_program_dies_with_a_killed_server(stand_in, tmp_path):
    with serving("--share", BALANCE_DATABASE=tmp_path / "db") as process:
        assert process.stdout.readline().endswith(f"address: https://{FIRST}\n")
        with RemoteServer(process.url) as server:
            code = make(server.browser(), mode="computer", level="master")  # It starts workers.
            assert server.http.get(f"/r/{code}", headers={"host": FIRST}).is_success
        assert stand_in.is_running
        process.kill()
        wait_for(lambda: not stand_in.is_running)


@pytest.mark.slow
def test_share_with_a_public_url_is_refused():
    refused = run_balance("serve", "--share", "--public-url=https://example.org")
    assert (refused.returncode, "public already" in refused.stderr) == (1, True)
