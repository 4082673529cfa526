"""Fortune's coins, and the abilities that deal in them."""

import random
import tomllib
from itertools import combinations

import pytest

import gamenight
from gamenight.core.errors import BrokenInvariant
from gamenight.games.tiny_towns.engine.feeding import homes
from gamenight.games.tiny_towns.engine.scoring import score, score_when_fed
from tests.games.tiny_towns.scenario import BOTH, FORTUNE, GAME, Table, points, score_text

rule = pytest.mark.rule
ADDED = {card.id for card in FORTUNE.compiled.cards} - {card.id for card in GAME.compiled.cards}
TWO_WELLS = ("build well r1c1 r1c2", "site r1c1", "build well r2c1 r2c2", "site r2c1")


def table(*pictures, game=FORTUNE, **settings):
    return Table(*pictures, game=game, **settings)


def having(abilities, card="well", game=FORTUNE):
    written = tomllib.loads(f"abilities = [{abilities}]")
    return game.variant({f"buildings.{card}": written})


def well(game, **settings):
    """Seat 0 has just built a well, and seat 1 is done."""
    t = table("W", game=game, **settings).name("stone").idle(1)
    return t.do(0, "place stone r1c2", "build well r1c1 r1c2", "site r1c1")


@rule("TT-201")
def test_fortunes_cards_join_the_others_and_two_are_always_in_play():
    assert len(ADDED) == 12 + 10
    seen = set()
    for seed in range(80):
        state = FORTUNE.new(4, seed)
        assert len(ADDED & {*state.view()["cards"]}) >= 2
        seen |= {*state.view()["cards"], *state.view(0)["towns"][0]["dealt"]}
    assert seen == {card.id for card in FORTUNE.compiled.cards}
    assert "mine" in FORTUNE.options["buildings"].groups[2]
    assert not ADDED & {*FORTUNE.new(2, 1, {"buildings": "first-play"}).view()["cards"]}


@rule("TT-202")
@pytest.mark.parametrize(("rest", "coins"), [("", 4), ("windseed", 5)])
def test_a_chest_starts_empty_and_loses_what_does_not_fit(rest, coins):
    assert table().coins(0) == 0
    t = table(f"W . {rest} / W S", cards=["mine"], coins=[4]).name("stone")
    t.do(0, "place stone r1c2", *(move.replace("well", "mine") for move in TWO_WELLS))
    assert t.coins(0) == coins


@rule("TT-202")
def test_coins_show_to_rivals_only_with_the_cubes():
    t = table("", "", "W", cards=["mine"], coins=[0, 0, 2]).name("wood")
    before = [(t.state.view(n)["towns"], t.state.observation(n)[-60:]) for n in (0, 1, None)]
    t.do(2, "place stone r1c2")
    assert t.coins(2) == 1
    assert [
        (t.state.view(n)["towns"], t.state.observation(n)[-60:]) for n in (0, 1, None)
    ] == before
    assert t.state.resample(0, 1).towns[2].chest.coins == 2
    t.do(2, "build mine r1c1 r1c2", "site r1c1").idle(0)
    assert "coins" not in [event.kind for event in t.log]
    (told,) = [event for event in t.idle(1).log if event.kind == "coins"]
    assert (told.seat, told.data) == (2, {"spent": 1, "won": 1})


@rule("TT-203", "TT-209")
@pytest.mark.parametrize(("wells", "coins"), [(1, 0), (2, 1), (3, 1)])
def test_two_constructions_earn_one_coin_at_the_close(wells, coins):
    t = table("W / W S / . . / W S").name("stone").do(0, "place stone r1c2")
    t.do(0, *(*TWO_WELLS, "build well r4c1 r4c2", "site r4c1")[: 2 * wells])
    t.do(0, *t.moves(0, "done"))
    assert t.coins(0) == 0
    assert t.idle(1).coins(0) == coins


@rule("TT-203", "TT-207")
def test_a_gift_has_its_ability_but_is_no_construction():
    t = table(". B / S G", cards=["mine"], monuments=["university"]).name("stone").idle(1)
    t.do(0, "place stone r2c3").do(0, *t.moves(0, "build grove"), "site r2c2", "gain mine r4c4")
    assert (t.coins(0), t.state.view()["round"]) == (1, 2)


@rule("TT-204")
def test_a_coin_buys_another_resource_than_a_rival_named():
    t = table(coins=[1, 1, 0], players=3).name("wood")
    assert [len(t.words(seat, "place")) for seat in range(3)] == [1, 5, 1]
    move = t.state.game.presenter.describe(t.state, 1, t.state.parse_action("place glass r1c1"))
    assert (move["price"], move["coins"], move["points"]) == (1, -1, -1)
    assert (t.do(1, "place glass r1c1").coins(1), t.at(1, "r1c1")) == (0, "glass")
    assert table(coins=[0, 1]).name("wood").do(1, "place wood r1c1").coins(1) == 1


@rule("TT-204")
def test_a_factory_exchanges_for_free_and_a_swapped_cube_cannot_be_changed():
    assert table("", "factory:W", coins=[0, 1]).name("wood").do(1, "place glass r2c2").coins(1) == 1
    t = table("", "warehouse:G", coins=[0, 1]).name("wood").do(1, "swap glass r1c1")
    assert t.words(1, "place") == {"glass"}


@rule("TT-204")
def test_a_cards_cube_can_be_changed_and_a_free_round_costs_nothing():
    t = table(players=1, coins=[1])
    assert len(t.do(0, t.moves(0)[0]).words(0, "place")) == 5
    t = table(mode="town-hall", coins=[4, 0])
    assert [len(t.words(seat, "place")) for seat in range(2)] == [5, 1]
    for square in ("r1c1", "r3c3"):
        t.do(0, f"place {t.state.view()['named']} {square}").idle(1)
    assert t.state.view()["free_round"] and t.do(0, "place glass r1c4").coins(0) == 4


@rule("TT-205")
def test_each_coin_scores_a_point():
    assert points("well", "coins: 3") == {"Well": 0, "Coins": 3, "Empty squares": -15}
    state = table(coins=[3, 0]).state
    assert state.game.presenter.scores(state) == [-13, -16]


@rule("TT-206", "TT-243")
@pytest.mark.parametrize("seed", range(6))
def test_no_other_way_to_buy_food_scores_more(seed):
    rng, red = random.Random(seed), ("root-cellar", "tithe-barn")[seed % 2]
    words = [red, "eraflage-vineyard", *rng.choices(["x", "x", "temple", "."], k=14)]
    rng.shuffle(words)
    picture = "/".join(" ".join(words[n : n + 4]) for n in range(0, 16, 4))
    town = table(picture, coins=[2]).state.towns[0]
    at = words.index(red)
    near = [n for n in range(16) if abs(n // 4 - at // 4) + abs(n % 4 - at % 4) == 1]
    free = sum(1 << n for n in near) if red == "tithe-barn" else 0
    lines = [0xF << 4 * n for n in range(4)] + [0x1111 << n for n in range(4)]
    twos = [1 << a | 1 << b for a, b in combinations(range(16), 2) if homes(town) >> a & 1]
    bought = twos if red == "tithe-barn" else lines
    ways = [
        (0, 0),
        *((one, 1) for one in bought),
        *((a | b, 2) for a, b in combinations(bought, 2)),
    ]
    best = max(score_when_fed(town, (free | fed) & homes(town) | n << 16, 0, 1) for fed, n in ways)
    assert score(town, 0, 1) == best


@rule("TT-207")
def test_a_gift_must_be_paid_for_too():
    def offered(coins):
        t = table(". B / S G", cards=["cathedral"], monuments=["university"], coins=[coins])
        t.name("stone").do(0, "place stone r2c3")
        return t.do(0, *t.moves(0, "build grove"), "site r2c2")

    assert "cathedral" not in offered(2).words(0, "gain")
    assert offered(3).do(0, "gain cathedral r4c4").coins(0) == 0


@rule("TT-208", "TT-242")
def test_solo_leaves_out_three_cards_and_a_jeweler_needs_a_coin():
    out = {card.id for card in FORTUNE.compiled.cards if not card.solo} & ADDED
    assert out == {"schoolhouse", "oddity-shop", "southern-semaphore"}
    for coins in (0, 1):
        t = table(". S / B G B", cards=["jeweler"], players=1, coins=[coins])
        resource = t.moves(0)[0].split()[1]
        t.name(resource).do(0, f"place {resource} r4c4")
        assert ("jeweler" in t.words(0, "build")) == bool(coins)


@rule("TT-209")
def test_a_chest_that_holds_too_much_is_noticed():
    state = table(coins=[5]).state
    with pytest.raises(BrokenInvariant, match="TT-209"):
        FORTUNE.check(state, None)


@rule("TT-240")
def test_a_price_makes_an_ability_a_choice_for_those_who_can_pay():
    game = having('{ when = "built", pay = { coins = 2 }, gain = { vp = 5 }, do = "free-cube" }')
    assert game.presenter.catalog()["cards"]["well"]["text"] == (
        "When built, you may pay 2 coins to gain 5 points and place a cube of your choice."
    )
    assert well(game, coins=[1]).state.view()["round"] == 2
    t = well(game, coins=[2])
    assert t.moves(0) == ["done", "pay"]
    assert t.do(0, "pay", "place glass r4c4").town(0)["total"] == 5 - 15
    assert well(game, coins=[2]).do(0, "done").town(0)["total"] == 2 - 15


@rule("TT-240")
def test_a_chest_that_fills_before_the_cube_makes_its_offer_after_it():
    game = having(
        '{ when = "named", gain = { coins = 1 } }, '
        '{ when = "chest-filled", pay = { coins = 4 }, gain = { vp = 9 } }'
    )
    t = table("well", game=game, coins=[3]).name("wood")
    assert (t.coins(0), t.moves(0, "pay")) == (4, [])
    assert t.do(0, "place wood r4c4", "pay").town(0)["total"] == 9 - 15


@rule("TT-241")
def test_coins_come_and_go_in_the_cards_order():
    lose, gain = '{ when = "built", lose = { coins = 3 } }', '{ when = "built", gain.coins = 2 }'
    assert well(having(f"{lose}, {gain}"), coins=[1]).coins(0) == 2
    assert well(having(f"{gain}, {lose}"), coins=[1]).coins(0) == 0


@rule("TT-242")
def test_rivals_gain_their_coins_at_the_close():
    game = having('{ when = "round-end", who = "rivals", gain = { coins = 2 } }')
    t = table("well", game=game, players=3).name("wood").idle()
    assert [t.coins(seat) for seat in range(3)] == [0, 2, 2]


@rule("TT-243")
def test_room_and_worth_add_up():
    game = having("{ change = { chest = 3, coin-points = 1 } }")
    t = table("well well", game=game, coins=[2])
    assert (t.town(0)["chest"]["room"], t.town(0)["total"]) == (9, 2 * 3 - 14)


@rule("TT-243")
@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ("{ change = { sells = 1, stores = 1 } }", "only one way"),
        ('{ change = { unpaid = "red" } }', "with a `price`"),
        ('{ change = { price = 1, unpaid = "grey" } }', "another colour"),
        ("{ change = { price = 1 } }, { change = { price = 2 } }", "only once"),
        ('{ if = { where = "edge" }, change = { price = 1 } }', "cannot have an `if`"),
        ('{ when = "chest-filled", gain = { coins = 1 } }', "just filled"),
        ('{ when = "built", who = "rivals", lose = { coins = 1 } }', "only coins"),
        ('{ when = "built", may = true, lose = { vp = 1 } }', "use `pay`"),
        ('{ when = "named", pay = { coins = 1 }, gain = { vp = 2 } }', "only at built"),
        ('{ when = "scoring", gain = { coins = 1 } }', "cannot have `coins` at scoring"),
        ('{ when = "built", do = "bury-coins", with = { where = "best-line" } }', "best-line"),
    ],
)
def test_what_coins_cannot_honour_is_refused(ability, cause):
    with pytest.raises(gamenight.GameError, match=cause):
        having(ability)


def test_coins_need_fortune():
    with pytest.raises(gamenight.GameError, match=r"well\.abilities needs the Fortune module"):
        having('{ when = "built", gain = { coins = 1 } }', game=GAME)


def test_a_designer_can_copy_and_remove_fortunes_cards():
    game = BOTH.variant(BOTH.copy_of("buildings.cathedral") | {"buildings.jeweler": False})
    cards = game.presenter.catalog()["cards"]
    assert cards["cathedral-b"]["text"] == cards["cathedral"]["text"] and "jeweler" not in cards
    assert "sow r1c1" in game.action_names() and "fetch stone 5 r4c4" in game.action_names()


@rule("TT-244")
def test_the_scorer_takes_coins_and_with_them_fortunes_cards():
    town = "root-cellar,cottage,schoolhouse,.\n.,.,.,.\n.,.,.,.\n.,.,.,hollow-hill:-4\n"
    scored = score_text(town + "Coins: 2\n")
    assert scored["total"] == 3 + 2 + (7 - 4) + 1 - 12
    assert "neighbour coins: 1" in scored["notes"][0] and "spends 1 coin" in scored["notes"][1]
    assert score_text("coins,2,,\n" + town + "Neighbour's coins: 2")["total"] == scored["total"] + 2
    for more, cause in [
        ("", "add a line such as 'coins: 0'"),
        ("coins: 5", "chest holds 4"),
        ("coins: -1", "needs one number"),
        ("coins: 1\ncoins: 1", "second time"),
    ]:
        with pytest.raises(gamenight.GameError, match=cause):
            score_text(town + more)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_pays_for_the_cube_that_saves_its_town(level):
    t = table("", "tavern tavern x x / x x x x / x x x x / x B B .", coins=[0, 1]).name("wood")
    action = gamenight.bot(level, seed=1, simulations=30).choose(t.state, 1)
    assert t.state.action_name(action) == "place glass r4c4"
