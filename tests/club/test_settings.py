"""Organisers, who may see the club, its time zone and its address."""

import re
from datetime import UTC, datetime

import httpx
import pytest

from balance.server.club.storage.organisers import INVITATION_HOURS
from tests.support.venue import Device, sit_down

SETTINGS = "/club/console/settings"


def invite(venue, name):
    page = venue.organiser.submit("/club/console/organisers", name=name)
    return re.search(r"/club/sign-in#([\w-]+)", page.text)[1]


def removable(device):
    return re.findall(r'name="key" value="(\w+)"', device.get(SETTINGS).text)


def save(venue, **changes):
    venue.organiser.post(SETTINGS, **{"club_name": "Scales", "time_zone": "UTC"} | changes)


@pytest.mark.both_databases
def test_an_invitation_makes_one_organiser_who_can_be_removed_alone(server, venue):
    venue.open_night()
    kim, lee = Device(venue), Device(venue)
    for device, name in [(kim, "Kim"), (lee, "Lee")]:
        secret = invite(venue, name)
        venue.organiser.post("/club/sign-in", secret=secret)  # Trying it does not use it up.
        device.get("/club/sign-in")
        for _ in range(2):
            device.post("/club/sign-in", secret=secret)
        assert Device(venue).attempt("/club/sign-in", secret=secret).status_code == 403
        server.advance(1)
    console = kim.follow("console")
    kims, lees = removable(venue.organiser)
    assert lee.attempt("/club/console/organisers/remove", key=lees).status_code == 422
    lee.post("/club/console/organisers/remove", key=kims)
    assert console.close_code() == 4404
    assert [each.get(SETTINGS).status_code for each in (kim, lee, venue.organiser)] == [
        403,
        200,
        200,
    ]
    lee.post("/club/sign-out")
    assert removable(venue.organiser) == []
    assert lee.attempt("/club/sign-in", secret=secret).status_code == 403


def test_an_invitation_runs_out_and_is_no_cookie(server, venue):
    secret = invite(venue, "Kim")
    as_cookie = {"cookie": f"balance_organiser={secret}"}
    assert server.http.get(SETTINGS, headers=as_cookie).status_code == 403
    server.restart(down_for=INVITATION_HOURS * 3600 + 1)
    assert Device(venue).attempt("/club/sign-in", secret=secret).status_code == 403
    assert removable(venue.organiser) == []


def test_members_only_covers_pages_exports_games_and_sockets(server, venue):
    ana, _ = venue.open_night("Ana", "Sam", rounds=1)
    save(venue, members_only=False)
    stranger = Device(venue)
    assert "Anyone who can reach this site can see your name" in stranger.reads(venue.check_in_path)
    players = sit_down(*venue.start_round())
    code, projector = players[0].room["code"], stranger.follow("projector")
    save(venue, members_only=True)
    assert projector.close_code() == 4404
    door = stranger.reads(venue.check_in_path)
    assert ("The club’s members" in door, "Sam" in door + stranger.follow().text) == (True, False)
    watcher = server.socket(code)
    watcher.send(type="hello")
    assert watcher.receive()["code"] == "forbidden"

    players[0].do("resign")
    venue.until_results()
    room, night = f"/r/{code}", venue.check_in_path
    for path in [
        *("/club", "/club/members/1", "/club/games.csv", "/club/standings.csv"),
        *(venue.record + each for each in ("", "/games.csv", "/standings.csv")),
        *(room, f"{room}/games/1", f"{room}/games/1.json", night, f"{night}/projector"),
    ]:
        seen = [each.get(path) for each in (stranger, ana, venue.organiser)]
        assert [each.status_code for each in seen] == [403, 200, 200], path
        assert "Sam" not in seen[0].text
    assert stranger.get(f"/r/{server.create()['code']}").status_code == 200


@pytest.mark.both_databases
def test_dates_are_in_the_zone_of_the_first_organiser_s_browser(server, venue):
    evening = datetime(2031, 3, 7, 2, 30, tzinfo=UTC)
    server.restart(down_for=int(evening.timestamp()) - server.clock.now() // 1000)
    for zone in ("../nowhere", "America/Los_Angeles", "Asia/Seoul"):
        venue.organiser.post("/club/sign-in", secret=venue.key, time_zone=zone)
    venue.open_night("Ana", "Sam", rounds=1)
    venue.play_round()
    venue.order("/rounds/1/boards/1/correct", result="draw")
    for path in ("/club", "/club/members/1", venue.record, f"{venue.console}/print/standings"):
        assert "6 Mar 2031" in venue.organiser.reads(path)
    assert "18:30" in venue.organiser.reads(venue.record)
    assert "2031-03-06" in venue.organiser.reads("/club/games.csv")
    save(venue, time_zone="Asia/Seoul")
    assert "2031-03-07" in venue.organiser.reads("/club/games.csv")
    assert venue.organiser.attempt(SETTINGS, club_name="A", time_zone="Mars").status_code == 422


def test_the_console_follows_the_computer_s_addresses(server, venue):
    venue.open_night()
    console, projector = venue.organiser.follow("console"), venue.organiser.follow("projector")
    console.shows("Phones cannot reach this computer")
    vpn = f"http://vpn.test:{server.port}"
    server.network_urls = [vpn, server.url]
    server.advance(5)
    console.ping()
    console.shows(f"They connect to {vpn}")
    assert (
        venue.organiser.attempt("/club/console/address", url="http://evil.test").status_code == 409
    )
    venue.organiser.post("/club/console/address", url=server.url)
    projector.shows(f"go to 127.0.0.1:{server.port}")
    console.shows(f"They connect to {server.url} No phone has got through yet")
    with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.2")) as phone:
        phone.get(server.url)
    console.ping()
    console.shows("Another device has got through")
    server.network_urls = [vpn]
    server.restart()
    assert f"They connect to {vpn}" in venue.organiser.reads("/club/console")


def test_a_form_that_says_nothing_of_who_may_see_leaves_the_club_closed(venue):
    save(venue)
    assert Device(venue).get("/club").status_code == 403
