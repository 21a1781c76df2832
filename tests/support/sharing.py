"""Stand-ins for Cloudflare's program and its releases page, and the server's owner."""

import hashlib
import json
import os
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil

from balance.server.club.storage.organisers import invite
from balance.server.identity.tokens import new_token
from balance.server.store.database import write_once
from tests.support.venue import text_of
from tests.support.waiting import wait_for

PROGRAM = (
    f'#!/bin/sh\nexec "{sys.executable}" -S "{Path(__file__).with_name("cloudflared.py")}" "$@"\n'
)


class StandIn:
    """Steers tests/support/cloudflared.py, and puts it on the PATH in place of any real one."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.program = folder, folder / "cloudflared"
        folder.mkdir()
        self.program.write_text(PROGRAM)
        self.program.chmod(0o755)
        others = [each for each in os.get_exec_path() if not Path(each, "cloudflared").exists()]
        monkeypatch.setenv("PATH", os.pathsep.join([str(folder), *others]))
        monkeypatch.setenv("STAND_IN", str(folder))

    def behave(self, mode):
        (self.folder / "next").write_text(mode)
        (self.folder / "next").replace(self.folder / "mode")

    @property
    def runs(self):
        file = self.folder / "runs"
        return [json.loads(line) for line in file.read_text().splitlines()] if file.exists() else []

    @property
    def is_running(self):
        def lives(pid):
            try:
                return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
            except psutil.NoSuchProcess:
                return False

        return any(lives(run["pid"]) for run in self.runs)

    def die(self):
        psutil.Process(self.runs[-1]["pid"]).kill()


@contextmanager
def releases_page(name, file, checksum_of=None):
    """Serves a release as GitHub's API does, with the sums in its text, and yields its URL."""
    checksum = hashlib.sha256(checksum_of or file).hexdigest()

    class Page(BaseHTTPRequestHandler):
        def do_GET(self):
            sums = f"cloudflared-amd64.pkg: {'0' * 64}\r\n{name}: {checksum}\r\n"
            asset = {"name": name, "browser_download_url": f"{url}/file"}
            release = {"body": f"### SHA256 Checksums:\r\n```\r\n{sums}```", "assets": [asset]}
            body = file if self.path == "/file" else json.dumps(release).encode()
            self.send_response(200)
            self.send_header("content-length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Page) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"{url}/latest"
        server.shutdown()


def owners_secret(server):
    """What the double click makes, but by the server's clock."""
    with write_once(server.database) as connection:
        invite(connection, secret := new_token(), None, server.clock.now())
    return secret


def owner_of(server):
    browser = server.browser()
    browser.post("/club/sign-in", data={"secret": owners_secret(server)}).raise_for_status()
    return browser


def bar_says(owner, words):
    """Waits until the owner's pages say so, and returns one."""
    return wait_for(lambda: text_of(owner.get("/rules").text), lambda text: words in text)
