"""The keys and the saves of the releases before abilities."""

import json
from importlib.resources import files

import pytest

from gamenight.core.formats import documents
from tests.games.king_of_tokyo.scenario import GAME, A, B, C, Scenario, shopping

RELEASED = json.loads((files(type(GAME).__module__) / "content.v1.json").read_text("utf-8"))


def abilities(changes, card):
    return GAME.variant(changes).content()["cards"][card].get("abilities")


def test_a_whole_file_in_the_old_keys_is_the_shipped_game():
    assert GAME.variant(RELEASED) is GAME
    assert GAME.changes == {"base": "v1"}


def test_an_old_key_replaces_a_figure_or_removes_its_ability():
    assert abilities({"cards.acid-attack.keep.acid_attack": 2}, "acid-attack") == [
        {"change": {"claws": 2}}
    ]
    assert abilities({"cards.tank.now.hit_self": False}, "tank") == [
        {"when": "bought", "gain": {"vp": 4}}
    ]


def test_a_keep_card_without_powers_stays_one():
    changes = {"cards.jets.keep.jets": False, "cards.x": {"cost": 1, "keep": {}}}
    cards = GAME.variant(changes | {"cards.y": {"cost": 1}}).presenter.catalog()["cards"]
    assert [cards[card]["keep"] for card in ("jets", "x", "y")] == [True, True, False]


def test_one_card_may_have_every_power():
    powers = {k: n for card in RELEASED["cards"].values() for k, n in card.get("keep", {}).items()}
    del powers["mimic"]
    assert len(abilities({"cards.x": {"cost": 1, "keep": powers}}, "x")) > len(powers)


def test_the_figures_under_powers():
    game = GAME.variant({"powers": {"hoard": 2, "battery_draw": 5}})
    t = Scenario(game=game).seat(A, "battery-monster energy-hoarder").seat(B, place="city")
    assert (t.roll().play("done")[A].energy, t[A].vp) == (5, 2)


@pytest.mark.rule("KT-98")
def test_only_the_lowest_price_counts():
    game = GAME.variant({"cards.x": {"cost": 1, "keep": {"wings": 1}}})
    t = Scenario(game=game).seat(B, "wings x", "city", energy=2).roll("CCC112")
    assert t.moves == ["pass", "wings"]
    assert t.play("wings")[B].energy == 1


def as_version_2(state):
    save = json.loads(state.to_json())
    old = save["position"]
    del save["checksum"], old["pending"], old["spent"]
    old |= {"probed": [], "battery_counters": 0, "smoke_counters": 0, "mimic_counters": 0}
    if old["asked"] in ("probe", "freeze"):
        old["stack"].pop()
    for monster, seen in zip(old["monsters"], state.view()["monsters"], strict=True):
        monster["cards"], monster["copying"] = [held["card"] for held in seen["cards"]], None
        for held in seen["cards"]:
            monster["copying"] = monster["copying"] or held["copying"]
            old[f"{held['card'].partition('-')[0]}_counters"] = held["counters"]
    save["game_version"] = 2
    return json.dumps(save | {"checksum": documents.checksum(save)})


@pytest.mark.parametrize(
    "position",
    [
        lambda: Scenario().seat(B, "psychic-probe").seat(C, mimic="psychic-probe").roll(),
        lambda: Scenario().seat(A, "freeze-time").roll("111223"),
        lambda: Scenario().seat(A, "smoke-cloud jets", mimic="smoke-cloud", energy=1).start(),
        lambda: shopping("mimic", cards="jets battery-monster").roll().play("buy mimic"),
        lambda: Scenario().seat(A, "herd-culler stretchy", energy=2).roll().play("cull 2"),
    ],
)
def test_a_save_of_version_2_opens_in_the_middle_of_a_cards_decision(position):
    state = position().state
    assert GAME.from_json(as_version_2(state)).to_json() == state.to_json()
