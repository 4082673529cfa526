"""Takes a port and runs the server on it."""

import errno
import gc
import ipaddress
import logging
import socket
import sys
from collections.abc import Callable

import ifaddr
import uvicorn

from gamenight.core.errors import GameError
from gamenight.server.limits import Limits
from gamenight.server.service import Service
from gamenight.server.storage.database import open_database
from gamenight.server.storage.store import Store
from gamenight.server.web.app import make_app

EVERYWHERE = ("0.0.0.0", "::")
COLLECT_AFTER = (10_000, 10, 100)
"""Python's defaults walk every socket's objects every few seconds, and all tables wait."""


def serve(
    host: str, port: int, database: str, limits: Limits, ready: Callable[[str, str | None], None]
) -> None:
    """Serve until interrupted. `ready` gets this machine's URL, and the network's if any."""
    with _bind(host, port) as listener:
        port = listener.getsockname()[1]
        own = "127.0.0.1" if host in EVERYWHERE else f"[{host}]" if ":" in host else host
        lan = lan_address() if host in EVERYWHERE else None
        lan_url = f"http://{lan}:{port}" if lan else None
        service = Service(Store(open_database(database)), limits, lan_url)
        logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
        config = uvicorn.Config(
            make_app(service),
            log_config=None,
            access_log=False,
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=int(limits.body_bytes),
            ws_per_message_deflate=False,  # it costs more memory than the rest of a socket
            timeout_keep_alive=30,
            timeout_graceful_shutdown=3,
        )
        _allow_many_sockets()
        gc.freeze()  # what is loaded by now stays, so collections need not walk it
        gc.set_threshold(*COLLECT_AFTER)
        sys.setswitchinterval(0.0005)  # a commit needs the interpreter back after each statement
        ready(f"http://{own}:{port}", lan_url)
        uvicorn.Server(config).run([listener])


def lan_address() -> str | None:
    """This machine's address on its network; a home network's, if it has several."""
    addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    found = [ipaddress.ip_address(address) for address in addresses if isinstance(address, str)]
    usable = [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]
    return min(usable, key=lambda ip: (not ip.startswith("192.168."), ip), default=None)


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise GameError(f"Port {port} is already in use; choose another with --port.") from None
        why = str(error.strerror or error).partition(" (while")[0]
        raise GameError(f"Cannot listen on {host}, port {port}: {why}.") from None


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        ceiling = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, ceiling), hard))
