"""What a person does in the browser, by the labels that they see."""

import re
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.support.remote import ONE, ZERO
from tests.support.waiting import wait_for

PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1366, "height": 768}


class Player:
    def __init__(self, page):
        self.page = page

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, name):
        self.button(name).click()

    def follow(self, link):
        self.page.get_by_role("link", name=re.compile(rf"^\s*{re.escape(link)}(?!\d)")).click()

    def sees(self, text, where="main"):
        expect(self.page.locator(where)).to_contain_text(text, use_inner_text=True)

    def stop_clock(self):
        """An installed clock stops only at a time to come, which a busy host may overshoot."""

        def stopped():
            with suppress(Error):
                self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)
                return True

        wait_for(stopped)

    def open_way(self, tile):
        self.page.goto("./")
        self.page.get_by_role("link", name=tile, exact=True).click()

    def _open_form(self, heading, timers, helper):
        self.open_way(
            {"Play a friend online": "A friend", "Play on one screen": "One screen"}.get(
                heading, "Computer"
            )
        )
        form = self.page.get_by_role("region", name=heading)
        if (timers or helper) and form.locator("details:not([open])").count():
            form.locator("summary").click()
        for choice in filter(None, (timers, helper)):
            form.get_by_role("radio", name=re.compile(f"^{choice}")).check()

    def create_room(self, name, timers=None, helper=None):
        self._open_form("Play a friend online", timers, helper)
        self.page.get_by_label("Your name").fill(name)
        self.tap("Create a room")
        return self.page.get_by_label("Or send the link").input_value()

    def start_hot_seat(self, first, second, timers=None):
        self._open_form("Play on one screen", timers, None)
        self.page.get_by_role("textbox", name="First player").fill(first)
        self.page.get_by_role("textbox", name="Second player").fill(second)
        self.tap("Start on this screen")

    def join(self, link, name):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.tap("Join")

    def device_link(self):
        self.page.goto("me")
        self.tap("Add a device")
        return self.page.get_by_label("Your private link").input_value()

    def become(self, other):
        """Adds this device to the other's player. Both end under You."""
        self.page.goto(other.device_link())
        self.tap("Yes, add this device")
        self.sees("This device has all your games")

    def enter(self, digits):
        for digit in digits:
            self.tap(str(digit))

    def lock(self, digits):
        self.enter(digits)
        self.tap("Lock in")

    def pick(self, mine, theirs):
        for side, cards in (("Your", mine), ("Their", theirs)):
            for card in cards:
                self.tap(re.compile(f"^{side} {card}"))

    def weigh(self, mine, theirs):
        self.pick(mine, theirs)
        self._confirm("Weigh")

    def guess(self, digits):
        self.type_guess(digits)
        self._confirm("Guess")

    def type_guess(self, digits):
        self.tap("Guess…")
        self.mark(*(f"{card} {digit}" for card, digit in zip("ABCD", digits, strict=False)))

    def mark(self, *cells):
        for cell in cells:
            self.tap(cell)

    def drag(self, start, end):
        self.button(start).drag_to(self.button(end))

    def has_crossed_out(self, *keys):
        crossed = self.page.locator('[data-mark][aria-pressed="true"]')
        marks = "all => all.map(each => each.dataset.mark)"
        wait_for(lambda: set(crossed.evaluate_all(marks)), lambda seen: seen == set(keys))

    def skip_the_wait_for_a_teammate(self):
        self.page.locator(".notices [hidden]").evaluate("notice => notice.hidden = false")

    def _confirm(self, label):
        self.sees(re.compile("Your turn|Turn .* of 12|Final turn"), "h1")
        turns = self.page.locator(".answers li")
        before = turns.count()
        self.tap(label)
        expect(turns).not_to_have_count(before)

    def follow_a_hint(self):
        self.tap("Hint")
        expect(self.page.locator("#note")).not_to_be_empty()
        self._confirm(re.compile("^(Weigh|Guess)$"))

    def follow_the_lesson(self):
        self.sees("Your turn", "h1")
        if cards := self.page.locator("[data-lesson]").get_attribute("data-tap"):
            for card in cards.split():
                self.page.click(f"#{card}")
        else:
            self.page.click(".coach button")
        self._confirm("Weigh" if cards else "Guess")

    def slider(self, name):
        return self.page.get_by_role("slider", name=name, exact=True)

    def way_of(self, name):
        """Where a slide's knob is, once it can be pressed, and where its track ends."""
        track = self.slider(name).locator("..")
        track.locator(".knob").hover()
        box = track.bounding_box()
        y = box["y"] + box["height"] / 2
        return (box["x"] + 30, y), (box["x"] + box["width"] - 30, y)

    def slide(self, name):
        start, end = self.way_of(name)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def uncover(self, name):
        self.slide(f"I’m {name}: show my cards")

    def pass_to(self, name):
        self.tap(f"Hide my cards and pass to {name}")


def to_setup(ana, sam, names=("Ana", "Sam"), **options):
    code = ana.create_room(names[0], **options).rpartition("/")[2]
    sam.join(f"r/{code}", names[1])  # By way of his own network.
    for player in (ana, sam):
        player.tap("I’m ready")
    for player in (ana, sam):
        player.sees("Choose your secret")


def to_play(ana, sam, **options):
    """Plays up to the coin flip, which these tests fix for Ana."""
    to_setup(ana, sam, **options)
    ana.lock(ZERO)
    sam.lock(ONE)
    for player in (ana, sam):
        player.sees("Coin flip:")


def play_the_example(ana, sam):
    """The first four turns of the example in the rules, and then Ana guesses right."""
    to_play(ana, sam)
    for player, mine, theirs in [
        (ana, "C", "A"),
        (sam, "BC", "AD"),
        (ana, "D", "B"),
        (sam, "C", "D"),
    ]:
        player.weigh(mine, theirs)
    ana.guess(ONE)
