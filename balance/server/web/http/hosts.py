"""The names that this server answers to.

Whoever owns a public name can point it at a laptop, and their page can then read all that the
laptop serves. That is DNS rebinding. Nobody outside can do so with an address or a local name.
"""

import re
from ipaddress import IPv6Address

from starlette.requests import HTTPConnection

from balance.server.web.http.limits import LONGEST_HOST

_LOCAL_ENDINGS = ".localhost", ".local", ".lan", ".home.arpa", ".internal"
_HOST_AND_PORT = re.compile(r"(\[[0-9a-f:.]+\]|[a-z0-9_-]+(?:\.[a-z0-9_-]+)*)\.?(?::[0-9]{0,5})?")
_IPV4 = re.compile(r"[0-9]{1,3}(\.[0-9]{1,3}){3}")


def is_addressed_to_us(connection: HTTPConnection, public_host: str | None) -> bool:
    """Tells whether the request has one `Host`: an address, a local name or the public one."""
    hosts = connection.headers.getlist("host")
    if not hosts:  # A proxy's health check may speak HTTP/1.0. A browser never does.
        return bool(connection.scope["http_version"] == "1.0")
    name = _name_in(hosts[0])
    if name is None or len(hosts) > 1:
        return False
    return _is_local(name) or (public_host is not None and name == _name_in(public_host))


def _name_in(host: str) -> str | None:
    """Returns the name in lower case, without a final dot or port, or None if `host` is no host."""
    found = len(host) <= LONGEST_HOST and _HOST_AND_PORT.fullmatch(host.lower())
    return found[1] if found else None


def _is_local(name: str) -> bool:
    if name.startswith("["):
        return _is_ipv6(name[1:-1])
    return "." not in name or name.endswith(_LOCAL_ENDINGS) or bool(_IPV4.fullmatch(name))


def _is_ipv6(address: str) -> bool:
    try:
        IPv6Address(address)
    except ValueError:
        return False
    return True
