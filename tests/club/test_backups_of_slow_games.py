"""What a backup keeps of slow games and notifications, and for whom."""

import pytest

from tests.club.test_backups import downloaded
from tests.server.test_notifications import SAMS_MOVE
from tests.support import slow
from tests.support.backups import invite, query, restore, settled_backup, upload
from tests.support.remote import ONE
from tests.support.venue import Venue


@pytest.fixture
def server(push_service, start_server, rig_deal):
    rig_deal(first=0)
    return start_server(network_url=slow.LASTING)


def test_a_new_machine_notifies_with_the_key_in_the_backup(
    server, venue, push_service, start_server, tmp_path
):
    ana, sam = server.browser(), server.browser()
    code, inbox = slow.begin(server, ana, sam), push_service.subscribe(sam)
    backup = downloaded(venue.organiser, tmp_path / "whole")
    elsewhere = start_server()
    assert push_service.subscribe(elsewhere.browser()).server_key != inbox.server_key
    new_venue = Venue(elsewhere.url, elsewhere.database)
    with new_venue.open:
        assert "has been restored" in upload(new_venue.organiser, backup.read_bytes()).text
    slow.move(elsewhere, code, elsewhere.same_browser(ana))
    inbox.gets(SAMS_MOVE)
    assert len(elsewhere.sql("SELECT * FROM subscriptions")) == 2


def test_a_restore_brings_back_no_subscription_that_was_ended(
    server, venue, push_service, tmp_path
):
    push_service.subscribe(sam := server.browser())
    venue.open_night()
    backup = downloaded(venue.organiser, tmp_path / "whole")
    sam.post("/me/notifications/off").raise_for_status()
    restore(venue.organiser, backup.read_bytes())
    assert server.sql("SELECT * FROM subscriptions") == []


def test_an_erased_player_s_subscription_leaves_the_backups(server, venue, push_service):
    push_service.subscribe(sam := server.browser())
    venue.open_night()
    backup = settled_backup(server)
    assert query(backup, "SELECT * FROM subscriptions")
    sam.post("/me/erase").raise_for_status()
    server.advance(600)
    server.until_quiet()
    assert query(backup, "SELECT * FROM subscriptions") == []


def test_an_invited_organiser_gets_no_early_secret_and_no_subscription(
    server, venue, push_service, tmp_path
):
    ana, sam, kim = server.browser(), server.browser(), invite(venue, "Kim")
    push_service.subscribe(sam)
    slow.invite(server, ana, secret=[9, 6, 4, 1])
    slow.move(server, played := slow.begin(server, ana, sam), ana, "guess", digits=ONE)
    slow.lock_in(server, played, sam, [9, 6, 4, 1])
    assert b"[9,6,4,1]" in downloaded(venue.organiser, tmp_path / "whole").read_bytes()
    file = downloaded(kim, tmp_path / "kim")
    assert b"[9,6,4,1]" not in file.read_bytes()
    assert push_service.host.encode() not in file.read_bytes()
    assert query(file, "SELECT code, status FROM rooms") == [(played, "over")]
