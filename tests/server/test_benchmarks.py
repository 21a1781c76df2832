import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
def test_the_server_benchmark_still_plays_its_games(tmp_path):
    command = [sys.executable, "-m", "benchmarks.server", "--quick", "--folder", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert result.returncode == 0, result.stderr
    assert len(result.stdout.splitlines()) == 11
