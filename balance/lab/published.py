"""The article's own figures, to show beside ours. Nothing is computed from them."""

from balance.lab.sampling import Sample

ARTICLE = "Collisions, Combinatorics, and Markov Analysis: The Balance Game Design"
ARTICLE_DATE = "2026-08-28"

NO_COLLISION = 0.016
LAST_STEP_DOWN = {9: 0.012358, 8: 0.007283}
"""The chance that d goes from 2 to 1, by the copies of each value."""
ENDED_BY = {20: "half", 30: "all"}
TURN_LOSSES_PASS_WINS = 19
COMMONEST_SUM_PAIRS = 6
LONGEST_GAME = 45

HANDS = Sample(
    10_000_000,
    {
        "sum_pairs": {
            0: 38695,
            1: 97460,
            2: 216863,
            3: 725398,
            4: 1473089,
            5: 1993205,
            6: 2326727,
            7: 1786084,
            8: 814236,
            9: 365775,
            10: 162468,
        },
        "matches": {0: 185353, 1: 971971, 2: 2313502, 3: 3151415, 4: 2470510, 5: 907249},
        "discards": {0: 9990494, 1: 5633, 2: 3873},
        "discard_value": {
            1: 1704,
            2: 1665,
            3: 1158,
            4: 1472,
            5: 564,
            6: 1115,
            7: 233,
            8: 598,
            9: 164,
            10: 494,
            11: 39,
            12: 84,
            13: 19,
            14: 80,
            15: 29,
            16: 49,
            17: 29,
            18: 10,
        },
    },
)
