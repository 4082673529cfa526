"""Being asked: which decisions a table may pass, what they say, and that they betray nothing."""

import random

import pytest

from gamenight.core.presenting.presenter import Window
from gamenight.games.king_of_tokyo.engine.actions import PASS
from tests.games.king_of_tokyo.expanded import Expanded, game_with
from tests.games.king_of_tokyo.scenario import A, B, C

LEISURELY, URGENT = Window(PASS, urgent=False), Window(PASS, urgent=True)


def window(table):
    return table.state.game.presenter.window(table.state, table.asked[0])


def question(table):
    return str(table.state.game.presenter.decision(table.state, table.asked[0]).text)


@pytest.mark.parametrize(
    ("cards", "life", "dice", "kind", "expected"),
    [
        ("cheerleader", 10, "112233", "use", LEISURELY),
        ("witch", 3, "CC2233", "probe", LEISURELY),
        ("witch", 2, "CC2233", "probe", URGENT),
        ("witch zombie", 2, "CC2233", "probe", LEISURELY),
        ("robot", 3, "CC2233", "wings", LEISURELY),
        ("robot", 2, "CC2233", "wings", URGENT),
        ("target-acquired", 10, "CC2233", "use", LEISURELY),
        ("psychic-probe", 10, "CC2233", "probe", None),
        ("robot wings", 10, "CC2233", "wings", None),
    ],
)
def test_a_modules_offer_on_a_rivals_turn_can_be_passed(cards, life, dice, kind, expected):
    table = Expanded("all").has(A, place="city").has(B, cards, life=life, energy=2).roll(dice)
    assert (table.asked, window(table)) == ((B, kind), expected)


@pytest.mark.parametrize(
    ("things", "vp", "dice", "expected"),
    [
        ("", 16, "333C12", LEISURELY),
        ("", 17, "333C12", URGENT),
        ("tower-base", 0, "1111C2", LEISURELY),
        ("tower-base tower-deck", 0, "1111C2", URGENT),
    ],
)
def test_the_witch_is_always_asked_about_winning_dice(things, vp, dice, expected):
    table = Expanded("all").has(A, things, "city", vp=vp - 2).has(B, "witch").roll(dice)
    assert (table.asked, window(table)) == ((B, "probe"), expected)


@pytest.mark.parametrize(("vp", "expected"), [(18, LEISURELY), (19, URGENT)])
def test_feline_motor_is_always_offered_against_a_winning_entry(vp, expected):
    table = Expanded().has(A, vp=vp).has(B, "feline-motor").roll()
    assert (table.asked, window(table)) == ((B, "use"), expected)


def test_an_evolution_for_ones_own_turn_is_never_passed_as_unimportant():
    table = Expanded().hand(A, "mecha-blast").start("C12233")
    assert (table.asked, window(table)) == ((A, "play"), URGENT)
    assert "play mecha-blast" in table.play("pass", dice="C12233").play("stop").moves
    assert window(table) == URGENT


@pytest.mark.parametrize(
    ("modules", "expected"), [("costumes", True), ("wickedness cultists tower berserk", False)]
)
def test_the_setting_is_offered_where_it_matters(modules, expected):
    assert game_with(modules).presenter.has_windows == expected


@pytest.mark.parametrize(
    ("fitting", "other", "reach"),
    [
        ("cat-nip", "mouse-hunter", lambda card: Expanded().hand(A, card).start()),
        ("saurian-adaptability", "heat-vision", lambda card: Expanded().hand(A, card).roll()),
        ("alpha-male", "monkey-rush", lambda card: Expanded().hand(A, card).roll()),
        (
            "detachable-tail",
            "heat-vision",
            lambda card: Expanded().hand(B, card).has(B, place="city").roll("C12233"),
        ),
        (
            "primal-bellow",
            "heat-vision",
            lambda card: Expanded().has(A, vp=19).hand(C, card).roll(),
        ),
    ],
)
def test_a_player_with_nothing_to_play_is_told_why_they_are_asked(fitting, other, reach):
    holding, bluffing = reach(fitting), reach(other)
    assert (holding.asked, holding.state.view()) == (bluffing.asked, bluffing.state.view())
    assert "play an evolution" in question(holding).lower()
    assert "play an evolution" not in question(bluffing).lower()
    assert question(bluffing).endswith(("rivals cannot tell.", "asking anyway hides that."))


def test_an_offer_names_its_card_and_its_rival():
    table = Expanded(players=5).has(A, "chest-thumping").has(B, place="city").has(C, place="bay")
    assert question(table.roll("C12233")).startswith("Use Chest Thumping on {1}?")
    assert question(table.play("pass")).startswith("Use Chest Thumping on {2}?")
    table = Expanded("all").has(A, place="city").has(B, "witch").roll("C12233")
    assert question(table) == "Witch: make {0} reroll one die, or pass."


def test_a_copy_that_must_be_made_is_no_offer():
    table = Expanded().hand(A, "icy-reflection").has(B, "alpha-male").has(C, "heat-vision")
    table.start().play("play icy-reflection")
    assert question(table) == "Choose a card for your Icy Reflection to copy."


def test_nobody_is_told_to_spend_energy_that_buys_nothing():
    table = Expanded("cultists").has(A, cultists=1, energy=1).roll()
    assert question(table) == "Use something that you hold, or end your turn."
    table.events.clear()
    assert question(table.play(table.moves[1])).startswith("Spend your 2 energy")
    assert [event.kind for event in table.events] == ["cultists", "energy"]


def asking(state):
    presenter = state.game.presenter
    return [
        (seat, presenter.decision(state, seat).kind, presenter.window(state, seat))
        for seat in state.to_act
    ]


@pytest.mark.rule("KT-208")
@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("power_cards", [True, False])
def test_who_is_asked_what_never_depends_on_a_hand(players, power_cards):
    """Each move is made again with other hands and the same luck. Only Nine Lives may differ,
    which is then played for all to see."""
    rng = random.Random(players)
    state = game_with("all").new(players, players, {"power_cards": power_cards})
    while not state.is_over:
        seat, twin = state.to_act[0], state.copy()
        for gear, other in zip(twin.extras.gear, state.resample(None, 1).extras.gear, strict=True):
            if not state.extras.offered:
                gear.hand, gear.deck = other.hand, other.deck
        action = rng.choice(state.legal(seat))
        shown = state.action_name(action).startswith("play")
        events = state.play(seat, action) + ([] if shown else twin.play(seat, action))
        if not any(event.kind in ("play", "evolve") for event in events):
            assert asking(state) == asking(twin)
