import os
import pickle
import subprocess
import sys
from collections import Counter, defaultdict
from itertools import combinations
from random import Random

import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from balance.server.club.rules.formats import FormatChoice, format_of
from balance.server.club.rules.pairing import lookahead
from balance.server.club.rules.results import Mark, Result
from tests.club.nights import eventful_rounds, field_of, open_night, play, propose, standings

FORMATS = ["swiss", "round_robin"]
seeds = st.integers(0, 2**32)


def play_out(night, rng):
    while night.status == "running":
        propose(night)
        play(night, rng)
        yield History(night)


class History:
    """The oracle's facts, read from the standings and not from the field."""

    def __init__(self, night):
        self.points, self.byes, self.lead, self.met = {}, Counter(), Counter(), Counter()
        self.idle, self.repeats, self.started = set(), Counter(), defaultdict(list)
        for row in standings(night):
            self.points[row.member] = row.points
            for mark, opponent, board in row.rounds:
                self.byes[row.member] += mark.is_bye
                if opponent:
                    self.repeats[row.member] += (
                        opponent in night.available and self.met[row.member, opponent] > 0
                    )
                    self.met[row.member, opponent] += 1
                if mark in (Mark.WON, Mark.DREW, Mark.LOST):
                    self.lead[row.member] += 1 if board.first_id == row.member else -1
                    self.started[row.member].append(board.first_id == row.member)
            if row.rounds and row.rounds[-1].mark not in (
                Mark.WON,
                Mark.DREW,
                Mark.LOST,
            ):
                self.idle.add(row.member)
        self.pinned = {
            board.players
            for board in night.proposal
            if board.pinned and set(board.players) <= set(night.available)
        }
        self.free = set(night.available).difference(*self.pinned)

    def games(self, pairs):
        """Checks what holds in both formats, and returns the pairs that were not pinned."""
        assert self.pinned <= set(pairs)
        games = [each for each in pairs if each not in self.pinned]
        seated = [member for game in games for member in game]
        assert len(seated) == len(set(seated))
        assert set(seated) <= self.free
        assert all(self.lead[a] <= self.lead[b] or self.streaks((b, a)) for a, b in games)
        tops = [max(self.points[member] for member in each) for each in pairs]
        assert tops == sorted(tops, reverse=True)
        return games

    def streaks(self, game):
        first, second = (self.started[member][-2:] for member in game)
        return (first == [True, True]) + (second == [False, False])

    def resting(self, games):
        return self.free.difference(*games)

    def most_new_games(self, may_rest=()):
        graph = networkx.Graph(g for g in combinations(self.free, 2) if not self.met[g])
        graph.add_edges_from((member, "bye") for member in may_rest)
        return len(networkx.max_weight_matching(graph, maxcardinality=True))

    def swiss_faults(self, games):
        resting, repeats = self.resting(games), [game for game in games if self.met[game]]
        seated = [
            min(game, game[::-1], key=lambda it: (self.streaks(it), self.lead[it[0]]))
            for game in games
        ]
        leads = [[self.lead[member] for member in game] for game in seated]
        return (
            len(resting),
            sum(self.byes[member] for member in resting),
            len(repeats),
            sum(self.met[game] ** 2 for game in repeats),
            sum(self.repeats[member] for game in repeats for member in game),
            len(resting & self.idle),
            sum(self.points[member] for member in resting),
            sum((self.points[one] - self.points[other]) ** 2 for one, other in games),
            sum(map(self.streaks, seated)),
            sum((low + 1) ** 2 + (high - 1) ** 2 for low, high in leads)
            + sum((abs(self.lead[member]) - 1) ** 2 + 1 for member in resting),
        )

    def round_robin_faults(self, games):
        resting = self.resting(games)
        repeats = sum(self.met[game] for game in games)
        return repeats, len(resting), sum(self.byes[member] for member in resting)


def every_pairing(members, byes):
    if not members:
        yield []
        return
    one, *others = members
    if byes:
        yield from every_pairing(others, byes - 1)
    for other in others:
        for rest in every_pairing([member for member in others if member != other], byes):
            yield [(one, other), *rest]


@settings(max_examples=120)
@given(st.integers(2, 8), st.integers(1, 10), seeds)
def test_a_small_swiss_round_is_the_best_of_all_pairings(players, rounds, seed):
    night = open_night(players, rounds=rounds)
    for pairs in eventful_rounds(night, Random(seed)):
        history = History(night)
        everything = every_pairing(history.free, len(history.free) % 2)
        best = min(map(history.swiss_faults, everything))
        # Looking ahead may cost anything that ranks below repeats.
        assert history.swiss_faults(history.games(pairs))[:5] == best[:5]
        as_last_round = night.format.pair(field_of(night)._replace(rounds_left=0))
        assert all(
            history.streaks(game) <= history.streaks(game[::-1]) for game in history.games(pairs)
        )
        assert history.swiss_faults(history.games(as_last_round)) == best


@settings(max_examples=80)
@given(st.integers(2, 8), seeds)
def test_a_small_round_robin_has_the_most_new_games_and_the_fairest_byes(players, seed):
    night = open_night(players, "round_robin")
    for pairs in eventful_rounds(night, Random(seed)):
        history = History(night)
        best = min(map(history.round_robin_faults, every_pairing(history.free, len(history.free))))
        assert history.round_robin_faults(history.games(pairs)) == best


@settings(max_examples=30)
@given(st.integers(2, 64), st.integers(1, 12), seeds)
@pytest.mark.slow
def test_swiss_has_no_early_second_bye_and_no_avoidable_repeat(players, rounds, seed):
    night = open_night(players, rounds=rounds)
    for pairs in eventful_rounds(night, Random(seed)):
        history = History(night)
        games = history.games(pairs)
        resting = history.resting(games)
        fewest = min((history.byes[member] for member in history.free), default=0)
        due = {member for member in history.free if history.byes[member] == fewest}
        assert len(resting) == len(history.free) % 2
        assert resting <= due
        new = sum(not history.met[game] for game in games)
        assert new + len(resting) == history.most_new_games(due if resting else ())


@settings(max_examples=12)
@given(st.integers(2, 64), seeds)
@pytest.mark.slow
def test_a_round_robin_makes_as_many_new_games_as_it_can(players, seed):
    night = open_night(players, "round_robin", rounds=30)
    for pairs in eventful_rounds(night, Random(seed)):
        history = History(night)
        games = history.games(pairs)
        assert not any(history.met[game] for game in games)
        assert len(games) == history.most_new_games()


@pytest.mark.parametrize("players", [*range(2, 19), 23, 64])
@pytest.mark.slow
def test_a_steady_round_robin_completes_with_even_first_turns(players):
    night = open_night(players, "round_robin")
    for history in play_out(night, Random(players)):
        assert all(abs(lead) <= 1 for lead in history.lead.values())
    assert night.round == players - 1 + players % 2
    assert all(history.met[game] == 1 for game in combinations(night.entries, 2))
    assert set(history.byes.values()) == {players % 2}


@pytest.mark.parametrize(("players", "swap_in"), [(20, 1), (21, 1), (6, 2), (8, 2), (9, 3)])
def test_a_round_robin_completes_after_a_swap(players, swap_in):
    night = open_night(players, "round_robin")
    while night.status == "running":
        pairs = propose(night)
        if night.round + 1 == swap_in:
            met = History(night).met
            one, other = next(
                (b, c)
                for (a, b), board in combinations(pairs, 2)
                for c, d in (board, board[::-1])
                if not met[a, c] and not met[b, d]
            )
            night.swap(swap_in, one, other, now=0)
        play(night)
    met = History(night).met
    assert all(met[game] == 1 for game in combinations(night.entries, 2))


@pytest.mark.parametrize("players", [5, 19])
def test_a_latecomer_to_an_odd_round_robin_meets_everyone_in_one_more_round(players):
    night = open_night(players, "round_robin")
    propose(night)
    play(night)
    night.check_in(99)
    *_, history = play_out(night, Random(0))
    assert night.round == players + 1
    assert all(history.met[game] == 1 for game in combinations(range(1, players + 1), 2))
    assert sum(history.met[99, member] for member in night.entries) == players


def repeats_in_nights(players, rounds):
    nights = (open_night(players, rounds=rounds, code=str(seed)) for seed in range(12))
    ends = [list(play_out(night, Random(night.code)))[-1] for night in nights]
    return sum(history.repeats.total() for history in ends)


@pytest.mark.parametrize(("players", "rounds"), [(5, 5), (6, 4), (6, 5), (7, 7), (8, 7), (10, 9)])
def test_a_small_swiss_walks_into_no_dead_end(players, rounds):
    assert repeats_in_nights(players, rounds) == 0


def test_those_dead_ends_are_there_to_walk_into(monkeypatch):
    monkeypatch.setattr(lookahead, "MOST_PLAYERS", 0)
    assert repeats_in_nights(6, 5) > 0


@pytest.mark.parametrize("format_", FORMATS)
@pytest.mark.parametrize("players", [6, 22])
def test_a_latecomer_plays_at_once(format_, players):
    night = open_night(players, format_, rounds=3)
    propose(night)
    play(night)
    night.check_in(99)
    assert any(99 in each for each in propose(night))


def test_a_latecomer_has_the_bye_if_everyone_else_has_had_one():
    night = open_night(3)
    for _ in range(3):
        propose(night)
        play(night)
    night.set_attendance(3, "withdrawn")
    night.check_in(99)
    assert [set(each) for each in propose(night)] == [{1, 2}]


def test_there_are_no_pairs_when_no_game_can_be_made():
    night = open_night(4, "round_robin")
    [_, others] = propose(night)
    play(night)
    for member in others:
        night.set_attendance(member, "sat_out")
    assert propose(night) == []
    night.format = format_of(FormatChoice("swiss"))
    assert len(propose(night)) == 1
    for member in night.available:
        night.set_attendance(member, "sat_out")
        assert propose(night) == []


@pytest.mark.parametrize("format_", FORMATS)
def test_round_one_is_shuffled_and_one_more_player_disturbs_little(format_):
    draws, moved = set(), 0
    for code in "ABCDEFGHIJ":
        night = open_night(40, format_, code=code)
        draws.add(before := frozenset(propose(night)))
        night.check_in(41)
        moved += len(before - set(propose(night)))
    assert len(draws) == 10
    assert moved <= 4 * 10


def test_the_field_changes_only_with_what_the_pairing_depends_on():
    night = open_night(6)
    propose(night)
    play(night)
    fields = [field_of(night)]
    [(one, _), (other, _), _] = propose(night)
    night.set_paused(True, now=0)
    night.boards = dict(reversed(night.boards.items()))
    assert field_of(night) == fields[0]
    for change in (
        lambda: night.correct(1, 1, Result.DRAW, now=0),
        lambda: night.check_in(7),
        lambda: night.swap(2, one, other, now=0),
        lambda: night.set_attendance(one, "sat_out"),
    ):
        change()
        assert field_of(night) not in fields
        fields.append(field_of(night))
    assert [len(field.pinned) for field in fields] == [0, 0, 0, 2, 1]


def test_another_process_agrees_and_imports_networkx_only_to_pair():
    night = open_night(23)
    propose(night)
    play(night, Random(0))
    script = """
import pickle, sys
night, field = pickle.load(sys.stdin.buffer)
print(night.format.field(night), "networkx" in sys.modules, night.format.pair(field))
"""
    field = field_of(night)
    output = subprocess.check_output(
        [sys.executable, "-c", script],
        input=pickle.dumps((night, field)),
        env=os.environ | {"PYTHONHASHSEED": "1"},
    )
    assert output.decode().strip() == f"{field} False {night.format.pair(field)}"
