"""Presses that come in quick pairs, as the browser's own input events.

Each event carries the time at which the hand made it, so a busy machine cannot stretch the gap,
and a test can let the next screen appear between the halves.
"""

import time

KEYS = {"Enter": {"windowsVirtualKeyCode": 13, "text": "\r"}, " ": {"windowsVirtualKeyCode": 32}}


class Hand:
    def __init__(self, player):
        self._send = player.context.new_cdp_session(player.page).send
        self._finger = player.size == "phone"
        self._time = self._point = None

    def tap(self, target):
        """A first tap, made on purpose."""
        target.scroll_into_view_if_needed()
        self._time = max(time.time(), (self._time or 0) + 0.5)
        time.sleep(max(0, self._time - time.time()))
        self.then(target, 0)

    def then(self, target, seconds=0.15):
        box = target.bounding_box()
        self._point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.again(seconds)

    def again(self, seconds=0.3):
        """A tap in the same place, give or take a tremor."""
        self._point["x"] += 2
        self._time += seconds
        if self._finger:
            for kind, points in (("touchStart", [self._point]), ("touchEnd", [])):
                self._input("Touch", type=kind, touchPoints=points)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                self._input("Mouse", type=kind, button="left", clickCount=1, **self._point)

    def key(self, key, after=None, held=False):
        """Down, and up unless it is held. `after` is the seconds since the last press."""
        self._time = time.time() if after is None else self._time + after
        repeat = held and after is not None
        self._input("Key", type="keyDown", key=key, autoRepeat=repeat, **KEYS[key])
        if not held:
            self._input("Key", type="keyUp", key=key, **KEYS[key])

    def _input(self, device, **event):
        self._send(f"Input.dispatch{device}Event", {"timestamp": self._time, **event})


def posts(page, route):
    """A list that grows by the body of each POST to the route."""
    bodies = []

    def note(request):
        if request.method == "POST" and request.url.partition("?")[0].endswith(route):
            bodies.append(request.post_data_json)

    page.on("request", note)
    return bodies


def settle(page):
    """Returns once the page has dealt with the input so far, and its requests have been noted."""
    page.evaluate(
        """async () => {
            await new Promise(requestAnimationFrame);
            await fetch("api/health");
        }"""
    )


def held_back(page, pattern):
    """A list that grows by each request to the address, which waits until the test sends it on."""
    routes = []
    page.route(pattern, lambda route: routes.extend([route]))
    return routes
