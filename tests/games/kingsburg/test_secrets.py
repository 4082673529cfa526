from collections import Counter

import pytest

import gamenight
from tests.games.kingsburg.scenario import ENEMY_IDS, GAME, A, B, C, Scenario

YEAR_2 = ENEMY_IDS[5:10]


def peeked(enemy):
    """Seat A has visited the General, and seat B is to build."""
    g = Scenario().table(enemy=ENEMY_IDS.index(enemy)).seat(B, goods="2/2/2")
    return g.roll("1 4 6").place(A, "4 6 on general")


@pytest.mark.rule("KB-80", "KB-81")
def test_a_peek_shows_the_card_to_one_player_until_winter():
    g = peeked("y2-orcs-4")
    assert [g.s.view(seat)["enemy"] for seat in (A, B, None)] == ["y2-orcs-4", None, None]
    assert g.each("peeked") == [True, False, False]
    assert "Orcs" in g.s.render(A)
    assert g.pass_until("recruit").s.view(A)["enemy"] == "y2-orcs-4"
    g.play("pass")
    assert (g.view["fought"][-1], g.s.view(A)["enemy"]) == ("y2-orcs-4", None)


@pytest.mark.rule("KB-80")
def test_all_peeks_of_a_year_show_one_card_and_a_second_adds_nothing():
    g = Scenario().table(envoy=B).roll("1 4 6", "4 4 6", then="4")
    g.play("place 4 6 on 10", "place 4 6 on 10").place(A)
    assert [g.s.view(seat)["enemy"] for seat in (A, B)] == [YEAR_2[3]] * 2
    g.roll("1 4 6", season="summer").place(A, "4 6 on 10")
    assert (g.told("peek"), g.s.view(A)["enemy"]) == ([A, B], YEAR_2[3])


@pytest.mark.rule("KB-82")
@pytest.mark.parametrize("viewer", [B, C, None])
def test_nothing_that_others_get_depends_on_the_card(viewer):
    def everything(g):
        events = [event for event in g.events if event.visible_to(viewer)]
        advice = [
            gamenight.bot(level, seed=1, simulations=12).choose(g.s, B)
            for level in ("easy", "normal", "hard")
        ]
        shown = g.s.view(viewer), g.s.render(viewer), g.s.observation(viewer)
        return events, advice, shown, g.moves, g.s.resample(viewer, 1).to_json()

    first, *others = [everything(peeked(enemy)) for enemy in YEAR_2]
    assert others == [first] * 4


@pytest.mark.rule("KB-12", "KB-82", "KB-85")
def test_an_unseen_card_is_any_of_the_years_five():
    state = peeked("y2-orcs-4").s
    cards = Counter(state.resample(B, seed).view(A)["enemy"] for seed in range(400))
    assert sorted(cards) == sorted(YEAR_2)
    assert all(55 < n < 105 for n in cards.values())
    assert state.resample(A, 1).view(A)["enemy"] == "y2-orcs-4"


@pytest.mark.rule("KB-12")
def test_no_card_is_drawn_before_someone_sees_it():
    assert '"enemy":null' in GAME.new(4, seed=1).to_json()


def test_a_peek_changes_the_observation():
    assert len({peeked(enemy).s.observation(A) for enemy in YEAR_2}) == 5
