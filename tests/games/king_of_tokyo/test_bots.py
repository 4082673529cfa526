"""Positions in which a sensible player has one answer, and the perfect-play yardstick."""

import pytest

import gamenight
from gamenight.core.rng import seeded
from gamenight.core.strategy import Budget
from gamenight.games.king_of_tokyo.engine import dice
from gamenight.games.king_of_tokyo.engine.monster import CITY
from gamenight.games.king_of_tokyo.strategy.expectimax import lattice
from tests.games.king_of_tokyo.scenario import GAME, A, B, C, Scenario, shopping

every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def choice(level, table):
    bot = gamenight.bot(level, seed=1, simulations=60)
    return table.state.action_name(bot.choose(table.state, table.state.to_act[0]))


@every_level
def test_it_goes_for_the_kill(level):
    t = Scenario(2).seat(B, place="city", life=3, vp=15).start("CC1123")
    assert choice(level, t) == "keep claw claw"


@every_level
def test_it_stops_on_a_win(level):
    assert choice(level, Scenario().seat(A, vp=17).seat(B, place="city").start("33312E")) == "stop"


def test_a_chart_sees_that_the_dice_have_already_won():
    t = Scenario(2).seat(A, vp=17, life=1).seat(B, place="city", vp=19).start("33312E")
    assert GAME.strategy.outlook(t.state, seeded(0)) == pytest.approx([1, 0])


@every_level
def test_it_keeps_three_threes(level):
    t = Scenario().seat(A, vp=5).seat(B, place="city", vp=5).start("333122")
    assert choice(level, t).count("3") == 3


@every_level
def test_it_heals_when_weak(level):
    t = Scenario(2).seat(A, life=2).seat(B, place="city").start("HH1123")
    assert choice(level, t) == "keep heart heart"


@every_level
def test_it_yields_before_it_is_killed(level):
    t = Scenario().seat(A, place="city", life=3).roll("CC1122", B)
    assert choice(level, t) == "yield"


@every_level
def test_it_stays_for_the_win(level):
    t = Scenario(2).seat(B, place="city", life=3, vp=18).roll("CC1122")
    assert choice(level, t) == "stay"


@every_level
def test_it_buys_the_win_but_not_its_own_death(level):
    t = shopping("tank corner-store jets", energy=4, vp=19, life=3).seat(C, vp=19).roll()
    assert choice(level, t) == "buy corner-store"


def test_the_lattice_finds_the_best_expected_points():
    points = [float(GAME.compiled.number_points(hand)) for hand in dice.HANDS]
    assert lattice().solve(points, 6, 3)[0] == pytest.approx(2.235742, abs=1e-6)  # KT-E18


def test_advice_gives_honest_chances():
    t = Scenario(2).seat(A, life=1).seat(B, place="city", life=3, vp=18).start("CC1123")
    advice = GAME.strategy.specialist(t.state, A, Budget(60, 0), seeded(1))
    assert advice[0].chance >= 1 - (5 / 6) ** 8 - 1e-9  # a third claw, in two rolls of four dice
    assert advice[0].chance < 0.85


def test_the_evaluation_is_the_softmax_of_the_features():
    np = pytest.importorskip("numpy")
    state = Scenario().seat(A, "jets", "city", vp=9).seat(B, life=4, poison=1).start().state
    strategy = GAME.strategy
    odds = np.exp(np.array([strategy.features(state, s) for s in range(4)]) @ strategy.weights)
    assert strategy.evaluate(state) == pytest.approx(list(odds / odds.sum()))


@pytest.mark.parametrize("life", [2, 6])
def test_the_solver_agrees_with_the_engine_on_a_short_duel(life):
    """After any final dice, the engine must lead to a position of the value that was solved."""
    np = pytest.importorskip("numpy")
    from benchmarks import tokyo_perfect_play as perfect

    solution = perfect.solve(least_vp=16)

    def chance(state):
        """A's."""
        if state.is_over:
            return float(state.result().winners == (A,))
        me, rival = state.monsters[B], state.monsters[A]
        if state.active == B:
            return 1 - solution.table[int(me.in_tokyo()), me.vp, rival.vp, me.life, rival.life]
        answers = [state.copy(), state.copy()]
        for answer, action in zip(answers, state.legal(B), strict=True):
            answer.apply(B, action)
        return min(map(chance, answers))

    for holder, place, vp in [(B, perfect.OUT, 16), (A, perfect.IN, 18)]:
        played = []
        for hand in perfect.HANDS[6]:
            t = Scenario(2, power_cards=False).seat(A, vp=16, life=life).seat(B, vp=16, life=4)
            t[holder].place = CITY
            played.append(chance(t.roll("".join("123ECH"[face] for face in hand)).state))
        layers = perfect.rerolled(np.array(played)[:, None], 3)
        assert layers[0][0, 0] == pytest.approx(solution.table[place, vp, 16, life, 4])


def test_the_odds_of_each_final_hand_follow_from_the_best_keeps():
    # Hunting claws with two rolls left, each die ends on one with chance 1 - (5/6)**2.
    hands = dice.HANDS[: lattice().starts[7]]
    claws = [float(dice.count(hand, dice.CLAW)) for hand in hands]
    odds = lattice().reach(claws, 6 * dice.die(dice.HEART), 2, 1)
    assert sum(odds) == pytest.approx(1)
    assert sum(p for p, n in zip(odds, claws, strict=True) if n == 6) == pytest.approx(
        (11 / 36) ** 6
    )
