"""Prometheus' metrics, on a loopback port of their own. A server without one measures nothing."""

from functools import partial
from time import perf_counter

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    start_http_server,
)
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gamenight.core.errors import GameError
from gamenight.server.service import Service


class Measured:
    """Stands before the app, and counts and times its answers."""

    def __init__(self, app: ASGIApp, service: Service, port: int) -> None:
        self._app = app
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._answers = Counter(
            "gamenight_requests", "Answers to requests.", ["kind", "status"], registry=registry
        )
        self._seconds = Histogram(
            "gamenight_request_seconds", "The time to an answer.", ["kind"], registry=registry
        )
        sockets = service.sockets
        gauges = {
            "sockets": ("Open sockets.", lambda: sockets["", True] + sockets["", False]),
            "live_tables": ("Tables in memory.", lambda: len(service.tables.by_id)),
            "thinking_bots": ("Bots that owe a move.", service.bots.thinking.total),
            "alerts_failing": ("Destinations that fail.", lambda: len(service.alerts.failing)),
        }
        for name, (meaning, read) in gauges.items():
            Gauge(f"gamenight_{name}", meaning, registry=registry).set_function(read)
        for name in service.capacity.stored:
            gauge = Gauge(f"gamenight_stored_{name}", "In the database.", registry=registry)
            gauge.set_function(partial(lambda name: service.capacity.stored[name], name))
        try:
            start_http_server(port, "127.0.0.1", registry)
        except OSError as error:
            raise GameError(f"Cannot serve metrics on port {port}: {error.strerror}.") from None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = perf_counter()

        async def counted(message: Message) -> None:
            if message["type"] == "http.response.start":
                path = scope["path"]
                kind = "move" if path.endswith("/moves") else "api" if "/api/" in path else "page"
                self._answers.labels(kind, message["status"]).inc()
                self._seconds.labels(kind).observe(perf_counter() - started)
            await send(message)

        await self._app(scope, receive, counted)
