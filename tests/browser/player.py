"""Plays any game in Chromium as a person does: by clicking, tapping or the keyboard."""

import json
import random
import re
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from tests.support.server import Table
from tools.programs import find_chromium, find_headless_shell

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
SIZES = {
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "phone": {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True},
    "small": {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True},
    "small-sideways": {
        "viewport": {"width": 667, "height": 331},
        "has_touch": True,
        "is_mobile": True,
    },
    "sideways": {"viewport": {"width": 844, "height": 360}, "has_touch": True, "is_mobile": True},
    "television": {"viewport": {"width": 1920, "height": 1080}},
}
OTHER_PHONES = ("small", "small-sideways", "sideways")
"""A phone takes on each of these sizes for a moment, at each kind of decision and each tip."""
SAMPLED_MOVES = 3
A_MOMENT_MS = 450
"""After this long, a second press in the same place is meant."""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = launch(playwright.chromium, find_headless_shell() or find_chromium())
        yield browser
        browser.close()


def launch(kind, program):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
    return kind.launch(executable_path=program, args=quiet)


class Player:
    """One device. `errors` collects what its console complains of."""

    def __init__(
        self, browser, size="laptop", dark=False, keyboard=False, speed="instant", language="en-US"
    ):
        self.size, self.keyboard, self.errors = size, keyboard, []
        self.may_scroll = False
        self.tips = set()
        scheme = "dark" if dark else "light"
        motion = "reduce" if speed == "instant" else "no-preference"
        self.context = browser.new_context(
            **SIZES[size], color_scheme=scheme, reduced_motion=motion, locale=language
        )
        self.context.set_default_timeout(30_000)
        self.context.add_init_script(path=Path(__file__).with_name("reach.js"))
        preferences = json.dumps({"speed": speed})
        self.context.add_init_script(
            f"try {{ localStorage['gamenight.v1.preferences'] ??= {preferences!r} }} catch {{}}"
        )
        if speed == "instant":  # a sound thread for each page costs more than it checks
            self.context.add_init_script(
                "try { localStorage['gamenight.v1.muted'] = true } catch {}"
            )
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        return page

    def sit(self, table, *seats):
        for seat in seats or [0]:
            self.page.goto("about:blank")
            self.page.goto(f"{table.server.url}/t/{table.id}#seat={table.tokens[seat]}")
            self.page.wait_for_selector(".table-frame, .hand-over")

    def move_to(self, table, seat):
        """Like `sit`, but without loading the client again."""
        if not self.page.url.startswith(table.server.url):
            return self.sit(table, seat)
        self.page.evaluate(
            """path => {
                history.pushState(null, "", path);
                dispatchEvent(new PopStateEvent("popstate"));
            }""",
            f"/t/{table.id}#seat={table.tokens[seat]}",
        )
        return None

    def table_at(self, server):
        """The table that the device is at, with its player's token for each seat that it holds."""
        self.page.wait_for_url("**/t/*")
        [token] = [cookie["value"] for cookie in self.context.cookies(f"{server.url}/api/")]
        table = Table(server, self.page.url.rpartition("/")[2], {0: token})
        table.tokens = dict.fromkeys(table.picture(0)["yours"], token)
        return table

    def decision(self, table):
        """The picture of the decision on screen, once there is one; None when the game is over."""
        while True:
            found = self.page.wait_for_function(
                """() => (document.querySelector(".coach") && "tip")
                    ?? document.querySelector("[data-prompt]")?.dataset.prompt
                    ?? (document.querySelector(".final") && "over")
                    ?? (document.querySelector(".hand-over, .pass-on") && "hand-over")""",
                polling=10,
            ).json_value()
            if found == "over":
                return None
            if found == "tip":
                self._read_tip()
            if found == "hand-over":
                self._take_the_device()
            for picture in map(table.picture, table.tokens):
                if picture["prompt"] == found:
                    return picture

    def _take_the_device(self):
        """The button may be one that has just been pressed, and is about to go."""
        button = self.page.query_selector(":is(.hand-over, .pass-on) .primary")
        try:
            if button:
                self.touch(button)
        except Error:
            if button.evaluate("button => button.isConnected"):
                raise

    def _read_tip(self):
        words = self.page.inner_text(".coach p")
        if words not in self.tips:
            self.tips.add(words)
            faults = self.faults_at_each_size("reach.misplacedTip()")
            assert faults == [], faults
        if self.keyboard:
            self.touch(self.page.query_selector(".coach .primary"))
        else:
            self.page.evaluate("document.querySelector('.coach .primary').click()")

    def faults_at_each_size(self, check="reach.misfits()"):
        """What a check of `reach` finds on this screen and, for a phone, on the other phones."""
        faults = []
        for size in [*OTHER_PHONES * (self.size == "phone"), self.size]:
            self.page.set_viewport_size(SIZES[size]["viewport"])
            found = self.page.evaluate(f"reach.drawn().then(() => {check})")
            faults += [f"{size}: {fault}" for fault in found]
        return faults

    def touch(self, target):
        """Press it on purpose, which the page must not take for half of a double tap.

        A press elsewhere in between shows that as well as a pause does, and is quicker.
        """
        if self.keyboard:
            self.page.keyboard.press("Tab")
            return target.press("Enter")
        if target.evaluate("element => reach.hasty(element)"):
            if self.page.query_selector("dialog"):  # a press elsewhere closes it
                self.page.wait_for_timeout(A_MOMENT_MS)
            else:
                self.page.mouse.click(0, 0)
        return (target.tap if "has_touch" in SIZES[self.size] else target.click)(timeout=10_000)

    def make(self, picture, name, on_step=None):
        """Touch whatever leads to the move, until the table has sent exactly that move.

        `on_step` is called after its first step. Returns once the server has answered, or the
        request has failed.
        """
        with self.page.expect_request("**/moves") as sent:
            for count in range(30):
                step, faults = self.page.evaluate(
                    """([prompt, name, strict]) => {
                        const step = reach.step(prompt, name);
                        return [step, step && strict ? reach.cramped(reach.next(name)) : []];
                    }""",
                    [picture["prompt"], name, count > 0 and self._must_fit()],
                )
                if not step:
                    break
                assert faults == [], f"on the way to {name!r}: {faults}"
                if count == 1 and on_step and not self.page.query_selector(".tooltip i"):
                    on_step()
                    continue  # it may have moved the next target
                if self.keyboard or not step["point"]:
                    self.touch(self.page.evaluate_handle("n => reach.next(n)", name).as_element())
                else:
                    self._press(**step)
        assert sent.value.post_data_json == {"prompt": picture["prompt"], "move": name}
        sent.value.response()

    def _press(self, point, hasty):
        """As `touch` does, but without the slow wait for frames to be drawn."""
        if hasty:
            self.page.mouse.click(0, 0)
        by_finger = "has_touch" in SIZES[self.size]
        (self.page.touchscreen.tap if by_finger else self.page.mouse.click)(*point)

    def _must_fit(self):
        return self.size == "phone" and not self.may_scroll

    def play(self, table, seed=0, moves=10**6, look=lambda picture, step: None):
        """Play at random, checking that moves can be reached and that the table fits.

        `look` is called at the first decision of each kind, and after its move's first step.
        """
        rng, kinds = random.Random(seed), set()

        def inspect(picture, step):
            look(picture, step)
            if self._must_fit():
                faults = self.faults_at_each_size()
                assert faults == [], f"at a {picture['decision']['kind']} decision: {faults}"

        while moves and (picture := self.decision(table)):
            moves -= 1
            kind = picture["decision"]["kind"]
            names = [move["name"] for move in picture["moves"]]
            first = kind not in kinds
            kinds.add(kind)
            if first:
                inspect(picture, False)
            checked = names if first else rng.sample(names, min(len(names), SAMPLED_MOVES))
            faults, missing = self.page.evaluate(
                """async ([strict, keyboard, names]) => [
                    [
                        keyboard ? reach.trap() : [],
                        strict ? reach.misfits() : (reach.overflow() ?? []),
                    ].flat(),
                    await reach.missing(names),
                ]""",
                [self._must_fit(), self.keyboard, checked],
            )
            assert faults == [], f"at a {kind} decision: {faults}"
            assert missing == [], f"no clicks lead to {missing}"
            stepped = partial(inspect, picture, True) if first else None
            self.make(picture, rng.choice(names), stepped)
        return kinds

    def forgive_failed_requests(self):
        """For a test that makes requests fail: the browser itself reports each of them."""
        self.errors[:] = [e for e in self.errors if not re.match("Failed to load|WebSocket", e)]

    def serious_violations(self):
        """What axe-core finds wrong with the page."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [
            f"{rule['id']}: {node['html'][:160]} {node['failureSummary'][:240]}"
            for rule in found
            if rule["impact"] in ("serious", "critical")
            for node in rule["nodes"][:3]
        ]
