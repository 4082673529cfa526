"""Things that are added or changed by data alone play by the rules, and the bots notice."""

import pytest

import gamenight
from gamenight.conformance import check_game
from tests.games.king_of_tokyo.scenario import GAME, A, B, Scenario

HIDE = {"cost": 4, "keep": {"armor_plating": 2, "acid_attack": 2}}
FEAST = {"cost": 1, "copies": 2, "now": {"vp": 2, "heal": 1, "extra_turn": True}}
MORE = GAME.variant({"cards.iron-hide": HIDE, "cards.a-feast": FEAST, "cards.tank": None})
KEPT = {card.kind for card in GAME.compiled.keeps}


def test_added_cards_get_new_actions_and_the_others_keep_theirs():
    t = Scenario(4, "iron-hide a-feast-2 vast-storm", MORE).seat(A, energy=9).roll()
    assert t.state.parse_action("buy vast-storm") == 18 + 6 * 3 + 36 * 2 + 65
    added = [t.state.parse_action(f"buy {card}") for card in ("iron hide", "a feast")]
    assert GAME.num_actions <= min(added) < max(added) < MORE.num_actions
    cards = MORE.presenter.catalog()["cards"]
    assert len(cards) == 66 + 3 - 1 and "tank" not in cards
    assert (cards["a-feast"]["name"], cards["a-feast"]["text"]) == (
        "A Feast",
        "Score 2 VP. Heal 1. Take another turn after this one.",
    )


def test_a_renamed_card_keeps_its_designers_words():
    cards = GAME.variant({"cards.jets.name": "Rockets"}).presenter.catalog()["cards"]
    assert (cards["jets"]["name"], cards["jets"]["name"].id) == ("Rockets", "")
    assert cards["extra-head-2"]["name"].id == "king-of-tokyo/card-extra-head"


def test_an_added_discard_card_does_all_that_it_says():
    t = Scenario(4, "a-feast heal wings", MORE).seat(A, energy=1, life=5).seat(B, place="city")
    t.roll().play("buy a-feast", dice="112233", reveal="frenzy")
    assert (t[A].vp, t[A].life, t.asked) == (2, 6, (A, "roll"))


def test_an_added_keep_card_has_each_of_its_powers_and_figures_add_up():
    t = Scenario(game=MORE).seat(A, "iron-hide acid-attack").seat(B, place="city").roll()
    assert t[B].life == 10 - 2 - 1
    t = Scenario(game=MORE).seat(B, "iron-hide", "city").roll("1122CC")
    assert t[B].life == 10
    assert "{1} avoids a hit of 2 with Iron Hide." in [event.text for event in t.events]


def test_the_numbers_of_the_game_are_followed():
    dice = {"count": 4, "rolls": 2, "triples": [7, 2, 3], "further": 2}
    game = GAME.variant({"monster.life": 15, "goal.vp": 12, "dice": dice, "tokyo.enter_vp": 3})
    t = Scenario(game=game).start("1111")
    assert (t.each("life"), t.state.view()["rolls_left"]) == ([15] * 4, 1)
    assert t.play("stop").state.result().scores == (7 + 2 + 3, 0, 0, 0)


def test_a_game_that_nobody_can_win_stops_at_the_limit():
    state = GAME.variant({"goal": {"vp": 200, "turns": 3}, "monster.life": 99}).new(2, 0)
    while not state.is_over:
        state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
    assert state.view()["turn"] == 3


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"cards.energy-drink.keep.energy_drink": -1}, "from 1 to 99"),
        ({"cards.jets.keep.jest": True}, "did you mean jets"),
        ({"cards.tank-2": {"cost": 1}}, "id of a copy of tank"),
        ({f"cards.{c}": None for c in GAME.content()["cards"] if c not in KEPT}, "5"),
    ],
)
def test_what_the_engine_cannot_honour_is_refused(changes, message):
    with pytest.raises(gamenight.GameError, match=message):
        GAME.variant(changes)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_buy_what_became_precious_and_not_what_became_worthless(level):
    game = GAME.variant({"cards.heal": {"cost": 0, "now.vp": 20}, "cards.skyscraper.now.vp": 0})
    bot = gamenight.bot(level, seed=1, simulations=60)
    t = Scenario(4, "heal skyscraper wings", game).seat(A, energy=6).roll()
    assert t.state.action_name(bot.choose(t.state, A)) == "buy heal"
    t = Scenario(4, "skyscraper energize frenzy", game).seat(A, energy=6).roll()
    assert t.state.action_name(bot.choose(t.state, A)) != "buy skyscraper"


def test_a_rich_game_with_every_keep_card_moved_to_a_new_number_keeps_the_contract():
    cards = {name: card for name, card in GAME.content()["cards"].items() if name in KEPT}
    moved = dict.fromkeys(cards) | {f"new-{name}": card for name, card in cards.items()}
    game = GAME.variant({"cards": moved, "monster.energy": 30, "goal.turns": 12})
    assert check_game(game, 3, seed=1).is_over
