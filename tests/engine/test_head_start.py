"""A head start, as the bots, hints and reviews take it. The plain rules check the views."""

from dataclasses import replace
from random import Random

import pytest

from balance.engine import Malformed
from balance.engine.duel import SECRETS, Duel, FaceUp, Guess, Lock, Options, Resign, judge
from balance.engine.duel.bots import LEVELS, appraise, best_move, choose, master
from balance.engine.duel.bots.position import Position, public
from balance.engine.duel.hint import hint
from balance.engine.duel.review import review_turns
from balance.engine.game import Outcome
from tests.engine.plain_rules import PlainDuel
from tests.engine.test_bots import holding, positions

ZERO, ONE = (9, 1, 4, 6), (0, 5, 7, 8)
FOR_ZERO = Options(head_start=0)


def plain_copy(duel):
    plain = PlainDuel(duel.secrets, duel.first, duel.options.head_start)
    plain.locked, plain.history = [True, True], [move.to_json() for move in duel.history]
    return plain


@pytest.mark.parametrize("seat", [2, -1, True, False, 1.0, "0", [0]])
def test_a_head_start_is_for_a_seat(seat):
    with pytest.raises(Malformed, match="head_start must be the seat"):
        Options(head_start=seat)


def test_the_card_is_shown_to_everyone_once_both_have_locked_in():
    waiting = Duel.in_setup(ZERO, ZERO, options=FOR_ZERO).play(1, Lock(ONE))
    for duel in (waiting, waiting.play(0, Resign())):
        assert [duel.view(seat).face_up for seat in (0, 1, None)] == [None] * 3
        assert len(duel.view(0).possible) == duel.view(1).exposure.min == 384
    begun = waiting.time_out(0)
    assert [begun.view(seat).face_up for seat in (0, 1, None)] == [FaceUp(1, "A", 0)] * 3
    count = sum(secret[0] == 0 for secret in SECRETS)
    assert (len(begun.view(0).possible), begun.view(0).exposure) == (count, (384, 384))
    assert (len(begun.view(1).possible), begun.view(1).exposure) == (384, (count, count))


@pytest.mark.parametrize("head_start", [0, 1])
def test_what_a_bot_works_from_matches_the_plain_rules(head_start):
    for duel in positions(1, 2, Options(helper=False, head_start=head_start)):
        seat, plain = duel.turn, plain_copy(duel)
        position = Position.seen_in(duel.view(seat))
        assert sorted(SECRETS[world.place] for world in position.worlds) == plain.possible(seat)
        for world in position.worlds[::20]:
            fitting = sum(plain.fits(seat, own, SECRETS[world.place]) for own in SECRETS)
            assert world.exposed.bit_count() == fitting


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("head_start", [0, 1])
def test_every_level_finishes_a_game_and_never_guesses_against_the_card(level, head_start):
    rng = Random(head_start)
    duel = Duel.between(ZERO, ONE, options=Options(head_start=head_start))
    while (seat := duel.turn) is not None:
        move = choose(level, duel.view(seat), rng)
        if isinstance(move, Guess) and seat == head_start:
            assert move.digits[0] == duel.face_up.digit
        duel = duel.play(seat, move)
    assert duel.outcome.reason == "guess"


def test_a_bot_with_a_head_start_sees_no_other_card():
    duel = Duel.between(ZERO, ONE, options=FOR_ZERO)
    assert duel.view(0) == holding(duel, (0, 3, 8, 9)).view(0)


def test_master_reads_only_secrets_with_that_card():
    view = Duel.between(ZERO, ONE, options=FOR_ZERO).view(0)
    believed = {SECRETS[place] for place in master.reading_of(public(view), 1).belief}
    assert believed == {secret for secret in SECRETS if secret[0] == 0}


def test_advice_counts_from_the_card():
    getter, giver = (Duel.between(ZERO, ONE, seat, FOR_ZERO).view(seat) for seat in (0, 1))
    count = len(getter.possible)
    assert f"A 1 in {count} chance" in hint(getter).reason
    assert best_move(getter).expected_left < count == appraise(getter, None).expected_left
    assert best_move(giver).expected_exposure <= count == appraise(giver, None).expected_exposure
    assert appraise(getter, Guess(ZERO)).win_chance == appraise(getter, None).win_chance


@pytest.mark.parametrize("head_start", [0, 1])
def test_a_review_has_the_counts_that_the_players_had(head_start):
    *_, duel = positions(3, 1, Options(head_start=head_start))
    turns = review_turns(duel.stop(Outcome((), "stopped")).view(None), range(duel.turns))
    assert turns
    for index, turn in enumerate(turns):
        then = replace(duel, history=duel.history[:index])
        assert turn.before == (then.view(1).possible, then.view(0).possible)
        assert turn.best == judge(then.view(turn.move.seat))[0]
        assert turn.best.exposure <= then.view(turn.move.seat).exposure.max
