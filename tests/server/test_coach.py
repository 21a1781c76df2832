import re
from collections import Counter
from html import unescape
from random import Random
from types import SimpleNamespace

import pytest

from balance.engine.duel import SECRETS, Ask, Duel, Guess, Lock, Resign
from balance.engine.duel.bots import choose
from balance.engine.duel.hint import advised_move
from balance.server.web.games.duel.coach import lesson
from balance.server.web.games.duel.perspective import Perspective
from balance.server.web.render.parts import render

ZERO, ONE = [9, 1, 4, 6], [2, 5, 6, 7]
TITLES = ["1/5 · How to win", "2/5 · Ask", "3/5 · Exposure", "4/5 · Notes", "5/5 · Guess"]
RECAPS = ["guess right wins", "Weighing", "exposure", "Notes", "wrong guess"]
LEARNERS = {
    "follows hints": lambda view, rng: advised_move(view).move,
    "sharp": lambda view, rng: choose("medium", view, rng),
    "aimless": lambda view, rng: choose("easy", view, rng),
    "only guesses": lambda view, rng: Guess(rng.choice(list(view.possible))),
    "repeats a question": lambda view, rng: Ask("AB", "AB"),
    "gives up": lambda view, rng: Resign() if rng.random() < 0.4 else choose("easy", view, rng),
}
QUESTION = re.compile(r"turn (\d+) (you|they) weighed \w+ (\S+) against \w+ (\S+)\.")


def shown(duel):
    players = [SimpleNamespace(name=name) for name in ("Ana", "Bot")]
    room = SimpleNamespace(view=duel.view(0), you=0, players=players)
    return " ".join(unescape(re.sub("<.*?>", "", render(lesson(Perspective(room))))).split())


def check_the_answer_cited(words, duel):
    turn, who, mine, theirs = QUESTION.search(words).groups()
    asked = duel.history[int(turn) - 1]
    assert asked[:3] == (int(who == "they"), mine.replace("+", ""), theirs.replace("+", ""))
    if crossing := re.search(r"cross out (.*) under (\w)(?: and (\w))?\.", words):
        runs, *cards = crossing.groups()
        digits = {d for run in runs.split(", ") for d in range(int(run[0]), int(run[-1]) + 1)}
        for card in filter(None, cards):
            assert not digits & {secret["ABCD".index(card)] for secret in duel.view(0).possible}


@pytest.mark.slow
@pytest.mark.parametrize("learner", LEARNERS)
def test_each_lesson_waits_for_the_learner_and_none_is_skipped(learner):
    endings = Counter()
    for seed in range(60):
        rng = Random(f"{learner} {seed}")
        duel, had = Duel.in_setup(*rng.sample(SECRETS, 2), first=seed % 2), []
        while duel.deciding:
            seat, before = rng.choice(duel.deciding), shown(duel)
            view = duel.view(seat)
            if view.phase == "setup":
                move = Lock(view.secret)
            else:
                move = choose("easy", view, rng) if seat else LEARNERS[learner](view, rng)
            if "Notes." in before:
                check_the_answer_cited(before, duel)
            duel = duel.play(seat, move)
            if seat == 0 and not isinstance(move, Resign):
                had.append(before.partition(".")[0])
            elif duel.deciding:
                assert shown(duel) == before, seed
        assert had == (TITLES + TITLES[-1:] * len(had))[: len(had)], seed
        last = shown(duel)
        assert [recap for recap in RECAPS if recap in last] == RECAPS[len(had) :], seed
        assert ("whole game" in last) == (len(had) >= len(TITLES)), seed
        endings["whole game" in last] += 1
    assert len(endings) == 2, "Both endings should have been tried."


def test_lessons_leave_the_choice_of_a_move_to_hint():
    duel, lessons = Duel.between(ZERO, ONE), {}
    for _ in range(7):
        title, _, words = shown(duel).partition(".")
        lessons[title] = words
        duel = duel.play(duel.turn, Ask("A", "A"))
    for title in ("2/5 · Ask", "3/5 · Exposure", "5/5 · Guess"):
        assert not re.search(r"\d|\b[A-D]\b|\b(one|two|middle) ", lessons[title])
    assert "Hint" in lessons["2/5 · Ask"]
    assert "Hint" in lessons["5/5 · Guess"]


@pytest.mark.parametrize(
    ("questions", "taught"),
    [
        ("C A, A A, A B", "turn 1 you weighed your C against their A. It showed A ≤ 3."),
        ("C A, A A, A B", "cross out 4–9 under A."),
        ("A A, C D, A B", "turn 2 they weighed their C against your D. It showed C = 6."),
        ("A A, C D, A B", "cross out 0–5, 7–9 under C."),
        ("AB AB, AB AB, BC CD", "C+D ≥ 6. Tap Notes, below. When facts rule a digit out"),
        ("AB AB, AB AB, CD AD", "turn 3 you weighed your C+D against their A+D."),
        ("AB AB, AB AB, AC CD", "cross out 0–3 under C and D."),
    ],
)
def test_the_notes_are_taught_with_the_answer_that_rules_out_most(questions, taught):
    duel = Duel.between(ZERO, ONE)
    for question in questions.split(", "):
        duel = duel.play(duel.turn, Ask(*question.split()))
    assert taught in shown(duel)


def test_the_notes_can_be_taught_before_anyone_has_asked():
    duel = Duel.between(ZERO, ONE)
    for _ in range(3):
        duel = duel.play(duel.turn, Guess([1, 2, 8, 9]))
    assert shown(duel).startswith("4/5 · Notes. Tap Notes, below.")
