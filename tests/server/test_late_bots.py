"""A bot's move may wait for a worker for as long as it takes."""

import asyncio

import pytest

from balance.server.errors import Unavailable
from tests.support.coop import make, quiet_move, sit_down
from tests.support.remote import ZERO


@pytest.fixture(params=["queued", "failing"])
def release_workers(request, server):
    """No worker gives a move until this is called."""
    workers, released = server.app.state.context.rooms.workers, asyncio.Event()
    run = workers.run

    async def held_up(*arguments, **options):
        if request.param == "failing" and not released.is_set():
            raise Unavailable("The computer was interrupted. Try again.")
        await released.wait()
        return await run(*arguments, **options)

    def release():
        server.on_loop(released.set)
        server.advance(1)

    workers.run = held_up
    return release


def test_in_setup_only_the_person_runs_out_of_time(server, release_workers, rig_deal):
    rig_deal(first=0)
    made = server.create()
    bearer = {"authorization": f"Bearer {made['token']}"}
    server.http.post(f"/api/rooms/{made['code']}/bots", json={"level": "easy"}, headers=bearer)
    ana = server.connect(made["code"], made["token"])
    ana.do("ready")
    ana.do("draft", digits=ZERO)
    server.advance(60)
    assert ana.until(lambda ana: ana.view["locked"][0]).view["locked"] == [True, False]
    release_workers()
    ana.until(lambda ana: ana.view["phase"] == "play")
    server.restart()
    assert server.connect(ana.code, ana.token).view == ana.view


def test_a_bot_plays_its_turn_after_its_clock_has_run_down(server, release_workers, rig_deal):
    rig_deal(first=1)
    (ana,) = sit_down(server, people=1, bots=1, turn_seconds=10)
    server.advance(100)
    assert server.connect(ana.code).view["history"] == []
    release_workers()
    ana.until(lambda ana: ana.view["history"])
    assert ([turn.get("timed_out") for turn in ana.view["history"]], ana.view["turn"]) == (
        [None],
        0,
    )
    assert ana.state["remaining_ms"] >= 9000


def test_whoever_takes_back_a_seat_from_a_late_bot_has_time_to_move(
    server, release_workers, rig_deal
):
    rig_deal(first=0)
    ana, _ = sit_down(server, people=2, turn_seconds=60)
    ana.do("stand_in")
    server.advance(100)
    assert ana.do("take_back")["remaining_ms"] == 30_000
    make(ana, quiet_move(ana.view))
