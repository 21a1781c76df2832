"""deploy/install, run for real. The default run leaves it out, since it needs root and minutes.

    apt install debootstrap systemd-container
    scripts/test -n0 tests/deploy/trial.py

DEBIAN_SUITE chooses the release, and DEBIAN_IMAGE a folder in which to keep it between runs.
"""

import os
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest

from tests.deploy.machine import DOMAIN, ELSEWHERE, FUNNEL, booted, make_image
from tests.support.remote import ONE, ZERO, RemoteServer

REPOSITORY = Path(__file__).parents[2]
RELEASED = "666f094c79afd84908deaab05b816eed9c488043"
"""The last release whose manual had the steps done by hand."""

INSTALL = f"/root/new/deploy/install {DOMAIN}"
SITE = "/etc/nginx/sites-enabled/balance"
EMAIL_AND_YES = "ana@example.org\ny\n"
FAILS_ONLY_WHEN_LIVE = "import sys; assert sys.argv[1:] != ['serve']"
NOT_SHIPPED = shutil.ignore_patterns(".*", "node_modules", "tests", "__pycache__")
BY_HAND = f"""
cd /root/released
apt-get -qq update
apt-get -qq install nginx python3-venv certbot python3-certbot-nginx > /dev/null
useradd --system --home-dir /var/lib/balance balance
python3 -m venv /opt/balance
/opt/balance/bin/pip install -q --require-hashes -r requirements/run.txt
/opt/balance/bin/pip install -q --no-deps .
sed s/example.org/{DOMAIN}/ deploy/nginx.conf > {SITE}
sed s/example.org/{DOMAIN}/ deploy/balance.service > /etc/systemd/system/balance.service
systemctl reload nginx
certbot --nginx -d {DOMAIN} -n --agree-tos -m ana@example.org
systemctl enable --now balance
"""
ON_TO_POSTGRESQL = f"""
cd /root/released
apt-get -qq install postgresql > /dev/null
runuser -u postgres -- psql -c "CREATE USER balance PASSWORD 'hush\\$1'"
runuser -u postgres -- createdb --owner balance --encoding UTF8 --template template0 balance
/opt/balance/bin/pip install -q --require-hashes -r requirements/postgres.txt
install -m 600 /dev/null /etc/balance.env
echo 'BALANCE_DATABASE=postgresql://balance:hush$1@localhost/balance' > /etc/balance.env
systemctl disable --now balance
mv /etc/systemd/system/balance.service /etc/systemd/system/balance@.service
systemctl enable --now balance@8000 balance@8001
sed -i '/:8000/ {{p; s/8000/8001/}}' {SITE}
systemctl reload nginx
"""


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    archive = subprocess.check_output(["git", "archive", RELEASED], cwd=REPOSITORY)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder


@pytest.fixture(scope="session")
def image(tmp_path_factory, released):
    root = Path(os.getenv("DEBIAN_IMAGE") or tmp_path_factory.mktemp("debian") / "image")
    if not root.exists():
        requirements = [copy / "requirements/postgres.txt" for copy in (REPOSITORY, released)]
        make_image(root, os.getenv("DEBIAN_SUITE", "bookworm"), requirements)
    return root


@pytest.fixture
def machine(image, released, tmp_path, monkeypatch):
    look_up = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *a, **k: look_up("127.0.0.1", *a, **k))
    with booted(image, tmp_path / "root") as machine, machine.on_its_network():
        shutil.copytree(released, machine.root / "root/released")
        shutil.copytree(REPOSITORY, machine.root / "root/new", ignore=NOT_SHIPPED)
        yield machine


class Site(RemoteServer):
    """The machine's site, to a visitor who trusts only pebble."""

    def __init__(self, machine, path=""):
        authority = machine.root / "usr/local/share/ca-certificates/pebble.crt"
        self.trust = ssl.create_default_context(cafile=authority)
        # The socket's client reads on one thread and writes on another. With TLS 1.3, a session
        # ticket that arrives during the first write can make it hang.
        self.trust.maximum_version = ssl.TLSVersion.TLSv1_2
        super().__init__(f"https://{DOMAIN}{path}")

    def browser(self):
        client = httpx.Client(base_url=self.url, verify=self.trust, trust_env=False, timeout=30)
        return self._running.enter_context(client)

    def socket_at(self, path, **options):
        return super().socket_at(path, ssl=self.trust, origin=f"https://{DOMAIN}", **options)

    def start_game(self):
        """Returns its players after the first move, the one whose turn it is first."""
        first, second = self.in_play(turn_seconds=3600)
        first.do("ask", mine="A", theirs="A")
        return second, first

    def finish_game(self, players):
        mover, other = (self.connect(player.code, player.token) for player in players)
        assert len(mover.view["history"]) == 1
        seat = mover.room["you"]
        mover.do("guess", digits=(ONE, ZERO)[seat])
        assert other.until(lambda client: client.room["status"] == "over").view["winner"] == seat


def refusal(machine, script, typed=""):
    result = machine.attempt(script, typed)
    assert (result.returncode, "Balance is at https" in result.stdout[-200:]) == (1, False)
    return result.stdout


def faulty_upgrade(machine, file, line):
    """Runs the script from a copy of Balance in which that line is added to that file."""
    machine.run("rm -rf /root/bad; cp -r /root/new /root/bad")
    machine.run(f"cat >> /root/bad/{file}", line)
    return refusal(machine, INSTALL.replace("/new/", "/bad/"))


def wait_for_servers(machine, *ports):
    for port in ports:
        machine.run(f"until (: </dev/tcp/127.0.0.1/{port}) 2>/dev/null; do sleep 0.2; done")


def test_a_first_install_after_every_slip_then_a_renewal_and_an_upgrade(machine):
    assert "No address was found" in refusal(machine, INSTALL.replace("club.", "clbu."))
    assert "agree to its terms" in refusal(machine, INSTALL, "ana@example.org\nn\n")
    elsewhere = INSTALL.replace(DOMAIN, ELSEWHERE)
    assert "now points at: 192.0.2.1" in refusal(machine, elsewhere, EMAIL_AND_YES)
    machine.run("systemd-run --unit squatter python3 -m http.server -b 127.0.0.1 -d /mnt 8000")
    assert "port 8000" in refusal(machine, INSTALL).lower()
    machine.run("systemctl stop squatter")

    said = machine.run(f"umask 077; PATH=/usr/bin:/bin sh {INSTALL}")
    assert f"Balance is at https://{DOMAIN}/" in said
    assert f"https://{DOMAIN}/club/" in machine.run(said.splitlines()[-1])
    assert machine.run("systemctl is-enabled balance nginx certbot.timer") == "enabled\n" * 3
    redirect = httpx.get(f"http://{DOMAIN}/", trust_env=False)
    assert redirect.headers["location"] == f"https://{DOMAIN}/"

    served = ssl.get_server_certificate((DOMAIN, 443))
    machine.run("certbot renew --force-renewal --no-random-sleep-on-renew")
    assert ssl.get_server_certificate((DOMAIN, 443)) != served

    with Site(machine) as site:
        site.finish_game(site.start_game())
        players = site.start_game()
        assert f"set up here for https://{DOMAIN}" in refusal(machine, elsewhere)
        machine.run("rm /opt/balance/bin/python3*")  # As when Debian's Python is replaced.
        machine.run("sed -i 's/<html /&data-new /' /root/new/balance/templates/base.html")
        assert "upgraded" in machine.run(INSTALL)
        assert "data-new" in site.http.get("/").text
        site.finish_game(players)
    assert len(machine.run("ls /opt/balance-builds").split()) == 1

    backups = "/var/lib/balance/backups/balance.sqlite3"
    machine.run(f"chmod 500 {backups}")
    assert "The backup failed" in refusal(machine, INSTALL)
    machine.run(f"chmod 700 {backups}; systemctl stop nginx")
    assert "does not answer" in refusal(machine, INSTALL)


def test_an_install_by_hand_outlives_failed_upgrades_and_keeps_its_edits(machine):
    machine.run(f"""{BY_HAND}
        sed -i 's|location / |location /chess/ |' {SITE}
        echo BALANCE_PUBLIC_URL=https://{DOMAIN}/chess > /etc/balance.env
        systemctl reload nginx && systemctl restart balance""")
    wait_for_servers(machine, 8000)
    edited = f"cat {SITE} /etc/balance.env /etc/systemd/system/balance.service"
    files = machine.run(edited)

    with Site(machine, "/chess") as site:
        players = site.start_game()
        said = faulty_upgrade(machine, "requirements/postgres.txt", "absent==1")
        assert "could not be built" in said
        said = faulty_upgrade(machine, "balance/server/web/app.py", "1 / 0")
        assert "does not start on a copy" in said
        assert players[0].ping()  # On the same socket, so the server never stopped.
        said = faulty_upgrade(machine, "balance/settings.py", FAILS_ONLY_WHEN_LIVE)
        assert "The old version is running again" in said

        assert f"Balance is at https://{DOMAIN}/chess/" in machine.run(INSTALL)
        site.finish_game(players)
        assert site.http.get("/me").status_code == 200  # The release had no such page.
    assert machine.run(edited) == files
    machine.run("""
        backups=(/var/lib/balance/backups/balance.sqlite3/*_before-upgrade.sqlite3)
        /opt/balance.by-hand/bin/python -m balance restore ${backups[-1]} --database /root/old""")


def test_servers_on_postgresql_are_upgraded_together(machine):
    machine.run(BY_HAND + ON_TO_POSTGRESQL)
    wait_for_servers(machine, 8000, 8001)
    with Site(machine) as site:
        players = site.start_game()
        said = machine.run(INSTALL)
        site.finish_game(players)
    assert "Rooms: 1." in said
    assert "hush" not in said + machine.run("journalctl")
    for port in (8000, 8001):
        assert httpx.get(f"http://127.0.0.1:{port}/me", trust_env=False).status_code == 200
    machine.run("test ! -e /etc/systemd/system/balance.service")


def test_an_upgrade_that_fails_after_the_tables_changed_is_finished_by_the_next(machine):
    machine.run(BY_HAND + ON_TO_POSTGRESQL)
    wait_for_servers(machine, 8000, 8001)
    with Site(machine) as site:
        players = site.start_game()
        said = faulty_upgrade(machine, "balance/server/web/app.py", FAILS_ONLY_WHEN_LIVE)
        assert "Balance is stopped" in said
        machine.run(f"test -s {said.split()[-1]}")  # The backup that it names.
        machine.run(INSTALL)
        site.finish_game(players)


def test_a_tailscale_name_gets_the_service_alone(machine):
    machine.run("systemctl stop dbus.socket dbus; apt-get -qq purge dbus")  # As on a bare Debian.
    install = INSTALL.replace(DOMAIN, FUNNEL)
    assert "tailscale funnel --bg 8000" in refusal(machine, install)
    machine.run("systemctl is-active balance && ! command -v nginx certbot")

    # In Funnel's place: a proxy with a certificate of its own.
    machine.run(f"""
        apt-get -qq install nginx python3-certbot-nginx > /dev/null
        sed s/example.org/{FUNNEL}/ /root/new/deploy/nginx.conf > /etc/nginx/conf.d/funnel.conf
        certbot --nginx -d {FUNNEL} -n --agree-tos -m ana@example.org""")
    assert f"Balance is at https://{FUNNEL}/" in machine.run(install)
