"""How one visitor has reached the site, and the address that their invitations carry."""

from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from balance.server.runtime.network import is_loopback

Audience = Literal["this_computer", "this_network", "anyone", "anyone_for_now"]
"""For whom an address works. The last is a tunnel's, which is new at each run."""


class Site(NamedTuple):
    base: str
    """The path before every link: empty, or like /club."""
    share_url: str
    """The home page as someone who is invited would reach it, with no final slash."""
    audience: Audience
    secure: bool
    """This visitor came by HTTPS."""
    cookie_path: str = "/"
    through_tunnel: bool = False
    """This visitor came by the tunnel, so their cookies last only as long as its address."""

    @staticmethod
    def at(public_url: str) -> "Site":
        """Describes a visit through the proxy at the server's public address."""
        parts = urlsplit(public_url)
        return Site(parts.path, public_url, "anyone", parts.scheme == "https", parts.path or "/")

    @staticmethod
    def seen_by(
        connection: HTTPConnection, public: "Site | None", tunnel: str | None, network: str | None
    ) -> "Site":
        """Describes a visit, given the public site, the tunnel's host and the network's URL."""
        host, secure = connection.headers.get("host", ""), connection.url.is_secure
        if public:
            # A proxy need not pass the host on, but it must say whom it forwards.
            is_proxied = host.lower() == public.host or "x-forwarded-for" in connection.headers
            return public if is_proxied else public._replace(secure=secure, cookie_path="/")
        if tunnel:
            through_it = is_for_tunnel(connection, tunnel)
            return Site("", f"https://{tunnel}", "anyone_for_now", secure, "/", through_it)
        own_url = f"{'https' if secure else 'http'}://{connection.url.netloc}"
        if not is_loopback(connection.url.hostname or ""):
            return Site("", own_url, "this_network" if own_url == network else "anyone", secure)
        # Through Docker's published port, "localhost" is another machine than the server's.
        address, port = connection.scope["server"]
        if network and is_loopback(address) and connection.url.port in (port, None):
            return Site("", network, "this_network", secure)
        return Site("", own_url, "this_computer", secure)

    @property
    def shareable(self) -> bool:
        """Whether another device can use `share_url` now."""
        return self.audience != "this_computer"

    @property
    def lasts(self) -> bool:
        """Whether another device can still use `share_url` on another day."""
        return self.audience in ("this_network", "anyone")

    @property
    def origin(self) -> str:
        return self.share_url.removesuffix(self.base)

    @property
    def host(self) -> str:
        """The site's host, with its port if the address names one."""
        return self.origin.partition("://")[2]

    def invite(self, code: str) -> str:
        return f"{self.share_url}/r/{code}"


def is_for_tunnel(connection: HTTPConnection, tunnel_host: str | None) -> bool:
    return connection.headers.get("host", "").lower() == tunnel_host
