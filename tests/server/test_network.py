"""Which address phones are given, and which port. Each system's answers are stand-ins."""

import ctypes
import errno
import socket
import struct
from types import SimpleNamespace

import ifaddr
import pytest

from balance.errors import CannotRun
from balance.server.runtime import adapters, network

WIFI, VPN = "192.168.1.20", "10.6.0.2"


class System:
    def __init__(self, monkeypatch):
        self.monkeypatch, self.adapters = monkeypatch, []
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: self.adapters)

    def add(self, name, address, prefix=24):
        ips = [ifaddr.IP(("::", 0, 0), 64, name), ifaddr.IP(address, prefix, name)]
        self.adapters.append(ifaddr.Adapter(name, name, ips, index=len(self.adapters) + 1))

    def first_address(self, platform, routed):
        self.monkeypatch.setattr(adapters, "sys", SimpleNamespace(platform=platform))
        self.monkeypatch.setattr(network, "routed_address", lambda: routed)
        urls = network.network_urls("0.0.0.0", 8000)
        assert len(urls) == len(self.adapters) - 1  # All but loopback.
        return urls[0].removeprefix("http://").removesuffix(":8000")


@pytest.fixture
def system(monkeypatch):
    system = System(monkeypatch)
    system.add("lo", "127.0.0.1")
    return system


@pytest.fixture
def add_on_linux(system, monkeypatch, tmp_path):
    monkeypatch.setattr(adapters, "_LINUX_ADAPTERS", tmp_path)

    def add(name, address, link_type=1, has=(), prefix=24):
        (folder := tmp_path / name).mkdir()
        (folder / "type").write_text(f"{link_type}\n")
        for entry in has:
            (folder / entry).mkdir()
        system.add(name, address, prefix)
        return folder

    return add


any_route = pytest.mark.parametrize("routed", [WIFI, VPN, None])
LINUX_VPNS = {
    "proton0": {"link_type": 65534},
    "cscotun0": {"link_type": 65534, "has": ["tun_flags"]},
    "eth1": {"has": ["tun_flags"]},
    "office": {"link_type": 512},
}


@any_route
@pytest.mark.parametrize("vpn", LINUX_VPNS)
def test_on_linux_the_wifi_comes_first_whatever_the_names(system, add_on_linux, vpn, routed):
    add_on_linux(vpn, VPN, **LINUX_VPNS[vpn])
    add_on_linux("lab", "172.17.0.1")
    add_on_linux("tapioca", WIFI, has=["device"])
    assert system.first_address("linux", routed) == WIFI


def test_a_container_s_adapter_comes_before_a_vpn(system, add_on_linux):
    add_on_linux("gpd0", VPN, link_type=65534)
    add_on_linux("eth0", WIFI)
    assert system.first_address("linux", VPN) == WIFI


def test_between_real_networks_the_route_decides_and_a_bridge_can_be_one(system, add_on_linux):
    card = add_on_linux("wlan0", WIFI, has=["device"])
    (add_on_linux("br0", "10.0.0.7") / "lower_eth0").symlink_to(card)
    assert [system.first_address("linux", each) for each in (WIFI, "10.0.0.7")] == [
        WIFI,
        "10.0.0.7",
    ]


@any_route
def test_on_macos_the_wifi_comes_first(system, routed):
    for name, address in {"utun4": VPN, "bridge100": "192.168.64.1", "en0": WIFI}.items():
        system.add(name, address)
    assert system.first_address("darwin", routed) == WIFI


@pytest.fixture
def add_on_windows(system, monkeypatch):
    rows = {}

    def get_row(row):
        link_type, flags = rows[struct.unpack_from("<I", row, 8)[0]]
        struct.pack_into("<I", row, 1128, link_type)
        struct.pack_into("B", row, 1152, flags)
        return 0

    libraries = SimpleNamespace(iphlpapi=SimpleNamespace(GetIfEntry2=get_row))
    monkeypatch.setattr(ctypes, "windll", libraries, raising=False)

    def add(address, link_type, flags=0, prefix=24):
        system.add("Adapter", address, prefix)
        rows[len(system.adapters)] = link_type, flags

    return add


@any_route
@pytest.mark.parametrize("vpn_type", [6, 23, 53, 131])
def test_on_windows_the_wifi_comes_first(system, add_on_windows, vpn_type, routed):
    add_on_windows(VPN, vpn_type)
    add_on_windows("192.168.56.1", 6)
    add_on_windows("169.254.3.4", 6, flags=0b101)
    add_on_windows(WIFI, 71, flags=0b101)
    assert system.first_address("win32", routed) == WIFI


def test_a_virtual_switch_comes_before_a_vpn_that_poses_as_ethernet(system, add_on_windows):
    add_on_windows(VPN, 6, prefix=32)
    add_on_windows(WIFI, 6)
    assert system.first_address("win32", VPN) == WIFI


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_a_port_is_in_use_though_the_system_would_share_it_with_a_local_program(monkeypatch, host):
    def as_on_windows(address, create_server=socket.create_server, **_):
        if address == ("127.0.0.1", 8000):
            raise OSError(errno.EADDRINUSE, "Address already in use")
        return create_server(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", as_on_windows)
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    with pytest.raises(CannotRun, match="Port 8000 is in use"):
        network.listen(host, 8000)
