"""A stand-in for a browser's push service, and for the browser that reads what it is sent.

It is written from RFC 8030, 8291 and 8292, and shares no code with the server's library.
"""

import hmac
import json
import secrets
import ssl
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from tests.support.waiting import PATIENCE_SECONDS, wait_for

CURVE = ec.SECP256R1()


def to_base64(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def from_base64(text):
    return urlsafe_b64decode(text + "==")


def point_of(private_key):
    form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    return private_key.public_key().public_bytes(*form)


def decrypt(body, private_key, auth):
    def derive(salt, secret, label, length):
        return hmac.digest(hmac.digest(salt, secret, "sha256"), label + b"\1", "sha256")[:length]

    salt, senders_point, sealed = body[:16], body[21:86], body[86:]
    sender = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, senders_point)
    both = b"WebPush: info\0" + point_of(private_key) + senders_point
    secret = derive(auth, private_key.exchange(ec.ECDH(), sender), both, 32)
    key = derive(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
    plain = AESGCM(key).decrypt(
        derive(salt, secret, b"Content-Encoding: nonce\0", 12), sealed, None
    )
    assert plain.endswith(b"\2")
    return plain[:-1]


def verified_claims(authorization, server_key):
    token, _, key = authorization.removeprefix("vapid t=").partition(", k=")
    header, claims, signature = token.split(".")
    assert (key, json.loads(from_base64(header))["alg"]) == (server_key, "ES256")
    halves = from_base64(signature)[:32], from_base64(signature)[32:]
    signer = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, from_base64(key))
    signed = f"{header}.{claims}".encode()
    signer.verify(
        encode_dss_signature(*map(int.from_bytes, halves)), signed, ec.ECDSA(hashes.SHA256())
    )
    return json.loads(from_base64(claims))


class Push(NamedTuple):
    content: dict
    headers: dict
    claims: dict


class Inbox:
    """One subscription. `answers` are given first: a status with headers, or "hang"."""

    def __init__(self, endpoint):
        self.endpoint, self.server_key = endpoint, None
        self.private_key, self.auth = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        self.answers, self.tries, self.pushes = [], 0, []

    @property
    def keys(self):
        return {"p256dh": to_base64(point_of(self.private_key)), "auth": to_base64(self.auth)}

    @property
    def texts(self):
        return [push.content["text"] for push in self.pushes]

    def gets(self, *texts):
        wait_for(lambda: self.texts, lambda seen: seen == list(texts))
        return self.pushes[-1]

    def offer(self, browser, **changed):
        """Posts the subscription, as a page does."""
        self.server_key = browser.post("/me/notifications/key").json()["key"]
        form = {"endpoint": self.endpoint, "key": self.server_key, **self.keys, **changed}
        return browser.post("/me/notifications", data=form)


class PushService(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.certificate = _self_signed(folder / "push.pem")
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.certificate)
        self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.inboxes, self.faults, self.closing = {}, [], threading.Event()

    def new_inbox(self):
        path = f"/{secrets.token_hex(8)}"
        self.inboxes[path] = Inbox(f"https://{self.host}{path}")
        return self.inboxes[path]

    def subscribe(self, browser):
        (inbox := self.new_inbox()).offer(browser).raise_for_status()
        return inbox

    def handle_error(self, request, client_address):
        """A server that is stopped may leave in the middle of a request."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        try:
            inbox = self.server.inboxes[self.path]
            claims = verified_claims(self.headers["authorization"], inbox.server_key)
            assert claims["aud"] == f"https://{self.server.host}"
            assert self.headers["content-encoding"] == "aes128gcm"
            assert int(self.headers["ttl"]) > 0
            content = json.loads(decrypt(body, inbox.private_key, inbox.auth))
        except Exception as fault:
            self.server.faults.append(fault)
            raise
        answer = inbox.answers.pop(0) if inbox.answers else (201, {})
        if answer[0] == 201:
            inbox.pushes.append(Push(content, dict(self.headers), claims))
        inbox.tries += 1
        if answer == "hang":
            self.server.closing.wait(PATIENCE_SECONDS)
            return
        with suppress(OSError):
            self.send_response(answer[0])
            for name, value in {"content-length": "0", **answer[1]}.items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *_):
        pass


def _self_signed(file):
    key, now = ec.generate_private_key(CURVE), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=push")
    ours = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    day = timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    certificate = builder.add_extension(ours, critical=False).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    file.write_bytes(private + certificate.public_bytes(pem))
    return file


@contextmanager
def running_push_service(folder):
    with PushService(folder) as service:
        threading.Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
        yield service
        service.closing.set()
        service.shutdown()
    assert not service.faults
