"""Whole turns, their reasons and verdicts, on positions where the truth is known."""

import re

import pytest

import gamenight
from gamenight.bots import coach
from gamenight.bots.coach import hints, reviews
from gamenight.bots.coach.reasons import why
from gamenight.bots.coach.turns import Judged, after, whole_turn
from gamenight.core.formats.records import Record
from gamenight.core.rng import seeded
from gamenight.core.strategy import Advice
from gamenight.sdk import Forecast, Measure
from tests.bots.toys import Toy, ToyState, gamble
from tests.games.king_of_tokyo import scenario as tokyo
from tests.games.kingsburg import scenario as kingsburg
from tests.games.tiny_towns import scenario as towns
from tests.support.games import played


def names(plan):
    return [step["name"] for step in plan["steps"]]


def shares(sentence):
    return [int(n) for n in re.findall(r"(\d+)%", sentence)]


def turn_of(state, first):
    seat = state.to_act[0]
    made = []
    for action in whole_turn(state, seat, state.parse_action(first), seeded(0)):
        made.append(state.action_name(action))
        state.apply(seat, action)
    return made


def test_a_hint_and_a_review_give_the_whole_turn_up_to_the_rivals_answer():
    lock = Toy(3, [0, 0, 0, 1, 0], lambda picks, _: int(picks[:3] != [2, 0, 1]))
    assert names(coach.hint(lock.new(2, 0), 0, 0.3)["moves"][0]) == ["pick 2", "pick 0", "pick 1"]
    record = Record.start(lock, [{"name": "A"}, {"name": "B"}], 0)
    record.play(0, 2)
    record.play(0, 1)
    [mistake] = coach.review(record)
    assert (mistake["move"], names(mistake["better"])) == (2, ["pick 0", "pick 1"])


def test_the_same_steps_in_another_order_are_no_second_choice(monkeypatch):
    monkeypatch.setattr(ToyState, "_observe", lambda state, seat: sorted(state.picks))
    both = Toy(2, [0, 0], lambda picks, _: int(sorted(picks) != [0, 1]))
    [only] = coach.hint(both.new(2, 0), 0, 0.1)["moves"]
    assert sorted(names(only)) == ["pick 0", "pick 1"]


def test_a_turn_goes_on_to_the_shops_but_stops_at_a_roll():
    def rolling():
        return tokyo.Scenario(2).seat(0, energy=9).start("123EEH").state

    assert turn_of(rolling(), "keep 1") == ["keep 1"]
    assert len(turn_of(rolling(), "stop")) > 1


def test_a_cube_that_finishes_a_pattern_is_followed_to_the_end_of_the_round():
    state = towns.Table("W", monuments=[]).name("stone").state
    turn = turn_of(state, "place stone r1c2")
    assert len(turn) > 1
    assert state.to_act == (1,)


def test_a_game_that_declares_no_reasons_gets_the_true_odds_once():
    hint = coach.hint(gamble(20, 80).new(2, 0), 0, 5)
    assert [move["chance"] for move in hint["moves"]] == pytest.approx([0.8, 0.2], abs=0.2)
    assert hint["why"].startswith("This gives you a better chance than “Pick 0”")
    assert "equal rivals" in hint["note"] and not shares(hint["why"])


def test_the_advised_move_never_shows_a_lower_chance(monkeypatch):
    found = [Advice(0, 0.35), Advice(1, 0.39), Advice(2, 0.2)]
    monkeypatch.setattr(hints, "search", lambda *_: found)
    hint = coach.hint(gamble(37, 37, 20).new(2, 0), 0, 0.05)
    assert [move["chance"] for move in hint["moves"]] == [0.37, 0.37, 0.2]
    assert hint["why"] == "This is about as good as “Pick 1”."


@pytest.mark.parametrize(
    ("odds", "shown", "verdict"),
    [
        ((20, 80), (0.48, 0.38), "This gives you a better chance than"),
        ((80, 20), (0.46, 0.45), "This is about as good as"),
        ((50, 50), (0.656, 0.644), "This gives you a better chance than"),
        ((100, 100), (0.82, 0.82), "This is about as good as"),
        ((100, 100), (0.999, 0.997), "The game looks decided"),
    ],
)
def test_the_words_follow_the_figures_that_are_shown(odds, shown, verdict):
    assert why(gamble(*odds).new(2, 0), 0, [0], [1], shown, seeded(0)).text.startswith(verdict)


def test_no_reason_has_you_win_more_often_than_your_chance():
    game = gamble(100, 0)
    won = Measure("you have won", lambda s: 0 in s.result().winners)
    game.presenter.forecast = lambda state, seat: Forecast(lambda s: False, [won])
    said = [why(game.new(2, 0), 0, [0], [1], (shown, 0.2), seeded(0)).text for shown in (1, 0.81)]
    assert list(map(shares, said)) == [[100, 0], []]


def test_a_review_drops_a_mistake_that_does_better_further_on(monkeypatch):
    record = Record.start(gamble(80, 20), [{"name": "A"}, {"name": "B"}], 0)
    record.play(0, 0)
    misjudged = reviews.Mistake(1, 0, Judged(0, 0.38), Judged(1, 0.48))
    monkeypatch.setattr(reviews, "_mistakes", lambda *_: [misjudged])
    assert coach.review(record) == []


def test_with_no_time_tiny_towns_says_what_the_turn_does_at_once():
    """A well is wood beside stone, and a farm two wheat over two wood."""
    state = towns.Table("W", monuments=[]).name("stone").state
    turns = [[state.parse_action(f"place stone {at}", 0)] for at in ("r1c2", "r4c4")]
    built = turns[0]
    for _ in ("the well", "its square"):
        built.append(after(state, 0, built).legal(0)[-1])

    def reason(state, better, other):
        return why(state, 0, better, other, (0.5, 0.4), seeded(0), 1e-9).text

    assert reason(state, built, turns[1]).endswith("score to -15 instead of -16.")
    state = towns.Table("H", monuments=[]).name("wheat").state
    turns = [[state.parse_action(f"place wheat {at}", 0)] for at in ("r1c2", "r4c4")]
    assert reason(state, *turns).endswith("this leaves you two cubes short of a farm.")
    unweighed = why(state, 0, turns[0], turns[0], None, seeded(0), 1e-9)
    assert unweighed.text.startswith("This looks the most sensible move")


def test_noise_is_no_reason():
    coins = Toy(2, [0], lambda picks, rng: rng.below(4) >> picks[0] & 1)
    said = {why(coins.new(2, 0), 0, [0], [1], None, seeded(seed)).text for seed in range(20)}
    assert said == {"This is about as good as “Pick 1”."}


def test_a_difference_that_counts_against_the_advice_is_no_reason():
    game = gamble(20, 80)
    measures = [
        Measure("you keep your hat", lambda s: s.picks[0] == 0),
        Measure("you get wet", lambda s: s.picks[0] == 1, good=False),
    ]
    game.presenter.forecast = lambda state, seat: Forecast(lambda s: False, measures)
    reason = why(game.new(2, 0), 0, [1], [0], (0.8, 0.2), seeded(0))
    assert reason.text.endswith("no one thing stands out.")


def last_winter(enemy):
    """The rival has seen the enemy, and we have not. One soldier is all that we can pay for."""
    scene = kingsburg.Scenario(2, year=5).seat(0, goods="2/0/0", vp=20, soldiers=4)
    scene.seat(1, vp=17, soldiers=9).table(enemy=enemy, peeked=0b10).phase("recruit")
    return scene.s


def test_the_reason_for_a_soldier_is_the_battle_whatever_the_hidden_enemy():
    deck, said = kingsburg.GAME.compiled.decks[4], set()
    for card in deck[0], deck[-1]:
        state = last_winter(card)
        idle, recruit = state.legal(0)
        said.add(why(state, 0, [recruit], [idle], None, seeded(0)).text)
    [sentence] = said
    assert "this winter's battle" in sentence
    ours, theirs = shares(sentence)
    assert abs(ours - theirs) == pytest.approx(100 / 6, abs=7)  # one face of the king's die


@pytest.mark.parametrize("game", gamenight.games())
@pytest.mark.parametrize("moves", [0, 25])
def test_a_hinted_turn_can_be_played_in_the_real_game(game, moves):
    state = played(game, ["easy", "easy"], moves=moves).state
    seat = state.to_act[0]
    hint = coach.hint(state, seat, 0.02)
    chances = [plan["chance"] for plan in hint["moves"]]
    assert chances == sorted(chances, reverse=True)
    assert not re.search(r"play-out|\bsearch|too little time", hint["why"])
    for plan in hint["moves"]:
        real = state.copy()
        for step in plan["steps"]:
            action = real.parse_action(step["name"], seat)
            assert step == {
                **real.game.presenter.describe(real, seat, action),
                "name": step["name"],
            }
            real.apply(seat, action)


@pytest.mark.parametrize(
    ("tried", "grade"), [(0, "worse"), (1, "same"), (2, "better"), (3, "best"), (4, "best")]
)
def test_a_second_try_is_ranked_against_the_first_and_the_best(tried, grade):
    odds = (10, 30, 55, 80, 80)
    verdict = coach.verdict(gamble(*odds).new(2, 0), 0, tried, played=1, better=3)
    assert verdict["grade"] == grade
    assert [verdict[role]["chance"] for role in ("tried", "played", "better")] == pytest.approx(
        [odds[tried] / 100, 0.3, 0.8], abs=0.07
    )
