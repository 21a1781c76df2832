from balance.server.web.http import limits


def shrink(monkeypatch, name, shared):
    """Gives a limit that rate, and no reserve."""
    limit = getattr(limits, name)._replace(shared=shared, reserve=limits.Rate(0, 0))
    monkeypatch.setattr(limits, name, limit)
