import pytest

import gamenight
from tests.games.kingsburg.scenario import ENEMY_IDS, GAME, A, B, C, Scenario

every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def choice(g, level):
    return g.s.action_name(gamenight.bot(level, seed=1, simulations=60).choose(g.s, g.to_act))


def last_year(**holdings):
    """Seat A is level with its rivals."""
    g = Scenario(year=5).seat(A, vp=30, **holdings)
    return g.seat(B, vp=30, soldiers=9).seat(C, vp=30, soldiers=9)


@every_level
def test_the_last_building_is_the_one_that_scores_most(level):
    g = last_year(owns="chapel", goods="3/2/2", soldiers=9).roll("1 3 4", season="autumn")
    assert choice(g.place(A), level) == "build church"


@every_level
def test_goods_are_chosen_to_complete_a_building(level):
    g = last_year(owns="chapel", goods="3/1/0", soldiers=9).roll("3 4 5", season="autumn")
    assert choice(g.place(A, "3 4 5 on duchess"), level) == "take stone stone"


@every_level
def test_recruits_guard_a_church(level):
    g = last_year(owns="church", goods="2/2/2", soldiers=4).phase("recruit")
    assert choice(g, level).startswith("recruit")


@every_level
def test_nobody_is_recruited_for_a_battle_that_is_already_won(level):
    g = Scenario().seat(A, goods="2/2/0", soldiers=9).phase("recruit")
    assert choice(g, level) == "pass"


@pytest.mark.parametrize(("enemy", "recruits"), [("y2-goblins-3", False), ("y2-orcs-4", True)])
def test_a_peek_decides_whether_to_recruit(enemy, recruits):
    g = Scenario().seat(A, "church barracks", "0/1/0")
    g.table(enemy=ENEMY_IDS.index(enemy), peeked=1 << A).phase("recruit")
    assert choice(g, "normal").startswith("recruit") == recruits


@pytest.mark.parametrize(
    ("rival", "first"), [("2 5 5", "place 2 on squire"), ("3 5 6", "place 4 4 on treasurer")]
)
def test_the_group_that_a_rival_could_take_goes_first(rival, first):
    g = last_year(owns="statue", goods="0/0/1", soldiers=9)
    assert choice(g.roll("2 4 4", rival, season="autumn"), "normal") == first


@pytest.mark.parametrize(
    ("rival", "block"),
    [("2 5 5", "place 1 6 on astronomer"), ("1 5 5", "place 1 4 6 on swordsmith")],
)
def test_dice_that_can_build_nothing_block_the_stone_for_a_rivals_chapel(rival, block):
    g = Scenario(players=2, year=5).seat(A, "church", vp=30, soldiers=9)
    g.seat(B, "statue", "3/0/0", vp=28, soldiers=9)
    assert g.roll("1 4 6", rival, season="autumn", neutral="4 4 4 1 2").to_act == A
    assert choice(g, "normal") == block


@every_level
def test_a_poor_roll_is_taken_to_the_chapel(level):
    assert choice(Scenario().seat(A, "chapel").roll("1 1 2"), level) == "chapel"


def test_a_lead_counts_for_more_as_the_end_nears():
    def chance(year):
        state = Scenario(year=year).seat(A, vp=6).roll(*["3 4 5"] * 3).s
        return GAME.strategy.evaluate(state)[A]

    assert 1 / 3 < chance(1) < chance(3) < chance(5) < 1


@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "easy"), ("easy", "random")])
def test_each_level_outscores_the_one_below(stronger, weaker):
    lead = 0
    for seed in range(4):
        state = GAME.new(2, seed)
        bots = [gamenight.bot(level, seed=seed) for level in (stronger, weaker)]
        while not state.is_over:
            (seat,) = state.to_act
            state.apply(seat, bots[seat].choose(state, seat))
        lead += state.result().scores[0] - state.result().scores[1]
    assert lead > 4 * 5
