"""The King of Tokyo table: its dice, and the decisions that only cards bring up."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import OTHER_PHONES, SIZES
from tests.games.king_of_tokyo.scenario import CARD, GAME, Scenario, shopping

FIRST_SEAT = (
    "background-dweller energy-drink healing-ray herd-culler jets made-in-a-lab metamorph "
    "opportunist parasitic-tentacles plot-twist psychic-probe rapid-healing smoke-cloud "
    "stretchy wings freeze-time extra-head extra-head-2"
)


def every_card_dealt():
    table = Scenario(6, "heal tank frenzy")
    table.seat(0, FIRST_SEAT, mimic="jets", energy=30, poison=1)
    rest = [card for card, number in CARD.items() if number < 48 and number in table.state.deck]
    for seat in range(1, 6):
        table.seat(seat, " ".join(rest[seat - 1 :: 5]), life=9)
    return table.start("111CHH33").state


def test_a_kept_die_stays_where_it_lies(stage, device):
    table = stage.set(Scenario(2).start("123ECH").state)
    player = device()
    player.sit(table)
    player.decision(table)
    last = player.page.locator(".kot-die").last
    face = last.get_attribute("aria-label")
    last.click()
    player.page.get_by_role("button", name="Roll 5 dice").click()
    expect(player.page.locator(".kot-tray")).to_contain_text("1 roll left")
    expect(last).to_have_attribute("aria-label", face)
    expect(player.page.locator(".kot-die[data-kept]")).to_have_count(1)
    expect(last).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("size", ["laptop", "phone"])
@pytest.mark.slow(but=r"phone")
def test_a_table_full_of_cards_fits_and_offers_every_move(stage, device, size):
    table = stage.set(every_card_dealt(), bot="easy")
    player = device(size)
    player.may_scroll = True  # no game ever has so many cards on offer
    player.sit(table)
    script = ["pass", "stop", "stretch heart", "twist", "done"]
    for wanted in script:
        picture = player.decision(table)
        names = [move["name"] for move in picture["moves"]]
        assert player.page.evaluate("names => reach.missing(names)", names[::9]) == []
        player.make(picture, next((n for n in names if n.startswith(wanted)), names[0]))
    player.play(table, moves=6)
    assert player.serious_violations() == []


def test_the_log_draws_the_dice(stage, device):
    table = stage.set(Scenario(2).start("1CCHHH").state)
    table.move(0, "keep 1 claw claw")
    player = device()
    player.sit(table)
    dice = player.page.locator(".log p", has_text="keeps").get_by_role("img")
    expect(dice).to_have_count(6)
    assert [die.get_attribute("aria-label") for die in dice.all()[:3]] == ["1", "claw", "claw"]


def test_a_phone_shows_a_rivals_cards_in_full_at_a_tap(stage, device):
    table = stage.set(shopping("heal", players=6).seat(3, "jets wings gourmet").roll().state)
    player = device("phone")
    player.sit(table)
    player.touch(player.page.locator(".kot-peek").nth(3))
    expect(player.page.locator(".sheet .kot-card b")).to_have_text(["Gourmet", "Jets", "Wings"])


def test_the_arrow_keys_move_along_the_dice(stage, device):
    table = stage.set(Scenario(2).start("123ECH").state)
    player = device()
    player.sit(table)
    player.decision(table)
    for key in ["ArrowRight", "ArrowRight", "ArrowRight", "Enter", "ArrowLeft", "Space"]:
        player.page.keyboard.press(key)
    expect(player.page.locator('[data-plays="keep 2 3"]')).to_have_text("Roll 4 dice")


@pytest.mark.parametrize(("energy", "focused"), [(2, ["done"]), (9, [])])
def test_the_focus_lands_on_nothing_that_spends_energy(stage, device, energy, focused):
    state = (
        Scenario(2, "skyscraper frenzy nova-breath").seat(0, energy=energy).start("112233").state
    )
    table, player = stage.set(state), device(keyboard=True)
    player.sit(table)
    player.make(player.decision(table), "stop")
    assert "sweep" in [move["name"] for move in player.decision(table)["moves"]]
    moves = player.page.locator("[data-plays]:focus")
    assert moves.evaluate_all("all => all.map(each => each.dataset.plays)") == focused
    if not focused:
        player.page.keyboard.press("Tab")
        expect(moves).to_have_attribute("data-plays", "buy skyscraper")


def test_every_phone_says_who_is_in_tokyo(stage, device):
    scene = Scenario(6).seat(2, place="city").seat(4, place="bay")
    player = device("phone")
    player.sit(stage.set(scene.start("123ECH").state))
    for size in ("phone", *OTHER_PHONES):
        player.page.set_viewport_size(SIZES[size]["viewport"])
        for name, place in (("Cy", "In Tokyo"), ("Ed", "Tokyo Bay")):
            panel = player.page.locator(".kot-panel", has=player.page.get_by_text(name, exact=True))
            expect(panel.get_by_text(place)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", ["laptop", "phone"])
@pytest.mark.slow(but=r"phone")
def test_an_invented_choice_is_paid_for_by_a_click(stage, device, size):
    ability = {"when": "turn-start", "pay": {"energy": 2}, "who": "rivals", "steal": {"vp": 1}}
    game = GAME.variant({"cards.pickpocket": {"cost": 3, "abilities": [ability]}})
    scene = Scenario(3, game=game).seat(0, "pickpocket", energy=3).seat(1, vp=4).seat(2, vp=1)
    table, player = stage.set(scene.start().state), device(size)
    player.sit(table)
    player.decision(table)
    expect(player.page.get_by_text("Use Pickpocket? As your turn starts").first).to_be_attached()
    assert player.faults_at_each_size() == []
    player.touch(player.page.get_by_role("button", name="Use Pickpocket"))
    expect(player.page.locator(".kot-tray")).to_contain_text("2 rolls left")
    monsters = table.picture(0)["view"]["monsters"]
    assert [(each["vp"], each["energy"]) for each in monsters] == [(2, 1), (3, 0), (0, 0)]
