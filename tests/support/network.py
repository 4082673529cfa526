"""A relay on loopback in front of a test's server, whose connections can go silent."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, server):
        self._to = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._pairs, self._deaf = [], set()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for each in (self._listener, *(end for pair in self._pairs for end in pair)):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def go_silent(self, answers_only=False):
        """The connections that are open stay so, and carry nothing more. New ones work."""
        for near, far in self._pairs:
            self._deaf |= {near} if answers_only else {near, far}

    def _accept(self):
        with suppress(OSError):
            while True:
                pair = self._listener.accept()[0], socket.create_connection(self._to)
                self._pairs.append(pair)
                for ends in (pair, pair[::-1]):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, target):
        with suppress(OSError):
            while data := source.recv(65_536):
                if target not in self._deaf:
                    target.sendall(data)
            if target not in self._deaf:
                target.shutdown(socket.SHUT_WR)
