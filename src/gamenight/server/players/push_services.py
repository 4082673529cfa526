"""Posts an encrypted message to a browser's push service, and to nowhere else."""

import re
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Literal

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from gamenight.core.errors import GameError
from gamenight.core.messages import say
from gamenight.server.errors import Refusal

Delivery = Literal["sent", "later", "refused", "gone"]
KEEP_SECONDS = 4 * 86_400
TIMEOUT_SECONDS = 10
TOKEN_SECONDS = 6 * 3600
"""Apple asks that a token be made no more than once an hour. Each is valid for twice this long."""
_THROTTLED = (406, 429)
"""Microsoft's service says it with the first."""
_PRIVATE = re.compile(r"@.*\.(arpa|corp|example|home|internal|invalid|lan|local\w*|private|test)$")
_ORIGIN = r"https?://[a-z0-9.-]+(?::\d{1,5})?"
_ENDPOINT = re.compile(rf"({_ORIGIN})/[\w.~%/:?=&+-]*", re.ASCII)
"""So narrow that no URL parser can read another host into it."""
_KNOWN = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+(push\.apple\.com|notify\.windows\.com))"
)


class PushServices:
    def __init__(self, private_key: str, others: Collection[str] = ()) -> None:
        self._private_key = private_key
        self._others = others
        self._signing = threading.Lock()
        secret = ec.derive_private_key(int.from_bytes(_decoded(private_key)), ec.SECP256R1())
        point = secret.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).rstrip(b"=").decode()

    def allows(self, endpoint: str) -> bool:
        found = _ENDPOINT.fullmatch(endpoint)
        return bool(found and (_KNOWN.fullmatch(found[1]) or found[1] in self._others))

    def check(self, endpoint: str, p256dh: str, auth: str) -> None:
        if not self.allows(endpoint):
            raise Refusal(say("refuse-push-service"))
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh))
            if (len(_decoded(p256dh)), len(_decoded(auth))) != (65, 16):
                raise ValueError
        except ValueError:
            raise Refusal(say("refuse-push-keys")) from None

    def post(self, to: Mapping[str, str], message: str, topic: str) -> tuple[Delivery, float]:
        """`to` has an `endpoint`, its `p256dh` and `auth`, and our `contact`. This blocks.

        Gives the seconds that the service asks us to wait, too.
        """
        import pywebpush  # type: ignore[import-untyped]  # slow to load, and `./run` adds it last
        import requests

        if not self.allows(to["endpoint"]):  # the host has stopped allowing it
            return "refused", 0
        service = _ENDPOINT.sub(r"\1", to["endpoint"])
        sender = _PRIVATE.sub("@example.org", to["contact"])  # Apple refuses such an address
        with self._signing:
            signed = _signed(self._private_key, service, sender, int(time.time() // TOKEN_SECONDS))
        with requests.Session() as session:
            session.max_redirects = 0
            try:
                pywebpush.webpush(
                    {"endpoint": to["endpoint"], "keys": {k: to[k] for k in ("p256dh", "auth")}},
                    message,
                    timeout=TIMEOUT_SECONDS,
                    ttl=KEEP_SECONDS,
                    headers={"Topic": topic, "Urgency": "high", **signed},
                    requests_session=session,
                )
            except requests.TooManyRedirects:
                return "refused", 0
            except requests.RequestException:
                return "later", 0
            except pywebpush.WebPushException as error:
                status = getattr(error.response, "status_code", 400)
                if status in (404, 410):
                    return "gone", 0
                if status in _THROTTLED or status >= 500:
                    return "later", _seconds(error.response.headers.get("Retry-After", "0"))
                return "refused", 0
        return "sent", 0


def origin(given: str) -> str:
    """A push service as the host names it: `push.example.org`, or an origin."""
    text = (given if "://" in given else f"https://{given}").lower().rstrip("/")
    if not re.fullmatch(_ORIGIN, text):
        raise GameError(f"--push-service takes a host name or an origin, not {given!r}.")
    return text


def contact(host: str) -> str:
    """Push services want an address for the sender."""
    named = re.fullmatch(r"([a-z0-9-]+\.)+[a-z]{2,}", host)
    return f"mailto:gamenight@{host if named else 'example.org'}"


@lru_cache(256)
def _signed(private_key: str, service: str, sender: str, period: int) -> dict[str, str]:
    from py_vapid import Vapid  # type: ignore[import-untyped]

    claims = {"aud": service, "sub": sender, "exp": (period + 2) * TOKEN_SECONDS}
    return dict(Vapid.from_string(private_key).sign(claims))


def _seconds(retry_after: str) -> float:
    from urllib3.exceptions import InvalidHeader
    from urllib3.util import Retry

    try:
        return min(Retry().parse_retry_after(retry_after), KEEP_SECONDS)
    except InvalidHeader:
        return 0


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
