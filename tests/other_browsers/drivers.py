"""Firefox over WebDriver BiDi and WebKit over classic WebDriver, behind the same few methods."""

import json
import os
import signal
import subprocess
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

from tests.support.nginx import free_port
from tests.support.waiting import wait_for

LOOPBACK_ONLY = 'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);'


class PageError(Exception):
    """A script could not run, which is usual while one page gives way to the next."""


@contextmanager
def running(command, folder, **variables):
    """Yields a reader of its output. The program keeps its files in `folder`."""
    log = folder / f"{command[0].rpartition('/')[2]}.log"
    inherited = {name: value for name, value in os.environ.items() if "XDG_" not in name}
    with log.open("w") as output:
        process = subprocess.Popen(
            command,
            stdout=output,
            stderr=output,
            env=inherited | {"HOME": str(folder), **variables},
            start_new_session=True,
        )
    try:
        yield log.read_text
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class Firefox:
    def __init__(self, stack, folder):
        program = os.environ.get("FIREFOX", "firefox-esr")
        (folder / "user.js").write_text(LOOPBACK_ONLY)
        command = [program, "--headless", "--profile", folder, "--remote-debugging-port=0"]
        stack.enter_context(running(command, folder))
        address = folder / "WebDriverBiDiServer.json"
        wait_for(lambda: address.exists() and "}" in address.read_text())
        url = "ws://{ws_host}:{ws_port}/session".format(**json.loads(address.read_text()))
        self._socket = stack.enter_context(
            connect(url, max_size=None, proxy=None, ping_interval=None)
        )
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": 0, "method": method, "params": params}))
        message = json.loads(self._socket.recv(60))
        if message["type"] == "error":
            raise PageError(message["message"])
        return message["result"]

    def go(self, url):
        self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def evaluate_to_text(self, expression):
        reply = self._call(
            "script.evaluate", expression=expression, target=self._tab, awaitPromise=False
        )
        if reply["type"] == "exception":
            raise PageError(reply["exceptionDetails"]["text"])
        return reply["result"]["value"]

    def perform(self, source):
        self._call("input.performActions", actions=[source], **self._tab)

    def resize(self, size):
        self._call("browsingContext.setViewport", viewport=size, **self._tab)

    def screenshot(self):
        return self._call("browsingContext.captureScreenshot", **self._tab)["data"]


class WebKit:
    def __init__(self, stack, folder):
        display = stack.enter_context(
            running(["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24"], folder)
        )
        number = wait_for(lambda: next(filter(str.isdigit, display().splitlines()), None))
        port = free_port()
        stack.enter_context(
            running(["WebKitWebDriver", f"--port={port}"], folder, DISPLAY=f":{number}")
        )
        self._http = stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60)
        )
        wait_for(self._is_listening)
        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": {"args": ["--automation"]}}}
        session = self._call("session", capabilities=wanted)["sessionId"]
        self._http.base_url = self._http.base_url.join(f"session/{session}")

    def _is_listening(self):
        with suppress(httpx.ConnectError):
            return self._http.get("status")

    def _call(self, path, method="POST", **body):
        reply = self._http.request(method, path, json=body if method == "POST" else None)
        if reply.is_error:
            raise PageError(reply.text)
        return reply.json()["value"]

    def go(self, url):
        self._call("url", url=url)

    def evaluate_to_text(self, expression):
        return self._call("execute/sync", script=f"return {expression}", args=[])

    def perform(self, source):
        self._call("actions", actions=[source])

    def resize(self, size):
        toolbar = self.evaluate_to_text("outerHeight - innerHeight")
        self._call("window/rect", width=size["width"], height=size["height"] + toolbar)

    def screenshot(self):
        return self._call("screenshot", "GET")
