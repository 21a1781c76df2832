"""The console under a hurried hand, and a volunteer's way in."""

import re

import pytest
from playwright.sync_api import expect

from balance.server.club.commands import owners_link
from balance.settings import Settings
from tests.browser.night_tour import CROWD, check_in, sign_in
from tests.browser.player import LAPTOP
from tests.support.venue import Venue
from tests.support.waiting import wait_for

HEARTBEAT_MS = 10_000
BROKEN_WORDS = """() => [...document.querySelectorAll("li bdi")].flatMap(({firstChild: text}) =>
    [...text.data.matchAll(/\\S+/g)].filter(word => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(word => word[0]))"""


@pytest.fixture
def organiser(device, venue):
    organiser = device(viewport=LAPTOP)
    sign_in(organiser, device.server)
    organiser.tap("Sign in")
    organiser.sees("Plan a club night")
    return organiser


def twice(player, button, until):
    """The second click lands where the first did, once the page has changed under it."""
    button.hover()
    box = button.bounding_box()
    page = player.page
    page.evaluate("""() => {
        const animate = Element.prototype.animate;
        window.held = [];
        Element.prototype.animate = function (...all) {
            const animation = animate.apply(this, all);
            animation.pause();  // So that the second click is in time on a slow machine too.
            held.push(animation);
            return animation;
        };
        window.release = () => {
            Element.prototype.animate = animate;
            for (const animation of held) animation.finish();
        };
    }""")
    button.click()
    until()
    posts = []
    page.on("request", lambda request: posts.append(request.url))
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.evaluate("fetch('/healthz').then(release)")
    assert [url.rpartition("/")[2] for url in posts] == ["healthz"]


def test_a_double_click_acts_once_and_on_one_row(organiser, venue):
    venue.open_night("Ana", "Bea", "Cal", "Dev", "Eve")
    organiser.page.reload()
    players = organiser.page.get_by_role("region", name="Players")
    expect(organiser.button("Withdraw")).to_have_count(0)
    players.get_by_text("Ana").click()
    twice(
        organiser,
        organiser.button("Withdraw").first,
        lambda: expect(players).not_to_contain_text("Ana"),
    )
    players.get_by_text("Bea").click()
    twice(organiser, organiser.button("Sit out").first, lambda: organiser.sees("Sitting out"))
    twice(organiser, organiser.button("Pair round 1"), lambda: organiser.sees("Start round 1"))
    organiser.tap("Start round 1")
    twice(organiser, organiser.button("Pause all clocks"), lambda: organiser.sees("Resume all"))
    view = venue.view
    assert (len(view.lines), len(view.night.available), view.night.paused) == (4, 3, True)


def test_a_name_is_found_among_many_and_stays_found_as_others_arrive(organiser, venue):
    venue.open_night(*CROWD[:13])
    organiser.page.reload()
    organiser.page.get_by_label("Find a name").fill("zoe")
    found = organiser.page.locator(".entrants bdi:visible")
    found.get_by_text("Zoë").click()
    venue.arrive("Zoey")
    expect(found).to_have_text([re.compile("^Zo")] * 2)
    organiser.tap("Sit out")
    organiser.sees("Sitting out")
    assert venue.view.line_of[venue.id_of("Zoë")].attendance == "sat_out"


def test_an_arrival_disturbs_neither_typing_nor_the_scrolled_list(organiser, venue):
    venue.open_night(*CROWD)
    organiser.page.reload()
    names = organiser.page.locator(".entrants")
    names.get_by_text("Zoë").click()
    expect(organiser.button("Withdraw")).to_be_in_viewport(ratio=0.9)
    desk = organiser.page.get_by_label("Someone with no phone")
    desk.fill("Wter")
    desk.evaluate("field => field.setSelectionRange(1, 1)")
    scrolled = names.evaluate("list => list.scrollTop")
    venue.arrive("Zyx")
    organiser.sees("Zyx")
    organiser.page.keyboard.type("al")
    expect(desk).to_have_value("Walter")
    expect(organiser.button("Withdraw")).to_be_visible()
    assert names.evaluate("list => list.scrollTop") == scrolled > 0


def test_a_phone_keeps_its_name_through_a_change_of_language(device, venue):
    venue.open_night()
    ana = device()
    ana.page.goto(venue.check_in_path)
    ana.page.get_by_label("Your name").fill("Ana")
    ana.tap("Deutsch")
    expect(ana.page.locator("html")).to_have_attribute("lang", "de")
    expect(ana.page.get_by_role("textbox")).to_have_value("Ana")


def test_more_time_shows_on_the_console_s_countdown(organiser, venue, server):
    venue.open_night("Ana", "Sam", wait_seconds=600)
    venue.start_round()
    server.advance(400)
    organiser.page.reload()
    clock = organiser.page.get_by_role("timer")
    expect(clock).to_have_text(re.compile("^[23]:"))
    organiser.tap("Give them more time")
    expect(clock).to_have_text(re.compile("^(10|9):"))


def test_a_button_keeps_what_was_typed_in_the_page_s_other_forms(organiser):
    organiser.follow("Club settings")
    organiser.page.get_by_label("The club’s name").fill("Scales")
    organiser.page.get_by_role("radio", name="Anyone").check()
    organiser.page.get_by_label("Another organiser’s name").fill("Kim")
    organiser.tap("Invite")
    organiser.sees("The invitation for Kim")
    organiser.sees("has not been sent yet")
    expect(organiser.page.get_by_label("The club’s name")).to_have_value("Scales")
    expect(organiser.page.get_by_role("radio", name="Anyone")).to_be_checked()
    expect(organiser.page.get_by_label("Another organiser’s name")).to_have_value("")


def test_crowning_and_removing_save_the_name_typed_beside_them(organiser, venue):
    venue.open_night("Ana", "Sam", rounds=1)
    venue.play_round()
    organiser.follow("Season")
    organiser.page.get_by_label("Its name").fill("Winter 2027")
    organiser.page.get_by_text("Close the season").click()
    organiser.tap("Yes, crown the champion")
    organiser.sees("Champion:")
    assert venue.view.season.name == "Winter 2027"
    organiser.page.goto("/club/console/members/1")
    organiser.page.get_by_role("textbox", name="Name").fill("Ana Lee")
    organiser.tap("Remove")
    organiser.sees("Ana Lee was removed")


def test_a_double_click_makes_one_invitation(organiser):
    organiser.follow("Club settings")
    organiser.page.get_by_label("Another organiser’s name").fill("Kim")
    organiser.button("Invite").evaluate("b => { b.click(); setTimeout(() => b.click()); }")
    organiser.sees("The invitation for Kim")
    organiser.page.reload()
    expect(organiser.button("Remove Kim")).to_have_count(1)


def test_names_break_only_between_words_on_a_phone(organiser, venue):
    venue.open_night("Christopher Featherstone", "Wolfeschlegelsteinhausen", "Bartholomew")
    venue.phones["Bartholomew"].attend("sat_out")
    venue.order("/pair")
    organiser.page.set_viewport_size({"width": 360, "height": 640})
    organiser.page.reload()
    organiser.sees("Start round 1")
    assert organiser.page.evaluate(BROKEN_WORDS) == []


def test_the_start_link_opens_the_console_with_the_browser_s_time_zone(device, server):
    link = owners_link(Settings(database=str(server.database)), with_club=True)
    server.sql("UPDATE links SET expires_at = :soon", soon=server.clock.now() + 60_000)
    volunteer = device(timezone_id="America/Toronto")
    volunteer.page.goto(link[link.index("club/sign-in") :])
    volunteer.sees("Plan a club night")
    volunteer.follow("Club settings")
    expect(volunteer.page.get_by_label("Time zone")).to_have_value("America/Toronto")


@pytest.mark.parametrize("database_kind", ["postgres"])
def test_an_idle_phone_shows_an_outage(device, server, venue, postgres):
    venue.open_night()
    phone = device()
    phone.page.clock.install()
    frames = []
    phone.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text))
    )
    phone.page.goto(venue.check_in_path)
    banner = phone.page.locator("#connection")

    def after_the_pong():
        wait_for(lambda: any('"pong"' in frame for frame in frames), pause=lambda _: banner.count())
        frames.clear()
        return banner.inner_text()

    def after_a_heartbeat():
        # The phone's clock waits for each reply, or a busy host would make the phone hang up.
        server.advance(2)
        phone.page.clock.fast_forward(HEARTBEAT_MS)
        return after_the_pong()

    assert after_the_pong() == ""
    with postgres.down():
        wait_for(after_a_heartbeat, lambda seen: "database" in seen)
    wait_for(after_a_heartbeat, lambda seen: seen == "")


def test_someone_else_on_a_member_s_phone_is_asked_about_a_near_name(device, server):
    phone, venue = device(), Venue(server.url, server.database)
    with venue.open:
        venue.organiser.post("/club/console/members", name="René Côté")
        venue.open_night()
        check_in(phone, venue.check_in_path, "Ana")
        phone.follow("Withdraw")
        phone.tap("Yes, withdraw")
        phone.page.get_by_text("I’m someone else").click()
        phone.page.get_by_label("Your name").fill("Rene Cote")
        phone.tap("Use this name")
        phone.sees("Yes, I’m René Côté")
        assert venue.view.lines == ()
