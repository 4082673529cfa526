"""A push service on loopback. It holds its browsers' keys too, and so reads what it is sent."""

import json
import os
import threading
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _text(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


class Browser:
    def __init__(self, endpoint):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _text(point), "auth": _text(self.auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}
        self.messages, self.headers = [], None
        self.status, self.location, self.retry_after = 201, None, None
        self.answering = threading.Event()
        self.answering.set()


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.flags = ["--push-service", self.url]
        self.browsers = {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def browser(self):
        path = f"/{len(self.browsers)}"
        return self.browsers.setdefault(path, Browser(self.url + path))

    def subscribe(self, player):
        browser = self.browser()
        player.post("/push", **browser.subscription).raise_for_status()
        return browser


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        browser = self.server.browsers[self.path]
        sealed = self.rfile.read(int(self.headers["Content-Length"]))
        opened = http_ece.decrypt(sealed, private_key=browser.key, auth_secret=browser.auth)
        browser.headers = self.headers
        browser.messages.append(json.loads(opened))
        browser.answering.wait(60)
        self.send_response(browser.status)
        if browser.location:
            self.send_header("Location", browser.location)
        if browser.retry_after:
            self.send_header("Retry-After", browser.retry_after)
        self.end_headers()

    def log_message(self, *_):
        pass
