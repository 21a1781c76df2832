"""A real nginx on loopback, running the file in deploy/."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

SITE = (Path(__file__).parents[2] / "deploy/nginx.conf").read_text()


def find_nginx():
    return shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


def has_ipv6():
    with suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        return True
    return False


@contextmanager
def nginx(folder, port, upstream_port, base="", tls=False, edit=lambda site: site, others=()):
    program = find_nginx()
    assert program, "These tests need nginx. scripts/test installs it where apt or brew exists."
    ssl = " ssl" if tls else ""
    listen, listen6 = f"listen 127.0.0.1:{port}{ssl}", f"listen [::1]:{port}{ssl};"
    if tls:
        certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=hall.lan"
        command = [*certificate.split(), "-keyout", "key.pem", "-out", "cert.pem"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        listen += "; ssl_certificate cert.pem; ssl_certificate_key key.pem"
    line = re.search(r"server \S+:8000.*", SITE)[0]
    upstreams = (line.replace(":8000", f":{each}") for each in (upstream_port, *others))
    site = (
        SITE.replace("listen 80", listen)
        .replace("listen [::]:80;", listen6 if has_ipv6() else "")
        .replace(line, "\n".join(upstreams))
        .replace("location / ", f"location {base}/ ")
        .replace("= /metrics", f"= {base}/metrics")
    )
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        "daemon off; error_log stderr notice; pid nginx.pid; events {}\n"
        f"http {{ access_log access.log; {scratch}\n{edit(site)} }}"
    )
    command = [program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = ""
            while "start worker processes" not in said:  # By then it is listening.
                line = process.stderr.readline()
                assert line, said
                said += line
            yield
        finally:
            process.terminate()


def free_port():
    """Ours until this process ends, even while nothing listens on it.

    It is below the ports that the system hands out. Holding its UDP twin keeps other tests off it.
    """
    for port in range(20_000, 30_000):
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as claim:
            claim.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
            claim.detach()  # It stays open.
            return port
    raise OSError("No port is free.")
