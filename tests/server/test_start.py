"""`balance club start`."""

import re
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from typer.testing import CliRunner

from balance.cli import app
from balance.server import start
from balance.server.club.commands import sign_in_link
from balance.server.runtime.network import listen
from balance.server.store.database import open_database
from balance.server.store.sqlite import file
from balance.settings import Settings
from tests.support.process import BALANCE, environment, run_balance, serving
from tests.support.remote import RemoteServer
from tests.support.waiting import PATIENCE_SECONDS, wait_for


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def console_by(link, **headers):
    address, _, secret = link.partition("/club/sign-in?start#")
    with httpx.Client(base_url=address, trust_env=False, headers=headers) as browser:
        browser.post("/club/sign-in", data={"secret": secret})
        return browser.get("/club/console").status_code


@pytest.mark.slow
def test_it_opens_the_console_and_a_second_start_only_does_that(tmp_path):
    opened = tmp_path / "opened"
    opened.touch()
    given = {"BROWSER": script(tmp_path / "browser", f'echo "$1" >> {opened}')}
    given["BALANCE_DATABASE"] = tmp_path / "db"
    with serving("--host", "127.0.0.1", verb=("club", "start"), **given) as process:
        wait_for(opened.read_text)
        assert "already running" in run_balance("club", "start", **given).stdout
        printed = run_balance("club", "start", "--no-browser", **given).stdout
        first, second = opened.read_text().split()
        assert first.startswith(process.url)
        for headers in ({}, {"x-forwarded-for": "127.0.0.1", "host": "localhost"}):
            assert console_by(first.partition("#")[0] + "#", **headers) == 403
        links = first, second, re.search(r"http\S+", printed)[0]
        assert [console_by(link) for link in links * 2] == [200] * 3 + [403] * 3


@pytest.mark.slow
def test_with_no_club_it_opens_the_home_page_for_its_owner_and_then_the_console(tmp_path):
    given = {"BALANCE_DATABASE": tmp_path / "db"}

    def first_page(printed):
        address, secret = re.search(r"(http\S+)/club/sign-in\?start#(\S+)", printed).groups()
        with RemoteServer(address) as server:
            page = server.http.post("/club/sign-in", data={"secret": secret})
            assert server.http.post("/new-club").is_success
            return page.url.path

    with serving("--host=127.0.0.1", "--no-browser", verb=("start",), **given) as process:
        while "sign-in" not in process.banner:
            process.banner += process.stdout.readline()
        assert first_page(process.banner) == "/"
        assert first_page(run_balance("start", "--no-browser", **given).stdout) == "/club/console"


def test_it_serves_the_network_on_the_next_port_if_the_usual_one_is_taken(monkeypatch, tmp_path):
    served, busy = [], listen("127.0.0.1", 0)
    monkeypatch.setattr(start, "serve", lambda settings, _: served.append(settings))
    with busy:
        port = busy.getsockname()[1]
        usual = Settings.model_construct(set(), **dict(Settings(port=port)))
        assert port < start._on_a_free_port(usual).port < port + start.PORTS_TRIED
        CliRunner().invoke(app, ["club", "start", f"--database={tmp_path}/db", f"--port={port}"])
    assert [(each.bind_host, each.port) for each in served] == [("0.0.0.0", port)]


@pytest.mark.slow
def test_of_two_launchers_started_together_one_serves_and_both_open_the_console(tmp_path):
    command = [*BALANCE, "club", "start", "--no-browser", "--host=127.0.0.1", "--port=0"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    given = environment(BALANCE_DATABASE=tmp_path / "db")
    with ExitStack() as running:
        both = [
            running.enter_context(subprocess.Popen(command, env=given, **options)) for _ in "12"
        ]
        said = []
        for process in both:
            running.callback(process.kill)
        for process in both:
            said.append("")
            while "sign-in" not in said[-1]:
                line = process.stdout.readline()
                assert line, said
                said[-1] += line
        assert sorted("already running" in each for each in said) == [False, True]
        links = [re.search(r"http\S+sign-in\?start#[\w-]{43}", each)[0] for each in said]
        assert [console_by(link) for link in links] == [200, 200]


def test_a_command_waits_for_a_server_that_is_still_migrating(tmp_path, monkeypatch):
    migrating, asked = threading.Event(), threading.Event()

    def slowly(*arguments, migrate=file.migrate, **options):
        migrating.set()
        assert asked.wait(PATIENCE_SECONDS)
        migrate(*arguments, **options)

    def turn_to_open(path, take=file.turn_to_open):
        if migrating.is_set():
            asked.set()
        return take(path)

    monkeypatch.setattr(file, "migrate", slowly)
    monkeypatch.setattr(file, "turn_to_open", turn_to_open)
    with ThreadPoolExecutor() as background, ExitStack() as server:
        background.submit(server.enter_context, open_database(tmp_path / "db"))
        assert migrating.wait(PATIENCE_SECONDS)
        assert "/club/sign-in#" in sign_in_link(Settings(database=str(tmp_path / "db")))
