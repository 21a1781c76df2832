"""A throwaway Debian machine: real systemd in a container, with no network but its own loopback."""

import ctypes
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
from packaging.requirements import Requirement

from tests.support.waiting import wait_for

DOMAIN = "club.example.org"
ELSEWHERE = "elsewhere.example.org"
"""Its address is another machine's, to which there is no route."""
FUNNEL = "spare.tail1234.ts.net"

_LATER_PACKAGES = "certbot curl iproute2 nginx postgresql python3-certbot-nginx python3-venv"
_ENVIRONMENT = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root", "LANG": "C.UTF-8"}
_CLONE_NEWNET = 0x40000000

_PEBBLE = {
    "listenAddress": "127.0.0.1:14000",
    "managementListenAddress": "127.0.0.1:15000",
    "certificate": "/usr/local/share/ca-certificates/pebble-api.crt",
    "privateKey": "/etc/pebble.key",
    "httpPort": 80,
    "tlsPort": 443,
}
_FILES = {
    "etc/hosts": f"127.0.0.1 localhost rented {DOMAIN} {FUNNEL}\n192.0.2.1 {ELSEWHERE}\n",
    "etc/hostname": "rented\n",
    "etc/resolv.conf": "",
    "etc/apt/sources.list": "deb [trusted=yes] file:/srv/debs ./\n",
    "etc/pip.conf": "[global]\nno-index = true\nfind-links = /srv/wheels\n",
    "etc/pebble.json": json.dumps({"pebble": _PEBBLE}),
}
_START_PEBBLE = f"""
openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost \
    -keyout {_PEBBLE["privateKey"]} -out {_PEBBLE["certificate"]}
update-ca-certificates
systemd-run -E PEBBLE_VA_NOSLEEP=1 -E PEBBLE_WFE_NONCEREJECT=0 pebble -config /etc/pebble.json
until printf 'GET /roots/0 HTTP/1.0\\r\\n\\r\\n' | openssl s_client -quiet localhost:15000 |
    openssl x509 -out /usr/local/share/ca-certificates/pebble.crt; do sleep 0.1; done 2>/dev/null
update-ca-certificates
mkdir -p ~/.config/letsencrypt
echo 'server = https://localhost:14000/dir' > ~/.config/letsencrypt/cli.ini
"""


def make_image(root, suite, requirements):
    """Installs a bare Debian, and downloads all that apt and pip will be asked for."""
    include = "--include=apt-utils,ca-certificates,dbus,pebble,systemd-sysv"
    subprocess.run(["debootstrap", "--variant=minbase", include, suite, root], check=True)
    download = f"""
        apt-get -qq update && apt-get -qq install --download-only {_LATER_PACKAGES}
        mkdir /srv/debs && cd /srv/debs && mv /var/cache/apt/archives/*.deb .
        apt-ftparchive packages . > Packages && rm -r /var/lib/apt/lists/*
        ls python3_* | grep -oP '_\\K3\\.\\d+'
    """
    command = ["chroot", root, "bash", "-ec", download]
    python = subprocess.check_output(command, env=_ENVIRONMENT, text=True).split()[-1]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:", "--no-deps"]
    for file in requirements:
        where = ["--python-version", python, "--dest", root / "srv/wheels"]
        subprocess.run([*pip, *where, *_pins_for(python, file)], check=True)
    for name, text in _FILES.items():
        (root / name).write_text(text)


def _pins_for(python, file):
    """Lists what that Python needs. pip would judge the file's markers by its own version."""
    version = {"python_version": python, "python_full_version": f"{python}.0"}
    pins = map(Requirement, re.findall(r"(?m)^(\w.*) \\$", file.read_text()))
    needed = (pin for pin in pins if not pin.marker or pin.marker.evaluate(version))
    return [f"{pin.name}{pin.specifier}" for pin in needed]


class Machine:
    def __init__(self, root, systemd_pid):
        self.root = root
        self._pid = systemd_pid

    def attempt(self, script, typed=""):
        """Runs shell commands as its root. Both kinds of output are in the result's `stdout`."""
        command = [shutil.which("nsenter"), "--all", f"--target={self._pid}", "bash", "-ec", script]
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        result = subprocess.run(command, input=typed, env=_ENVIRONMENT, timeout=900, **output)
        print(f"# {script}\n{result.stdout}")
        return result

    def run(self, script, typed=""):
        result = self.attempt(script, typed)
        assert result.returncode == 0, result.stdout
        return result.stdout

    @contextmanager
    def on_its_network(self):
        """Sockets that this thread opens meanwhile are on the machine's loopback."""
        set_namespace = ctypes.CDLL(None).setns  # `os.setns` needs Python 3.12.
        with (
            Path("/proc/thread-self/ns/net").open() as ours,
            Path(f"/proc/{self._pid}/ns/net").open() as its,
        ):
            assert set_namespace(its.fileno(), _CLONE_NEWNET) == 0
            try:
                yield
            finally:
                set_namespace(ours.fileno(), _CLONE_NEWNET)


@contextmanager
def booted(image, root):
    """Boots a copy of the image, in which certbot asks pebble, and pebble is trusted."""
    subprocess.run(["cp", "--archive", image, root], check=True)
    options = "--boot --private-network --register=no --keep-unit --console=passive"
    command = ["systemd-nspawn", *options.split(), "--link-journal=no", "--directory", root]
    variables = os.environ | {"SYSTEMD_NSPAWN_UNIFIED_HIERARCHY": "1"}
    with subprocess.Popen(command, env=variables) as container:
        try:
            machine = Machine(root, wait_for(lambda: _systemd_under(container.pid)))
            wait_for(
                lambda: machine.attempt("systemctl is-active multi-user.target").returncode == 0
            )
            machine.run(_START_PEBBLE)
            yield machine
        finally:
            container.terminate()
    shutil.rmtree(root)


def _systemd_under(pid):
    children = psutil.Process(pid).children()
    return next((child.pid for child in children if child.name() == "systemd"), None)
