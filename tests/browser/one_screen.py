"""What the tests of a game on one screen share."""

import re

from tests.support.remote import ONE, ZERO
from tests.support.waiting import wait_for

PRIVATE = re.compile(
    r'class="(digit|values)"|exposure|possible|data-(guessed|digits|mark|choices)|Your ', re.I
)
CHECK_THE_SOCKET = "dispatchEvent(new Event('online'))"


def holds_a_hand(screen):
    return PRIVATE.search(screen.page.content()) is not None


def is_under_cover(screen, name):
    screen.sees(f"Pass the screen to\n{name}", "h1")
    return not holds_a_hand(screen)


def to_first_turn(screen):
    """Plays up to Ana's first turn, uncovered."""
    screen.start_hot_seat("Ana", "Sam")
    for name, secret in (("Ana", ZERO), ("Sam", ONE)):
        assert is_under_cover(screen, name)
        screen.uncover(name)
        screen.lock(secret)
    screen.sees("Coin flip: Ana starts")
    screen.uncover("Ana")
    screen.sees("Your turn, Ana", "h1")


def lose_the_network(screen, wifi):
    """Cuts it in silence, and lets the page notice."""
    wifi.fail()
    screen.page.clock.run_for(15_000)
    screen.sees("Connection lost", "#connection")


def regain_the_network(screen, wifi):
    wifi.recover()
    screen.page.clock.resume()
    screen.page.evaluate(CHECK_THE_SOCKET)


def run_the_clock_out(screen, server):
    """Moves the server's clock in steps, and lets the server hear from the page between them."""

    def seconds_left():
        faces = []

        def read_faces():  # A clock that has just arrived is empty until its first tick.
            faces[:] = screen.page.get_by_role("timer").all_inner_texts()
            return all(faces)

        wait_for(read_faces)
        return sum(int(face[:-3]) * 60 + int(face[-2:]) for face in faces)

    wait_for(seconds_left)
    while left := seconds_left():
        server.advance(8)
        screen.page.evaluate(CHECK_THE_SOCKET)
        wait_for(seconds_left, lambda now: now <= max(left - 5, 0))
