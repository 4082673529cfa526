"""What is particular to the Tiny Towns table."""

from playwright.sync_api import expect

from tests.games.tiny_towns.scenario import GAME, Table

FIRST_GAME = {"buildings": "first-play", "monuments": False}


def two_people(server):
    return server.table("tiny-towns", "Ada", "Ben", options=FIRST_GAME)


def play_round(table, resource, square):
    """Both place the resource on the square, and Ben builds nothing."""
    table.move(table.picture()["to_act"][0], f"name {resource}")
    for seat in (1, 0):
        table.move(seat, f"place {resource} {square}")
    if 1 in table.picture()["to_act"] and table.picture()["view"]["phase"] == "playing":
        table.move(1, "done")


def test_overlapping_patterns_are_picked_by_their_cubes(server, device):
    table = two_people(server)
    for resource, square in (("stone", "r1c1"), ("stone", "r1c3"), ("wood", "r1c2")):
        play_round(table, resource, square)
    player = device()
    player.sit(table)
    squares = player.page.locator(".tt-home .tt-square")
    expect(player.page.locator(".tt-home [data-pattern]")).to_have_count(3)
    squares.nth(1).click()
    squares.nth(2).click()
    expect(squares.nth(2)).to_have_attribute("data-plays", "site r1c3")
    player.touch(squares.nth(2))
    expect(player.page.locator(".tt-score")).to_contain_text("Well")
    assert table.picture(0)["view"]["towns"][0]["squares"][0]["cube"] == "stone"


def test_an_invented_ability_is_on_its_card_on_the_squares_and_in_the_score(stage, device):
    edge = {"when": "scoring", "if": {"where": "edge"}, "gain": {"vp": 3}}
    game = GAME.variant({"buildings.well.abilities": [edge, {"when": "built", "gain": {"vp": 1}}]})
    t = Table("/ W", game=game).name("stone").idle(1)
    t.do(0, "place stone r2c2", "build well r2c1 r2c2")
    player = device()
    player.sit(stage.set(t.state))
    page, squares = player.page, player.page.locator(".tt-home .tt-square")
    expect(page.get_by_text("3 points if it is on the edge. When built, 1 point.")).to_be_visible()
    # Each is one more for the square that is no longer empty.
    expect(squares.nth(4).locator(".tt-points")).to_have_attribute("data-points", "+5")
    expect(squares.nth(5).locator(".tt-points")).to_have_attribute("data-points", "+2")
    player.touch(squares.nth(4))
    expect(page.locator(".tt-score li", has_text="Well").locator("b")).to_have_text("4")
    expect(page.get_by_text("gains 1 point from Well").first).to_be_attached()


def test_a_full_town_that_could_build_warns_first(server, device):
    table = two_people(server)
    for n in range(16):
        play_round(table, {14: "wood", 15: "stone"}.get(n, "wheat"), f"r{n // 4 + 1}c{n % 4 + 1}")
    player = device("phone")
    player.sit(table)
    expect(player.page.get_by_text("3 points if it is fed.")).to_be_in_viewport()
    player.page.get_by_role("button", name="Look at the town of Ben").tap()
    rival = player.page.get_by_role("region", name="Ben", exact=True)
    expect(rival.locator(".tt-cube")).to_have_count(15)  # the last shows when the round closes
    player.touch(rival.get_by_role("button", name="Close"))
    player.touch(player.page.get_by_role("button", name="Finish my town"))
    expect(player.page.locator(".tt-warning")).to_contain_text("You could build a well")
    assert table.picture()["status"] == "playing"
    player.touch(player.page.get_by_role("button", name="Finish anyway"))
    expect(player.page.locator(".final")).to_be_visible()


def test_the_scorer_page_scores_what_is_tapped(server, device):
    player = device("phone")
    page = player.page
    page.goto(f"{server.url}/games/tiny-towns/score")
    for building, squares in (("Cottage", "12"), ("Farm", "3"), ("Warehouse", "4")):
        page.get_by_role("button", name=building, exact=True).tap()
        for column in squares:
            page.get_by_role("button", name=f"r1c{column}: empty").tap()
    expect(page.locator("[data-total]")).to_have_text("?")
    page.get_by_label("Warehouse at r1c4").select_option("1")
    expect(page.locator("[data-total]")).to_have_text("\N{MINUS SIGN}7")
    assert page.evaluate("reach.overflow()") is None
    assert player.serious_violations() == []


def test_the_scorer_keeps_a_town_until_it_is_cleared(server, device):
    player = device()
    page, total = player.page, player.page.locator("[data-total]")
    halls = page.get_by_label("Your right neighbour's feast halls")

    def build(building, square):
        page.get_by_role("button", name=building, exact=True).click()
        page.get_by_role("button", name=f"{square}: empty").click()

    page.goto(f"{server.url}/games/tiny-towns/score")
    build("Feast Hall", "r1c1")
    halls.select_option("0")
    page.reload()
    expect(total).to_have_text("\N{MINUS SIGN}12")  # 3 for more halls, and 15 empty squares
    page.get_by_role("button", name="Clear the town").click()
    build("Feast Hall", "r1c1")
    expect(halls).to_have_value("")
    expect(total).to_have_text("?")
    halls.select_option("I played alone")
    expect(total).to_have_text("\N{MINUS SIGN}13")

    build("Shrine of the Elder Tree", "r1c2")
    count = page.get_by_label("Shrine of the Elder Tree at r1c2")
    expect(count.get_by_role("option")).to_have_text(["Choose…", "1", "2"])
    expect(total).to_have_text("?")
    count.select_option("2")
    expect(total).to_have_text("\N{MINUS SIGN}10")
    page.get_by_role("button", name="Feast Hall", exact=True).click()
    page.get_by_role("button", name="r1c1: Feast Hall").click()
    expect(total).to_have_text("?")  # a town of one building cannot have had two
    count.select_option("1")
    expect(total).to_have_text("\N{MINUS SIGN}14")

    held = []
    page.route("**/tools/score", lambda route: held.insert(0, route))
    with page.expect_request("**/tools/score"):
        build("Well", "r4c4")
    expect(total).to_have_text("…")
    held[0].continue_()
    expect(total).to_have_text("\N{MINUS SIGN}13")
