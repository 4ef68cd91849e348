"""This machine's addresses, read from its own list of network adapters. Nothing is sent."""

import socket
from ipaddress import IPv4Address

import psutil

# Adapters of containers, virtual machines and VPNs, which a student's phone cannot reach.
_VIRTUAL = tuple("br- bridge docker tailscale tap tun utun vbox veth vir vmnet vmware wg".split())


def network_addresses() -> list[str]:
    """The IPv4 addresses that other machines might reach, the likeliest first."""
    adapters = psutil.net_if_stats()
    found = [
        (name.lower(), IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        if name in adapters and adapters[name].isup
        for entry in entries
        if entry.family == socket.AF_INET
    ]
    ranked = sorted(found, key=lambda pair: _doubts(*pair))
    return [str(address) for _, address in ranked if not address.is_loopback]


def _doubts(adapter: str, address: IPv4Address) -> tuple[bool, bool, bool]:
    return adapter.startswith(_VIRTUAL), address.is_link_local, not address.is_private
