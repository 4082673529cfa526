"""Motion and sound: they follow the events, and never stand in a player's way."""

import pytest
from playwright.sync_api import expect

import gamenight
from gamenight.core.installed import built_in_ids
from tests.games.king_of_tokyo.scenario import Scenario
from tests.support.server import wait_for

SPY = """
window.moved = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  moved.push({ frames, timing, ghost: this.querySelector(":scope > svg")?.getAttribute("class") });
  return animate.call(this, frames, timing);
};
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when); };
"""
CHEAP = {"offset", "opacity", "transform", "translate", "rotate", "scale"}


def spied(device, table, **settings):
    player = device(**settings)
    player.context.add_init_script(SPY)
    player.sit(table)
    return player


def scoring(stage):
    return stage.set(Scenario(2, power_cards=False).start("333HHH").state)


def stars(page):
    page.wait_for_function("() => moved.some(each => each.ghost === 'kot-sign star')")
    return page.evaluate("moved.filter(each => each.ghost === 'kot-sign star')")


def test_points_fly_from_the_dice_to_their_counter(stage, device):
    table = scoring(stage)
    player = spied(device, table, speed="slow")
    picture = player.decision(table)
    ends = [player.page.locator(f'[data-anchor~="{a}"]').bounding_box() for a in ("dice", "star:0")]
    player.make(picture, "stop")
    flown = stars(player.page)
    assert len(flown) >= 3  # three 3s score 3
    for box, frame in zip(ends, (flown[0]["frames"][0], flown[0]["frames"][-1]), strict=True):
        x, y = player.page.evaluate(
            "t => (m => [m.e, m.f])(new DOMMatrix(t.split(') ')[0] + ')'))", frame["transform"]
        )
        assert box["x"] < x < box["x"] + box["width"]
        assert box["y"] < y < box["y"] + box["height"]
    expect(player.page.locator(".ghost")).to_have_count(0)


def test_with_reduced_motion_nothing_travels(stage, device):
    table = scoring(stage)
    player = spied(device, table, speed="normal")
    player.page.emulate_media(reduced_motion="reduce")
    player.make(player.decision(table), "stop")
    for star in stars(player.page):
        assert len({frame["transform"] for frame in star["frames"]}) == 1


def test_the_mute_silences_the_table_and_is_remembered(stage, device):
    table = scoring(stage)
    player = spied(device, table, speed="fast")
    page = player.page
    player.decision(table)
    page.locator(".kot-die").first.click()
    page.wait_for_function("() => (document.querySelector('.kot-die').click(), notes)", polling=100)
    page.get_by_role("button", name="Mute").click()
    page.reload()
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    player.make(player.decision(table), "stop")
    stars(page)
    expect(page.locator(".ghost")).to_have_count(0)
    assert page.evaluate("notes") == 0


@pytest.mark.parametrize("game_id", built_in_ids())
@pytest.mark.slow(but="tokyo|towns")
def test_the_largest_table_fills_the_living_room_and_moves_cheaply(server, device, game_id):
    bots = [{"bot": "random"}] * (gamenight.load(game_id).players[-1] - 1)
    table = server.table(game_id, "Ada", *bots)
    page = device("television", speed="slow").page
    page.add_init_script(SPY)
    page.goto(f"{server.url}/room/{table.id}")
    page.wait_for_selector(".board")
    for seed in range(8):
        table.play(1, seed)
        page.wait_for_function(
            "() => ![...document.querySelectorAll('.skip')].map(b => b.click()).length"
        )
        page.wait_for_function("() => !reach.overflow()")  # a bouncing piece is clipped, but counts
    assert page.locator(".room").bounding_box() == {"x": 0, "y": 0, "width": 1920, "height": 1080}
    page.wait_for_function("() => moved.length > 0")
    for each in page.evaluate("moved"):
        assert {name for frame in each["frames"] for name in frame} <= CHEAP
        assert each["timing"]["delay"] <= 5500  # what the server's clock allows for a move


def test_the_final_score_is_counted_up_part_by_part(server, device):
    table = server.table("tiny-towns", "Ada", {"bot": "easy"})
    table.play()
    result = table.picture()["result"]
    player = device(speed="slow")
    page = player.page
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.goto(f"{server.url}/t/{table.id}")
    totals = page.locator(".standings li > b .count > span")
    wait_for(lambda: page.clock.run_for(40) or totals.count())
    expect(totals).to_have_text(["0", "0"])
    page.get_by_role("button", name="Skip to the result").click()
    best_first = [str(n).replace("-", "\N{MINUS SIGN}") for n in sorted(result["scores"])[::-1]]
    expect(totals).to_have_text(best_first)
