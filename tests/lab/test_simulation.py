from balance.engine.coop.bots import POLICIES
from balance.lab.endings import Endings
from balance.lab.simulation import Simulation


def test_the_seed_decides_the_games_and_the_workers_do_not():
    one, three = (Simulation("random", 3, games=30, seed=1).run(n) for n in (1, 3))
    assert one == three
    assert one.endings != Simulation("random", 3, games=30, seed=2).run(1).endings


def test_policies_win_about_as_often_as_they_are_known_to(figures, reference):
    assert figures("simulate --policy random --games 30")["wins"] == 0
    aimed = figures("simulate --policy aim-5 --players 4 --games 100")
    low, high = aimed["win_interval"]
    assert 0.7 < low < aimed["win"] < high < 0.99
    assert round(sum(turn["win"] for turn in aimed["by_turn"]) * 100) == aimed["wins"]
    assert round(aimed["chain"]["win"], 9) == round(reference["markov"]["win"], 9)


def test_every_seat_takes_its_turns_from_its_own_view(monkeypatch):
    seats = []

    def watching(view, rng):
        assert (view.seat, view.hands) == (view.turn, None)
        seats.append(view.seat)
        return rng.choice(view.moves())

    monkeypatch.setitem(POLICIES, "watching", watching)
    played = Simulation("watching", 4, games=2, seed=0).run(1)
    assert set(seats) == {0, 1, 2, 3}
    assert played.endings.summary()["mean_turns"] == len(seats) / 2


def test_losses_pass_wins_only_when_they_stay_ahead():
    summary = Endings(wins=(0, 0.5, 0.1, 0), losses=(0.1, 0, 0.2, 0.1)).summary()
    assert summary["per_turn_loss_exceeds_win_turn"] == 3
    assert summary["cum_loss_exceeds_win_turn"] is None
    assert summary["median_turn"] == 2
