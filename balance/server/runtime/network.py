"""The listening socket, and the addresses at which people can reach it."""

import errno
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

import ifaddr

from balance.errors import CannotRun
from balance.server.runtime.adapters import AdapterKind, kind_of

_MOST_UNSENT_BYTES = 64 * 1024
_ELSEWHERE = "198.51.100.1", 9
"""An address kept for examples. The system is asked for its route, and nothing is sent."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        if port and (both or host == "0.0.0.0"):
            # Windows and macOS would let another program keep this address, which our links name.
            socket.create_server(("127.0.0.1", port)).close()
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotRun(
                f"Port {port} is in use: stop the program that has it, or choose another --port."
            ) from None
        raise CannotRun(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or replies can wait 40 ms.
    # Or the system takes megabytes at a time, and a slow reader looks like one who has stopped.
    with suppress(AttributeError, OSError):  # Windows has no such option.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _MOST_UNSENT_BYTES)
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


def most_open_files() -> int:
    if sys.platform == "win32":
        return sys.maxsize  # It sets no such limit on sockets.
    import resource

    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if soft == resource.RLIM_INFINITY else soft


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host.removeprefix("::ffff:"))  # How IPv4 looks to an IPv6 socket.
        return address.is_loopback or address.is_unspecified
    except ValueError:
        return host == "localhost"


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_urls(host: str, port: int) -> list[str]:
    """Where other devices can connect, the likeliest first."""
    if not ip_address(host).is_unspecified:
        return [] if is_loopback(host) else [url_of(host, port)]
    routed = routed_address()

    def unlikelihood(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> tuple[int, ...]:
        address, kind = ip_address(str(ip.ip)), kind_of(adapter)
        if kind is AdapterKind.VIRTUAL and ip.network_prefix == 32:
            kind = AdapterKind.TUNNEL  # It poses as Ethernet, but has no neighbours.
        # The route only breaks ties: a VPN takes it, and in a hall with no gateway nothing has it.
        return address.is_link_local, kind, ip.ip != routed, not address.is_private

    ranks = {
        ip.ip: unlikelihood(adapter, ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_loopback(ip.ip)
    }
    return [url_of(address, port) for address in sorted(ranks, key=ranks.__getitem__)]


def routed_address() -> str | None:
    """The one from which this machine would reach the internet."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    return None
