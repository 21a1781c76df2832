"""A stand-in for `cloudflared tunnel`, with the options, routes and last words of the real one.

The folder in STAND_IN steers it. `mode` says how it behaves, and each run adds a line to `runs`.
If `ports` has a proxy's port and an edge port, it passes the edge port's traffic on to `--url`.
It imports nothing of the project's, so any Python can run it.
"""

import argparse
import json
import os
import socket
import sys
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

LAST_WORDS = {
    "offline": 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": '
    "dial tcp: lookup api.trycloudflare.com: no such host",
    "refused": 'ERR Error unmarshaling QuickTunnel response: error code: 1015 status_code="429 Too '
    "Many Requests\"\nfailed to unmarshal quick Tunnel: invalid character 'e'",
    "crash": "panic: runtime error: invalid memory address or nil pointer dereference",
}


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    for option in ("--config", "--metrics", "--url", "--protocol"):
        parser.add_argument(option)
    given, folder = parser.parse_args(), Path(os.environ["STAND_IN"])

    def mode():
        return (folder / "mode").read_text() if (folder / "mode").exists() else ""

    variables = [name for name in os.environ if name.startswith("TUNNEL_")]
    with (folder / "runs").open("a") as runs:
        print(json.dumps({"pid": os.getpid(), "variables": variables, **vars(given)}), file=runs)
    host = f"run-{len((folder / 'runs').read_text().splitlines())}.tunnel.test"
    print("INF Requesting new quick Tunnel on trycloudflare.com...", file=sys.stderr, flush=True)
    if mode() in LAST_WORDS:
        sys.exit(LAST_WORDS[mode()])
    if (folder / "ports").exists():
        proxy_port, edge_port = (folder / "ports").read_text().split()
        host += f":{proxy_port}"
        edge = socket.create_server(("127.0.0.1", int(edge_port)))
        in_background(relay, edge, urlsplit(given.url))

    class Metrics(BaseHTTPRequestHandler):
        def do_GET(self):
            while mode() == "hung":
                time.sleep(0.05)
            is_blocked = mode() == "blocked" or (mode() == "no quic" and given.protocol != "http2")
            status = 503 if self.path == "/ready" and is_blocked else 200
            body = {"hostname": host} if self.path == "/quicktunnel" else {"status": status}
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    address, _, port = given.metrics.rpartition(":")
    ThreadingHTTPServer((address, int(port)), Metrics).serve_forever()


def in_background(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()


def relay(edge, origin):
    while True:
        outside, _ = edge.accept()
        inside = socket.create_connection((origin.hostname, origin.port))
        in_background(pass_on, outside, inside)
        in_background(pass_on, inside, outside)


def pass_on(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


if __name__ == "__main__":
    main()
