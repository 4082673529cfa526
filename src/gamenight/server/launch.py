"""Runs the server."""

import asyncio
import gc
import logging
import os
import sys
from collections.abc import Callable

import ifaddr
import uvicorn

import gamenight
from gamenight.server import network
from gamenight.server.service import Service, Settings
from gamenight.server.storage.database import Database
from gamenight.server.web.app import make_app
from gamenight.server.workers.lanes import check_bots

COLLECT_AFTER = (10_000, 10, 100)
"""Python's defaults walk every socket's objects every few seconds, and all tables wait."""

log = logging.getLogger(__name__)


def serve(
    host: str, port: int, database: str, settings: Settings, ready: Callable[[str, list[str]], None]
) -> None:
    """Serve until interrupted. `ready` gets this machine's URL, and any on its networks."""
    with network.bind(host, port) as listener:
        place = f"{listener.getsockname()[1]}{settings.base_path}"
        lan = network.lan_addresses(ifaddr.get_adapters()) if host in network.EVERYWHERE else []
        lan_urls = [f"http://{address}:{place}" for address in lan]
        asyncio.run(check_bots(settings.bots))
        own_url = f"http://{network.own_address(host)}:{place}"
        service = Service(Database(database), settings, own_url, next(iter(lan_urls), None))
        app = make_app(service)
        if settings.metrics_port:
            from gamenight.server.metrics import Measured

            app = Measured(app, service, settings.metrics_port)
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=int(settings.limits.body_bytes),
            ws_per_message_deflate=False,  # it costs more memory than the rest of a socket
            timeout_keep_alive=30,
            timeout_graceful_shutdown=3,
        )
        _allow_many_sockets()
        gc.freeze()  # what is loaded by now stays, so collections need not walk it
        gc.set_threshold(*COLLECT_AFTER)
        sys.setswitchinterval(0.0005)  # a commit needs the interpreter back after each statement
        ready(own_url, lan_urls)
        log.info("Started gamenight %s, with --door %s.", gamenight.__version__, settings.door)
        try:
            uvicorn.Server(config).run([listener])
        finally:
            if service.database.displaced:
                os._exit(1)  # Python's own exit would close its connections


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        ceiling = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, ceiling), hard))
