import ast
import sys
from collections import Counter
from pathlib import Path

import pytest

import balance.engine
from balance.engine import Illegal, Malformed, NotYourTurn
from balance.engine.duel import QUESTIONS, SECRETS, Ask, Claim, Draft, Duel, Guess, Options, Resign
from balance.engine.duel.game import DuelGame
from tests.engine.plain_rules import weigh

ZERO, ONE = (9, 1, 4, 6), (2, 5, 6, 7)
START = Duel.between(ZERO, ONE)


def counts(duel, seat):
    view = duel.view(seat)
    return len(view.possible), *view.exposure


def timeouts(duel, times):
    for _ in range(times):
        duel = duel.time_out(duel.turn)
    return duel


def test_a_game_worked_by_hand():
    duel = START
    assert counts(duel, 0) == counts(duel, 1) == (384, 384, 384)
    for action, result, zero, one in [
        (Ask("C", "A"), "more", (126, 258, 360), (294, 90, 336)),
        (Ask("BC", "AD"), "less", (96, 18, 144), (64, 34, 172)),
        (Ask("D", "B"), "more", (46, 16, 139), (46, 25, 157)),
        (Ask("C", "D"), "equal", (8, 8, 15), (8, 6, 11)),
        (Guess([0, 5, 6, 9]), False, (7, 8, 15), (8, 6, 11)),
        (Ask("AC", "BC"), "more", (7, 6, 8), (8, 3, 11)),
    ]:
        duel = duel.play(duel.turn, action)
        move = duel.history[-1]
        assert (move.answer if isinstance(action, Ask) else move.correct) == result
        assert (counts(duel, 0), counts(duel, 1)) == (zero, one)


def test_exposure_is_not_a_fingerprint_of_the_opponents_secret():
    duels = [Duel.between(ZERO, s).play(0, Ask("C", "A")) for s in SECRETS if s[0] > 4]
    true_counts = {duel.secrets[1][0]: len(duel.view(1).possible) for duel in duels}
    assert true_counts == {5: 168, 6: 204, 7: 246, 8: 288, 9: 336}
    assert len({duel.view(0) for duel in duels}) == 1
    assert duels[0].view(0).exposure == (168, 336)


@pytest.mark.slow
def test_the_facts_on_the_rules_page():
    def answers(secret, question):
        return tuple(weigh(secret, question.mine, other, question.theirs) for other in SECRETS)

    def split(question):
        told = [answer for secret in SECRETS[::7] for answer in answers(secret, question)]
        names = list(dict.fromkeys(told))
        return tuple(names.index(answer) for answer in told)

    assert len(QUESTIONS) == 52
    assert len({split(question) for question in QUESTIONS}) == 34
    pair_totals = {secret[0] + secret[1] for secret in SECRETS}
    assert (min(pair_totals), max(pair_totals)) == (3, 17)
    alike = Counter(zip(*(answers((1, 2, 8, 9), q) for q in QUESTIONS), strict=True))
    assert max(alike.values()) == 4


def test_secrets_are_listed_at_24_or_fewer():
    duel = START
    for question in [Ask("C", "A"), Ask("BC", "AD"), Ask("D", "B")]:
        duel = duel.play(duel.turn, question)
    while len(possible := duel.view(1).possible) > 24:
        assert duel.view(1).to_json()["possible"] == {"count": len(possible), "secrets": None}
        duel = duel.play(1, Guess(next(s for s in possible if s != ZERO))).play(0, Ask("C", "A"))
    assert len(duel.view(1).to_json()["possible"]["secrets"]) == 24


def test_without_the_helper_there_is_still_exposure():
    view = Duel.between(ZERO, ONE, options=Options(helper=False)).play(0, Ask("C", "A")).view(0)
    assert (view.possible, view.known_answers(), view.exposure) == (None, {}, (258, 360))


def test_setup_running_out_locks_the_latest_draft():
    duel = Duel.in_setup(ZERO, ONE, first=1).play(0, Draft([1, 5, 6, 8]))
    assert duel.view(1).turn is None
    duel = duel.time_out(0).time_out(1)
    assert (duel.secrets, duel.turn, duel.history) == (((1, 5, 6, 8), ONE), 1, ())


def test_resigning_is_allowed_in_setup_and_out_of_turn():
    for duel in (Duel.in_setup(ZERO, ONE), START):
        view = duel.play(1, Resign()).view(None)
        assert (view.winner, view.reason, view.secrets) == (0, "resign", (ZERO, ONE))


def test_a_claim_is_open_from_the_third_timeout_until_they_move():
    duel = START
    for _ in range(3):
        with pytest.raises(Illegal, match="3 timeouts"):
            duel.play(1, Claim())
        duel = duel.time_out(0).play(1, Ask("A", "A"))
    assert duel.view(1).can_claim
    assert duel.play(1, Claim()).view(0).reason == "claim"
    assert not duel.play(0, Ask("A", "A")).view(1).can_claim


def test_three_timeouts_each_abandon_the_game():
    assert timeouts(START, 5).outcome is None
    view = timeouts(START, 6).view(0)
    assert (view.winner, view.reason) == (None, "abandoned")


def test_turn_200_is_a_draw_unless_it_wins():
    duel = START
    for _ in range(199):
        duel = duel.play(duel.turn, Ask("A", "B"))
    assert duel.play(1, Ask("A", "B")).view(0).reason == "draw"
    assert duel.play(1, Guess(ZERO)).view(0).winner == 1


@pytest.mark.parametrize(
    ("action", "error", "reason"),
    [
        ({}, Malformed, "type"),
        ({"type": ["ask"]}, Malformed, "type"),
        ({"type": "timeout"}, Malformed, "type"),
        ({"type": "guess"}, Malformed, "four whole numbers"),
        ({"type": "guess", "digits": "9146"}, Malformed, "four whole numbers"),
        ({"type": "guess", "digits": [9, True, 4, 6]}, Malformed, "four whole numbers"),
        ({"type": "guess", "digits": [9.0, 1, 4, 6]}, Malformed, "four whole numbers"),
        ({"type": "guess", "digits": [10, 0, 4, 6]}, Illegal, "0 to 9"),
        ({"type": "guess", "digits": [5, 5, 4, 6]}, Illegal, "different"),
        ({"type": "guess", "digits": [1, 2, 3, 4]}, Illegal, "total 10"),
        ({"type": "ask", "mine": "E", "theirs": "A"}, Malformed, "mine"),
        ({"type": "ask", "mine": "A", "theirs": ["A"]}, Malformed, "theirs"),
        ({"type": "ask", "mine": "AA", "theirs": "AB"}, Illegal, "two different"),
        ({"type": "ask", "mine": "A", "theirs": "AB"}, Illegal, "one card against one"),
        ({"type": "lock", "digits": [9, 1, 4, 6]}, Illegal, "locked in"),
        ({"type": "ask", "mine": "A", "theirs": "A"}, NotYourTurn, "not your turn"),
    ],
)
def test_a_refusal_names_its_cause(action, error, reason):
    with pytest.raises(error, match=reason) as refusal:
        START.play(1, DuelGame().parse_action(action))
    assert refusal.type is error


@pytest.mark.parametrize("seat", [-1, 2])
def test_there_are_only_two_seats(seat):
    for attempt in (START.view, START.time_out, lambda seat: START.play(seat, Resign())):
        with pytest.raises(Malformed, match="seats 0 and 1"):
            attempt(seat)


def test_the_engine_imports_only_pure_parts_of_the_standard_library():
    impure = {"asyncio", "datetime", "io", "os", "pathlib", "secrets", "socket", "sys", "time"}
    imported = set()
    for path in Path(balance.engine.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    outside = {name.split(".")[0] for name in imported if not name.startswith("balance.engine")}
    assert outside
    assert outside <= sys.stdlib_module_names - impure
