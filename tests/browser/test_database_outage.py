import pytest
from playwright.sync_api import expect

from tests.browser.player import to_play, to_setup
from tests.support.nginx import free_port, nginx
from tests.support.remote import ONE, ZERO
from tests.support.waiting import wait_for

HEARTBEAT = "dispatchEvent(new Event('online'))"
REFUSE_EVENTS = """
CREATE FUNCTION refuse() RETURNS trigger AS $$ BEGIN RAISE disk_full; END $$ LANGUAGE plpgsql;
CREATE TRIGGER refuse BEFORE INSERT ON events EXECUTE FUNCTION refuse()"""


@pytest.fixture
def database_kind():
    return "postgres"


def test_a_secret_and_a_move_made_while_the_database_is_down_arrive_by_themselves(device, postgres):
    ana, sam, visitor = device(), device(), device()
    ana.page.clock.install()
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
        assert visitor.page.goto("/r/AAAAAA#secret").status == 503
        sam.page.evaluate(HEARTBEAT)
        sam.sees("waiting for its database", "#connection")
    ana.sees("Turn 1")
    ana.stop_clock()  # So that the banner cannot simply fade.
    expect(ana.page.locator("#problem")).to_be_empty()
    sam.sees("Turn 1")
    expect(sam.page.locator("#connection")).to_be_empty()
    visitor.sees("There is no room")
    assert visitor.page.url.endswith("#secret")


def test_a_page_does_not_flood_a_server_that_seems_well_and_stores_nothing(device, server):
    ana, sam = device(), device()
    to_play(ana, sam)
    ana.page.clock.install()
    ana.page.reload()
    ana.pick("A", "A")
    ana.stop_clock()
    sockets = []
    ana.page.on("websocket", lambda socket: sockets.append(socket))
    server.sql(REFUSE_EVENTS)
    ana.tap("Weigh")
    for _ in range(80):
        ana.page.clock.run_for(250)
        server.advance(0.25)
        server.until_quiet()
    assert 1 <= len(sockets) <= 9
    server.sql("DROP TRIGGER refuse ON events")
    ana.page.clock.resume()
    sam.sees("Turn 1")


@pytest.mark.parametrize("to_move", [True, False], ids=["the mover", "the one who waits"])
def test_a_page_leaves_a_server_that_alone_has_lost_the_database(
    device, start_server, postgres, tmp_path, to_move
):
    url, port = postgres.new_database(), free_port()
    one, two = (start_server(postgres.own_login(url), metrics=True) for _ in range(2))
    ana, sam = (device(f"http://hall.lan:{port}") for _ in range(2))
    with nginx(tmp_path, port, one.port, others=[two.port]):
        to_play(ana, sam)
        stranded, other = (ana, sam) if to_move else (sam, ana)
        link = other.page.url
        other.page.goto("about:blank")
        wait_for(lambda: one.gauge("sockets") + two.gauge("sockets") == 1)
        lost, sound = (one, two) if one.gauge("sockets") else (two, one)
        other.page.goto(link.replace(f":{port}", f":{sound.port}"))
        watcher = lost.connect(link.rpartition("/")[2])
        postgres.cut_off(lost.database)
        wait_for(lambda: "cut_off" in watcher.ping())
        ana.weigh("A", "A")
        if not to_move:
            sam.page.evaluate(HEARTBEAT)
        sam.weigh("B", "B")
        for player in (stranded, other):
            player.sees("Turn 2")
            player.sees("Online")
        assert [stranded.page.goto("/r/AAAAAA").status for _ in range(3)] == [404] * 3
        with postgres.down():
            for _ in range(3):
                stranded.page.goto("/r/AAAAAA")
                stranded.sees("cannot reach its database")
