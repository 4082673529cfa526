import json
from importlib.util import find_spec
from itertools import count

import pytest

from gamenight.bots.playouts import play_at_random
from gamenight.core.rng import seeded
from gamenight.lab.bench.timing import time_games
from tests.bots.toys import Toy
from tests.support.cli import output


def test_forced_moves_are_not_counted_as_choices():
    def choices(width):
        return play_at_random(Toy(width, [0, 1, 0], lambda *_: 0).new(2), seeded(0))

    assert (choices(1), choices(2)) == (0, 3)


def test_games_a_second_stand_beside_choices_a_second():
    figures = time_games("loop", lambda seed: 7, count(), 0.01)
    assert figures["loop_choices_per_s"] == pytest.approx(7 * figures["loop_games_per_s"])


@pytest.mark.slow
def test_peers_are_measured_in_the_same_run(monkeypatch):
    monkeypatch.setenv("JAX_DISABLE_MOST_OPTIMIZATIONS", "1")  # compiling is most of its time
    for peer in ("pyspiel", "pgx"):
        if not find_spec(peer):
            pytest.skip(f"{peer} has no wheel for this system")
    report = json.loads(output("bench", "king-of-tokyo", "--peers", "--seconds=0.05", "--json"))
    ours, hearts = report["figures"]["king-of-tokyo"], report["figures"]["OpenSpiel hearts"]
    assert report["figures"]["Catanatron"]["loop_choices_per_s"] > 0
    assert report["ratios"]["king-of-tokyo"]["loop_to_hearts"] == pytest.approx(
        ours["loop_choices_per_s"] / hearts["loop_choices_per_s"]
    )
    mahjong = report["figures"]["Pgx sparrow_mahjong"]["batch_steps_per_s"]
    assert report["ratios"]["king-of-tokyo"]["batch_to_sparrow_mahjong"] == pytest.approx(
        ours["batch_steps_per_s"] / mahjong
    )
    assert 0 < ours["state_bytes"] < 8192
