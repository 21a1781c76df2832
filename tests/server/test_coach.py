from balance.engine.duel import Ask, Duel, Resign
from balance.server.web.games.duel.coach import lesson
from balance.server.web.render.stencils import render


def test_the_lessons_follow_the_newcomers_own_game():
    secrets = [9, 1, 4, 6], [2, 5, 6, 7]
    assert "1/5" in render(lesson(Duel.in_setup(*secrets).view(0)))
    duel = Duel.between(*secrets)
    assert "try your C (4)" in render(lesson(duel.view(0)))
    for question, taught in [
        (Ask("C", "A"), "Your C is more than their A. Only 126 of their 384"),
        (Ask("BC", "AD"), "Their questions teach you too: 96 secrets fit now."),
        (Ask("D", "B"), "have 16 to 139 of your secrets left"),
        (Ask("C", "D"), "You have 8 left, and they have 8 to 15 (your exposure)"),
    ]:
        duel = duel.play(duel.turn, question)
        assert taught in render(lesson(duel.view(0)))
    assert "whole game" in render(lesson(duel.play(0, Resign()).view(0)))
