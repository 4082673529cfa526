"""Sets of house rules, games with a thing at hand, and experiments on the server."""

import io
import json
import zipfile

import pytest

import gamenight
from gamenight.lab.experiments import trials
from gamenight.server.storage import rule_sets
from tests.support.in_process import InProcess
from tests.support.server import Server, Table, wait_for

TOKYO = "king-of-tokyo"
PRIZE = {
    "name": "<b>$x",
    "cost": 9,
    "abilities": [{"when": "bought", "gain": {"vp": 1}}],
}
TRIAL = {"game": TOKYO, "variant": {"cards.prize": PRIZE}, "path": "cards.prize"}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    limits = {"trial_seconds": 1e-9, "trial_queue": 2, "replays_per_minute": 10**6}
    with InProcess(tmp_path_factory.mktemp("workshop") / "db", **limits) as server:
        yield server


@pytest.fixture
def server(running, monkeypatch):
    monkeypatch.setattr(trials, "STEP_SECONDS", 0)
    running.start_afresh()
    return running


def test_a_set_is_kept_by_name_and_its_link_shows_it_to_anybody(server):
    ada, bo = server.player("Ada"), server.player("Bo")
    variant = {"goal": {"vp": 15}, "cards.tank": False, "modules": ["tower"]}
    kept = ada.post("/rule-sets", game=TOKYO, name=" Quick  game", variant=variant).json()
    assert kept["variant"] == {"goal.vp": 15, "cards.tank": None, "modules": ["tower"]}
    assert kept["url"].endswith(f"/rules/{kept['id']}") and kept["yours"]
    link = f"/rule-sets/{kept['id']}"
    seen = server.http.get(f"/api{link}").json()
    assert (seen["name"], seen["by"], seen["yours"]) == ("Quick game", "Ada", False)
    assert server.table(TOKYO, "Cy", {"bot": "easy"}, variant=seen["variant"]).picture()

    assert bo.post(link, name="Mine").status_code == 404
    assert bo.ask("DELETE", f"/me{link}").status_code == 404
    assert bo.get("/rule-sets")["sets"] == ada.get("/rule-sets?game=kingsburg")["sets"] == []
    assert ada.post(link, name="Faster").json()["variant"] == kept["variant"]
    export = zipfile.ZipFile(io.BytesIO(ada.ask("GET", "/me/export").content))
    assert json.loads(export.read("player.json"))["rule_sets"][0]["name"] == "Faster"
    ada.ask("DELETE", "/me").raise_for_status()
    assert server.http.get(f"/api{link}").status_code == 404


def test_no_set_is_overwritten_by_its_name_or_kept_broken_or_past_the_limit(server, monkeypatch):
    monkeypatch.setattr(rule_sets, "MOST", 2)
    ada = server.player("Ada")

    def keep(name, game=TOKYO, **variant):
        return ada.post("/rule-sets", game=game, name=name, variant=variant)

    assert keep("Quick").status_code == 201
    assert "already" in keep("QUICK", goal={"vp": 9}).json()["detail"]
    assert "goal.vp" in keep("Broken", goal={"vp": -1}).json()["detail"]
    assert keep("Quick", "kingsburg").status_code == 201
    assert keep("Third").status_code == 429
    assert [each["variant"] for each in ada.get("/rule-sets")["sets"]] == [{}, {}]


@pytest.mark.parametrize(
    ("game", "modules", "path"),
    [
        (TOKYO, [], "cards.tank"),
        (TOKYO, ["power-up"], "evolutions.adapting-technology"),
        ("kingsburg", [], "buildings.chapel"),
        ("tiny-towns", [], "buildings.abbey"),
        ("tiny-towns", [], "monuments.fort-ironweed"),
        ("the-realm", [], "sites.small-village"),
        ("tiny-epic-kingdoms", [], "factions.orcs"),
    ],
)
def test_a_tryout_starts_with_the_thing_at_hand(server, game, modules, path):
    ada, variant = server.player("Ada"), {"modules": modules} if modules else {}
    made = ada.ask("POST", "/tryouts", game=game, variant=variant, path=path).json()
    table = Table(server, made["id"], {0: ada.token})
    opened = server.run(server.service.tables.open(table.id))
    state = opened.state
    assert opened.table.marks == ["branch"]
    fact = state.game.arranger.fact(state.game.new(2, 0), *path.split("."))
    if fact.kind == "faction":
        assert fact.value == state.content.factions[state.kingdoms[0].faction].id
    else:
        assert set(state.game.presenter.choices(state, 0)[fact]) & set(state.legal(0))
    table.post(0, "resign").raise_for_status()
    record = gamenight.Record.from_json(server.http.get(f"{table.path}/record").text)
    assert "at hand" in record.steps[0].events[0].text
    assert len(list(record.replay())) == len(record.steps)


def test_what_no_seat_gets_is_tried_in_a_usual_game(server):
    made = server.http.post("/api/tryouts", json={**TRIAL, "path": "goal", "players": 3}).json()
    stored = server.run(server.service.tables.open(made["id"])).table
    assert stored.marks == ["rules"] and [s.bot for s in stored.seats] == [None, "normal", "normal"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"path": "cards.nothing"}, "has nothing at cards.nothing"),
        ({"path": "goal.vp.0"}, "has nothing at"),
        ({"players": 7}, "takes 2-6 players"),
        ({"bot": "hard"}, "bot"),
        ({"variant": {"goal.vp": -1}}, "goal.vp"),
    ],
)
def test_a_bad_plan_is_refused_at_once(server, change, cause):
    ada = server.player("Ada")
    for route in ("/me/trials", "/tryouts"):
        answer = ada.ask("POST", route, **TRIAL | change)
        assert answer.status_code == 422 and cause in answer.json()["detail"]


def test_trials_wait_their_turn_within_the_limits_and_are_their_owners_alone(server):
    ada, bo, cy = map(server.player, ["Ada", "Bo", "Cy"])
    first = ada.post("/trials", **TRIAL).json()
    assert ada.post("/trials", **TRIAL).status_code == 409
    second = bo.post("/trials", **TRIAL | {"path": "goal"}).json()
    assert (first["ahead"], second["ahead"], second["status"]) == (0, 1, "waiting")
    assert cy.post("/trials", **TRIAL).status_code == 429
    assert cy.post(f"/trials/{first['id']}/stop").status_code == 404
    server.run_a_trial()
    server.run_a_trial()
    assert [(t["status"], t["progress"]) for t in ada.get("/trials")["trials"]] == [("done", 1)]
    failed = bo.get(f"/trials/{second['id']}")
    assert failed["status"] == "failed" and "nothing to measure" in failed["problem"]


def test_a_trial_outlives_its_server_and_stops_with_what_it_has(tmp_path):
    with Server(tmp_path / "db") as server:
        ada = server.player("Ada")
        plan = TRIAL | {"path": "cards.tank", "players": 6}
        route = f"/trials/{ada.post('/trials', **plan).json()['id']}"
        wait_for(lambda: ada.get(route)["status"] == "running")
        server.restart()
        wait_for(lambda: ada.get(route)["findings"])
        stopped = ada.post(f"{route}/stop").json()
        assert stopped["status"] == "stopped" and stopped["findings"]["cost"]["now"] == 4
        following = ada.post("/trials", **TRIAL).json()
        wait_for(lambda: ada.get(f"/trials/{following['id']}")["progress"])
        assert ada.get(route) == stopped
        assert "Traceback" not in server.log
