import pytest

from gamenight.core.errors import BrokenInvariant
from tests.games.tiny_epic_kingdoms.scenario import GAME, Scenario, mask

FOUR = "patrol quest research trade"


def ended(g):
    return g.table(f"{FOUR} build", triggered=True).turn().s


@pytest.mark.rule("TEK-57", "TEK-58")
@pytest.mark.parametrize(
    ("kingdom", "over"),
    [
        ({"tower": 6}, True),
        ({"magic": 5}, True),
        ({"meeples": "0a 0a 0b 0b 0c 0c 0d"}, True),
        ({"meeples": "0a 0a 0b 0b 0c 0c", "tower": 5, "magic": 4}, False),
    ],
)
def test_a_trigger_in_the_fifth_turn_ends_the_game_at_once(kingdom, over):
    assert Scenario().table(FOUR).seat(0, **kingdom).idle("build").s.is_over == over


@pytest.mark.rule("TEK-57", "TEK-58", "TEK-E14")
def test_the_end_stays_triggered():
    g = Scenario().table("build").seat(0, "0a 0a 0b 0b 0c 0d", "0/0/7").seat(1, stock="1/0/0")
    g.play("select expand", "expand 0c").finish().play("select quest", "quest 1d 0d").bids(1, 0)
    assert g.finish().kingdom()["population"] == 6
    assert not g.idle().s.is_over
    assert g.idle().s.is_over


@pytest.mark.rule("TEK-59", "TEK-60", "TEK-E19")
def test_a_game_without_progress_stalls():
    g = Scenario().turn()
    while not g.s.is_over:
        g.idle()
    assert len(g.told("select")) == 30
    assert '"ending":"stalled"' in g.s.to_json()


@pytest.mark.rule("TEK-59")
@pytest.mark.parametrize(
    ("move", "peak", "over"),
    [
        ("build", 2, False),
        ("research", 2, False),
        ("expand 0a", 2, False),
        ("expand 0a", 3, True),
        ("quest 0a 2b", 2, False),
        ("quest 0a 1a", 2, True),
    ],
)
def test_what_counts_as_progress(move, peak, over):
    action = move.split()[0]
    others = [name for name in ("build", "research", "expand", "quest", "trade") if name != action]
    g = Scenario(2).table(" ".join(others), round=6).seat(0, "0a 0b", "5/1/3", peak=peak)
    assert g.play(f"select {action}", move).finish().s.is_over == over


@pytest.mark.rule("TEK-59", "TEK-60")
@pytest.mark.parametrize(
    ("table", "ending"),
    [({"last_progress": 39}, "round-cap"), ({}, "stalled"), ({"triggered": True}, "triggered")],
)
def test_round_forty_is_the_last(table, ending):
    g = Scenario().table(FOUR, round=40, **table).idle("build")
    assert f'"ending":"{ending}"' in g.s.to_json()


@pytest.mark.rule("TEK-84")
@pytest.mark.parametrize(("number", "over"), [(59, False), (60, True), (98, True)])
def test_house_rules_allow_300_turns_and_a_save_from_beyond_them_ends(number, over):
    game = GAME.variant({"game.max_rounds": 99})
    g = Scenario(game=game).table(FOUR, round=number, last_progress=number).turn()
    g.s = GAME.from_json(g.s.to_json())
    assert g.idle("build").s.is_over == over
    assert not over or f"limit of {number} rounds" in game.presenter.ending(g.s)


@pytest.mark.rule("TEK-61", "TEK-62", "TEK-E15")
def test_scoring():
    s = ended(Scenario().seat(0, "0a 0a 0b 0c 1b 2c 2c", magic=4, tower=5))
    parts = {"meeples": 6, "magic": 4, "ability": 0, "tower": 7, "capitals": 2}
    assert (s.result().scores[0], GAME.presenter.breakdown(s, 0)) == (19, parts)


@pytest.mark.rule("TEK-62")
def test_a_shared_capital_is_worth_one_each():
    assert ended(Scenario().seat(0, "0a 2c").seat(1, "1a 2c")).result().scores == (3, 3, 2)


@pytest.mark.rule("TEK-63", "TEK-E16")
def test_the_lost_kingdom_scores():
    g = Scenario(2).seat(0, "0a 0b 2b 2c", magic=2, tower=3, captives=3)
    g.s.neutrals = mask("2a 2e")
    assert ended(g).result().scores[0] == 16


@pytest.mark.rule("TEK-61", "TEK-64")
@pytest.mark.parametrize(
    ("ours", "theirs", "winners", "reason"),
    [
        ({"meeples": "0a 0a 0b"}, {"meeples": "1d 1d 1b_ 1b_", "tower": 1}, (0,), "most meeples"),
        ({"magic": 1}, {"tower": 1}, (1,), "higher tower"),
        ({"magic": 2}, {"meeples": "1d 2c", "stock": "9/9/9"}, (0,), "higher magic"),
        ({"stock": "0/2/0"}, {"stock": "1/1/1"}, (1,), "most resources"),
        ({"stock": "0/2/0"}, {"stock": "1/0/1"}, (0, 1), "No tie-break"),
    ],
)
def test_tie_breaks(ours, theirs, winners, reason):
    s = ended(Scenario().seat(0, **ours).seat(1, **theirs))
    assert s.result().winners == winners
    assert reason in GAME.presenter.ending(s)


@pytest.mark.rule("TEK-65", "TEK-66", "TEK-67", "TEK-68", "TEK-69", "TEK-70")
@pytest.mark.parametrize(
    ("rule", "spoil"),
    [
        ("TEK-65", lambda g: g.seat(0, stock="10/0/0")),
        ("TEK-66", lambda g: g.seat(1, "0a 1a")),
        ("TEK-66", lambda g: g.seat(1, "1a_ 1d")),
        ("TEK-67", lambda g: g.seat(0, captives=1)),
        ("TEK-67", lambda g: g.seat(0, "0a 0b").seat(1, "0a 1a")),
        ("TEK-68", lambda g: g.table(f"{FOUR} build expand")),
        ("TEK-69", lambda g: g.table(face_down="0a")),
        ("TEK-69", lambda g: g.table(discarded=1)),
        ("TEK-70", lambda g: g.table(movers=0)),
    ],
)
def test_a_broken_invariant_is_caught(rule, spoil):
    g = Scenario(2, exploration=True).token("0b", "camp").turn()
    GAME.check(g.s, None)
    with pytest.raises(BrokenInvariant, match=rule):
        GAME.check(spoil(g).s, None)
