"""Invented cards: the words of the vocabulary, and the rulings on how they combine."""

import tomllib

import pytest

import gamenight
from gamenight.conformance import check_game
from tests.games.king_of_tokyo.scenario import BLANK, GAME, A, B, C, D, Scenario

rule = pytest.mark.rule


def written(*abilities):
    return [tomllib.loads(f"a = {{ {each} }}")["a"] for each in abilities]


def inventing(*abilities, cost=1, copies=2, **changes):
    """The game with the cards `x` and `x-2`."""
    card = {"cost": cost, "copies": copies, "abilities": written(*abilities)}
    return GAME.variant({"cards.x": card, **changes})


def table(*abilities, market="energize frenzy nova-breath"):
    return Scenario(4, market, inventing(*abilities))


def holding(*abilities, cards="", **counts):
    """A has the card, and B holds the City."""
    return table(*abilities).seat(A, f"x {cards}", **counts).seat(B, place="city")


def smashed(*abilities, then="", **counts):
    """B has the card in the City, and A has three claws."""
    return table(*abilities).seat(B, "x", "city", **counts).roll("CCC112", then=then)


def bought(*abilities, **counts):
    t = table(*abilities, market="x frenzy nova-breath").seat(A, **{"energy": 1, **counts})
    t.seat(B, place="city", vp=5, energy=1).seat(C, vp=1)
    return t.roll().play("buy x", reveal="energize")


def log(t):
    return [event.text for event in t.events if event.text]


def text(*abilities):
    return inventing(*abilities).presenter.catalog()["cards"]["x"]["text"]


def choice(t, level="normal"):
    bot = gamenight.bot(level, seed=1, simulations=30)
    return t.state.action_name(bot.choose(t.state, t.state.to_act[0]))


def test_energy_for_yielding():
    ability = 'when = "yield", gain = { energy = 2 }'
    t = smashed(ability).play("yield")
    assert (t[B].energy, smashed(ability).play("stay")[B].energy) == (2, 0)
    assert "{1} gains 2 energy from X." in log(t)
    assert text(ability) == "When you yield, gain 2 energy."


@rule("KT-99")
@pytest.mark.parametrize(("nearest", "vp"), [(1, 1), (0, 0)])
def test_a_point_for_being_last_alone(nearest, vp):
    t = holding('when = "turn-start", if = { fewest = "vp" }, gain = { vp = 1 }')
    assert t.seat(B, vp=3).seat(C, vp=nearest).seat(D, vp=2).start()[A].vp == vp


@rule("KT-100")
def test_lost_life_is_a_hit():
    t = holding('when = "turn-start", who = "rivals", lose = { life = 1 }')
    t.seat(C, "armor-plating").seat(D, life=1).start()
    assert (t.each("life"), t[D].alive(), t.asked) == ([10, 9, 10, 0], False, (A, "roll"))


@rule("KT-98")
def test_a_paid_reroll_of_a_rivals_die():
    ability = 'when = "rival-rolled", pay = { energy = 2 }, do = "reroll-die", limit = "turn"'
    t = table(ability).seat(B, "x", "city", energy=5).roll("333112")
    assert (t.asked, t.moves) == ((B, "probe"), ["pass", "probe 1", "probe 2", "probe 3"])
    assert t.state.game.presenter.describe(t.state, B, t.state.legal(B)[1])["cost"] == 2
    t.play("probe 3", dice="H")
    assert (t[A].vp, t[B].energy, t.cards(B), t.asked) == (0, 3, ["x"], (B, "roll"))
    assert table(ability).seat(B, "x", "city", energy=1).roll().asked == (B, "roll")


@rule("KT-99")
@pytest.mark.parametrize(("change", "left"), [(1, 3), (-1, 1)])
def test_more_rolls_or_fewer(change, left):
    assert holding(f"change = {{ rolls = {change} }}").start().state.rolls_left == left


def test_a_goal_for_two():
    game = GAME.variant({"players.2.goal.vp": 15, "players.2.cards.tank": False})
    assert Scenario(2, game=game.for_players(2)).seat(A, vp=14).roll().state.is_over
    assert not Scenario(3, game=game).seat(A, vp=14).roll().state.is_over


@pytest.mark.parametrize(
    ("moment", "seat", "vp"),
    [  # A heals, smashes B out of the City, enters, sweeps, buys and ends its turn.
        *[(each, A, 1) for each in ("turn-start", "final-dice", "heal", "smash", "wound")],
        *[(each, A, 1) for each in ("enter", "sweep", "buy", "turn-end", "after-turn")],
        *[(each, B, 1) for each in ("hit", "hurt", "yield", "replaced")],
        *[(f"rival-{each}", C, 1) for each in ("rolled", "enter", "buy", "turn-end")],
        ("rival-turn-start", C, 2),
        *[(each, C, 0) for each in ("hurt", "stay", "yield", "buy", "rival-fall")],
    ],
)
def test_each_moment_comes_when_it_says(moment, seat, vp):
    t = table(f'when = "{moment}", gain = {{ vp = 1 }}').seat(seat, "x")
    t.seat(A, energy=5, life=5).seat(B, place="city").roll("CH1122").play("yield")
    t.play("sweep", reveal="heal jets wings")
    t[A].life = 10
    t.play("buy heal")
    assert t[seat].vp == vp + (seat == A)


@pytest.mark.parametrize(
    ("condition", "holds"),
    [  # A is outside with 6 life, 4 VP, 1 energy and 1 card, and has 1 1 2 2 energy claw.
        *[("in-tokyo = false", True), ("own-turn = true", True), ("own-turn = false", False)],
        *[('most = "vp"', True), ('most = "cards"', True), ('most = "life"', False)],
        *[('fewest = "life"', True), ('fewest = "energy"', False)],
        *[("vp-at-least = 4", True), ("vp-at-least = 5", False), ("vp-at-most = 3", False)],
        *[("energy-at-least = 1", True), ("energy-at-least = 2", False)],
        *[("life-at-least = 7", False), ("life-at-most = 6", True), ("life-at-most = 5", False)],
        *[('lacks = "heart"', True), ('lacks = "claw"', False), ('shows = "energy"', True)],
        *[("alike = 2", True), ("alike = 3", False), ("claws-at-least = 2", False)],
    ],
)
def test_conditions(condition, holds):
    t = holding(f'when = "final-dice", if = {{ {condition} }}, gain = {{ vp = 1 }}')
    assert t.seat(A, life=6, vp=4, energy=1).roll("1122EC")[A].vp == 4 + holds


@pytest.mark.parametrize(
    ("condition", "vp"),
    [("hit-at-most = 3", 1), ("hit-at-most = 2", 0), ("smashed = true", 1), ("smashed = false", 0)],
)
def test_conditions_on_a_hit(condition, vp):
    assert smashed(f'when = "hurt", if = {{ {condition} }}, gain = {{ vp = 1 }}')[B].vp == vp


@pytest.mark.parametrize(("card", "vp"), [("nova-breath", 1), ("frenzy", 0)])
def test_a_condition_on_the_card_bought(card, vp):
    t = holding('when = "buy", if = { keep-card = true }, gain = { vp = 1 }', energy=7)
    assert t.roll().play(f"buy {card}")[A].vp == vp


@pytest.mark.parametrize(
    ("who", "poison"),
    [
        ("everyone", [1, 1, 1, 1]),
        ("neighbours", [0, 1, 0, 1]),
        ("rivals-in-tokyo", [0, 1, 0, 0]),
        ("rivals-outside", [0, 0, 1, 1]),
        ("rivals-ahead", [0, 1, 1, 0]),
    ],
)
def test_targets(who, poison):
    assert (
        bought(f'when = "bought", who = "{who}", gain = {{ poison = 1 }}').each("poison") == poison
    )


@pytest.mark.parametrize(
    ("per", "vp"),
    [
        ('count = "vp", every = 2', 2),
        ('count = "missing-life"', 3),
        ('count = "cards"', 2),
        ('count = "rivals", most = 2', 2),
        ('count = "energy"', 1),
        ('count = "dice", face = "2"', 2),
    ],
)
def test_counts(per, vp):
    t = holding(f'when = "final-dice", gain = {{ vp = 1 }}, per = {{ {per} }}', cards="jets")
    assert t.seat(A, vp=5, life=7, energy=1).roll()[A].vp == 5 + vp


@rule("KT-97")
def test_a_hit_back_waits_for_the_smash():
    t = smashed('when = "hurt", who = "attacker", lose = { life = 1 }, per = { count = "damage" }')
    assert (t.each("life"), t.asked) == ([7, 7, 10, 10], (B, "yield"))
    assert log(t)[-1] == "{0} takes 3 from {1}'s X: 7 life left."


@rule("KT-100")
def test_a_theft_takes_what_is_there():
    t = bought('when = "bought", who = "rivals", steal = { vp = 2, energy = 2 }')
    assert (t.each("vp"), t.each("energy")) == ([3, 3 + 2, 0, 0], [1, 0, 0, 0])


@rule("KT-100")
def test_two_gains_at_one_moment_are_raised_once():
    t = holding('when = "turn-start", gain = { energy = 1 }', cards="x-2 friend-of-children")
    assert t.start()[A].energy == 1 + 1 + 1


def test_tokens_can_be_shed():
    t = holding('when = "turn-start", lose = { poison = 2, shrink = 1 }', poison=1, shrink=2)
    assert (t.start()[A].poison, t[A].shrink) == (0, 1)


def test_lasting_changes_to_rivals():
    t = table('who = "rivals", change = { dice = -1, discount = -2 }').seat(B, "x").start()
    assert (len(t.dice), t.state.view()["market"][0]["price"]) == (5, 8 + 2)
    assert len(t.start(seat=B).dice) == 6


def test_a_claw_for_a_rival():
    t = table('when = "rival-rolled", may = true, who = "that-rival", gain = { claws = 1 }')
    t.seat(A, "spiked-tail").seat(B, place="city").seat(C, "x").roll()
    assert (t.asked, t.moves) == ((C, "use"), ["pass", "use x"])
    assert t.play("use x")[B].life == 10 - 1 - 1


@pytest.mark.parametrize(
    ("action", "places"),
    [
        ('who = "rivals", do = "leave-tokyo"', ["outside", "outside"]),
        ('do = "enter-tokyo"', ["outside", "city"]),
    ],
)
def test_moving_monsters(action, places):
    assert bought(f'when = "bought", {action}').each("place")[:2] == places


def test_entering_out_of_turn():
    t = table('when = "rival-rolled", do = "enter-tokyo"').seat(C, "x").roll()
    assert (t.each("place")[C], t.each("vp")) == ("city", [0, 0, 1, 0])


def test_a_new_life_and_a_last_word():
    t = smashed(
        'when = "fall", do = "revive", with = { amount = 4 }',
        'when = "fall", who = "attacker", lose = { life = 2 }',
        life=1,
    )
    assert (t.each("life"), t.cards(B)) == ([8, 4, 10, 10], [])


def test_a_shield_names_its_card():
    t = table('when = "rival-turn-start", do = "shield"').seat(B, "x", "city").roll("CCC112")
    assert "{1} avoids a hit of 3 with X." in log(t)


@rule("KT-98")
def test_a_choice_against_a_hit_is_made_once():
    t = smashed('when = "hit", pay = { vp = 1 }, do = "block", with = { amount = 1 }', vp=5)
    assert t.moves == ["pass", "use x"]
    assert (t.play("use x")[B].life, t[B].vp, t.asked) == (8, 4, (B, "yield"))


def test_a_rescue_for_points():
    ability = 'when = "deadly-hit", pay = { vp = 2 }, gain = { life = 1 }'
    t = smashed(ability, life=2, vp=5).play("use x")
    assert (t[B].life, t[B].vp, smashed(ability, life=2, vp=3)[B].alive()) == (1, 1, False)


@rule("KT-98")
def test_a_choice_while_buying_repeats_but_never_takes_the_last_life():
    t = holding('when = "buying", pay = { life = 2 }, gain = { vp = 1 }', life=6).roll()
    assert (t.play("use x", "use x")[A].life, t[A].vp, t.asked) == (2, 2, (B, "roll"))


def test_turning_one_face_to_another():
    t = holding('when = "rolled", may = true, do = "turn-die", with = { face = "1", to = "3" }')
    assert t.roll().moves == ["done", "use x 1 3"]
    assert t.play("use x 1 3", "use x 1 3")[A].vp == 3 + 1


@rule("KT-104")
def test_counters_pay_for_sweeps_until_they_run_out():
    t = holding(
        "change = { counters = 2 }", 'when = "buying", pay = { counters = 1 }, do = "sweep-market"'
    )
    t.roll().play("use x:2", reveal="heal jets wings")
    assert (t.market, t.each("cards")[A][0]["counters"]) == (["heal", "jets", "wings"], 1)
    assert t.play("use x:2").cards(A) == []


@rule("KT-104")
def test_counters_grow_up_to_twenty():
    t = holding(
        'when = "turn-start", gain = { counters = 15 }',
        'when = "turn-end", gain = { energy = 1 }, per = { count = "counters" }',
    )
    assert t.start().roll()[A].energy == 20


@rule("KT-97")
def test_a_card_does_all_that_it_says_before_it_is_discarded():
    t = holding(
        'when = "turn-start", who = "rivals", lose = { life = 2 }',
        'when = "turn-start", lose = { this-card = true }',
    )
    assert (t.start().each("life"), t.cards(A)) == ([10, 8, 8, 8], [])


@rule("KT-101")
@pytest.mark.parametrize(("limit", "uses"), [("turn", 7), ("round", 3), ("game", 1)])
def test_limits(limit, uses):
    t = table(f'when = "rival-rolled", gain = {{ energy = 1 }}, limit = "{limit}"').seat(D, "x")
    t.state.first = B
    t.seat(C, place="city").start(seat=B)
    for _ in range(9):  # two rounds, each with three turns of rivals, and a turn of a third
        t[D].vp = t[C].vp = 0
        t.play("stop", dice=BLANK)
        if t.asked[1] == "buy":
            t.play("done", dice=BLANK)
    assert t[D].energy == uses


@rule("KT-96")
def test_a_card_is_kept_unless_all_of_it_happens_as_it_is_bought():
    now, later = 'when = "bought", gain = { vp = 2 }', "change = { rolls = -1 }"
    assert (bought(now).cards(A), bought(now, later).cards(A)) == ([], ["x"])
    assert bought(now, later)[A].vp == 2
    assert text(now, later) == "When bought, score 2 VP. You have 1 roll fewer every turn."


@rule("KT-102")
def test_abilities_that_set_each_other_off_stop():
    game = inventing('when = "hurt", who = "attacker", lose = { life = 1 }', monster={"life": 99})
    t = Scenario(game=game).seat(A, "x").seat(B, "x-2", "city").roll("C11223")
    assert (t[A].life, t[B].life, t.asked) == (99 - 10, 99 - 1 - 10, (B, "yield"))


@rule("KT-102")
def test_a_chain_of_choices_stops_too():
    game = inventing(
        'when = "hurt", gain = { life = 1 }',
        'when = "hurt", may = true, who = "attacker", lose = { life = 1 }',
    )
    t = Scenario(game=game).seat(A, "x").seat(B, "x-2", "city").roll("C11223")
    assert t.play(*["use x:2"] * 20).asked == (B, "yield")


@rule("KT-102")
def test_no_ability_works_long_after_the_last_move():
    t = holding('when = "turn-end", gain = { vp = 1 }').start()
    t.state.moves_made = 3099
    assert (t.play("stop")[A].vp, t.state.is_over) == (0, True)


@rule("KT-103")
def test_amounts_stop_at_a_million():
    t = holding('when = "turn-start", gain = { energy = 99 }, per = { count = "energy" }', energy=5)
    assert t.start().start().start().start()[A].energy == 1_000_000


@pytest.mark.parametrize(
    ("ability", "message"),
    [
        ('when = "buying", gain = { vp = 1 }', "needs `pay` or `may`"),
        ('when = "hit", who = "attacker", lose = { life = 1 }', "use `hurt`"),
        ('when = "turn-start", who = "rivals", gain = { rolls = 1 }', "only the roller"),
        ('when = "bought", who = "rivals", do = "seize-tokyo"', "`seize-tokyo` together"),
        ('when = "fall", gain = { vp = 1 }', "needs a `who`"),
        ('when = "deadly-hit", may = true, gain = { vp = 1 }', "only gain life"),
        ('if = { triple = "1" }, change = { discount = 1 }', "look at the dice"),
        ("if = { in-tokyo = true }, change = { life-limit = 1 }", "`life-limit` together"),
        ("change = { escape = false }", "does nothing with `escape`"),
        ('when = "turn-end", pay = { counters = 1 }, gain = { vp = 1 }', "uses counters"),
        ('when = "bought", do = "copy-card"', "a card that is kept"),
    ],
)
def test_what_could_not_be_honoured_is_refused(ability, message):
    with pytest.raises(gamenight.GameError, match=message):
        inventing(ability)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize(
    ("ability", "wanted"),
    [
        ('when = "turn-start", gain = { vp = 2 }', True),
        ('when = "turn-start", who = "rivals", lose = { life = 1 }', True),
        ('when = "bought", who = "rivals", steal = { vp = 3 }', True),
        ('when = "turn-start", lose = { life = 2 }', False),
        ("change = { dice = -2 }", False),
        ('when = "bought", who = "rivals", gain = { vp = 3 }', False),
    ],
)
def test_bots_buy_a_good_card_and_shun_a_bad_one(level, ability, wanted):
    t = table(ability, market="x frenzy nova-breath").seat(A, energy=1)
    assert (choice(t.seat(B, place="city", vp=5).roll(), level) == "buy x") == wanted


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(("who", "wanted"), [("owner", False), ("rivals", True)])
def test_normal_minds_who_loses_the_life(players, who, wanted):
    game = inventing(f'when = "turn-end", who = "{who}", lose = {{ life = 3 }}')
    t = Scenario(players, "x frenzy nova-breath", game).seat(A, energy=1).seat(B, place="city")
    assert (choice(t.roll(), "normal") == "buy x") == wanted


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(("energy", "vp", "move"), [(1, 2, "use x"), (9, 1, "pass")])
def test_bots_pay_only_a_fair_price(level, energy, vp, move):
    ability = f'when = "turn-start", pay = {{ energy = {energy} }}, gain = {{ vp = {vp} }}'
    assert choice(holding(ability, energy=9).start(), level) == move


def test_a_pending_choice_is_saved_and_observed():
    t = holding('when = "turn-start", may = true, gain = { vp = 1 }, limit = "game"').start()
    game = t.state.game

    def field(state, name):
        [found] = [each for each in game.layout(4) if each.name == name]
        return list(state.observation(B)[found.start : found.start + found.size])

    loaded = GAME.from_json(t.state.to_json())
    assert (field(loaded, "pending"), field(loaded, "spent")) == ([2, 0], [0, 0])
    loaded.apply(A, loaded.parse_action("use x"))
    assert (field(loaded, "pending"), field(loaded, "spent")) == ([0, 0], [1, 0])


def test_cards_with_counters_and_cards_that_copy_come_in_copies():
    game = GAME.variant({"cards.battery-monster.copies": 2, "cards.mimic.copies": 2})
    t = Scenario(4, "mimic-2 frenzy heal", game).seat(A, "battery-monster", energy=6, mimic="jets")
    t.seat(B, "jets battery-monster-2", "city").start().play("pass", "stop", "buy mimic-2")
    assert t.moves == ["mimic battery-monster", "mimic jets", "mimic battery-monster-2"]
    t.play("mimic battery-monster-2")
    held = [(card["counters"], card["copying"]) for card in t.each("cards")[A]]
    assert held == [(4, None), (0, "jets"), (6, "battery-monster-2")]


def test_a_deck_of_200_more_keep_cards():
    ability = written('when = "turn-start", pay = { energy = 1 }, gain = { vp = 1 }')
    cards = {f"c{n}": {"cost": 1, "abilities": ability} for n in range(200)}
    game = GAME.variant({"cards": cards, "monster.energy": 20, "goal.turns": 5})
    assert check_game(game, 2, seed=1, bot="normal").is_over
    t = Scenario(game=game).seat(A, " ".join(cards), energy=200).start()
    assert GAME.from_json(t.state.to_json()).view() == t.state.view()
    assert t.play(*[f"use {card}" for card in sorted(cards)])[A].vp == 200


def test_a_face_may_be_written_as_a_number():
    def text(face, faces):
        ability = {"when": "final-dice", "if": {"triple": face, "shows": faces}, "gain": {"vp": 1}}
        game = gamenight.load("king-of-tokyo").variant({"cards.tank.abilities": [ability]})
        return game.presenter.catalog()["cards"]["tank"]["text"]

    assert text(1, 2) == text(1, [2]) == text("1", ["2"])
