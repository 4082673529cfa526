"""Takes a port, and works out the addresses at which friends reach it."""

import errno
import ipaddress
import re
import socket
from collections.abc import Iterable

import ifaddr

from gamenight.core.errors import GameError

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vmenet|vnic|vboxnet|lx[cd]br|incusbr|podman|cni"
    r"|tun|tap|utun|wg|zt|ppp)|virtual|vmware|hyper-v|wsl|vpn|tailscale|zerotier|wireguard|tunnel",
    re.IGNORECASE,
)


def bind(host: str, port: int) -> socket.socket:
    """`::` takes IPv4 too, as the links that we print are IPv4."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise GameError(
                f"Port {port} is already in use. If gamenight is running there, open "
                f"http://{own_address(host)}:{port}; if it is another program, add --port."
            ) from None
        why = str(error.strerror or error).partition(" (while")[0]
        raise GameError(f"Cannot listen on {host}, port {port}: {why}.") from None


def own_address(host: str) -> str:
    return "127.0.0.1" if host in EVERYWHERE else f"[{host}]" if ":" in host else host


def lan_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """This machine's addresses, the likeliest for a phone in the same room first.

    Virtual machines, containers and VPNs come last. They are known by their adapter's name, or
    by our being their network's first host, which on a real one is the router.
    """
    found = []
    for adapter in adapters:
        for ip in adapter.ips:
            address = ipaddress.IPv4Address(ip.ip) if isinstance(ip.ip, str) else None
            if address and not address.is_loopback and not address.is_link_local:
                virtual = any(_VIRTUAL.search(name) for name in (adapter.nice_name, ip.nice_name))
                text = str(address)
                found.append((virtual, text.endswith(".1"), not text.startswith("192.168."), text))
    return [text for *_, text in sorted(found)]
