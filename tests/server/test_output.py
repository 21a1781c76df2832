"""A console that nobody reads."""

import io
import signal
import subprocess
import sys
import threading

import pytest

from balance.server.runtime import output
from balance.server.runtime.output import QueuedStream
from tests.support.process import serving
from tests.support.remote import RemoteServer
from tests.support.waiting import PATIENCE_SECONDS, wait_for
from tests.support.wire import Wire

LINES_TO_FILL_A_PIPE = 2000


class StoppedConsole(io.StringIO):
    def __init__(self):
        super().__init__()
        self.stopped, self.resumed = threading.Event(), threading.Event()

    def write(self, text):
        self.stopped.set()
        self.resumed.wait(PATIENCE_SECONDS)
        return super().write(text)


def test_lines_past_the_queue_s_size_are_dropped_and_counted(monkeypatch):
    monkeypatch.setattr(output, "MOST_QUEUED_CHARACTERS", 6)
    console = StoppedConsole()
    stream = QueuedStream(console)
    stream.write("a\n")
    assert console.stopped.wait(PATIENCE_SECONDS)
    for text in ("b\n", "c\n", "two\nlines\n", "d\n"):
        stream.write(text)
    console.resumed.set()
    assert stream.wait_until_written(PATIENCE_SECONDS)
    stream.write("e\n")
    assert stream.wait_until_written(PATIENCE_SECONDS)
    assert console.getvalue() == "a\nb\nc\nLines dropped while this was not being read: 3.\ne\n"


def fill_the_console(process):
    for _ in range(LINES_TO_FILL_A_PIPE):
        with Wire(int(process.url.rpartition(":")[2])) as wire:
            assert wire.ask(b"not HTTP\r\n\r\n")[0] == 400  # uvicorn logs a warning.


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_full_console_stops_neither_a_game_nor_a_bot_nor_a_stop(tmp_path, stop):
    with serving("--database", tmp_path / "db") as process, RemoteServer(process.url) as server:
        fill_the_console(process)
        made = server.create()
        bearer = {"authorization": f"Bearer {made['token']}"}
        server.http.post(f"/api/rooms/{made['code']}/bots", json={}, headers=bearer)
        ana = server.connect(made["code"], made["token"])
        ana.do("ready")
        ana.until(lambda ana: ana.view["locked"][1])
        process.send_signal(stop)
        assert process.wait(PATIENCE_SECONDS) == 0
    assert not (tmp_path / "db-wal").exists()


WRITE_IN_EVERY_WAY = """
import logging, pathlib, sys, warnings
from balance.server.runtime import output
output.LAST_LINES_SECONDS = 30
logging.basicConfig(format="%(message)s")
output.queue_output()
for number in range(5000):
    print("printed", number, "." * 20, flush=True)
    logging.getLogger("asyncio").error("logged %d", number)
    warnings.warn(f"warned {number}")
pathlib.Path(sys.argv[1]).touch()
"""


@pytest.mark.slow
def test_what_was_queued_is_written_before_the_process_ends(tmp_path):
    command = [sys.executable, "-c", WRITE_IN_EVERY_WAY, tmp_path / "done"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        wait_for((tmp_path / "done").exists)
        out, err = process.communicate(timeout=PATIENCE_SECONDS)
    assert [out.count(b"printed"), err.count(b"logged"), err.count(b"Warning: warned")] == [
        5000
    ] * 3
