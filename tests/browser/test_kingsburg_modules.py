"""Each kind of decision that Kingsburg's modules add, made by taps on a phone."""

import pytest

from tests.games.kingsburg.realm import EVERYTHING, Realm, with_modules
from tests.games.kingsburg.scenario import A, B, C


def table(**cards):
    return Realm(EVERYTHING, players=5, **cards)


def decisions():
    start = EVERYTHING.new(5, seed=1)
    for p, hand in zip(
        start.provinces,
        (
            "heiress philosopher politician",
            "duke noble thief",
            "fairy marshal miner",
            "damsel prince princess",
            "priest schemer sorcerer",
        ),
        strict=True,
    ):
        p.annex.hand = [Realm.number(EVERYTHING, id) for id in hand.split()]
    start.forget_moves()
    laying = start.copy()
    while laying.view()["task"] == "governor":
        laying.apply(laying.to_act[0], laying.legal(laying.to_act[0])[0])
    court = table(governor="politician", destiny="rising-stars").seat(A, "caravan", tokens=1)
    court.seat(B, governor="swindler", marks=1 << 8).seat(C, governor="duke", marks=1 << 15)
    rich = {"owns": "inn", "goods": "3/4/3"}
    built = table(governor="master-builder").seat(A, **rich).seat(B, "farms")
    paying = table(governor="sculptor", destiny="town-growth").seat(A, "crane statue", "3/2/3")
    blessed = table(governor="priest", destiny="good-year").roll().play("use")
    famine = table(governor="prince", destiny="famine").roll("1 2", season="autumn").play("use")
    staged = [
        ("influence", court.roll("1 4 5")),
        ("extra-build", built.roll("1 2 3").pass_until("build").play("build statue")),
        ("payment", paying.roll("1 2 3").pass_until("build").play("build chapel")),
        ("soldier-token", table(destiny="pincer-attack").phase("recruit")),
        ("ability", table(governor="paladin").winter("y2-zombies-5", tokens=[0] * 5)),
        ("ability-mark", table().new_year("secret-deals")),
        ("ability-found", table(governor="sorcerer", year=3).new_year("famine")),
        ("ability-draw-store", table(governor="heiress").roll("1 2 3")),
        ("ability-lend-die", blessed),
        ("ability-set-dice", famine),
    ]
    return [("governor", start), ("strips", laying), *((kind, g.s) for kind, g in staged)]


@pytest.mark.slow(but=r"phone")
@pytest.mark.parametrize("size", ["laptop", "phone"])
def test_every_new_decision_is_on_screen(stage, device, size):
    player = device(size)
    for kind, state in decisions():
        table = stage.set(state, guided=size == "phone", variant={"modules": [*EVERYTHING.modules]})
        player.move_to(table, state.to_act[0])
        assert player.play(table, moves=1) == {kind}


@pytest.mark.parametrize("modules", [["alternative-rows"], ["extra-rows", "alternative-rows"]])
def test_every_strips_captions_fit_a_phone(stage, device, modules):
    game = Realm(with_modules(*modules)).seat(A, goods="2/2/2")
    for strip in game.s.content.strips:
        game.lay(A, strip[0].id)
    table = stage.set(game.roll("1 2 3").pass_until("build").s, variant={"modules": modules})
    player = device("phone")
    player.sit(table)
    player.decision(table)
    assert player.faults_at_each_size() == []
