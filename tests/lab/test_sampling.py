import pytest

from balance.lab.hands import against_random_piles
from balance.lab.sampling import sample_hands
from balance.lab.setting import STANDARD, Setting, each_value


@pytest.mark.parametrize(
    "setting",
    [
        STANDARD,
        Setting(None, piles=3, hand=4),
        Setting((1, 4, 2, 1, 6, 1, 3, 2, 5), piles=4, hand=3),
        Setting(each_value(1), piles=4, hand=5),
        Setting(each_value(50_000), piles=2, hand=2),
    ],
    ids=str,
)
def test_samples_agree_with_the_exact_chances(setting):
    sample = sample_hands(setting, 500_000, seed=1, workers=1)
    for quantity, chances in against_random_piles(setting).items():
        assert sample.counts[quantity].keys() <= chances.keys()
        assert sum(sample.counts[quantity].values()) == 500_000
        for value, chance in chances.items():
            assert abs(sample.z_score(quantity, value, chance) or 0) < 4.5


def test_the_seed_decides_the_sample_and_the_workers_do_not():
    one, three = (sample_hands(STANDARD, 600_001, seed=5, workers=n) for n in (1, 3))
    assert one == three
    assert one != sample_hands(STANDARD, 600_001, seed=6, workers=1)


def test_each_job_deals_cards_of_its_own():
    jobs = []
    both = sample_hands(STANDARD, 2**19, seed=0, workers=1, advance=jobs.append)
    first = sample_hands(STANDARD, jobs[0], seed=0, workers=1)
    assert jobs == [2**18, 2**18]
    assert both.counts["matches"] != {n: 2 * count for n, count in first.counts["matches"].items()}


def test_a_setting_too_large_to_enumerate_can_be_sampled(figures):
    matches = figures("hands --hand 20 --piles 40 --no-exact --deals 1000")["matches"]
    assert sum(row["sampled_count"] for row in matches.values()) == 1000
    assert all(row.keys() == {"sampled_count"} for row in matches.values())
