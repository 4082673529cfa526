"""Refusals: an HTTP status and a sentence for a person."""

from gamenight.core.errors import GameError


class Refusal(GameError):
    status = 422


class NoToken(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    status = 409


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429


class Unavailable(Refusal):
    status = 503
