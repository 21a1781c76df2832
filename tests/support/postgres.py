"""A real PostgreSQL in a scratch folder. Run as a module, it says whether one is installed."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import psycopg

from tests.support.nginx import free_port

PASSWORD = "hunter-2-of-the-club"


def find_programs():
    """The folder that holds them. Debian and Homebrew keep it off the path."""
    patterns = "usr/lib/postgresql/*/bin", "opt/homebrew/opt/postgresql*/bin", "usr/pgsql-*/bin"
    folders = [str(found) for pattern in patterns for found in Path("/").glob(pattern)]
    initdb = shutil.which("initdb", path=os.pathsep.join([os.environ["PATH"], *folders]))
    return initdb and Path(initdb).resolve().parent


class Postgres:
    def __init__(self, folder, fsync, tls):
        self.port, self.folder = free_port(), folder
        self._data = folder / "data"
        self._names = count()
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        (folder / "password").write_text(PASSWORD)
        for path in (folder, folder / "password") if self._user else ():
            shutil.chown(path, self._user)
        login = "--username=balance", "--auth=md5", f"--pwfile={folder / 'password'}"
        self._run("initdb", *login, "--encoding=UTF8", "--locale=C", "--no-sync")
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(f"port = {self.port}\nunix_socket_directories = ''\n")
            settings.write(f"fsync = {fsync}\nssl = {tls}\n")
        if tls:
            command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=db -keyout -"
            key_and_certificate = subprocess.check_output(command.split(), text=True)
            for name in ("server.key", "server.crt"):
                self.write_private(self._data / name, key_and_certificate)

    def write_private(self, path, text):
        path.touch(mode=0o600)
        path.write_text(text)
        if self._user:
            shutil.chown(path, self._user)

    def start(self):
        self._run("pg_ctl", "start", "--wait", f"--log={self._data / 'log'}")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    @contextmanager
    def down(self, mode="fast"):
        self.stop(mode)
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Its connections stay open, and answer nothing."""
        backends = self.process.children()
        try:
            _to_each(backends, psutil.Process.suspend)
            yield
        finally:
            _to_each(backends, psutil.Process.resume)

    def own_login(self, url):
        """The same database, as a user whom `cut_off` can bar alone."""
        user = f"server_{next(self._names)}"
        sql(url, f"CREATE ROLE {user} SUPERUSER LOGIN PASSWORD '{PASSWORD}'")
        return url.replace("//balance:", f"//{user}:")

    def cut_off(self, own_url):
        user, url = urlsplit(own_url).username, self.url("postgres")
        sql(url, f"ALTER ROLE {user} NOLOGIN")
        sql(url, "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = %s", user)

    @property
    def process(self):
        return psutil.Process(int((self._data / "postmaster.pid").read_text().split()[0]))

    def url(self, name):
        return f"postgresql://balance:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        name = f"test_{next(self._names)}"
        sql(self.url("postgres"), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def _run(self, program, *arguments):
        programs = find_programs()
        assert programs, "These tests need PostgreSQL. scripts/test installs it where it can."
        command = [programs / program, "--pgdata", self._data, *arguments]
        done = subprocess.run(command, user=self._user, cwd="/", capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


def _to_each(processes, do):
    for process in processes:
        with suppress(psutil.NoSuchProcess):  # A worker may have ended by itself.
            do(process)


@contextmanager
def running_postgres(fsync=False, tls=False):
    """Without fsync it is quicker, and still loses nothing unless the machine stops."""
    memory = Path("/dev/shm")  # Deleting a run's databases from a disk can take a minute.
    roomy = not fsync and memory.is_dir() and shutil.disk_usage(memory).free > 4 * 2**30
    parent = memory if roomy else None
    with tempfile.TemporaryDirectory(prefix="balance-postgres-", dir=parent) as folder:
        postgres = Postgres(Path(folder), fsync, tls)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop("immediate")


def sql(url, statement, *parameters):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, parameters or None)
        return cursor.fetchall() if cursor.description else None


if __name__ == "__main__":
    sys.exit(not find_programs())
