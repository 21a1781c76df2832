import pytest

from tests.browser.player import to_play, to_setup
from tests.support.nginx import free_port, nginx
from tests.support.remote import ONE, ZERO


@pytest.fixture
def database_kind():
    return "postgres"


def test_a_secret_and_a_move_made_while_the_database_is_down_arrive_by_themselves(device, postgres):
    ana, sam, visitor = device(), device(), device()
    to_setup(ana, sam)
    sam.lock(ONE)
    sam.sees("Waiting for Ana")
    with postgres.down():
        ana.enter(ZERO)
        ana.sees("cannot reach its database", "#problem")
        assert visitor.page.goto("/").status == 200
    ana.sees("9 1 4 6", "[data-region=draft]")
    ana.tap("Lock in")
    ana.sees("Your turn", "h1")
    with postgres.down():
        ana.pick("A", "A")
        ana.tap("Weigh")
        assert visitor.page.goto("/r/AAAAAA").status == 503
    sam.sees("Turn 1")
    visitor.follow("Try again")
    visitor.sees("There is no room")


def sockets_on(server):
    return server.app.state.context.throttle.open_sockets


@pytest.mark.parametrize("to_move", [True, False], ids=["the mover", "the one who waits"])
def test_a_page_leaves_a_server_that_alone_has_lost_the_database(
    device, start_server, postgres, tmp_path, to_move
):
    url, port = postgres.new_database(), free_port()
    one, two = (start_server(postgres.own_login(url)) for _ in range(2))
    ana, sam = (device(f"http://hall.test:{port}") for _ in range(2))
    with nginx(tmp_path, port, one.port, others=[two.port]):
        to_play(ana, sam)
        stranded, other = (ana, sam) if to_move else (sam, ana)
        link = other.page.url
        other.page.goto("about:blank")
        one.until(lambda: sockets_on(one) + sockets_on(two) == 1)
        lost, sound = (one, two) if sockets_on(one) else (two, one)
        other.page.goto(link.replace(f":{port}", f":{sound.port}"))
        postgres.cut_off(lost.database)
        lost.until(lambda: lost.app.state.context.rooms.is_cut_off)
        ana.weigh("A", "A")
        if not to_move:
            sam.page.evaluate("dispatchEvent(new Event('online'))")  # As its next heartbeat would.
        sam.weigh("B", "B")
        for player in (stranded, other):
            player.sees("Turn 2")
            player.sees("Online")
