"""A reviewed mistake on the board, a second try at it, and a hint that lasts a whole turn."""

from playwright.sync_api import expect

from gamenight.core.formats.records import Record, Step
from tests.games.king_of_tokyo.scenario import Scenario


def test_a_mistake_is_shown_as_a_whole_turn_and_tried_again(server, device, tmp_path):
    # Stopping on three 3s and buying the Skyscraper makes 20 VP. The rival is about to win too.
    scene = Scenario(2, "skyscraper frenzy nova-breath").seat(0, vp=13, energy=6)
    state = scene.seat(1, place="city", vp=18).start("333HH1").state
    seats = [{"name": "Ada"}, {"name": "Bolt", "bot": "easy"}]
    record = Record("1", seats, [Step(None, None, state, [])])
    record.play(0, state.parse_action("keep heart heart"))
    (tmp_path / "game.json").write_text(record.to_json(), encoding="utf-8")
    player = device("phone")
    page = player.page
    page.goto(f"{server.url}/replay")
    page.set_input_files("input[type=file]", tmp_path / "game.json")
    page.get_by_role("button", name="Find the costliest moves").click()
    page.locator(".mistake").click()
    expect(page.locator(".lesson .why")).to_contain_text("you have won")
    expect(page.locator(".lesson li")).to_contain_text(["Take these dice", "Buy Skyscraper"])
    expect(page.locator(".marks .step-number")).to_have_text(["1", "2"])
    assert player.serious_violations() == []
    page.get_by_role("button", name="Try again").click()

    page.wait_for_selector(".task")
    page.reload()
    page.go_back()
    expect(page.locator(".mistake")).to_have_attribute("aria-current", "true")
    page.locator(".lesson").get_by_role("button", name="Try again").click()

    table = player.table_at(server)
    expect(page.locator(".task")).to_contain_text("Try again")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".hints")).to_contain_text("equal rivals")
    assert page.evaluate("reach.overflow()") is None
    assert player.serious_violations() == []
    player.make(player.decision(table), "stop")
    expect(page.locator(".hints")).to_contain_text("The rest of the turn")
    expect(page.locator(".kot-card[data-hinted]")).to_contain_text("Skyscraper")
    page.get_by_role("button", name="Close the hint").click()
    expect(page.locator(".verdict")).to_contain_text("You found the best move.")
    page.get_by_role("button", name="Back to the review").click()
    expect(page.locator(".lesson .why")).to_contain_text("you have won")
