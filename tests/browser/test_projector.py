"""The projector fills the screen, and cuts nothing."""

from itertools import cycle, islice

import pytest

from balance.server.club.storage.night_rows import editing_night
from tests.browser.night_tour import CROWD, show_projector
from tests.club.test_hall_language import ENGLISH_NAME, GERMAN, GERMAN_NAME, choose
from tests.club.test_ratings import found_club
from tests.club.test_season import change
from tests.support.languages import add_german
from tests.support.venue import Venue, sit_down, win

SCREENS = {"width": 1280, "height": 720}, {"width": 1920, "height": 1080}
FAULTS = """() => {
    const box = (e) => e.getBoundingClientRect();
    const seen = (selector) => [...document.querySelectorAll(selector)].filter(e => box(e).height);
    const outside = (e, frame) => box(e).left < box(frame).left - 1
        || box(e).right > box(frame).right + 1 || box(e).bottom > box(frame).bottom + 1;
    const words = seen(".projector :is(bdi, small, b, h2, h3, .room-code, .card)")
        .filter(e => !e.closest(".last-answers, .visually-hidden"));
    const frame = (e) => e.closest("[data-fit] > li, [data-fit], section, .projector");
    const overflows = (e) => e.clientWidth && e.scrollWidth > e.clientWidth + 1;
    const cut = words.filter(e => overflows(e) || outside(e, frame(e)));
    const lists = seen("[data-fit]:not(:empty)");
    const bottom = (list) => Math.max(...[...list.children].map(e => box(e).bottom));
    const firstPages = lists.filter(e => !e.firstElementChild.hidden);
    const half = firstPages.filter(e => bottom(e) - box(e).top < box(e).height * 0.95);
    const tiny = lists.filter(e => parseFloat(getComputedStyle(e).fontSize) < innerHeight / 50);
    tiny.push(...seen("header bdi").filter(e => box(e).height < innerHeight / 40));
    const area = seen(".projector section").reduce((n, e) => n + box(e).width * box(e).height, 0);
    const steps = seen(".step");
    const low = steps.filter((e, n) => n && box(e).top <= box(steps[n - 1]).top);
    return [...cut, ...half, ...tiny, ...low].map(e => e.outerHTML.slice(0, 200))
        .concat(area < innerWidth * innerHeight * 0.7 ? ["mostly empty"] : []);
}"""


def check_in_members(connection, members):
    with editing_night(connection, 1) as night:
        for member in members:
            night.check_in(member)


def scenes(device, players, **plan):
    """Four have phones. The others never come, so they forfeit."""
    server, hall = device.server, device(viewport=SCREENS[0])
    crowd = [f"{name[:19]} {n}" for n, name in enumerate(islice(cycle(CROWD), players - 4))]
    change(server, found_club, crowd, "The Thursday Scales")
    venue = Venue(server.url, server.database)
    with venue.open:
        venue.organiser.post("/club/console/seasons/1", name="Winter 2027")
        ana, *_ = venue.open_night("Margaret Olsen", "Sam", "Christopher Oyelaran", "Zoë", **plan)
        change(server, check_in_members, range(1, len(crowd) + 1))
        show_projector(hall, device.server)
        hall.sees(f"{players} checked in")
        yield "check-in", hall
        venue.order("/pair")
        hall.sees("Up next" if plan.get("format") else "is about to start")
        yield "pairings", hall
        if plan.get("format"):
            venue.order("/rounds/1/start")
            hall.sees("Waiting for the players")
            yield "called", hall
            return
        if crowd:
            one, other = (venue.id_of(name) for name in ("Margaret Olsen", "Sam"))
            if one not in venue.view.table_of:  # The draw has given her the bye.
                venue.order("/rounds/1/swap", one=one, other=1)
            first, second = venue.view.table_of[one].board.players
            if other not in (first, second):
                venue.order("/rounds/1/swap", one=first + second - one, other=other)
        venue.order("/rounds/1/start")
        tables = [it for it in venue.view.tables if set(it.names) <= set(venue.phones)]
        games = [sit_down([venue.phones[name] for name in it.names]) for it in tables]
        for mine, theirs in [("A", "B"), ("AC", "BD"), ("D", "A"), ("BC", "AD")]:
            for player in games[0]:
                player.sync()
            games[0][games[0][0].view["turn"]].do("ask", mine=mine, theirs=theirs)
        ana.attend("sat_out")
        server.advance(1)
        hall.sees("Turn 5", ".hands")
        hall.page.wait_for_function("document.querySelector('[data-clock]').textContent")
        yield "playing", hall
        venue.order("/clocks", paused="true")
        server.advance(1)
        hall.sees("Paused", "[data-clock]")
        yield "paused", hall
        venue.order("/clocks", paused="false")
        ana.attend("in")
        for game in games:
            win(game, 0)
        hall.sees("wins", ".last-answers")
        yield "reveal", hall
        server.advance(180)
        venue.until_results()
        hall.sees("Up next" if plan.get("cut") else "is about to start")
        yield "between", hall
        venue.order(f"/rounds/1/boards/{tables[0].board.number}/correct", result="second")
        hall.sees("Includes a corrected result")
        yield "corrected", hall
        if plan.get("cut"):
            for _ in range(2):
                games = [sit_down(board) for board in venue.start_round()]
                games[0][0].do("ask", mine="A", theirs="B")
                server.advance(1)
                hall.sees("Turn 2", ".hands")
                yield "knockout", hall
                for game in games:
                    game[1].sync().do("resign")
                venue.until_results()
        else:
            venue.order("/finish")
        server.advance(10)
        hall.sees("The podium")
        yield "podium", hall
        venue.organiser.post("/club/console/seasons/1/closed", closed="true")
        if venue.view.champions:  # The draw may have put someone on top with a bye alone.
            hall.sees("The season’s")
            yield "champion", hall


NIGHTS = {
    "4": (4, {"rounds": 2}),
    "4 with a cut": (4, {"rounds": 1, "cut": 4, "third_place": "true"}),
    "7 in a knockout": (7, {"format": "knockout"}),
    "16 in a knockout": (16, {"format": "knockout", "final_best_of": 3, "third_place": "true"}),
    "20 in a knockout": (20, {"format": "knockout", "best_of": 3}),
    "60 in a knockout": (60, {"format": "knockout"}),
    "200 in a knockout": (200, {"format": "knockout"}),
    "7": (7, {"rounds": 2}),
    "23": (23, {"rounds": 2}),
    "200": (200, {"rounds": 2}),
}


@pytest.mark.parametrize(("players", "plan"), NIGHTS.values(), ids=NIGHTS)
def test_it_fills_the_screen_and_cuts_nothing(device, players, plan):
    for scene, hall in scenes(device, players, **plan):
        for screen in SCREENS:
            hall.page.set_viewport_size(screen)
            hall.page.evaluate("dispatchEvent(new Event('resize'))")
            assert hall.page.evaluate(FAULTS) == [], (scene, screen)


def test_the_winners_stand_highest_however_many_share_the_step(device):
    hall, venue = device(viewport=SCREENS[0]), Venue(device.server.url, device.server.database)
    with venue.open:
        venue.open_night(*(f"Maximiliane Wolfsberger{n}" for n in range(10)), rounds=1)
        venue.play_round()
        venue.organiser.post("/club/console/seasons/1/closed", closed="true")
        device.server.advance(10)
        show_projector(hall, device.server)
        hall.sees("and 1 more", ".podium")
        assert hall.page.evaluate(FAULTS) == []
        area, step, cup = (
            hall.page.locator(each).bounding_box()
            for each in (".podium", ".place-1 .step", ".podium .icon")
        )
        assert step["height"] == pytest.approx(area["height"] / 2, abs=1)
        assert cup["y"] >= area["y"] - 1


def test_an_open_projector_changes_language(device, monkeypatch, tmp_path):
    add_german(monkeypatch, tmp_path, GERMAN)
    hall, venue = device(viewport=SCREENS[0]), Venue(device.server.url, device.server.database)
    with venue.open:
        venue.open_night("Ana")
        show_projector(hall, device.server)
        hall.sees(ENGLISH_NAME)
        choose(venue, "de")
        hall.sees(GERMAN_NAME)
        assert hall.page.locator("html").get_attribute("lang") == "de"
