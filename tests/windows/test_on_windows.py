"""The real Windows file, from a folder with spaces and accents, on Windows' Python under Wine."""

import re
import shutil
import time
from contextlib import contextmanager

import pytest

from balance.server.web.club.roster_import import UPLOAD_PATH
from tests.server.test_bots import against_a_bot, waits_for_me
from tests.support.backups import DOWNLOAD, RESTORE
from tests.support.nginx import free_port
from tests.support.remote import RemoteServer
from tests.support.waiting import wait_for
from tests.windows.wine import ROOT, START_SECONDS, Windows, windows_path

BATCH = "Start Balance (Windows).bat"
WORKBOOK = ROOT / "tests/club/rosters/members.xlsx"
NO_INTERNET = {"PIP_FIND_LINKS": ""}


class Copy:
    """Balance's folder, and a database for it."""

    def __init__(self, windows, folder, database):
        self.windows, self.folder = windows, folder
        self.variables = NO_INTERNET | {"BALANCE_DATABASE": on_drive(windows, database)}

    def double_click(self, *options):
        return "cmd", "/c", "call", on_drive(self.windows, self.folder / BATCH), *options

    def balance(self, *arguments):
        program = on_drive(self.windows, self.folder / ".venv/Scripts/balance.exe")
        return self.windows.run(program, *arguments, **self.variables)

    @contextmanager
    def serving(self, *options):
        """Yields the server, signed in as its owner, and kills it at the end."""
        command = self.double_click("--no-browser", "--host", "127.0.0.1", "--port", "0", *options)
        with self.windows.started(*command, **self.variables) as window:
            try:
                url, secret = once_printed(window, r"(http://[\d.:]+)/\S*#([\w-]{43})").groups()
                with RemoteServer(url) as server:
                    server.http.post("/club/sign-in", data={"secret": secret}).raise_for_status()
                    server.window = window
                    yield server
                assert "Traceback" not in window.printed()
            finally:
                self.kill_the_server()

    def kill_the_server(self):
        """Kills only it, as Task Manager does, and not its children."""
        python = windows_path(self.windows.python / "python.exe")
        for process in self.windows.programs(f"{python} -P -m balance start"):
            process.kill()
        wait_for(lambda: not self.windows.programs("-m balance start"))


def on_drive(windows, path):
    return "C:\\" + str(path.relative_to(windows.drive)).replace("/", "\\")


def once_printed(window, pattern):
    """Waits longer than `wait_for`, since Python starts slowly under Wine."""
    give_up_at = time.monotonic() + START_SECONDS
    while not (found := re.search(pattern, window.printed())):
        assert window.poll() is None, window.printed()
        assert time.monotonic() < give_up_at, window.printed()
        window.reader.join(0.05)
    return found


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    windows = Windows(tmp_path_factory.mktemp("wine"))
    try:
        windows.boot()
        yield windows
    finally:
        windows.shut_down()


@pytest.fixture(scope="module")
def folder(windows):
    """After its first start. Python misreads Á and ü in a path file, each in its own way."""
    folder = windows.drive / "Álvaro y Jürgen" / "Balance (1)"
    for name in ("balance", "requirements", "scripts"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (BATCH, "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    assert "Installing" in windows.run(*Copy(windows, folder, folder).double_click("--help"))
    return folder


@pytest.fixture
def copy(windows, folder, request):
    return Copy(windows, folder, folder.parent / request.node.name[:30] / "Año 1.sqlite3")


def test_a_game_against_master_is_played_to_its_end(copy):
    copy.variables["BALANCE_BOT_DELAY_SECONDS"] = "0"
    with copy.serving() as server:
        assert "Installing" not in server.window.printed()
        player = against_a_bot(server, "master")
        while player.until(waits_for_me).view["phase"] == "play":
            player.do("ask", mine="A", theirs="A")
        assert (player.view["winner"], player.view["reason"]) == (1, "guess")
    wait_for(lambda: not copy.windows.programs("multiprocessing"))


def test_a_workbook_is_imported_and_the_console_restores_the_club_as_it_was(copy):
    copy.balance("club", "link")  # It founds a club.
    with copy.serving() as server:
        backup = server.http.get(DOWNLOAD).raise_for_status().content
        upload = {"roster": ("members.xlsx", WORKBOOK.read_bytes())}
        assert "Zoë Müller" in server.http.post(UPLOAD_PATH, files=upload).raise_for_status().text
        assert "Members added: 3." in copy.balance("club", "import", windows_path(WORKBOOK))

        preview = server.http.post(RESTORE, files={"backup": ("friday.sqlite3", backup)})
        version = re.search(r'name="version" value="(\d+)"', preview.text)[1]
        done = server.http.post(preview.url.path, data={"version": version})
        assert "The backup has been restored" in done.text
        assert copy.balance("club", "members").split() == ["name"]


def test_the_commands_back_up_a_running_server_and_restore_it(copy):
    backup = on_drive(copy.windows, copy.folder / "Copia del sábado.sqlite3")
    with copy.serving() as server:
        before = server.create()
        assert "Rooms: 1." in copy.balance("backup", backup)
        after = server.create()
    assert "Restored" in copy.balance("restore", backup)
    with copy.serving() as server:
        pages = [server.http.get(f"/r/{room['code']}") for room in (before, after)]
        assert [page.status_code for page in pages] == [200, 404]


def test_it_shares_through_the_stand_in_which_dies_with_the_server(copy):
    proxy_port, edge_port = free_port(), free_port()
    (copy.windows.stand_in / "ports").write_text(f"{proxy_port} {edge_port}")
    with copy.serving("--share") as server, RemoteServer(f"http://127.0.0.1:{edge_port}") as edge:
        host = once_printed(server.window, r"https://(\S+)\s")[1]
        edge.http.headers.update({"host": host, "x-forwarded-proto": "https"})
        lobby = server.http.post("/rooms", data={"name": "Ana"})
        assert f"https://{host}{lobby.url.path}" in lobby.text
        assert edge.join(lobby.url.path.removeprefix("/r/"))["seat"] == 1
        assert copy.windows.programs("cloudflared")
        copy.kill_the_server()
        wait_for(lambda: not copy.windows.programs("cloudflared"))


KIND_OF_LOOPBACK = """
import ifaddr
from balance.server.runtime.adapters import kind_of

for adapter in ifaddr.get_adapters():
    if "127.0.0.1" in [each.ip for each in adapter.ips]:
        print(kind_of(adapter).name)
"""


def test_windows_says_that_loopback_is_no_ethernet(windows, folder):
    python = on_drive(windows, folder / ".venv/Scripts/python.exe")
    assert windows.run(python, "-c", KIND_OF_LOOPBACK).strip() == "TUNNEL"


def test_with_no_python_or_still_in_the_zip_file_it_says_what_to_do(windows, copy):
    assert "python.org/downloads" in windows.run(*copy.double_click(), status=1, WINEPATH="C:")
    alone = shutil.copy(ROOT / BATCH, windows.drive / "alone.bat")
    assert "Extract All" in windows.run("cmd", "/c", on_drive(windows, alone), status=1)


def test_a_moved_folder_starts_with_no_internet(windows, copy):
    home, copy.folder = copy.folder, copy.folder.rename(copy.folder.with_name("Moved (2)"))
    try:
        printed = windows.run(*copy.double_click("--help"), **NO_INTERNET)
        assert printed.split()[:3] == ["Usage:", "balance", "start"]
        assert re.match(r"\d+\.\d+", copy.balance("--version"))
    finally:
        copy.folder.rename(home)


def test_it_repairs_itself_with_no_internet(windows, copy):
    shutil.rmtree(copy.folder / ".venv/Lib/site-packages/fastapi")
    assert "Installing" in windows.run(*copy.double_click("--help"), **NO_INTERNET)
    assert (copy.folder / ".venv/Lib/site-packages/fastapi/__init__.py").exists()
