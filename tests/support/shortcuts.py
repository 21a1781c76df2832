"""What hundreds of servers in one process can share. A server in a process of its own has none."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from types import SimpleNamespace

import uvicorn.server
from alembic.script import ScriptDirectory

from balance.server.runtime import meter, workers
from balance.server.store.postgres import listener
from balance.server.web.app import create_app
from balance.settings import Settings


@cache
def shared_routes():
    """They hold no state, and FastAPI takes longer to prepare them than most tests take."""
    return create_app(None, None, Settings()).routes


@cache
class SharedPool(ProcessPoolExecutor):
    """Real workers that outlive each server, and so import the engine only once."""

    def shutdown(self, *_, **__):
        pass


@cache
def _migrations_in(folder, load=ScriptDirectory._load_revisions):
    """Alembic would run every migration's file again, twice for each opening of a database."""
    return list(load(ScriptDirectory(folder)))


def take_shortcuts(monkeypatch):
    def sleep(seconds):
        return asyncio.sleep(seconds / 10)  # To stop, uvicorn sleeps twice for 0.1 s.

    hurried = SimpleNamespace(**vars(asyncio) | {"sleep": sleep})
    monkeypatch.setattr(uvicorn.server, "asyncio", hurried)
    monkeypatch.setattr(ScriptDirectory, "_load_revisions", lambda self: _migrations_in(self.dir))
    monkeypatch.setattr(listener, "LOOK_UP_SECONDS", 0.02)
    monkeypatch.setattr(workers, "ProcessPoolExecutor", SharedPool)
    # Allowances refill by a clock that stands still, so a slow machine would use them up.
    monkeypatch.setattr(meter, "thread_time", lambda: 0)
