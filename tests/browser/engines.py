"""Plays a game by mouse in Debian's Firefox or WebKit, which Playwright cannot drive.

python -m tests.browser.engines {firefox,webkit} GAME FOLDER [--players N] [--size phone]
"""

import argparse
import base64
import itertools
import json
import os
import random
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from websockets.sync.client import connect

import gamenight
from tests.browser.player import SIZES
from tests.support.server import Server, wait_for
from tools.programs import find_firefox, find_webkit

REACH = Path(__file__).with_name("reach.js").read_text(encoding="utf-8")
WATCH = """
window.complaints = [];
console.error = (error) => complaints.push(`${error}`);
addEventListener("error", (event) => complaints.push(event.message));
addEventListener("unhandledrejection", (event) => complaints.push(`${event.reason}`));
window.flights = 0;
new MutationObserver(() => flights++).observe(document.querySelector(".ghosts"), {childList: true});
"""
WAITING = """
const busy = document.querySelector(".status .skip, [aria-busy=true]");
if (busy) return busy.click();
return document.querySelector("[data-prompt]")?.dataset.prompt
  ?? (document.querySelector(".final .winner, .final p") && "over")
"""


@contextmanager
def _running(command, **settings):
    """It has a process group of its own, since a browser is many processes."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, start_new_session=True, **quiet, **settings)
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _once_up(call):
    def attempt():
        with suppress(OSError, httpx.TransportError):
            return [call()]

    return wait_for(attempt, 120)[0]


def _clicks(points):
    press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    moves = [[{"type": "pointerMove", "x": x, "y": y, "duration": 0}, *press] for x, y in points]
    return [{"type": "pointer", "id": "mouse", "actions": [*itertools.chain(*moves)]}]


class Firefox:
    """By WebDriver BiDi, which Firefox speaks itself."""

    def __init__(self, connection, viewport):
        self._connection, self._ids = connection, itertools.count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.create", type="tab")["context"]
        self._call("browsingContext.setViewport", context=self._tab, viewport=viewport)

    @classmethod
    @contextmanager
    def open(cls, viewport):
        port = _free_port()
        with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            flags = ["--headless", "--profile", profile, f"--remote-debugging-port={port}"]
            with _running([find_firefox(), *flags], env=os.environ | {"HOME": profile}):
                url = f"ws://127.0.0.1:{port}/session"
                with _once_up(lambda: connect(url, proxy=None, max_size=None)) as connection:
                    yield cls(connection, viewport)

    def _call(self, method, **params):
        number = next(self._ids)
        self._connection.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._connection.recv(120))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, body):
        script = f"JSON.stringify((() => {{{body}}})() ?? null)"
        tab = {"context": self._tab}
        answer = self._call("script.evaluate", expression=script, target=tab, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, *points):
        self._call("input.performActions", context=self._tab, actions=_clicks(points))

    def screenshot(self):
        return self._call("browsingContext.captureScreenshot", context=self._tab)["data"]


class WebKit:
    """By classic WebDriver, on a display of its own."""

    def __init__(self, http, viewport):
        self._http, self._session = http, "/session"
        self._session += "/" + _once_up(lambda: self._call("", capabilities={}))["sessionId"]
        toolbar = self.run("return outerHeight - innerHeight")
        self._call("/window/rect", width=viewport["width"], height=viewport["height"] + toolbar)

    @classmethod
    @contextmanager
    def open(cls, viewport):
        port = _free_port()
        display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24"]
        with (
            _running([*display, find_webkit(), f"--port={port}"]),
            httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as http,
        ):
            yield cls(http, viewport)

    def _call(self, route, method="POST", **body):
        answer = self._http.request(method, self._session + route, json=body or None)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def goto(self, url):
        self._call("/url", url=url)

    def run(self, body):
        return self._call("/execute/sync", script=body, args=[])

    def click(self, *points):
        self._call("/actions", actions=_clicks(points))

    def screenshot(self):
        return self._call("/screenshot", "GET")


ENGINES = {"firefox": Firefox, "webkit": WebKit}


def play(browser, table, look=lambda kind: None):
    """Seat 0 plays at random to the end, with motion on. `look` sees each kind of decision once."""
    rng, kinds = random.Random(0), set()
    browser.goto(f"{table.server.url}/t/{table.id}#seat={table.tokens[0]}")
    wait_for(lambda: browser.run("return !!document.querySelector('.ghosts')"))
    browser.run(REACH + WATCH)
    while (prompt := wait_for(lambda: browser.run(WAITING))) != "over":
        picture = table.picture(0)
        if picture["prompt"] != prompt:
            continue
        kind = picture["decision"]["kind"]
        if kind not in kinds:
            kinds.add(kind)
            look(kind)
        _make(browser, prompt, rng.choice(picture["moves"])["name"])
    look("final")
    assert browser.run("return complaints") == []


def _make(browser, prompt, name):
    asking = f"return reach.step(...{json.dumps([prompt, name])})"
    for _ in range(200):
        if not (step := browser.run(asking)):
            return
        if step["point"]:
            browser.click((0, 0), step["point"])  # elsewhere first, or it might be a double tap
    raise AssertionError(f"no clicks lead to {name!r}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", choices=ENGINES)
    parser.add_argument("game")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--players", type=int)
    parser.add_argument("--size", choices=SIZES, default="laptop")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    bots = [{"bot": "easy"}] * ((args.players or gamenight.load(args.game).usual_players) - 1)
    with (
        TemporaryDirectory() as scratch,
        Server(Path(scratch, "db")) as server,
        ENGINES[args.engine].open(SIZES[args.size]["viewport"]) as browser,
    ):

        def shoot(kind):
            path = args.folder / f"{args.engine}-{args.game}-{kind}.png"
            path.write_bytes(base64.b64decode(browser.screenshot()))
            print(path, browser.run("return reach.overflow()") or "")

        play(browser, server.table(args.game, "Ada", *bots), shoot)


if __name__ == "__main__":
    main()
