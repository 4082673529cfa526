"""How much one client may ask of the server. All limits lie well above real use."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from time import monotonic

from gamenight.core.errors import GameError, unknown
from gamenight.core.messages import say
from gamenight.server.errors import TooMany

NAME_LENGTH = 24
CHAT_LENGTH = 500
NESTING = 16
GAME_MOVES = 20_000
SAVE_LENGTH = 1_000_000
"""A game that passes either is stopped, so that no plug-in or house rule can fill the server."""
_TRACKED_CLIENTS = 50_000


@dataclass(frozen=True)
class Limits:
    body_bytes: float = 16_384
    variant_bytes: float = 262_144
    record_bytes: float = 16_000_000
    requests_per_minute: float = 12_000
    tables_per_minute: float = 120
    chats_per_minute: float = 30
    hints_per_minute: float = 20
    replays_per_minute: float = 30
    records_per_minute: float = 240
    players_per_minute: float = 300
    changes_per_minute: float = 300
    exports_per_minute: float = 2
    trials_per_minute: float = 10
    tables_per_day: float = 2_000
    players_per_day: float = 1_000
    stored_tables: float = 200_000
    stored_players: float = 100_000
    stored_bytes: float = 8_000_000_000
    sockets_per_address: float = 200
    sockets_per_table: float = 100
    sockets: float = 10_000
    bot_seconds: float = 1.0
    bot_timeout_seconds: float = 15.0
    bot_queue: float = 500
    trial_seconds: float = 120.0
    trial_queue: float = 20
    absence_seconds: float = 180.0
    recovery_seconds: float = 600.0
    lone_recovery_seconds: float = 86_400.0
    idle_seconds: float = 60.0
    turn_alert_seconds: float = 120.0

    @classmethod
    def parse(cls, given: Mapping[str, str]) -> "Limits":
        names = [field.name for field in fields(cls)]
        values = {}
        for key, text in given.items():
            name = key.replace("-", "_")
            if name not in names:
                raise unknown("limit", key, names)
            if not text.replace(".", "", 1).isdecimal() or float(text) <= 0:
                raise GameError(f"The limit {name} must be a number above 0, not {text!r}.")
            values[name] = float(text)
        return cls(**values)


class Rate:
    """A token bucket for each client, holding its allowance for so many seconds.

    The `limits` package's memory storage walks all its keys on a timer thread: with 1,000 clients
    it took 240 microseconds of CPU a request, and this takes 7.
    """

    def __init__(self, allowance: float, refusal: str, seconds: float = 60) -> None:
        self._allowance = allowance
        self._seconds = seconds
        self._refusal = refusal
        self._buckets: dict[str, tuple[float, float]] = {}

    def take(self, client: str) -> None:
        now = monotonic()
        tokens, then = self._buckets.pop(client, (self._allowance, now))
        tokens = min(self._allowance, tokens + (now - then) * self._allowance / self._seconds)
        self._buckets[client] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > _TRACKED_CLIENTS:
            del self._buckets[next(iter(self._buckets))]  # the one longest unseen
        if tokens < 1:
            raise TooMany(say(self._refusal, limit=self._allowance))


class Rates:
    def __init__(self, limits: Limits) -> None:
        self.requests = Rate(limits.requests_per_minute, "too-many-requests")
        self.tables = Rate(limits.tables_per_minute, "too-many-tables")
        self.chats = Rate(limits.chats_per_minute, "too-many-chats")
        self.hints = Rate(limits.hints_per_minute, "too-many-hints")
        self.replays = Rate(limits.replays_per_minute, "too-many-replays")
        self.records = Rate(limits.records_per_minute, "too-many-records")
        self.players = Rate(limits.players_per_minute, "too-many-players")
        self.changes = Rate(limits.changes_per_minute, "too-many-changes")
        self.exports = Rate(limits.exports_per_minute, "too-many-exports")
        self.trials = Rate(limits.trials_per_minute, "too-many-trials")
