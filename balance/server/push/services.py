"""Speaks to the browsers' push services (RFC 8030, 8291 and 8292). It needs the extra `push`."""

import asyncio
import re
from base64 import urlsafe_b64decode
from collections.abc import Sequence
from contextlib import suppress
from email.utils import parsedate_to_datetime
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import NamedTuple

import httpx
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    PublicFormat,
    load_pem_private_key,
)
from webpush import WebPush
from webpush.types import WebPushSubscription
from webpush.vapid import VAPID

from balance.engine import Malformed
from balance.engine.pace import HOUR_MS
from balance.server.push.subscriptions import Subscription

PATIENCE_SECONDS = 10
LONGEST_ENDPOINT = 2000
_AUTH_BYTES = 16


class Reply(NamedTuple):
    status: int | None
    """None if the service did not answer."""
    retry_at: int | None = None


class PushServices:
    """Sends only to `hosts`, which are patterns like `*.push.apple.com`.

    `contact` is an address at which a service can find whoever runs this server.
    """

    def __init__(self, hosts: Sequence[str], contact: str) -> None:
        self._hosts, self._contact = hosts, contact
        self._client = httpx.AsyncClient(follow_redirects=False, timeout=None)

    async def close(self) -> None:
        await self._client.aclose()

    @staticmethod
    def make_keys() -> tuple[str, str]:
        """Makes a public key as browsers take it, and its private key."""
        private, _, public = VAPID.generate_keys()
        return public, private.decode()

    def check(self, subscription: Subscription) -> httpx.URL:
        """Returns where a subscription leads, or raises `Malformed`. A visitor wrote it."""
        url = None
        with suppress(httpx.InvalidURL, ValueError):
            url = httpx.URL(subscription.endpoint)
        is_plain = url and url.scheme == "https" and not url.userinfo
        is_short = len(subscription.endpoint) <= LONGEST_ENDPOINT
        if not (url and is_plain and is_short and self._knows(url)):
            raise Malformed("This browser uses a push service that Balance does not know.")
        with suppress(ValueError):
            point = _from_base64(subscription.p256dh)
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
            if len(_from_base64(subscription.auth)) == _AUTH_BYTES:
                return url
        raise Malformed("This browser gave keys that cannot be used for notifications.")

    async def send(
        self,
        subscription: Subscription,
        private_key: str,
        content: bytes,
        topic: str,
        lifetime_ms: int,
        now: int,
    ) -> Reply:
        """Sends a message, which replaces any undelivered one with the same topic."""
        url = self.check(subscription)  # The list may have changed, or a backup been restored.
        body = await asyncio.to_thread(encrypt, content, subscription, private_key)
        token = _token(private_key, f"https://{url.netloc.decode()}", self._contact, now // HOUR_MS)
        headers = {
            "authorization": f"vapid t={token}, k={subscription.public_key}",
            "content-encoding": "aes128gcm",
            "topic": topic,
            "ttl": str(max(lifetime_ms // 1000, 1)),
            "urgency": "high",
        }
        try:
            async with (
                asyncio.timeout(PATIENCE_SECONDS),
                self._client.stream("POST", url, content=body, headers=headers) as reply,
            ):
                return Reply(reply.status_code, _time_in(reply.headers.get("retry-after"), now))
        except (httpx.HTTPError, TimeoutError):
            return Reply(None)

    def _knows(self, url: httpx.URL) -> bool:
        # This has the port unless it is HTTPS's own, so a pattern without one allows no other.
        host = url.netloc.decode()
        is_a_name = re.fullmatch("[a-z0-9.:-]+", host) is not None
        return is_a_name and any(fnmatchcase(host, pattern) for pattern in self._hosts)


def encrypt(content: bytes, subscription: Subscription, private_key: str) -> bytes:
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    reader = WebPushSubscription.model_validate({"endpoint": subscription.endpoint, "keys": keys})
    return bytes(_encrypter(private_key).get(content, reader).encrypted)


@lru_cache(maxsize=4)
def _encrypter(private_key: str) -> WebPush:
    """Its own headers go unused, since it signs anew for every message, and Apple asks not to."""
    public = load_pem_private_key(private_key.encode(), password=None).public_key()
    public_pem = public.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    return WebPush(private_key.encode(), public_pem, subscriber="unused")


@lru_cache(maxsize=64)
def _token(private_key: str, audience: str, contact: str, hour: int) -> str:
    """Signs one token an hour for each service."""
    claims = {"aud": audience, "sub": contact, "exp": (hour + 12) * 3600}
    return jwt.encode(claims, private_key, algorithm="ES256")


def _time_in(retry_after: str | None, now: int) -> int | None:
    """Reads a Retry-After header, which is a number of seconds or a date."""
    with suppress(ValueError):
        return now + 1000 * int(retry_after or "")
    with suppress(ValueError, OverflowError):
        return round(1000 * parsedate_to_datetime(retry_after or "").timestamp())
    return None


def _from_base64(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
