"""Starts the servers that are measured."""

import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import httpx
import psutil

START_LIMIT_SECONDS = 60


class Server(NamedTuple):
    url: str
    process: psutil.Process
    start_seconds: float
    """From launching the process to its first HTTP reply."""

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    def peak_bytes(self) -> int:
        """On Linux. Elsewhere it is the resident size now."""
        with suppress(OSError):
            status = Path(f"/proc/{self.process.pid}/status").read_text()
            return int(status.partition("VmHWM:")[2].split()[0]) * 1024
        return self.process.memory_info().rss


@contextmanager
def running(kind: str, database: Path | str, source: Path | None = None) -> Iterator[Server]:
    """`source` is a folder with another version of the package, from `check_out`."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    if kind == "relay":
        arguments = ["benchmarks.relay", port, str(database)]
    else:
        arguments = ["balance", "serve", "--port", port, "--database", str(database)]
        arguments += ["--host", "127.0.0.1", "--no-rate-limit"]
    url = f"http://127.0.0.1:{port}"
    with httpx.Client(trust_env=False) as http:
        launched = time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-m", *arguments], stdout=subprocess.DEVNULL, cwd=source
        ) as child:
            try:
                while not _answers(http, url):
                    if child.poll() or time.perf_counter() - launched > START_LIMIT_SECONDS:
                        raise SystemExit(f"The {kind} server did not start.")
                    time.sleep(0.01)
                yield Server(url, psutil.Process(child.pid), time.perf_counter() - launched)
            finally:
                child.terminate()


def check_out(revision: str, folder: Path) -> Path:
    """That revision's package. It runs on the libraries that are installed now."""
    command = ["git", "archive", "--output", str(folder / "revision.zip"), revision, "balance"]
    if subprocess.run(command, cwd=Path(__file__).parents[1]).returncode:
        raise SystemExit(f"Git cannot check out {revision}.")
    shutil.unpack_archive(folder / "revision.zip", folder / "revision")
    return folder / "revision"


def _answers(http: httpx.Client, url: str) -> bool:
    with suppress(httpx.ConnectError):
        # The port is open before the server is ready, so this request may wait for all of start-up.
        http.get(f"{url}/healthz", timeout=START_LIMIT_SECONDS)
        return True
    return False
