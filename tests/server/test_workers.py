"""Whose job a worker takes next."""

import asyncio
import os
from concurrent.futures import Future
from itertools import count

import pytest

from balance.server.runtime import workers
from balance.server.runtime.job_queue import Asker, JobQueue
from balance.server.runtime.workers import BACKGROUND, BOT_MOVE, HINT, PAIRING, Workers
from tests.server.test_bots import add_bot
from tests.support.remote import ZERO
from tests.support.waiting import wait_for

EASY, MASTER = (BOT_MOVE._replace(name=level) for level in ("easy", "master"))
SECONDS = {PAIRING: 1, HINT: 1 / 64, EASY: 1 / 1024, MASTER: 1 / 16, BACKGROUND: 1 / 16}
HOG, NEIGHBOUR, STRANGER = Asker("hall", "hog"), Asker("hall", "phone"), Asker("home", "phone")


class Line:
    """A queue with one worker."""

    def __init__(self):
        self.queue = JobQueue()

    def add(self, kind, asker, times=1):
        for _ in range(times):
            self.queue.add((kind, asker), kind, asker)

    def work(self, jobs):
        done = []
        for _ in range(jobs):
            done.append(self.queue.take())
            self.queue.note_time(done[-1][0], SECONDS[done[-1][0]])
        return done


@pytest.fixture
def line():
    return Line()


def test_other_kinds_pass_a_crowd_of_master_games_with_the_most_urgent_first(line):
    line.add(MASTER, HOG, 550)
    line.work(3)
    for kind in (BACKGROUND, EASY, HINT, PAIRING):
        line.add(kind, HOG)
    assert [kind for kind, _ in line.work(5)] == [PAIRING, HINT, EASY, BACKGROUND, MASTER]


@pytest.mark.parametrize("kind", [MASTER, HINT, BACKGROUND])
def test_someone_else_s_job_of_the_same_kind_waits_for_few_of_the_crowd(line, kind):
    line.add(kind, HOG, 550)
    line.add(kind, NEIGHBOUR)
    line.add(kind, STRANGER)
    assert [asker for _, asker in line.work(4)] == [HOG, STRANGER, NEIGHBOUR, HOG]


def test_made_up_devices_get_only_their_address_s_turn(line):
    for device in range(550):
        line.add(MASTER, Asker("hall", device))
    line.add(MASTER, STRANGER)
    assert line.work(2)[1] == (MASTER, STRANGER)


def test_hints_in_bulk_starve_nothing_however_long_there_were_none(line):
    line.add(HINT, HOG)
    line.add(MASTER, STRANGER, 110)
    line.work(101)
    line.add(HINT, HOG, 1000)
    line.add(PAIRING, NEIGHBOUR)
    kinds = [kind for kind, _ in line.work(51)]
    assert (kinds[0], kinds.count(MASTER), kinds.count(HINT)) == (PAIRING, 9, 41)


def test_many_short_jobs_pass_for_each_long_one(line):
    line.add(MASTER, HOG, 550)
    line.add(EASY, NEIGHBOUR, 128)
    assert line.work(130).count((EASY, NEIGHBOUR)) == 128


class HeldPool:
    """One worker, which finishes a job only when the test says so."""

    def __init__(self):
        self.given = []

    def submit(self, function, *arguments):
        self.given.append((Future(), function, arguments))
        return self.given[-1][0]

    def finish(self):
        future, function, arguments = wait_for(lambda: self.given).pop(0)
        future.set_result(function(*arguments))
        return arguments

    def shutdown(self, **_):
        pass


@pytest.fixture
def hold_workers(monkeypatch):
    pool = HeldPool()
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(workers, "_new_pool", lambda _size: pool)
    monkeypatch.setattr(workers, "perf_counter", count().__next__)
    return pool


@pytest.mark.parametrize("cancelled", ["running", "waiting", "both"])
def test_a_cancelled_job_neither_keeps_a_worker_nor_adds_one(hold_workers, cancelled):
    async def let_tasks_run():
        for _ in range(10):
            await asyncio.sleep(0)

    async def scenario():
        team = Workers()
        jobs = [asyncio.create_task(team.run(HINT, str, number)) for number in range(4)]
        await let_tasks_run()
        for number in {"running": [0], "waiting": [1], "both": [0, 1]}[cancelled]:
            jobs[number].cancel()
        await let_tasks_run()
        return [numbers for future, _, numbers in hold_workers.given if not future.cancelled()]

    assert asyncio.run(scenario()) == [({"running": 1, "waiting": 0, "both": 2}[cancelled],)]


def test_a_server_tells_one_visitor_s_bot_games_from_another_s(
    start_server, hold_workers, rig_deal
):
    rig_deal(first=0)
    server = start_server(bot_delay_seconds=0)

    def start_game(browser, level):
        seat = server.create()
        add_bot(server, seat["code"], seat["token"], level)
        player = server.connect(seat["code"], seat["token"], browser)
        player.do("ready")
        hold_workers.finish()  # The bot's secret.
        player.do("lock", digits=ZERO)
        return player.until(lambda player: player.view["phase"] == "play")

    hog, other = server.browser(), server.browser()
    hog.get("/"), other.get("/")
    crowd = [start_game(hog, "medium") for _ in range(8)]
    easy, own = start_game(hog, "easy"), start_game(other, "medium")
    for player in [*crowd, easy, own]:
        player.do("ask", mine="A", theirs="A")
        player.sync()
    for _ in range(4):  # The one that had begun, Easy's, and one for each visitor.
        hold_workers.finish()
    for player in (easy, own):
        player.until(lambda player: len(player.view["history"]) == 2)
    assert len(crowd[2].sync().view["history"]) == 1
