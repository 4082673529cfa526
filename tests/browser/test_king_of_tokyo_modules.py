"""Each decision that King of Tokyo's modules add, by clicks on a phone, at the fullest table."""

import pytest
from playwright.sync_api import expect

from tests.games.king_of_tokyo.expanded import Expanded, game_with
from tests.games.king_of_tokyo.scenario import BLANK, A, B, C, D, E, Scenario


def crowded(**options):
    table = Expanded(
        "all", 6, "complete-destruction rapid-healing were-only-making-it-stronger", **options
    )
    table.has(B, "tower-base princess", "city", wickedness=4, claimed=3, cultists=2, berserk=True)
    return table.has(E, "ghost tower-deck", "bay", wickedness=2, cultists=1)


def set_up(moves):
    state = game_with("all").new(6, 3)
    for _ in range(moves):
        state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
    return state


def positions():
    """Each with its kind, and how the move to make begins."""
    laden = crowded().hand(A, "alien-scourge precision-field-support exotic-arms")
    laden.has(A, "mothership-support superior-alien-technology", life=6, energy=9, cultists=2)
    raging = crowded().hand(A, "giant-banana alpha-male").has(A, life=6, berserk=True, cultists=1)
    raging.state.extras.ice, raging.state.extras.iced_by = 2, C
    purring = crowded().hand(D, "mega-purr").has(A, vp=3, energy=3).start(seat=D)
    hit = (
        crowded()
        .hand(A, "detachable-tail radioactive-waste")
        .has(A, "robot", life=2, energy=1, cultists=1)
    )
    staged = [
        ("roll", "keep 1 claw berserk", raging.start("1CC23H")),
        ("buy", "play", laden.roll()),
        ("buy", "buy princess", crowded().has(A, energy=9).roll("CCC122").play("stay", "stay")),
        ("play", "play", crowded().hand(A, "tune-up").has(A, life=4).start()),
        ("wings", "play", hit.start("CCC122C", B).play("stop")),
        ("tile", "pick", crowded().has(A, wickedness=5, claimed=3).roll("111223")),
        ("pick", "pick", crowded().hand(A, "deep-dive").start().play("play deep-dive")),
        (
            "name",
            "name",
            crowded().has(A, "encased-in-ice", energy=1).roll("123EHH").play("use encased-in-ice"),
        ),
        ("use", "use", crowded().has(A, "play-with-your-food").roll("CC1223")),
        ("use", "use", crowded().has(A, "exotic-arms", energy=2).start()),
        ("wings", "pass", crowded().hand(A, "heat-vision").start("CCC122C", B).play("stop")),
        ("play", "pass", crowded().hand(A, "mouse-hunter").start()),
        ("give", "give", purring.play("pass", dice=BLANK).play("play mega-purr")),
    ]
    dealt = [
        ("monster", "be", set_up(1)),
        ("costume", "pick", set_up(7)),
        ("evolve", "pick", set_up(12)),
    ]
    return dealt + [(kind, move, table.state) for kind, move, table in staged]


def test_each_new_decision_fits_a_phone_and_is_made_by_clicks(stage, device):
    player = device("phone")
    for kind, start, state in positions():
        table = stage.set(state, guided=state.turn == 0)
        player.move_to(table, state.to_act[0])
        picture = player.decision(table)
        names = [move["name"] for move in picture["moves"]]
        assert picture["decision"]["kind"] == kind
        assert player.faults_at_each_size() == [], kind
        assert player.page.evaluate("names => reach.missing(names)", names[::5]) == []
        assert start not in ("be", "keep 1 claw berserk") or player.serious_violations() == []
        player.make(picture, next(name for name in names if name.startswith(start)))


@pytest.mark.parametrize("modules", ["", "all"])
def test_the_wordiest_market_fits_every_phone(stage, device, modules):
    game, player = game_with(modules), device("phone")
    cards = game.presenter.catalog()["cards"]
    deck = {game.compiled.cards[number].id for number in game.compiled.deck}
    wordiest = sorted(deck, key=lambda id: (len(cards[id]["name"]) + len(cards[id]["text"]), id))
    for shops in (False, True):
        table = (Expanded if modules else Scenario)(
            players=6, market=" ".join(wordiest[-3:]), game=game
        ).seat(A, energy=9)
        served = stage.set((table.roll() if shops else table.start()).state)
        player.move_to(served, A)
        assert player.decision(served)["decision"]["kind"] == ("buy" if shops else "roll")
        assert player.faults_at_each_size() == []


def test_the_gauge_is_in_sight_on_a_phone_and_opens_the_tiles(stage, device):
    player, table = device("phone"), stage.set(crowded().hand(A, "alpha-male").start().state)
    player.sit(table)
    player.decision(table)
    player.touch(player.page.locator(".kot-gauge"))
    expect(player.page.locator(".sheet")).to_contain_text("Antimatter Beam")
