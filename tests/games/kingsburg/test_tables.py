"""The engine plays every row of the rulebook's tables as it is written there."""

import re
from collections import Counter
from itertools import combinations_with_replacement

import pytest

from tests.games.kingsburg.scenario import BUILDING_IDS, GAME, A, Scenario, as_id, table

ADVISORS, BUILDINGS, ENEMIES = table("No."), table("Row"), table("Year")
KINDS = ("barbarians", "goblins", "orcs", "zombies", "demons", "dragons")
KEYS = {"G": "gold", "W": "wood", "S": "stone", "VP": "vp", "token": "tokens"}
KEYS |= {"soldier": "soldiers", "building": "buildings", "any": "any"}


def outcomes(text, sign=1):
    """Each way in which a cell such as `2 any + 1 token` may change a province."""
    found = []
    for alternative in text.split(", or "):
        amounts = re.findall(rf"(\d) ({'|'.join(KEYS)})", alternative)
        fixed = Counter({KEYS[word]: int(n) for n, word in amounts})
        for mix in combinations_with_replacement(("gold", "wood", "stone"), fixed.pop("any", 0)):
            found.append({key: sign * n for key, n in (fixed + Counter(mix)).items()})
    return found


def holdings(g):
    held = {key: g[A][key] for key in ("gold", "wood", "stone", "tokens", "soldiers")}
    return held | {"buildings": len(g[A]["built"]), "vp": g[A]["vp"] - g[A]["points"]["buildings"]}


def changes(start, kind):
    """What each answer to a decision of this kind changes; without one, what has happened."""
    before, g = start()
    found = []
    for name in g.moves if g.asked == kind and g.to_act == A else [None]:
        _, g = start()
        g.play(*[name] if name else [])
        while g.asked == "battle-reward":  # the other winners' turns
            g.play(g.moves[0])
        after = holdings(g)
        found.append({key: after[key] - n for key, n in before.items() if after[key] != n})
    return found


def same(first, second):
    return sorted(sorted(each.items()) for each in first) == sorted(
        sorted(each.items()) for each in second
    )


@pytest.mark.rule("KB-6", "KB-7", "KB-8")
def test_the_tables_are_complete():
    catalog = GAME.presenter.catalog()
    assert [advisor["name"] for advisor in catalog["advisors"]] == [row[1] for row in ADVISORS]
    assert [b["name"] for row in catalog["buildings"] for b in row] == [b[2] for b in BUILDINGS]
    assert (len(ADVISORS), len(BUILDINGS), len(ENEMIES), len(catalog["enemies"])) == (
        18,
        20,
        25,
        25,
    )


@pytest.mark.rule("KB-6", "KB-49")
@pytest.mark.parametrize(("number", "name", "reward"), ADVISORS, ids=[row[1] for row in ADVISORS])
def test_an_advisor_gives_its_reward(number, name, reward):
    n = int(number)
    group = f"{n}" if n < 3 else " ".join(str((n + i) // 3) for i in range(3))

    def start():
        g = Scenario().seat(A, goods="2/2/2").roll(f"{n} 6 6" if n < 3 else group)
        return holdings(g), g.place(A, f"{group} on {number}")

    expected = outcomes(reward)
    if name == "Alchemist":
        expected = [{}] + [
            {good: -1 if good == given else 1 for good in ("gold", "wood", "stone")}
            for given in ("gold", "wood", "stone")
        ]
    elif name == "Smuggler":
        expected = [{}] + [mix | {"vp": -1} for mix in outcomes("3 any")]
    assert same(changes(start, "reward"), expected)
    assert start()[1].pass_until("build")[A]["peeked"] == ("peek" in reward)


@pytest.mark.rule("KB-7", "KB-50", "KB-61")
@pytest.mark.parametrize("row", BUILDINGS, ids=[row[2] for row in BUILDINGS])
def test_a_building_has_its_cost_points_and_battle_figure(row):
    line, column, name, gold, wood, stone, vp, battle, _ = row
    site = 4 * (int(line) - 1) + int(column) - 1
    earlier = BUILDING_IDS[site - 1] if column != "1" else ""
    gold = int(gold) - (name in ("Town Hall", "Embassy"))  # the Crane comes before them
    g = Scenario().seat(A, earlier, f"{gold}/{wood}/{stone}").seat(1, goods="9/9/9")
    before = g[A]["vp"]
    g.roll("1 3 4 w1" if name == "Merchants' Guild" else "1 3 4").pass_until("build")
    g.play(f"build {as_id(name)}")
    assert (g.goods(A), g[A]["vp"] - before) == ("0/0/0", int(vp))

    usual, bane, special = re.fullmatch(r"(-?\d)(?: \((\w+) (\d)\))?", battle).groups()
    for kind in KINDS:
        year, _, strength, *_ = next(enemy for enemy in ENEMIES if enemy[1].lower() == kind)
        fights = [
            Scenario(year=int(year))
            .seat(A, owns, soldiers=1)
            .winter(f"y{year}-{kind}-{strength}", 1)
            .view["battle"]["fights"][A]
            for owns in (earlier, as_id(name))
        ]
        assert fights[1]["combat"] - fights[0]["combat"] == int(special if kind == bane else usual)


@pytest.mark.rule("KB-8", "KB-63", "KB-64")
@pytest.mark.parametrize("row", ENEMIES, ids=["-".join(row[:3]) for row in ENEMIES])
def test_an_enemy_has_its_strength_reward_and_penalty(row):
    year, kind, strength, reward, penalty = row

    def fight(combat):
        g = Scenario(year=int(year)).seat(A, "inn", "5/5/5", soldiers=combat - 1)
        g.seat(1, "statue", soldiers=20).seat(2, "statue", soldiers=20)
        before = holdings(g) | {"soldiers": 0}
        return before, g.winter(f"y{year}-{kind.lower()}-{strength}", 1)

    n = int(strength)
    assert same(changes(lambda: fight(n + 1), "battle-reward"), outcomes(reward))
    assert changes(lambda: fight(n), "battle-reward") == [{}]
    assert same(changes(lambda: fight(n - 1), "battle-loss"), outcomes(penalty, -1))
