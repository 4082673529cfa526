"""The controls that are particular to Kingsburg."""

import random
from collections import Counter

from playwright.sync_api import expect


def table_where(server, wanted):
    """Three people play at random, over HTTP, until a picture is as wanted."""
    rng = random.Random(0)
    while True:
        table = server.table("kingsburg", "Ada", "Bo", "Cy")
        while to_act := table.picture()["to_act"]:
            picture = table.picture(to_act[0])
            if wanted(picture):
                return table, to_act[0], picture
            table.move(to_act[0], rng.choice(picture["moves"][1:])["name"])


def placements(picture):
    return [move for move in picture["moves"] if move["kind"] == "place"]


def sent_by_clicking(page, target):
    with page.expect_request("**/moves") as sent:
        target.click()
    return sent.value.post_data_json["move"]


def test_selected_dice_light_up_just_the_advisors_that_they_reach(server, device):
    table, seat, picture = table_where(server, placements)
    first, second, _ = picture["view"]["provinces"][seat]["hand"]
    player = device()
    player.sit(table, seat)
    page = player.page
    page.locator(".kb-die[data-live]").nth(0).click()
    page.locator(".kb-die[data-live]").nth(1).click()
    lit = page.locator('.kb-advisor[data-live="glow"]')
    expect(lit.locator(".kb-number")).to_have_text([str(int(first) + int(second))])
    assert sent_by_clicking(page, lit).startswith(f"place {first} {second} on ")
    expect(page.locator(".kb-visitor .die")).to_have_count(2)


def test_an_advisor_offers_each_way_to_reach_it(server, device):
    def choice(picture):
        counts = Counter(move["advisor"] for move in placements(picture))
        return [m for m in placements(picture) if m["token"] and counts[m["advisor"]] > 1]

    table, seat, picture = table_where(server, choice)
    move = choice(picture)[0]
    ways = [each for each in placements(picture) if each["advisor"] == move["advisor"]]
    player = device()
    player.sit(table, seat)
    page = player.page
    page.locator(".kb-advisor[data-live]").filter(
        has=page.get_by_text(str(move["advisor"]), exact=True)
    ).click()
    expect(page.locator(".kb-way")).to_have_count(len(ways))
    way = page.locator(f'.kb-way[data-plays="{move["name"]}"]')
    expect(way.locator("small")).to_contain_text("+2 token")
    assert sent_by_clicking(page, way) == move["name"]


def test_the_battle_stays_on_show_until_it_is_closed(server, device):
    table, seat, _ = table_where(server, lambda p: p["decision"]["kind"] == "recruit")
    player = device()
    player.sit(table, seat)
    page = player.page
    expect(page.locator(".kb-threats .kb-enemy")).to_have_count(5)
    while (now := table.picture())["view"]["phase"] in ("recruit", "winter"):
        mover = now["to_act"][0]
        table.move(mover, table.picture(mover)["moves"][0]["name"])
    sums = [f"= {fight['combat']}" for fight in now["view"]["battle"]["fights"]]
    page.get_by_role("button", name="Back to the court").wait_for()
    expect(page.locator(".kb-combat")).to_have_text(sums)
    assert player.serious_violations() == []
    page.get_by_role("button", name="Back to the court").click()
    expect(page.locator(".kb-advisor")).to_have_count(18)


def test_only_a_player_who_has_peeked_sees_the_enemy(server, device):
    def one_has_peeked(picture):
        peeked = [province["peeked"] for province in picture["view"]["provinces"]]
        return picture["view"]["enemy"] and sum(peeked) == 1

    table, seat, _ = table_where(server, one_has_peeked)
    for viewer, faces in ((seat, 1), ((seat + 1) % 3, 0)):
        player = device()
        player.sit(table, viewer)
        expect(player.page.locator(".kb-deck")).to_be_visible()
        expect(player.page.locator(".kb-deck .kb-foe")).to_have_count(faces)
