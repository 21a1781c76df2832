"""No request holds the event loop for long, and the time that it takes counts against a limit."""

import asyncio
import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from jinja2 import Environment

from balance.server.identity.tokens import new_token
from balance.server.rooms import registry
from balance.server.runtime import meter, trickle
from balance.server.store import own_games
from balance.server.web.games.registry import WEB_GAMES
from balance.server.web.http import limits, responses
from balance.server.web.http.limits import Rate
from balance.server.web.render import templating
from balance.server.web.render.assets import STATIC_PATH
from balance.server.web.render.languages import ENGLISH, LANGUAGES, Language
from balance.server.web.sockets.room import RoomSocket
from tests.server.test_fair_limits import phone, until_refused
from tests.support.limits import shrink
from tests.support.venue import Device
from tests.support.waiting import PATIENCE_SECONDS, wait_for

SHARED_SECONDS = limits.SERVER_TIME.shared.burst // 1000
OWN_SECONDS = limits.SERVER_TIME.reserve.burst // 1000


class Processor(threading.local):
    """Each thread's processor time, which passes only where a test says so."""

    seconds = 0

    def taking(self, ms, function):
        def slowly(*arguments):
            self.seconds += ms / 1000
            return function(*arguments)

        return slowly


@pytest.fixture
def processor(server, monkeypatch):
    processor = Processor()
    monkeypatch.setattr(meter, "thread_time", lambda: processor.seconds)
    return processor


def change_duel(monkeypatch, **changes):
    monkeypatch.setitem(WEB_GAMES, "duel", WEB_GAMES["duel"]._replace(**changes))


@pytest.fixture
def review(server):
    first, _ = server.in_play()
    first.do("ask", mine="A", theirs="A")
    first.do("resign")
    return f"/r/{first.code}/games/1"


@pytest.fixture
def dear_review(review, processor, monkeypatch):
    """It counts as a second."""
    slow = processor.taking(1000 + limits.FREE_MS, WEB_GAMES["duel"].review)
    change_duel(monkeypatch, review=slow)
    return review


def test_whoever_reloads_a_dear_page_is_the_only_one_refused_until_they_wait(server, dear_review):
    hog = phone(server)
    assert until_refused(lambda _: hog.get(dear_review).status_code) == SHARED_SECONDS + OWN_SECONDS
    refusal = hog.get(dear_review)
    assert ("Too many large pages" in refusal.text, refusal.headers["retry-after"]) == (True, "5")
    assert phone(server).get(dear_review).status_code == 200
    server.advance(60)
    assert hog.get(dear_review).status_code == 200


def test_time_in_a_thread_counts_too(server, processor, monkeypatch):
    slow = processor.taking(1000 + limits.FREE_MS, own_games.finished_games)
    monkeypatch.setattr(own_games, "finished_games", slow)
    hog = phone(server)
    assert until_refused(lambda _: hog.get("/games").status_code) == SHARED_SECONDS + OWN_SECONDS


def test_made_up_devices_stop_no_game_check_in_member_or_organiser(server, venue, dear_review):
    ana, _ = venue.open_night("Ana", "Sam")
    player, _ = server.in_play()

    def reload(_):
        cookie = {"cookie": f"balance_device={new_token()}"}
        return server.http.get(dear_review, headers=cookie).status_code

    assert until_refused(reload) == 2 * SHARED_SECONDS
    for path in (f"/r/{player.code}", f"{STATIC_PATH}/css/base.css", "/healthz"):
        assert server.http.get(path).status_code == 200
    server.connect(player.code, player.token).do("ask", mine="A", theirs="A")
    Device(venue).get(venue.check_in_path).raise_for_status()
    venue.arrive("Newcomer")
    assert ana.get(dear_review).status_code == 200
    until_refused(lambda _: venue.organiser.get(dear_review).status_code)
    venue.order("/pair")


def test_a_hall_opens_any_number_of_ordinary_pages(server, processor, monkeypatch):
    shrink(monkeypatch, "SERVER_TIME", Rate(10, 0))
    ordinary = processor.taking(limits.FREE_MS, responses.render_in_pieces)
    monkeypatch.setattr(responses, "render_in_pieces", ordinary)
    assert {server.browser().get("/rules").status_code for _ in range(250)} == {200}


def test_no_time_is_counted_with_the_limits_off(start_server, monkeypatch):
    shrink(monkeypatch, "SERVER_TIME", Rate(0, 0))
    assert start_server().http.get("/rules").status_code == 429
    assert start_server(rate_limit=False).http.get("/rules").status_code == 200


def test_many_requests_at_once_get_little_more_than_one_at_a_time(server, dear_review):
    hog = phone(server)
    with ThreadPoolExecutor(30) as pool:
        statuses = [reply.status_code for reply in pool.map(hog.get, [dear_review] * 30)]
    assert set(statuses) == {200, 429}
    assert statuses.count(200) <= SHARED_SECONDS + OWN_SECONDS + limits.PAGES_AT_ONCE


def test_reviews_that_wait_for_a_worker_keep_no_other_page_waiting(server, review, monkeypatch):
    analyses, waiting, ready = server.app.state.context.analyses, [], asyncio.Event()

    async def later(*arguments, of=analyses.of):
        waiting.append(arguments)
        await ready.wait()
        return await of(*arguments)

    monkeypatch.setattr(analyses, "of", later)
    with ThreadPoolExecutor(6) as pool:
        replies = pool.map(server.http.get, [review] * 6)
        wait_for(lambda: len(waiting) == 6)
        assert server.http.get("/rules").status_code == 200
        server.on_loop(ready.set)
        assert {reply.status_code for reply in replies} == {200}


def test_a_move_is_answered_in_the_middle_of_a_page(server, monkeypatch):
    player, _ = server.in_play()
    begun, moved = threading.Event(), threading.Event()

    def until_the_move(*_):
        begun.set()
        while not moved.is_set():
            yield ""
        yield "한"

    monkeypatch.setattr(responses, "render_in_pieces", until_the_move)
    with ThreadPoolExecutor(1) as pool:
        reply = pool.submit(server.http.get, "/rules")
        try:
            assert begun.wait(PATIENCE_SECONDS)
            player.do("ask", mine="A", theirs="A")
        finally:
            moved.set()
        assert reply.result().text == "한"


@pytest.mark.slow
def test_pages_that_are_rendered_together_keep_their_languages(server, review, monkeypatch):
    def read(language):
        return server.http.get(review, headers={"accept-language": language}).text

    alone = [*map(read, LANGUAGES)]
    monkeypatch.setattr(responses, "SLICE_SECONDS", 0)
    with ThreadPoolExecutor(len(LANGUAGES)) as pool:
        assert [*pool.map(read, LANGUAGES)] == alone


def test_a_review_is_rendered_in_small_pieces_and_then_freed(server, review, monkeypatch):
    sizes, alive = [], weakref.WeakSet()

    def watched(name, values, render=responses.render_in_pieces):
        alive.add(marker := threading.Event())
        for piece in render(name, values | {"marker": marker}):
            sizes.append(len(piece))
            yield piece

    monkeypatch.setattr(responses, "render_in_pieces", watched)
    gc.disable()
    try:
        server.http.get(review).raise_for_status()
        wait_for(lambda: not alive)
    finally:
        gc.enable()
    assert max(sizes) < sum(sizes) / 4


def test_a_room_is_replayed_once_for_all_who_ask_while_other_games_go_on(server, monkeypatch):
    code = server.create()["code"]
    server.let_idle_rooms_go()
    player, _ = server.in_play()
    replays, moved = [], threading.Event()

    def until_the_move(*arguments, replay=registry.replay):
        replays.append(arguments)
        assert moved.wait(PATIENCE_SECONDS)
        return replay(*arguments)

    monkeypatch.setattr(registry, "replay", until_the_move)
    with ThreadPoolExecutor(6) as pool:
        replies = pool.map(server.http.get, [f"/r/{code}"] * 6)
        wait_for(lambda: replays)
        player.do("ask", mine="A", theirs="A")
        moved.set()
        assert {reply.status_code for reply in replies} == {200}
    assert len(replays) == 1


def test_a_crowd_of_watchers_is_told_a_few_at_a_time(server, monkeypatch):
    frames_in_a_row = [0]

    def counted(socket, ack, make=RoomSocket._state):
        if not frames_in_a_row[-1]:
            asyncio.get_running_loop().call_soon(frames_in_a_row.append, 0)
        frames_in_a_row[-1] += 1
        return make(socket, ack)

    monkeypatch.setattr(RoomSocket, "_state", counted)
    player, _ = server.in_play()
    watchers = [server.connect(player.code) for _ in range(10 * trickle.CALLS_AT_ONCE)]
    player.do("ask", mine="A", theirs="A")
    for watcher in watchers:
        watcher.until(lambda watcher: watcher.view["history"])
    assert max(frames_in_a_row) < len(watchers) / 2


def test_a_server_s_start_leaves_no_catalogue_to_read_or_template_to_compile(
    start_server, monkeypatch
):
    german = Language(LANGUAGES["de"]._catalogue)
    monkeypatch.setitem(LANGUAGES, "de", german)
    start_server().stop()
    assert "_translations" in vars(german)
    monkeypatch.setattr(Environment, "compile", lambda *_: pytest.fail("It was compiled again."))
    with german.in_use():
        templating.compile_templates()


def test_a_template_s_code_is_the_same_in_every_language():
    source = "{{ 5000 | number }} {{ 2 | ordinal }} {{ [1, 2] | listed }} {{ _('Rules') }}"
    english, german = (
        templating._environment(language).compile(source, raw=True)
        for language in (ENGLISH, LANGUAGES["de"])
    )
    assert english == german
