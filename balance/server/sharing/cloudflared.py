"""One run of Cloudflare's program, which gives one address."""

import os
import re
import subprocess
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException
from pathlib import Path
from typing import IO, NamedTuple
from urllib.error import HTTPError

import orjson

from balance.server.runtime.network import listen
from balance.server.sharing import failures
from balance.server.sharing.tether import tethered

ANSWER_SECONDS = 2

_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)+(:[0-9]{1,5})?")
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Report(NamedTuple):
    """What the program says of itself."""

    host: str | None
    """None while it has no address, or does not answer."""
    is_connected: bool = False


class Run(NamedTuple):
    process: subprocess.Popen[bytes]
    metrics_url: str
    output: IO[bytes]

    def report(self) -> Report:
        """Asks the program. It may block for a few seconds."""
        try:
            host = str(orjson.loads(self._get("/quicktunnel"))["hostname"])
        except (OSError, HTTPException, ValueError, LookupError, TypeError):
            return Report(None)
        if not _HOST.fullmatch(host):
            return Report(None)
        try:
            self._get("/ready")
        except HTTPError as not_ready:
            not_ready.close()
            return Report(host)
        except (OSError, HTTPException):
            return Report(None)
        return Report(host, is_connected=True)

    def why_it_ended(self) -> str:
        """Reads the cause from the program's last words."""
        self.output.seek(max(self.output.seek(0, os.SEEK_END) - 4096, 0))
        last_words = self.output.read().lower()
        if b"failed to request quick tunnel" in last_words:
            return failures.NO_INTERNET
        if re.search(rb"(failed|error).*quick.?tunnel|429 too many", last_words):
            return failures.REFUSED
        if re.search(rb"dial.* edge|edge.* dial|dialcontext", last_words):
            return failures.BLOCKED
        return failures.died(self.process.returncode)

    def _get(self, path: str) -> bytes:
        with _DIRECT.open(self.metrics_url + path, timeout=ANSWER_SECONDS) as reply:
            return bytes(reply.read(4096))


@contextmanager
def running(program: Path, folder: Path, local_url: str) -> Iterator[Run]:
    """Runs the program so that it publishes `local_url`, and nothing else."""
    # The user's own file of settings, or their variables, could publish something else.
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (config := folder / "config.yml").write_text("no-autoupdate: true\n")
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("TUNNEL_", "BALANCE_"))}
    with listen("127.0.0.1", 0) as free:
        metrics = f"127.0.0.1:{free.getsockname()[1]}"
    command = [str(program), "tunnel", "--no-autoupdate", "--config", str(config)]
    command += ["--metrics", metrics, "--url", local_url]
    command += ["--protocol", "http2"]  # Many networks block QUIC, and a game gains nothing by it.
    with tempfile.TemporaryFile() as output, tethered(command, environment, output) as process:
        yield Run(process, f"http://{metrics}", output)
