"""The controls that are particular to Kingsburg."""

import random
from collections import Counter

import pytest
from playwright.sync_api import expect

import gamenight
from tests.games.kingsburg.scenario import GAME, Scenario


def before_winter():
    """The first seat may recruit, and the battle follows as soon as it passes."""
    return Scenario().seat(0, goods="2/0/0").phase("recruit")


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


def only_way(picture, helper):
    """A placement that spends the helper, and is the only way to its advisor."""
    counts = Counter(move["advisor"] for move in placements(picture))
    return next((m for m in placements(picture) if m[helper] and counts[m["advisor"]] == 1), None)


def position_where(wanted):
    """Three people play at random until the mover's moves are as wanted."""
    game, rng = gamenight.load("kingsburg"), random.Random(0)
    while True:
        state = game.new(players=3, seed=rng.getrandbits(32))
        while not state.is_over:
            seat = state.to_act[0]
            legal = state.legal(seat)
            if wanted({"moves": [game.presenter.describe(state, seat, each) for each in legal]}):
                return state
            state.apply(seat, rng.choice(legal))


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


@pytest.mark.parametrize(
    ("helper", "named"), [("token", "+2 token"), ("shift", "market"), ("envoy", "envoy")]
)
def test_an_advisor_never_spends_more_than_dice_unconfirmed(stage, device, helper, named):
    state = position_where(lambda picture: only_way(picture, helper))
    table, seat = stage.set(state), state.to_act[0]
    before = table.picture(seat)
    move = only_way(before, helper)
    player = device("phone")
    player.sit(table, seat)
    page = player.page
    for name in move["dice"]:
        label = f"Your {name.replace('w', 'white ')}"
        player.touch(page.get_by_role("button", name=label, pressed=False).first)
    advisor = page.locator(".kb-advisor").nth(move["advisor"] - 1)
    for _ in range(3):  # it is selected, put back and selected again
        player.touch(advisor)
    way = page.locator(f'.kb-way[data-plays="{move["name"]}"]')
    expect(way).to_contain_text(named)
    assert table.picture(seat)["prompt"] == before["prompt"]
    with page.expect_request("**/moves") as sent:
        player.touch(way)
    assert sent.value.post_data_json["move"] == move["name"]


def test_the_battle_leaves_the_court_free_and_can_be_looked_at_again(server, device):
    table, seat, _ = table_where(server, lambda p: p["decision"]["kind"] == "recruit")
    player = device()
    player.sit(table, seat)
    page = player.page
    expect(page.locator(".kb-threats .kb-enemy")).to_have_count(5)
    while (now := table.picture())["view"]["phase"] in ("recruit", "winter"):
        mover = now["to_act"][0]
        table.move(mover, table.picture(mover)["moves"][0]["name"])
    sums = [f"= {fight['combat']}" for fight in now["view"]["battle"]["fights"]]
    table.play(until=lambda picture: picture["seat"] == seat and placements(picture))
    player.decision(table)
    expect(page.locator(".kb-advisor")).to_have_count(18)
    own = now["view"]["battle"]["fights"][seat]["combat"]
    expect(page.locator(".kb-aftermath")).to_contain_text(f"Your {own} v ")
    page.get_by_role("button", name="Report").click()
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


@pytest.mark.parametrize("size", ["laptop", "phone"])
def test_an_invented_offer_is_paid_for_by_clicks(stage, device, size):
    offer = {"when": "season-start", "pay": {"any": 1}, "gain": {"vp": 2, "any": 1}}
    changes = {"buildings.inn.abilities": [offer]}
    g = Scenario(game=GAME.variant(changes)).seat(0, "inn", "1/1/0").roll()
    table, player = stage.set(g.s, variant=changes), device(size)
    player.sit(table, 0)
    page = player.page
    expect(page.get_by_text("Your Inn has an offer.").first).to_be_visible()
    for move in ("use wood", "take stone"):
        assert sent_by_clicking(page, page.locator(f'.kb-offer[data-plays="{move}"]')) == move
    expect(page.locator(".kb-hand .kb-die")).to_have_count(3)
    own = table.picture(0)["view"]["provinces"][0]
    assert [own[key] for key in ("gold", "wood", "stone", "vp")] == [1, 0, 1, 2]


@pytest.mark.parametrize("size", ["laptop", "phone"])
def test_eight_rows_fit_and_the_last_can_be_built(stage, device, size):
    hut = {"cost": {"wood": 1}, "vp": 1}
    changes = {
        f"buildings.hut-{row}-{column}": hut | {"row": row, "column": column}
        for row in (6, 7, 8)
        for column in (1, 2, 3, 4)
    }
    g = Scenario(game=GAME.variant(changes)).seat(0, goods="0/1/0").roll().pass_until("build")
    table, player = stage.set(g.s, variant=changes), device(size)
    player.sit(table, 0)
    picture = player.decision(table)
    assert player.faults_at_each_size() == []
    player.make(picture, "build hut-8-1")
    expect(player.page.locator(".kb-plot .built")).to_have_count(1)
