"""The controls that are particular to Tiny Epic Kingdoms."""

import random
import re

from playwright.sync_api import expect

from tests.games.tiny_epic_kingdoms.scenario import Scenario


def table_where(server, wanted):
    """Three people play at random, over HTTP, until a picture is as wanted."""
    rng = random.Random(0)
    while True:
        table = server.table("tiny-epic-kingdoms", "Ada", "Bo", "Cy", options={"quick_start": True})
        while to_act := table.picture()["to_act"]:
            picture = table.picture(to_act[0])
            if wanted(picture):
                return table, to_act[0], picture
            wars = [move for move in picture["moves"] if move.get("war")]
            table.move(to_act[0], rng.choice(wars or picture["moves"])["name"])


def peaceful(picture):
    return next(move["name"] for move in picture["moves"] if not move.get("war"))


def routes(picture):
    return [move for move in picture["moves"] if move["kind"] in ("patrol", "quest")]


def test_a_move_is_a_meeple_and_then_a_region(server, device):
    table, seat, picture = table_where(server, lambda p: len({m["origin"] for m in routes(p)}) > 1)
    name = routes(picture)[0]["name"]
    player = device()
    player.sit(table, seat)
    region = player.page.locator(f'.tek-map [data-plays="{name}"]')
    meeple = player.page.locator(f'.tek-map [data-toward*="{name}"]')
    expect(meeple.locator(".meeple").first).to_be_visible()
    expect(region).to_have_count(0)
    meeple.click()
    with player.page.expect_request("**/moves") as sent:
        region.click()
    assert sent.value.post_data_json["move"] == name


def test_the_dice_show_their_costs_and_are_revealed_together(server, device):
    table, seat, _ = table_where(server, lambda p: len(p["to_act"]) == 2 and len(p["moves"]) > 1)
    rival = table.picture()["to_act"][1]
    table.move(rival, "flag")
    player = device("phone")
    player.sit(table, seat)
    page = player.page
    expect(page.locator(".contested:visible").first).to_be_in_viewport(ratio=1)
    expect(page.locator(".tek-army svg text")).to_have_text(["?", "?"])
    expect(page.locator(".tek-face")).to_have_count(12)
    page.get_by_role("button", name="Bid 1:").click()
    expect(page.locator(".tek-commit")).to_contain_text(re.compile("Costs 1 |Free"))
    page.get_by_role("button", name="Set the die").click()
    expect(page.locator(".tek-army.victor")).to_contain_text("Bid 1")
    expect(page.locator(".tek-army:not(.victor)")).to_contain_text("White flag")


def test_an_income_from_ruins_alone_is_not_called_nothing(stage, device):
    position = Scenario().seat(1, "1b_ 1b_", "1/0/0").play("select trade").s
    player = device()
    player.sit(stage.set(position), 1)
    collect = player.page.locator('[data-plays="collect"]')
    expect(collect).to_have_text(re.compile(r"^Collect\s*1\s*of your choice\s*$"))
    collect.click()
    expect(player.page.locator(".status")).to_contain_text("from ruins: take any 1 resource")


def test_an_invented_ability_is_offered_with_its_price_and_shown_in_the_log(server, device):
    buys = [{"when": "research", "pay": {"food": 1}, "who": "rivals", "steal": {"ore": 1}}]
    factions = Scenario().s.game.content()["factions"]
    variant = {"magic.costs": [0] * 5} | {f"factions.{name}.level1": buys for name in factions}
    options = {"quick_start": True}
    table = server.table("tiny-epic-kingdoms", "Ada", "Bo", options=options, variant=variant)
    picture = table.play(until=lambda picture: picture["decision"]["kind"] == "magic")
    player = device("phone")
    player.sit(table, picture["seat"])
    button = player.page.get_by_role("button", name="Take 1 ore from every rival, for 1 food")
    expect(button).to_be_visible()
    assert player.faults_at_each_size() == []
    player.make(player.decision(table), "use")
    told = f"{{{picture['seat']}}} uses magic level 1 for 1 food."
    assert told in [event["text"] for event in table.log()]
