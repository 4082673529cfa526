"""Seeded walks over every operation on tables and players, with the same claims after each step.

A new route that changes anything needs a rule: the test fails until one has succeeded. Each family
of rules is a class in walk/, and a base of `GameNight`.
"""

import inspect
import json
import os
import random
import re
from datetime import date
from unittest import mock

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import (
    run_state_machine_as_test,
)

import gamenight
from gamenight.bots import coach
from gamenight.lab.experiments import trials
from gamenight.server.tables import days
from gamenight.server.workers import jobs
from tests.server.walk.accounts import Accounts
from tests.server.walk.claims import Claims
from tests.server.walk.club import Club
from tests.server.walk.night import (
    succeeded,
)
from tests.server.walk.playing import Playing
from tests.server.walk.seats import Seats
from tests.server.walk.workshop import Workshop
from tests.support.in_process import InProcess

OPERATIONS = re.compile(r"(POST|DELETE) /api/(tables|me|players|branches|tryouts|club|admin)")


class GameNight(Playing, Seats, Accounts, Club, Workshop, Claims):
    pass


async def study(job, record, messages, **arguments):
    """In this process, and without charts and reviews, which take far longer than a step."""
    if job == "review":  # it blames the seat's first move
        steps, seat = enumerate(gamenight.Record.from_json(record).steps), arguments["seat"]
        mistakes = [
            {
                "move": n,
                "seat": seat,
                "played": {"chance": 0},
                "better": {"name": s.move, "chance": 1},
            }
            for n, s in steps
            if s.seat == seat
        ]
        return json.dumps({"mistakes": mistakes[:1]})
    with mock.patch.object(coach, "chances", lambda record: [[] for _ in record.steps]):
        return json.dumps(jobs.JOBS[job](record, **arguments))


def take_every_rule(night, rng):
    """Hypothesis leaves some rules out of each walk, and so may leave one out of all."""
    fixed = {"kinds": [1, 2], "moves": 12, "asking": "urgent"}
    flags = ("fill", "agree", "away", "leaves", "come", "closes")
    rules = [
        each
        for _, each in inspect.getmembers(GameNight)
        if hasattr(each, "hypothesis_stateful_rule")
    ]
    for each in rng.sample(rules, len(rules)):
        _, *names = inspect.signature(each).parameters
        drawn = {
            name: rng.random() < 0.75 if name in flags else rng.randrange(60) for name in names
        }
        each(night, **{name: fixed.get(name, value) for name, value in drawn.items()})
        night.all_is_well()


def test_whatever_players_do_tables_records_and_figures_agree(tmp_path, monkeypatch):
    monkeypatch.setattr(days, "today", mock.Mock(return_value=date(2030, 1, 1)))
    walks = settings(
        max_examples=int(os.environ.get("WALKS", "10")),
        stateful_step_count=40,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    monkeypatch.setattr(trials, "STEP_SECONDS", 0)
    limits = {"exports_per_minute": 10**6, "replays_per_minute": 10**6, "trial_seconds": 1e-9}
    with InProcess(tmp_path / "db", **limits) as server:
        server.service.lanes.study = study
        machine = seed(os.environ.get("DEAL", ""))(lambda: GameNight(server))
        run_state_machine_as_test(machine, settings=walks)
        paths = server.http.get("/openapi.json").json()["paths"]
        routes = {f"{verb.upper()} {path}" for path, verbs in paths.items() for verb in verbs}
        operations, night = set(filter(OPERATIONS.match, routes)), GameNight(server)
        night.meet()
        for number in range(12):
            if number < 2 or operations - succeeded:
                take_every_rule(night, random.Random(f"{os.environ.get('DEAL')} {number}"))
        night.teardown()
    assert operations - succeeded == set()
