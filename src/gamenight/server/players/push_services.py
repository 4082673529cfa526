"""Posts an encrypted message to a browser's push service, and to nowhere else."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Collection, Mapping
from typing import Literal

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from gamenight.core.errors import GameError
from gamenight.server.errors import Refusal

Delivery = Literal["sent", "later", "refused", "gone"]
KEEP_SECONDS = 4 * 86_400
TIMEOUT_SECONDS = 10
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
        secret = ec.derive_private_key(int.from_bytes(_decoded(private_key)), ec.SECP256R1())
        point = secret.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).rstrip(b"=").decode()

    def allows(self, endpoint: str) -> bool:
        found = _ENDPOINT.fullmatch(endpoint)
        return bool(found and (_KNOWN.fullmatch(found[1]) or found[1] in self._others))

    def check(self, endpoint: str, p256dh: str, auth: str) -> None:
        if not self.allows(endpoint):
            raise Refusal(
                "This server does not post to that push service. Its host can allow one more "
                "with --push-service."
            )
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh))
            if (len(_decoded(p256dh)), len(_decoded(auth))) != (65, 16):
                raise ValueError
        except ValueError:
            raise Refusal("The subscription's keys are not a browser's.") from None

    def post(self, to: Mapping[str, str], message: str, topic: str) -> Delivery:
        """`to` has an `endpoint`, its `p256dh` and `auth`, and our `contact`. This blocks."""
        import pywebpush  # type: ignore[import-untyped]  # slow to load, and `./run` adds it last
        import requests

        if not self.allows(to["endpoint"]):  # the host has stopped allowing it
            return "refused"
        with requests.Session() as session:
            session.max_redirects = 0
            try:
                pywebpush.webpush(
                    {"endpoint": to["endpoint"], "keys": {k: to[k] for k in ("p256dh", "auth")}},
                    message,
                    self._private_key,
                    {"sub": to["contact"]},
                    timeout=TIMEOUT_SECONDS,
                    ttl=KEEP_SECONDS,
                    headers={"Topic": topic, "Urgency": "high"},
                    requests_session=session,
                )
            except requests.TooManyRedirects:
                return "refused"
            except requests.RequestException:
                return "later"
            except pywebpush.WebPushException as error:
                status = getattr(error.response, "status_code", 400)
                if status in (404, 410):
                    return "gone"
                return "later" if status == 429 or status >= 500 else "refused"
        return "sent"


def origin(given: str) -> str:
    """A push service as the host names it: `push.example.org`, or an origin."""
    text = (given if "://" in given else f"https://{given}").lower().rstrip("/")
    if not re.fullmatch(_ORIGIN, text):
        raise GameError(f"--push-service takes a host name or an origin, not {given!r}.")
    return text


def contact(host: str) -> str:
    """Push services want an address for the sender, and Apple's refuses one on localhost."""
    named = re.fullmatch(r"([a-z0-9-]+\.)+[a-z]{2,}", host)
    return f"mailto:gamenight@{host if named else 'example.org'}"


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
