"""Where a visitor believes the site to be."""

from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from balance.server.runtime.network import is_loopback


class Site(NamedTuple):
    base: str
    """The path before every link: empty, or like /club."""
    share_url: str
    """The home page as another device would reach it, with no final slash."""
    shareable: bool
    secure: bool

    @staticmethod
    def at(public_url: str) -> "Site":
        parts = urlsplit(public_url)
        return Site(parts.path, public_url, True, parts.scheme == "https")

    @staticmethod
    def seen_by(connection: HTTPConnection, network_url: str | None) -> "Site":
        secure = connection.scope["scheme"] in ("https", "wss")
        local = is_loopback(connection.url.hostname or "")
        # Through Docker's published port, "localhost" is another machine than the server's.
        host, port = connection.scope["server"]
        if local and network_url and is_loopback(host) and connection.url.port in (port, None):
            return Site("", network_url, True, secure)
        return Site(
            "", f"{'https' if secure else 'http'}://{connection.url.netloc}", not local, secure
        )

    @property
    def origin(self) -> str:
        return self.share_url.removesuffix(self.base)

    @property
    def host(self) -> str:
        """The site's host, with its port if the address names one."""
        return self.origin.partition("://")[2]

    def invite(self, code: str) -> str:
        return f"{self.share_url}/r/{code}"
