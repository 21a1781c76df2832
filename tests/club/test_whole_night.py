"""23 players, five rounds, real sockets: a latecomer, a no-show, a correction and a kill -9."""

import csv
from collections import Counter
from random import Random

import pytest

from tests.support.process import serving
from tests.support.venue import sit_down, win

pytestmark = pytest.mark.both_databases

NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUV"]
LATE = "Late Lou"


class Scorer:
    """Keeps the night on paper, from what the players did."""

    def __init__(self):
        self.rng = Random(0)
        self.games, self.forfeits, self.byes = [], [], []

    def play(self, phones, players=None):
        winner = self.rng.randrange(2)
        win(players or sit_down(phones), winner)
        self.games.append((phones[winner].name, phones[1 - winner].name))

    def note_bye(self, boards, present):
        self.byes += set(present) - {phone.name for board in boards for phone in board}

    def table(self):
        pairs = self.games + self.forfeits
        points = Counter([winner for winner, _ in pairs] + self.byes)
        wins = Counter(winner for winner, _ in self.games)
        buchholz = Counter()
        for one, other in self.games:
            buchholz.update({one: points[other], other: points[one]})
        for one, other in self.forfeits:
            buchholz.update(dict.fromkeys((one, other), min(points[one], points[other])))
        for name in [*NAMES, LATE]:  # Nobody leaves for good, so no points are adjusted.
            buchholz[name] += (5 - sum(name in pair for pair in pairs)) * min(points[name], 2.5)
        return {name: (points[name], buchholz[name], wins[name]) for name in [*NAMES, LATE]}


@pytest.mark.slow
def test_a_whole_night(server, venue):
    paper, everyone = Scorer(), [*NAMES, LATE]
    venue.phones[NAMES[0]] = venue.organiser  # The organiser plays too.
    venue.organiser.name = NAMES[0]
    venue.open_night(rounds=5, wait_seconds=600, club_name="Thursday Scales")
    venue.organiser.check_in(NAMES[0])
    for name in NAMES[1:]:
        venue.arrive(name)

    boards = venue.start_round()
    venue.arrive(LATE).follow().shows("You join the next round")
    for board in boards:
        paper.play(board)
    venue.until_results()

    (waiting, missing), *others = boards = venue.start_round()
    paper.note_bye(boards, everyone)
    for board in others:
        paper.play(board)
    waiting.go_to_game().do("ready")
    venue.until_results(games_left=1)
    server.advance(600)
    paper.forfeits.append((waiting.name, missing.name))
    missing.follow().shows("You are marked absent")

    server.stop()
    with serving("--database", server.database) as process:
        venue.url = process.url
        boards = venue.start_round()
        assert not any(missing in board for board in boards)
        for board in boards[:4]:
            paper.play(board)
        venue.until_results(games_left=7)
        under_way = [sit_down(board) for board in boards[4:9]]
        before = venue.view
        paper.play(boards[4], under_way[0])  # The kill may come before this result is recorded.
        process.kill()

    with serving("--database", server.database) as process:
        venue.url = process.url
        venue.until_results(games_left=6)
        after = venue.view
        assert after.tables[:4] + after.tables[5:] == before.tables[:4] + before.tables[5:]
        for board, earlier in zip(boards[5:9], under_way[1:], strict=True):
            players = [phone.go_to_game() for phone in board]
            assert [player.view for player in players] == [player.view for player in earlier]
            paper.play(board, players)
        for board in boards[9:]:
            paper.play(board)
        venue.until_results()

        missing.attend("in")
        first_board = venue.view.tables_of(1)[0]
        opposite = "second" if first_board.board.result == "first" else "first"
        venue.order("/rounds/1/boards/1/correct", result=opposite)
        paper.games[0] = paper.games[0][::-1]

        projector = venue.organiser.follow("projector")
        for round_ in (4, 5):
            boards = venue.start_round()
            paper.note_bye(boards, everyone)
            for board in boards[1:]:
                paper.play(board)
            venue.until_results(games_left=1)
            assert "Final" not in projector.shows(f"Round {round_} of 5 · 1 game in play").text
            paper.play(boards[0])
            venue.until_results()

        view, expected = venue.view, paper.table()
        scores = {line.name: (line.points, line.tie_break, line.wins) for line in view.lines}
        assert scores == expected
        assert list(scores.values()) == sorted(expected.values(), reverse=True)
        assert view.lines[0].name in projector.shows("Final standings").regions["standings"]
        assert f"corrected from “{paper.games[0][1]} won”" in missing.reads(venue.record)
        exported = missing.get(f"{venue.record}/standings.csv").content.decode("utf-8-sig")
        assert [row["Name"] for row in csv.DictReader(exported.splitlines())] == list(scores)

    marks = venue.marks()
    assert marks[LATE][0] == "late"
    assert marks[missing.name][1:3] == ["forfeited", "absent"]
    assert marks[waiting.name][1] == "forfeit_win"
    assert len(paper.byes) == len(set(paper.byes)) == 3
    pairs = [frozenset(pair) for pair in paper.games + paper.forfeits]
    assert len(pairs) == len(set(pairs)) == 55
