"""The decisions that Fortune and Tiny Trees add, made by taps on a phone."""

from playwright.sync_api import expect

from tests.games.tiny_towns.scenario import BOTH, Table, card, unveiled

WORDY = ["tithe-barn", "statue", "parsonage", "schoolhouse", "teahouse", "oddity-shop"]
"""The cards with the longest texts."""


def table(*pictures, cards=(), **settings):
    return Table(*pictures, game=BOTH, players=6, cards=[*WORDY, *cards], **settings)


def building(picture, name, last, **settings):
    t = table(picture, cards=[name], **settings).name(last.split()[0]).do(0, f"place {last}")
    return t.do(0, t.moves(0, f"build {name}")[0])


def decisions():
    """Each position, with the seat that decides, the kind of its decision, and a move."""
    shops = [f"oddity-shop:{one} oddity-shop:{other}" for one, other in ("WH", "BG", "SW", "HB")]
    keeping = BOTH.new(6, 1, {"mode": "town-hall", "buildings": WORDY})
    for town in keeping.towns:
        town.dealt = 0
    keeping.towns[0].dealt = card("promenade", BOTH).bit | card("treasury", BOTH).bit
    sowing = BOTH.new(6, 1, {"monuments": False})
    buying = table("", "museum:WG grotto", coins=[0, 5], cavern=True).name("wood")
    sprouting = building("W", "mine", "stone r1c2", seeds=["r1c2"]).do(0, "site r1c2")
    paying = building(". . G / S G", "cathedral", "brick r2c3", coins=[3])
    stocking = building("S H W / B", "museum", "brick r2c3").do(0, "site r1c1")
    doubling = table("", "semaphore").name("wood").do(1, "place wood r2c1")
    sharing = building("B B . / . . H / / . forge", "tavern", "glass r1c3").do(0, "site r1c1")
    crowd = {"game": BOTH, "players": 6, "cards": WORDY}
    return [
        (keeping, 0, "keep", "keep petal-promenade"),
        (sowing, 0, "sow", "sow r2c3"),
        (buying.state, 1, "take", "place glass r3c3"),
        (buying.state, 1, "take", "sell r1c1"),
        (table("", *shops).state, 0, "name", "fetch glass 2 r2c2"),
        (sprouting.state, 0, "sprout", "place brick r3c3"),
        (paying.state, 0, "pay", "pay"),
        (stocking.state, 0, "stock", "stock glass"),
        (doubling.state, 1, "second-cube", "place wood r2c2"),
        (sharing.state, 0, "build", "build cottage r1c2 r1c3 r2c3"),
        (unveiled("promenade", **crowd).state, 0, "lay", "lay r3c3"),
        (unveiled("masons-guild", coins=[2], **crowd).state, 0, "university", "gain statue r3c3"),
    ]


def test_each_new_decision_fits_a_phone_and_is_made_by_taps(stage, device):
    player = device("phone")
    for state, seat, kind, move in decisions():
        at = stage.set(state, guided=True)
        player.move_to(at, seat)
        picture = player.decision(at)
        assert picture["decision"]["kind"] == kind
        assert player.faults_at_each_size() == [], kind
        names = [each["name"] for each in picture["moves"]]
        assert player.page.evaluate("names => reach.missing(names)", names[::7]) == []
        if kind in ("take", "name", "pay"):
            assert player.serious_violations() == []
        player.make(picture, move)


def test_the_table_says_why_coins_bar_a_square_or_do_not_score(stage, device):
    picture = "root-cellar x x / promenade"
    alone = Table(picture, game=BOTH, players=1, cards=["jeweler"], coins=[2])
    alone.state.towns[0].chest.laid = 1 << 15
    alone.do(0, alone.moves(0)[0])
    player = device()
    player.sit(at := stage.set(alone.state))
    player.decision(at)
    page = player.page
    expect(page.locator("[data-anchor='card:jeweler']")).to_contain_text("You need 1 coin")
    expect(page.locator(".tt-score")).to_contain_text("1 coin buys food")
    expect(page.get_by_text("to put another resource there").first).to_be_visible()
    page.locator("[data-name=r3c3]").click(force=True)
    expect(page.get_by_text("must go on one of your coins").first).to_be_visible()


def test_the_scorer_page_takes_coins_and_a_seed(server, device):
    player = device("phone")
    page, total = player.page, player.page.locator("[data-total]")
    page.goto(f"{server.url}/games/tiny-towns/score")
    for module in ("Fortune", "Tiny Trees"):
        page.get_by_label(module).check()
    for piece, columns in (("Seed", "4"), ("Root Cellar", "1"), ("Cottage", "23")):
        page.get_by_role("button", name=piece, exact=True).tap()
        for column in columns:
            page.get_by_role("button", name=f"r1c{column}: empty").tap()
    expect(total).to_have_text("\N{MINUS SIGN}13")
    page.get_by_label("Coins in your chest").select_option("2")
    expect(total).to_have_text("\N{MINUS SIGN}6")  # one coin feeds both cottages, and one scores
    expect(page.get_by_role("button", name="r1c4: Seed")).to_be_visible()
    assert page.evaluate("reach.overflow()") is None
    assert player.serious_violations() == []
