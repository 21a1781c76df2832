"""Networks, terminals, containers and services. docs/hosting.md says which are stand-ins."""

import ctypes
import json
import os
import re
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
import segno
from pydantic import ValidationError

from balance.server import serve
from balance.server.runtime import network
from balance.server.runtime.stopping import StopRequest, watch_console
from balance.server.web.http.limits import Rate
from balance.settings import Settings
from tests.support.limits import shrink
from tests.support.nginx import free_port, has_ipv6, nginx
from tests.support.postgres import PASSWORD, running_postgres
from tests.support.process import environment, run_balance, serving
from tests.support.remote import RemoteServer
from tests.support.waiting import PATIENCE_SECONDS, wait_for

DEPLOY = Path(__file__).parents[2] / "deploy"
needs_ipv6 = pytest.mark.skipif(not has_ipv6(), reason="This machine has no IPv6 loopback")


def test_the_routed_address_is_that_of_the_route(monkeypatch):
    monkeypatch.setattr(network, "_ELSEWHERE", ("127.0.0.1", 9))
    assert network.routed_address() == "127.0.0.1"
    with network.listen(Settings().bind_host, 0) as listener:
        assert network.network_urls(*listener.getsockname()) == []


def test_the_terminal_s_qr_code_brings_its_own_colours(capsys):
    url = "http://192.168.1.20:8000"
    serve.announce(Settings(lan=True), SimpleNamespace(getsockname=lambda: ("0.0.0.0", 1)), [url])
    printed = capsys.readouterr().out
    segno.make_qr(url).terminal(compact=True)
    white_on_black = "\x1b[38;5;231;48;5;16m"
    rows = [f"{white_on_black}{row}\x1b[0m" for row in capsys.readouterr().out.splitlines()]
    assert "\n".join([url, *rows]) in printed


def test_a_listening_socket_that_the_system_closes_is_opened_again(server, caplog):
    first, second = server.in_play()
    server.on_loop(server.uvicorn.servers[0].close)  # As the proactor does, at a failed accept.
    wait_for(lambda: "opened again" in caplog.text)
    server.connect(first.code, first.token).do("ask", mine="A", theirs="A")
    assert second.sync().view["history"]


def test_closing_a_windows_console_waits_for_the_stop():
    kernel32 = SimpleNamespace(SetConsoleCtrlHandler=lambda handler, _: handlers.append(handler))
    windows = SimpleNamespace(
        WINFUNCTYPE=ctypes.CFUNCTYPE, windll=SimpleNamespace(kernel32=kernel32)
    )
    handlers, request, stopped = [], StopRequest(), threading.Event()
    watch_console(windows, request, stopped)
    ctrl_c, close = 0, 2
    assert (handlers[0](ctrl_c), request.made) == (False, False)
    with ThreadPoolExecutor() as system:
        closing = system.submit(handlers[0], close)
        wait_for(lambda: request.made)
        ended_early = closing.done()
        stopped.set()
        assert (ended_early, closing.result(PATIENCE_SECONDS)) == (False, True)


def test_an_invitation_made_through_a_published_port_names_no_inner_address(start_server):
    server = start_server(network_url="http://172.17.0.2:8000")
    page = server.http.post("/rooms", data={"name": "Ana"}, headers={"host": "localhost:9000"})
    assert "172.17.0.2" not in page.text
    assert "only this computer can reach" in page.text


@pytest.mark.slow
def test_the_container_names_no_inner_address_and_its_health_check_follows_the_port(tmp_path):
    dockerfile = (DEPLOY / "Dockerfile").read_text()
    variables = dict(each.split("=") for each in re.search("ENV (.*)", dockerfile)[1].split())
    variables |= {"BALANCE_DATABASE": tmp_path / "db", "BALANCE_PORT": free_port()}
    _, *arguments = json.loads(re.search("HEALTHCHECK CMD (.*)", dockerfile)[1])

    def is_healthy():
        check = [sys.executable, *arguments]
        return not subprocess.run(
            check, env=environment(**variables), capture_output=True
        ).returncode

    with serving(**variables) as process, RemoteServer(process.url) as server:
        page = server.http.post("/rooms", data={"name": "Ana"}).text
        link = run_balance("club", "link", **variables).stdout
        assert set(re.findall(r"http://[\d.]+", process.banner + page + link)) == {
            "http://127.0.0.1"
        }
        assert is_healthy()
        (tmp_path / "db").unlink()
        assert not is_healthy()


@needs_ipv6
def test_listening_on_every_ipv6_address_takes_ipv4_too():
    with network.listen("::", 0) as listener:
        for host in ("127.0.0.1", "::1"):
            socket.create_connection((host, listener.getsockname()[1])).close()


@pytest.mark.parametrize("host", ["127.0.0.1", pytest.param("::", marks=needs_ipv6)])
@pytest.mark.parametrize(
    ("trusted", "believed"),
    [("localhost", True), ("127.0.0.9/16", True), ("10.0.0.1, 127.0.0.1", True), ("::2", False)],
)
def test_trusted_proxies_match(start_server, monkeypatch, host, trusted, believed):
    shrink(monkeypatch, "ROOMS", Rate(1, 0))
    server = start_server(trusted_proxies=trusted, host=host)
    server.create()
    forwarded = {"x-forwarded-for": "192.0.2.9"}
    assert (
        server.http.post("/api/rooms", json={"name": "A"}, headers=forwarded).is_success == believed
    )


@pytest.mark.parametrize("typed", ["nginx", "10.0.0.256", "10.0.0.0/33", "*,10.0.0.1"])
def test_a_proxy_that_could_never_match_is_refused(typed):
    with pytest.raises(ValidationError, match="is not an IP address or network"):
        Settings(trusted_proxies=typed)


@needs_ipv6
@pytest.mark.slow
def test_nginx_takes_visitors_over_ipv6(server, tmp_path):
    with nginx(tmp_path, port := free_port(), server.port):
        assert httpx.get(f"http://[::1]:{port}/healthz", trust_env=False).status_code == 200


CONNECT_AS_THE_SERVICE = """
import os, sys, encodings.idna, psycopg
if os.geteuid() == 0:
    os.setuid(65534)
with psycopg.connect(sys.argv[1]) as connection:
    print(connection.pgconn.ssl_in_use)
"""


@pytest.mark.slow
def test_the_service_s_home_lets_libpq_encrypt_and_find_its_password():
    unit = (DEPLOY / "balance.service").read_text()
    home = re.search("^Environment=HOME=/(.*)", unit, re.MULTILINE)[1]
    assert home == f"var/lib/{re.search('StateDirectory=(.*)', unit)[1]}"
    with running_postgres(tls=True) as postgres:
        root, url = postgres.folder, postgres.url("postgres").replace(f":{PASSWORD}", "")
        (root / home).mkdir(parents=True)
        postgres.write_private(root / home / ".pgpass", f"*:*:*:*:{PASSWORD}")
        (root / "home").mkdir(mode=0)  # As ProtectHome leaves it.

        def connect(home, url):
            command = [sys.executable, "-c", CONNECT_AS_THE_SERVICE, url]
            variables = os.environ | {"HOME": str(root / home)}
            return subprocess.run(command, env=variables, capture_output=True, text=True).stdout

        assert connect("home/balance", postgres.url("postgres")) == "False\n"
        assert connect(home, url) == connect(home, f"{url}?sslmode=require") == "True\n"
