"""`balance` as a user runs it: a process of its own, on the real clock."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

from tests.support.waiting import PATIENCE_SECONDS

BALANCE = [sys.executable, "-m", "balance"]


def environment(**variables):
    inherited = {name: value for name, value in os.environ.items() if "BALANCE_" not in name}
    return inherited | {name: str(value) for name, value in variables.items()}


def run_balance(*arguments, **variables):
    command = [*BALANCE, *map(str, arguments)]
    return subprocess.run(
        command,
        capture_output=True,
        text=True,
        timeout=2 * PATIENCE_SECONDS,  # Its imports alone take seconds of CPU.
        env=environment(**variables),
    )


@contextmanager
def serving(*arguments, command=BALANCE, verb=("serve",), cwd=None, **variables):
    """Yields the process once it has printed its address, with `banner` and `url` set on it."""
    with subprocess.Popen(
        [*command, *verb, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        cwd=cwd,
        env=environment(**{"BALANCE_PORT": 0, **variables}),
    ) as process:
        try:
            process.banner = ""
            while "Ctrl+C" not in process.banner:
                line = process.stdout.readline()
                assert line, process.banner
                process.banner += line
            process.url = re.search(r"http://\S+", process.banner)[0]
            yield process
        finally:
            process.kill()
