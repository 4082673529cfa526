"""Stands before every route: the base path, limits on requests, and the security headers."""

import re

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gamenight.core.messages import say
from gamenight.server.errors import Refusal, TooLarge
from gamenight.server.limits import NESTING
from gamenight.server.service import Service
from gamenight.server.web.context import address_of
from gamenight.server.web.problems import problem
from gamenight.server.web.records import UPLOADS

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; base-uri 'self'; form-action 'self'; "
    "manifest-src 'self'; worker-src 'self'; frame-ancestors 'none'"
)
_POLICY = (b"content-security-policy", POLICY.encode())
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cross-origin-opener-policy", b"same-origin"),
]
_CACHING = {"api": b"no-store", "assets": b"public, max-age=31536000, immutable"}
_VARIANTS = re.compile(
    r"/api/(games/[^/]+/variants|me/(house-rules/|rule-sets|trials$)|tryouts$|club/leagues$)"
)
_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)


class Guard:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app = app
        self._service = service

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        scope["service"], base = self._service, self._service.base_path
        if base and f"{scope['path']}/".startswith(f"{base}/"):
            scope["path"] = scope["path"].removeprefix(base) or "/"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                folder = scope["path"][1:].partition("/")[0] if message["status"] < 400 else "api"
                caching = (b"cache-control", _CACHING.get(folder, b"no-cache"))
                own = list(message.get("headers", []))
                policy = [] if _POLICY[0] in dict(own) else [_POLICY]
                message["headers"] = [*own, *policy, *_HEADERS, caching]
            await send(message)

        try:
            self._service.rates.requests.take(address_of(HTTPConnection(scope)))
            if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
                receive = await self._read_ahead(scope, receive)
        except Refusal as refusal:
            answer = problem(HTTPConnection(scope), refusal.status, refusal.message)
            return await answer(scope, receive, send_with_headers)
        return await self._app(scope, receive, send_with_headers)

    async def _read_ahead(self, scope: Scope, receive: Receive) -> Receive:
        """Read and check the body, and give a `receive` that hands it on."""
        upload, limits = scope["path"] in UPLOADS, self._service.limits
        usual = limits.variant_bytes if _VARIANTS.match(scope["path"]) else limits.body_bytes
        laying = scope["path"] == "/api/tables" or scope["path"].endswith("/rematch")
        limit = limits.record_bytes if upload else usual + laying * limits.variant_bytes
        declared = HTTPConnection(scope).headers.get("content-length", "0")
        body, more = bytearray(), True
        while more:
            if len(body) > limit or (declared.isdecimal() and float(declared) > limit):
                break
            message = await receive()
            body += message.get("body", b"")
            more = message.get("more_body", False)
        if laying and not more and b'"variant"' not in body:
            limit = usual
        if more or len(body) > limit:
            raise TooLarge(say("refuse-too-large", bytes=round(limit)))
        if not upload:
            _check_nesting(bytes(body))
        scope["body"] = bytes(body)
        waiting: list[Message] = [{"type": "http.request", "body": scope["body"]}]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        return replay


def _check_nesting(body: bytes) -> None:
    if body.count(b"[") + body.count(b"{") <= NESTING:
        return
    depth = 0
    for byte in _STRING.sub(b"", body):
        depth += (byte in b"[{") - (byte in b"]}")
        if depth > NESTING:
            raise Refusal(f"The request is nested too deeply: the limit is {NESTING} levels.")
