"""The listening socket, and the addresses at which people can reach it."""

import errno
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import ifaddr

from balance.errors import CannotRun

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tail")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotRun(
                f"Port {port} is in use: stop the program that has it, or choose another --port."
            ) from None
        raise CannotRun(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or replies can wait 40 ms.
    return listener


def allow_many_sockets() -> None:
    """Many systems start a process with room for 256 or 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, 65_536, 10_240):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(wanted, soft), hard))
                return


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost"


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_urls(listener: socket.socket) -> list[str]:
    """Where other devices can connect, the likeliest first."""
    host, port = listener.getsockname()[:2]
    if not ip_address(host).is_unspecified:
        return [] if is_loopback(host) else [url_of(host, port)]
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), ip_address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not is_loopback(address.ip)
    ]
    found.sort(key=lambda entry: (entry[0], entry[1].is_link_local, not entry[1].is_private))
    return [url_of(str(address), port) for _, address in found]
