"""A connection that dies without closing loses no move and no message, and doubles none."""

from playwright.sync_api import expect

from tests.support.network import Relay
from tests.support.server import wait_for

TOKYO = "king-of-tokyo"


def test_a_move_and_a_message_arrive_once(server, device):
    table, player = server.table(TOKYO, "Ada", "Bo", options={"power_cards": False}), device()
    table.play(until=lambda picture: picture["seat"] == 0)
    page = player.page
    page.clock.install()

    def hurried(condition):
        """The page's timers run fast, so that the test need not sit its patience out."""
        wait_for(lambda: page.clock.run_for(700) or condition())

    with Relay(server) as relay:
        page.goto(f"{relay.url}/t/{table.id}#seat={table.tokens[0]}")
        before = player.decision(table)
        relay.go_silent()
        page.locator('[data-plays="stop"]').click()
        hurried(lambda: table.picture(0)["prompt"] != before["prompt"])
        hurried(lambda: "Bo is playing" in page.locator(".status").inner_text())
        assert table.picture()["version"] == before["version"] + 1

        hurried(lambda: not page.locator(".offline").count())
        relay.go_silent(answers_only=True)
        page.get_by_label("Chat").fill("Still there?")
        page.keyboard.press("Enter")
        hurried(lambda: page.locator(".table-chat").count())
        page.get_by_label("Chat").fill("Good.")
        page.keyboard.press("Enter")
        hurried(lambda: page.locator(".table-chat").count() > 1)
        expect(page.locator(".table-chat")).to_have_text(["Ada Still there?", "Ada Good."])
        expect(page.locator(".unsent")).to_have_count(0)
        page.close()
    player.forgive_failed_requests()
