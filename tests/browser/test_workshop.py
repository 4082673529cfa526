"""A designer measures house rules, keeps them by name, and a friend plays by them."""

import json
import re

from playwright.sync_api import expect

from tests.support.server import Server

MINE, THEIRS = {"goal.vp": 5}, {"monster.life": 8}
KEPT = "gamenight.v1.house-rules.king-of-tokyo"


def set_up(player, server, rules):
    player.page.goto(f"{server.url}/api/health")
    player.page.evaluate(f"localStorage['{KEPT}'] = '{json.dumps(rules)}'")
    player.page.goto(f"{server.url}/new/king-of-tokyo")
    return lambda name, role="button": player.touch(player.page.get_by_role(role, name=name).last)


def test_rules_are_measured_kept_and_lent(device, tmp_path):
    with Server(tmp_path / "db", trial_seconds=2) as server:
        ada, bo = device("small"), device("laptop")
        press = set_up(ada, server, MINE)
        press("Test these rules")
        press("Measure it")
        expect(ada.page.get_by_role("button", name="Stop")).to_be_visible()
        ada.page.reload()
        press(re.compile("^these house rules, 4 players"))
        expect(ada.page.locator(".trial-report")).to_contain_text("rounds shorter")
        assert ada.serious_violations() == [] and ada.page.evaluate("reach.overflow()") is None
        ada.page.keyboard.press("Escape")

        press("My sets")
        ada.page.get_by_placeholder("A name for these rules").fill("<b>Quick")
        press("Save")
        press(re.compile("^Share"))
        link = ada.page.get_by_role("textbox", name="Link to <b>Quick").input_value()
        assert ada.serious_violations() == []

        press = set_up(bo, server, THEIRS)
        bo.page.goto(link)
        expect(bo.page.get_by_role("heading", level=1)).to_have_text("<b>Quick")
        press("Copy to my sets")
        expect(bo.page.get_by_role("status")).to_contain_text("Kept as")
        press("Play with these rules", "link")
        with bo.page.expect_request("**/api/tables") as asked:
            press("Start the game")
        assert asked.value.post_data_json["variant"] == MINE
        bo.table_at(server)
        assert json.loads(bo.page.evaluate(f"localStorage['{KEPT}']")) == THEIRS

        bo.page.goto(f"{server.url}/new/king-of-tokyo")
        second = bo.new_tab()
        second.goto(bo.page.url)
        expect(second.locator(".differences")).to_contain_text("10 → 8")
        press("My sets")
        press(re.compile("^Use"))
        press("Yes, use this set")
        expect(second.locator(".differences")).to_contain_text("20 → 5")
        assert json.loads(bo.page.evaluate(f"localStorage['{KEPT}']")) == MINE
