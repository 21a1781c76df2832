"""Beats Beginner, goes on to Easy, and sees which level is beaten."""

from tests.support.ladder import BOTS_SECRET
from tests.support.remote import ZERO


def ladder(device):
    ana = device()
    ana.open_way("Computer")
    yield "levels", ana
    ana.tap("Beginner")
    ana.lock(ZERO)
    ana.sees("Your turn", "h1")
    yield "facing-beginner", ana
    ana.guess(BOTS_SECRET)
    ana.sees("You win")
    yield "next-level", ana
    ana.tap("Next level: Easy")
    ana.sees("Choose your secret")
    ana.sees("Easy bot")
    yield "facing-easy", ana
    ana.open_way("Computer")
    ana.sees("Beaten")
    yield "levels-beaten", ana
    ana.create_room("Ana")
    ana.page.get_by_text("Or seat the computer").click()
    ana.sees("Beaten")
    yield "lobby-levels", ana
