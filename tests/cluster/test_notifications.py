"""Several servers send a notification once, and know who has the game in view on any of them."""

import pytest

from tests.server.test_notifications import SAMS_MOVE, settles
from tests.support.slow import LASTING, begin, move
from tests.support.waiting import wait_for


@pytest.fixture
def pair(push_service, start_server, rig_deal):
    rig_deal(first=0)
    one = start_server(network_url=LASTING)
    return one, start_server(one.database)


def test_two_servers_send_it_once(pair, push_service):
    ana, sam = pair[0].browser(), pair[0].browser()
    code, inbox = begin(pair[0], ana, sam), push_service.subscribe(sam)
    inbox.answers = [(500, {})]
    move(pair[0], code, ana)
    settles(pair[0], ("reminder", 0), ("turn", 1))
    with pair[0].frozen(), pair[1].frozen():  # So that both find it due at the same moment.
        for server in pair:
            server._loop.call_soon_threadsafe(server.clock.advance, 10_000)
    inbox.gets(SAMS_MOVE)
    settles(pair[0], ("reminder", 0))
    assert inbox.tries == 2


def test_a_game_in_view_on_the_other_server_is_not_told(pair, push_service):
    one, other = pair
    ana, sam = one.browser(), one.browser()
    code, inbox = begin(one, ana, sam), push_service.subscribe(sam)
    page = other.connect(code, browser=sam)
    wait_for(lambda: one.sql("SELECT in_view FROM presence") == [(0b10,)])
    move(one, code, ana)
    settles(one, ("reminder", 0))
    page.send(type="looking", in_view=False)
    wait_for(lambda: one.sql("SELECT in_view FROM presence") == [(0,)])
    move(one, code, ana, "resign")
    inbox.gets("Your game with Ana has ended.")
