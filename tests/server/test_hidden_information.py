"""The key test: change all that a viewer cannot know, and require the same bytes."""

from itertools import product
from random import Random
from typing import NamedTuple

import pytest

from balance.engine.duel import QUESTIONS, SECRETS
from tests.engine.plain_rules import weigh
from tests.server.test_my_games import make
from tests.support.observer import OWN_NOTES_CHANGED, Observer
from tests.support.players import add_device
from tests.support.slow import LASTING

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2, 3))]


class Hidden(NamedTuple):
    """All that only one seat knows."""

    prefilled: tuple
    drafts: list
    secret: tuple
    wrong_guess: tuple


class Story(NamedTuple):
    seats: list[Hidden]
    questions: list
    head_start: int | str


def answers(zero, one, questions):
    held = [zero, one]
    return [weigh(held[i % 2], q.mine, held[1 - i % 2], q.theirs) for i, q in enumerate(questions)]


def two_stories(seed, known_seat, head_start=""):
    """The same questions and answers, and nothing else in common that `known_seat` can't see."""
    rng = Random(seed)
    questions = rng.sample(QUESTIONS, 4)
    secrets = rng.sample(SECRETS, 2)
    told = answers(*secrets, questions)
    twin = next(
        pair
        for pair in product(rng.sample(SECRETS, 384), rng.sample(SECRETS, 384))
        if all((pair[seat] == secrets[seat]) == (seat == known_seat) for seat in (0, 1))
        and all(pair[seat][0] == secrets[seat][0] for seat in (0, 1) if head_start == 1 - seat)
        and answers(*pair, questions) == told
    )
    misses = [secret for secret in SECRETS if secret not in (*secrets, *twin)]

    def hidden(secret, drafts):
        return Hidden(rng.choice(SECRETS), rng.sample(SECRETS, drafts), secret, rng.choice(misses))

    first = [hidden(secret, 1) for secret in secrets]
    second = [first[seat] if seat == known_seat else hidden(twin[seat], 3) for seat in (0, 1)]
    return Story(first, questions, head_start), Story(second, questions, head_start)


def turns(story):
    moves = [(i % 2, question.to_json()) for i, question in enumerate(story.questions)]
    guesses = [(s, {"type": "guess", "digits": story.seats[s].wrong_guess}) for s in (0, 1)]
    return moves[:2] + guesses + moves[2:]


def notes_of(hidden):
    return {f"{card}{digit}": "x" for card, digit in zip("ABCD", hidden.wrong_guess, strict=True)}


def same_device(server, browser):
    return browser


def merged_device(server, browser):
    """One that had a name of its own, and that the viewer's browser is then added to."""
    (other := server.browser()).post("/me", data={"name": "Laptop"})
    add_device(server, other, browser)
    return other


def removed_device(server, browser):
    removed = add_device(server, browser)
    browser.post("/me/devices/remove-others")
    return removed


def observe_online(server, rig_deal, story, viewer, device=same_device):
    rig_deal(first=0, secrets=[seat.prefilled for seat in story.seats])
    browsers = {seat: server.browser() for seat in (0, 1, None)}
    form = {"name": "Ana", "head_start": story.head_start}
    code = browsers[0].post("/rooms", data=form).url.path.removeprefix("/r/")
    browsers[1].post(f"/r/{code}", data={"name": "Sam"})
    observing = device(server, browsers[viewer])
    players = [server.connect(code, browser=browsers[seat]) for seat in (0, 1)]
    observer = Observer(server, code, observing)

    def do(seat, kind, **fields):
        players[seat].sync().do(kind, **fields)
        for socket in observer.sockets:
            socket.sync()

    for seat in (0, 1):
        do(seat, "ready")
    for seat, hidden in enumerate(story.seats):
        for draft in hidden.drafts:
            do(seat, "draft", digits=draft)
        observer.look()
        do(seat, "lock", digits=hidden.secret)
    for seat, move in turns(story):
        observer.look()
        # Errors must tell nothing either: not even of a right guess made out of turn.
        if viewer != seat:
            right = story.seats[seat].secret
            observer.sockets[0].attempt("guess", act_id="early", digits=right)
        players[seat].note(**notes_of(story.seats[seat]))
        do(seat, move.pop("type"), **move)
    observer.look()
    return observer.transcript()


def observe_cover(server, rig_deal, story):
    rig_deal(first=0, secrets=[seat.prefilled for seat in story.seats])
    browser = server.browser()
    form = {"mode": "hot_seat", "name": ["Ana", "Sam"], "head_start": story.head_start}
    made = browser.post("/rooms", data=form)
    code = made.url.path.removeprefix("/r/")
    observer = Observer(server, code, browser)
    screen = server.connect(code, browser=browser)

    def do(kind, **fields):
        screen.do(kind, **fields)
        for socket in observer.sockets:
            socket.sync()

    for hidden in story.seats:
        do("uncover")
        for draft in hidden.drafts:
            do("draft", digits=draft)
        observer.look()
        do("lock", digits=hidden.secret)
    for seat, move in turns(story):
        do("uncover")
        screen.note(**notes_of(story.seats[seat]))
        do(move.pop("type"), **move)
        observer.look()
        do("cover")
    return observer.transcript()


@pytest.mark.both_databases
@pytest.mark.parametrize("viewer", [0, 1, None], ids=["seat 0", "seat 1", "watcher"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_viewer_gets_the_same_bytes_whatever_is_hidden_from_them(server, rig_deal, seed, viewer):
    one, other = (observe_online(server, rig_deal, s, viewer) for s in two_stories(seed, viewer))
    assert one == other
    assert "Turn 6" in one[-2]


@pytest.mark.parametrize(
    ("device", "knows"), [(add_device, 0), (merged_device, 0), (removed_device, None)]
)
def test_another_device_gets_the_same_bytes_whatever_is_hidden_from_it(
    server, rig_deal, device, knows
):
    one, other = (observe_online(server, rig_deal, s, 0, device) for s in two_stories(0, knows))
    assert one == other
    assert ("You are watching" in one[-2]) == (knows is None)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_hot_seat_cover_has_the_same_bytes_whatever_is_under_it(server, rig_deal, seed):
    one, other = (observe_cover(server, rig_deal, story) for story in two_stories(seed, None))
    assert one == other
    assert "Pass the screen to" in one[-2]


@pytest.mark.parametrize("viewer", [0, 1, None], ids=["the giver", "the getter", "watcher"])
def test_a_head_start_shows_one_card_and_nothing_else(server, rig_deal, viewer):
    stories = two_stories(0, viewer, head_start=1)
    one, other = (observe_online(server, rig_deal, story, viewer) for story in stories)
    assert one == other
    assert "face up" in one[-2]


def test_a_cover_hides_as_much_with_a_head_start(server, rig_deal):
    stories = two_stories(0, None, head_start=0)
    one, other = (observe_cover(server, rig_deal, story) for story in stories)
    assert one == other
    assert any('"face_up":{"seat":1' in frame for frame in one)


@pytest.mark.parametrize("viewer", [1, None], ids=["the getter", "watcher"])
@pytest.mark.parametrize("timers", ["standard", "slow"])
def test_a_head_start_shows_nothing_until_both_have_locked_in(
    start_server, rig_deal, timers, viewer
):
    server = start_server(network_url=LASTING)
    rig_deal(first=0, secrets=[SECRETS[0], SECRETS[0]])

    def observe(secret):
        browsers = {seat: server.browser() for seat in (0, 1, None)}
        code = make(browsers[0], name="Ana", timers=timers, head_start=1)
        browsers[1].post(f"/r/{code}", data={"name": "Sam"})
        ana, sam = (server.connect(code, browser=browsers[seat]) for seat in (0, 1))
        ana.sync().do("ready")
        if timers == "slow":
            ana.do("lock", digits=secret)
        sam.sync().do("ready")
        sam.do("draft", digits=SECRETS[1])
        if timers == "standard":
            ana.sync().do("lock", digits=secret)
        observer = Observer(server, code, browsers[viewer])
        observer.look()
        return observer.transcript()

    assert observe((9, 1, 4, 6)) == observe((2, 5, 6, 7))


def test_the_comparison_notices_what_a_viewer_does_know(server, rig_deal):
    one, other = (observe_online(server, rig_deal, story, 1) for story in two_stories(0, 0))
    assert one != other


def test_only_a_players_own_pages_hear_that_their_notes_changed(server):
    browsers = [server.browser() for _ in range(3)]
    code = browsers[0].post("/rooms", data={"name": "Ana"}).url.path.removeprefix("/r/")
    browsers[1].post(f"/r/{code}", data={"name": "Sam"})
    players = [server.connect(code, browser=browser) for browser in browsers[:2]]
    for player in players:
        player.sync().do("ready")
    pages = [server.connect(code, browser=browser, html=True) for browser in browsers]
    players[0].note(A1="x")
    assert [OWN_NOTES_CHANGED in page.sync().frames for page in pages] == [True, False, False]
