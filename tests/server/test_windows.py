"""The table passes the chances to act out of turn that a player does not want."""

import pytest

from gamenight.core.formats.records import Record
from tests.support.in_process import InProcess

NAMES = ("Ada", "Bo")
POWER_UP = {"modules": ["power-up"], "monster.life": 4}


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with InProcess(tmp_path_factory.mktemp("windows") / "db") as server:
        yield server


def duel(app, asking, seed=0):
    """Ada takes the first monster, whose tail can stop a hit, and never plays an evolution."""
    app.start_afresh(seed)
    table = app.table("king-of-tokyo", *NAMES, variant=POWER_UP, options={"power_cards": False})
    assert table.post(0, "asking", asking=asking).json()["asking"] == asking
    return table


def step(table, picture):
    names = [move["name"] for move in picture["moves"]]
    usual = [name for name in ("stop", "stay", "pass", "done") if name in names]
    return table.move(picture["seat"], usual[0] if usual else names[-picture["seat"]])


def windows(app, asking):
    """Ada's, in a few games: whether each was shown to her, urgent, and open to a card."""
    for seed in range(6):
        table, shown = duel(app, asking, seed), set()
        while picture := table.next_decision():
            if picture["seat"] == 0:
                shown.add(repr((picture["view"], picture["decision"]["kind"])))
            step(table, picture)
        for state in (each.state for each in Record.from_json(table.record()).steps):
            presenter = state.game.presenter
            if 0 in state.to_act and (window := presenter.window(state, 0)):
                seen = repr((state.view(0), presenter.decision(state, 0).kind)) in shown
                yield seen, window.urgent, len(state.legal(0)) > 1


@pytest.mark.parametrize(
    ("asking", "wanted"),
    [
        ("always", lambda urgent, playable: True),
        ("playable", lambda urgent, playable: playable),
        ("urgent", lambda urgent, playable: urgent),
    ],
)
def test_a_player_is_asked_just_when_they_want_to_be(app, asking, wanted):
    found = set(windows(app, asking))
    assert (
        {urgent for _, urgent, _ in found} == {playable for *_, playable in found} == {True, False}
    )
    assert [facts for seen, *facts in found if seen != wanted(*facts)] == []


def at_a_window(app):
    """A table that waits for Ada, who is hit and can only pass."""
    for seed in range(20):
        table = duel(app, "always", seed)
        while picture := table.next_decision():
            alone = [move["name"] for move in picture["moves"]] == ["pass"]
            if picture["seat"] == 0 and alone and picture["view"]["active"] == 1:
                return table
            step(table, picture)
    raise AssertionError("Ada was never asked")


def test_the_choice_passes_an_open_window_and_is_nobody_elses_business(app):
    table = at_a_window(app)
    prompt = table.picture(0)["prompt"]
    assert table.post(0, "asking", asking="playable").json()["prompt"] != prompt
    assert (table.picture(1)["asking"], table.picture()["asking"]) == ("always", None)


def test_an_undo_goes_back_to_the_players_own_move_past_a_pass_made_for_them(app):
    table = at_a_window(app)
    table.post(0, "asking", asking="playable").raise_for_status()
    assert table.post(0, "undo").json()["undo"]["erases"] == [1]


def test_no_pass_overtakes_a_request_to_undo(app):
    table = at_a_window(app)
    prompt = table.picture(0)["prompt"]
    assert table.post(0, "undo").json()["undo"]
    assert table.post(0, "asking", asking="playable").json()["prompt"] == prompt
    table.post(1, "undo/answer", agree=False).raise_for_status()
    assert table.picture(0)["prompt"] != prompt


def test_a_rematch_keeps_the_choice(app):
    table = duel(app, "urgent")
    table.post(1, "resign").raise_for_status()
    table.path = f"/api/tables/{table.post(0, 'rematch').json()['id']}"
    assert [table.picture(seat)["asking"] for seat in (0, 1)] == ["urgent", "always"]


def test_a_game_with_no_such_chances_has_no_such_choice(app):
    table = app.table("king-of-tokyo", *NAMES)
    assert table.picture(0)["asking"] is None
    refusal = table.post(0, "asking", asking="urgent")
    assert (refusal.status_code, refusal.json()["detail"]) == (
        409,
        "Nobody is asked out of turn in this game.",
    )


def test_a_bots_pass_takes_the_same_way_with_a_card_and_without(app, monkeypatch):
    asked, move = [], app.service.lanes.move

    async def noted(state, seat, level, *rest):
        if state.game.presenter.window(state, seat):
            asked.append((level, len(state.legal(seat)) > 1))
        return await move(state, seat, level, *rest)

    monkeypatch.setattr(app.service.lanes, "move", noted)
    app.start_afresh()
    for _ in range(2):
        app.table("king-of-tokyo", *[{"bot": "hard"}] * 4, variant={"modules": ["power-up"]})
    assert set(asked) == {("normal", True), ("normal", False)}
