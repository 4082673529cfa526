import itertools
import random
import re

import pytest

from gamenight.core.rules.bits import members
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine.feeding import homes
from gamenight.games.tiny_towns.engine.scoring import score, score_when_fed
from gamenight.games.tiny_towns.engine.town import Town
from tests.games.tiny_towns.scenario import FIRST_PLAY, GAME, Table, card, points, score_text

rule = pytest.mark.rule


def case(picture, name, expected, marks):
    return pytest.param(picture, name, expected, marks=marks, id=f"{name}-{expected}")


def many(name, n):
    return " / ".join(" ".join([name] * min(4, n - start)) for start in range(0, n, 4))


CASES = [
    case("cottage cottage", "cottage", 0, rule("TT-10", "TT-101")),
    case("cottage farm farm", "cottage", 3, rule("TT-10", "TT-100")),
    case(many("cottage", 6) + " / farm", "cottage", 12, rule("TT-11")),
    case(many("cottage", 9) + " / farm farm", "cottage", 24, rule("TT-11", "TT-101")),
    case("cottage cottage . cottage / cottage granary . cottage", "cottage", 9, rule("TT-12")),
    case(". . . granary / cottage", "cottage", 0, rule("TT-12")),
    case("cottage cottage / . . cottage / / greenhouse", "cottage", 6, rule("TT-13", "TT-5")),
    case("cottage . cottage / . cottage / / greenhouse greenhouse", "cottage", 6, rule("TT-13")),
    case("orchard well . cottage / . cottage / / cottage", "cottage", 6, rule("TT-14", "TT-5")),
    case("cottage well cottage / cottage cottage", "well", 3, rule("TT-15", "TT-5")),
    case("fountain fountain . fountain / fountain", "fountain", 6, rule("TT-16")),
    case("farm millstone theater millstone / / millstone", "millstone", 4, rule("TT-17")),
    case("shed . shed", "shed", 2, rule("TT-18")),
    case(many("cottage", 5) + " / farm chapel chapel", "chapel", 8, rule("TT-19")),
    case(
        "abbey inn abbey / . . . bank / abbey tailor . abbey / . . . abbey",
        "abbey",
        3,
        rule("TT-20"),
    ),
    case("cloister cloister / / / . . . cloister", "cloister", 6, rule("TT-21", "TT-6")),
    case("cottage temple cottage temple / farm", "temple", 4, rule("TT-22")),
    case("cottage temple cottage", "temple", 0, rule("TT-22")),
    case("inn . . inn / . inn / . . inn", "inn", 6, rule("TT-25")),
    case("feast-hall feast-hall", "feast-hall", 4, rule("TT-26", "TT-8")),
    case("theater well well theater / farm inn / fort", "theater", 4, rule("TT-27", "TT-4")),
    case("bakery farm . bakery / . . . bank / bakery", "bakery", 6, rule("TT-28")),
    case("market market . market / market", "market", 11, rule("TT-29")),
    case("tailor / . tailor / . . tailor", "tailor", 9, rule("TT-30", "TT-6")),
    case("factory", "factory", 0, rule("TT-31")),
    case("bank bank", "bank", 8, rule("TT-32")),
    case("trading-post trading-post", "trading-post", 2, rule("TT-33")),
    case("warehouse:3 warehouse:0 warehouse:1", "warehouse", -4, rule("TT-34", "TT-106")),
    case("guild", "guild", 1, rule("TT-35")),
    case("archive well well farm / inn", "archive", 3, rule("TT-36")),
    case("castle", "castle", 0, rule("TT-37")),
    case("castle farm", "castle", 5, rule("TT-37", "TT-100")),
    case("cathedral", "cathedral", 2, rule("TT-38")),
    case("fort", "fort", 7, rule("TT-39")),
    case("mausoleum cottage cottage granary", "cottage", 6, rule("TT-40", "TT-104")),
    case("mausoleum cottage cottage granary / chapel", "chapel", 1, rule("TT-104")),
    case("university", "university", 3, rule("TT-41")),
    case("farm inn / well palace well / . cottage", "palace", 6, rule("TT-42")),
    case("obelisk", "obelisk", 0, rule("TT-43")),
    case("watch", "watch", 0, rule("TT-44")),
    case("forum cottage cottage / well . cottage / well well . cottage", "forum", 4, rule("TT-46")),
    case("forum", "forum", 2, rule("TT-105")),
    case("baths", "baths", 14, rule("TT-47")),
    case("baths well well farm", "baths", 10, rule("TT-47")),
    case("statue", "statue", 0, rule("TT-49")),
    case("castle well", "well", 2, rule("TT-103")),
    case("castle chapel farm", "chapel", 2, rule("TT-103")),
    case("castle temple farm", "temple", 4, rule("TT-103")),
    case("castle theater cottage", "theater", 1, rule("TT-103")),
    case("cottage castle cottage greenhouse", "cottage", 6, rule("TT-103")),
]


@pytest.mark.parametrize(("picture", "name", "expected"), CASES)
def test_a_card_scores_as_it_says(picture, name, expected):
    assert points(picture)[card(name).name] == expected


@rule("TT-23", "TT-24")
def test_taverns_and_almshouses_score_by_their_number():
    assert [points(many("tavern", n))["Tavern"] for n in range(1, 7)] == [2, 5, 9, 14, 20, 20]
    almshouses = [points(many("almshouse", n))["Almshouse"] for n in range(1, 8)]
    assert almshouses == [-1, 5, -3, 15, -5, 26, 26]


@rule("TT-45", "TT-48", "TT-8")
def test_the_shrine_and_the_starloom_score_by_their_number():
    shrines = [points(f"shrine:{n} / {many('well', 8)}") for n in range(1, 8)]
    assert [parts["Shrine of the Elder Tree"] for parts in shrines] == [1, 2, 3, 4, 5, 8, 8]
    assert [points(f"starloom:{n}")["The Starloom"] for n in range(1, 6)] == [6, 3, 2, 0, 0]


@rule("TT-26", "TT-7")
def test_feast_halls_are_compared_with_the_right_neighbour():
    s = Table("feast-hall feast-hall", "feast-hall feast-hall", "feast-hall").state
    assert [town["score"][0]["points"] for town in s.view()["towns"]] == [6, 4, 2]


@rule("TT-E1", "TT-E2", "TT-E3", "TT-E4", "TT-E5", "TT-E6", "TT-E7", "TT-E8", "TT-102", "TT-107")
@pytest.mark.parametrize(("n", "total"), list(enumerate([30, 6, 13, 29, 24, 24, 20, 23], 1)))
def test_the_worked_examples(n, total):
    town, sums = re.search(
        rf"\| TT-E{n} \| `(.*?)` \| (.*?)\..*\| {total} \|", GAME.rulebook()
    ).groups()
    expected = {
        "Empty squares" if name == "empty" else card(name).name: int(value)
        for name, value in map(str.split, sums.split(", "))
    }
    scored = score_text(town)
    assert {name: value for name, value in scored["breakdown"].items() if value} == expected
    assert scored["total"] == total


@rule("TT-E9", "TT-106", "TT-38", "TT-107")
def test_empty_squares_cost_a_point_without_the_cathedral():
    assert sum(points("").values()) == -16
    assert sum(points("cathedral").values()) == 2
    assert Table("W W S").town(0)["total"] == -16


@rule("TT-102")
@pytest.mark.parametrize("orange", ["chapel", "temple"])
def test_a_farm_feeds_as_well_as_any_four_homes_could(orange):
    rng = random.Random(orange)
    for _ in range(40):
        town = Town(GAME.compiled, [*FIRST_PLAY[:3], card(orange), *FIRST_PLAY[4:]])
        town.monument = card(rng.choice(["castle", "mausoleum"]))
        colours = [c.RED, c.MONUMENT, *[c.BLUE] * 8, *[c.ORANGE] * 4]
        for colour, square in zip(colours, rng.sample(range(16), 14), strict=True):
            town.put_building(colour, square)
        fours = itertools.combinations(members(homes(town)), 4)
        best = max(score_when_fed(town, sum(1 << n for n in four), 0, 1) for four in fours)
        assert score(town, 0, 1) == best


@rule("TT-119")
def test_turning_a_town_changes_neither_score_nor_constructions():
    rows = ["cottage well W S", "granary cottage S W", "theater B B G", "temple cottage . H"]
    grid = [row.split() for row in rows]
    seen = set()
    for turn in range(8):
        grid = list(zip(*grid, strict=True)) if turn % 2 else grid[::-1]
        t = Table("/".join(map(" ".join, grid))).name("wheat")
        t.do(0, t.moves(0, "place")[0])
        seen.add((t.town(0)["total"], len(t.moves(0, "build"))))
    assert len(seen) == 1
    assert seen.pop()[1] >= 5
