import pytest

from tests.games.tiny_epic_kingdoms.scenario import Scenario, war


def find(token, stock="0/0/0", has=""):
    g = Scenario(exploration=True).seat(0, stock=stock, has=has).token("0b", token)
    return g.play("select patrol", "patrol 0a 0b")


@pytest.mark.rule("TEK-69", "TEK-75", "TEK-76", "TEK-77", "TEK-78")
@pytest.mark.parametrize(
    ("token", "stock"), [("blank", "0/0/0"), ("camp", "0/0/2"), ("church", "0/2/0")]
)
def test_a_token_is_resolved_and_discarded(token, stock):
    g = find(token)
    assert (g.stock(), g.s.discarded, len(g.s.pool)) == (stock, 1, 15)
    assert not g.s.view()["regions"][1]["face_down"]


@pytest.mark.rule("TEK-79")
def test_treasure():
    assert find("treasure").play("take 1 ore 1 food").stock() == "1/0/1"


@pytest.mark.rule("TEK-62", "TEK-80")
def test_crown():
    assert find("crown").kingdom()["parts"] == {"meeples": 2, "tokens": 1}


@pytest.mark.rule("TEK-81")
def test_a_fort_helps_whoever_defends_it():
    g = find("fort").play("collect", "collect", "select quest", "quest 1d 0b")
    assert (g.limit(0), g.s.view()["war"]["attacker"]["bonus"]) == (2, 0)


@pytest.mark.rule("TEK-82")
def test_bandits():
    assert find("bandits", "2/0/1").moves() == ["pay 1 ore 1 food", "pay 2 ore"]
    assert find("bandits", "0/1/0").stock() == "0/0/0"


@pytest.mark.rule("TEK-83")
def test_dragon():
    g = find("dragon", "2/0/3", "worth ore 2; war always 3; on win mana 1")
    assert g.moves() == ["flee", "pay 2 ore"]
    assert (g.play("pay 2 ore").stock(), g.kingdom()["parts"]["tokens"]) == ("0/0/3", 1)
    g = find("dragon", "3/0/3")
    assert (g.stock(), g.meeples(), g.kingdom()["kept"]) == ("3/0/0", "0a 0b", [])


@pytest.mark.rule("TEK-75")
def test_a_retreat_turns_up_a_token():
    g = war("1/0/0", "0/0/3").token("0d", "church").bids(1, 0).play("retreat 0c 0d")
    assert g.stock(1) == "0/2/0"


@pytest.mark.rule("TEK-74")
def test_a_neutrals_token_waits_for_the_war():
    g = Scenario(2).seat(0, stock="5/0/0").token("2b", "camp").play("select quest", "quest 0a 2b")
    assert g.told("pay", "capture", "token") == [("pay", 0), ("capture", 0), ("token", 0)]
