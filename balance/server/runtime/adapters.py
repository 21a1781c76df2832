"""Asks the system what a network adapter is. A VPN can give its adapter any name."""

import ctypes
import struct
import sys
from enum import IntEnum
from pathlib import Path

from ifaddr import Adapter


class AdapterKind(IntEnum):
    """In order of how likely it is that a phone in the same room can reach it."""

    HARDWARE = 0
    VIRTUAL = 1
    """Made by software, or unknown. A container's only adapter is one."""
    TUNNEL = 2


_LINUX_ADAPTERS = Path("/sys/class/net")
_LINUX_ETHERNET = "1"  # Wi-Fi has this type too.

_WINDOWS_ROW = struct.Struct("<8x I 1116x I 20x B 199x")
"""The index, type and flags in a MIB_IF_ROW2."""
_WINDOWS_ETHERNET_AND_WIFI = 6, 71
_WINDOWS_HAS_CONNECTOR = 0b100


def kind_of(adapter: Adapter) -> AdapterKind:
    if sys.platform == "win32":
        return _kind_on_windows(adapter.index or 0)
    if sys.platform == "darwin":
        return _kind_on_macos(adapter.name)
    return _kind_on_linux(_LINUX_ADAPTERS / adapter.name.partition(":")[0])  # eth0:1 is on eth0.


def _kind_on_linux(folder: Path) -> AdapterKind:
    try:
        link_type = (folder / "type").read_text().strip()
    except OSError:
        return AdapterKind.VIRTUAL
    if link_type != _LINUX_ETHERNET or (folder / "tun_flags").exists():
        return AdapterKind.TUNNEL
    # A bridge, a bond or a VLAN is as good as what it rests on.
    rests_on = map(_kind_on_linux, folder.glob("lower_*"))
    if (folder / "device").exists() or AdapterKind.HARDWARE in rests_on:
        return AdapterKind.HARDWARE
    return AdapterKind.VIRTUAL


def _kind_on_macos(name: str) -> AdapterKind:
    """There, only the kernel names an adapter: its driver, and a number."""
    driver = name.rstrip("0123456789")
    if driver == "en":
        return AdapterKind.HARDWARE
    return AdapterKind.VIRTUAL if driver in ("bridge", "bond", "vlan") else AdapterKind.TUNNEL


def _kind_on_windows(index: int) -> AdapterKind:
    row = ctypes.create_string_buffer(_WINDOWS_ROW.pack(index, 0, 0), _WINDOWS_ROW.size)
    if ctypes.windll.iphlpapi.GetIfEntry2(row) != 0:  # type: ignore[attr-defined]
        return AdapterKind.VIRTUAL
    _, link_type, flags = _WINDOWS_ROW.unpack(row)
    if link_type not in _WINDOWS_ETHERNET_AND_WIFI:
        return AdapterKind.TUNNEL
    return AdapterKind.HARDWARE if flags & _WINDOWS_HAS_CONNECTOR else AdapterKind.VIRTUAL
