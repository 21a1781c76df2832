import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "finding"),
    [
        (["benchmarks.server", "--only=cost"], "x the relay"),
        (["benchmarks.server", "--only=crowd"], "moves a second"),
        (["benchmarks.server", "--only=slow"], "only a row"),
        (["benchmarks.waits"], "/club/games.csv"),
        (["benchmarks.reviews"], "A turn tried again"),
        (["benchmarks.progress"], "The panel"),
    ],
    ids=["cost", "crowd", "slow", "waits", "reviews", "progress"],
)
def test_a_benchmark_still_runs(tmp_path, arguments, finding):
    command = [sys.executable, "-m", *arguments, "--quick", "--folder", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert finding in result.stdout, result.stderr
