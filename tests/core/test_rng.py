from collections import Counter
from hashlib import blake2b

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamenight.core.rng import Rng, seeded
from tests.support.chance import rigged


def test_the_stream_is_blake2b_in_counter_mode():
    key = blake2b(b"game:7").digest()[:16]
    blocks = b"".join(blake2b(key + n.to_bytes(8, "little")).digest() for n in range(3))
    rng = seeded(7)
    assert bytes(rng.byte() for _ in range(192)) == blocks


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(0, 200), st.integers(1, 10**30))
def test_a_stream_goes_on_from_its_key_and_count(drawn, n):
    rng = seeded(1)
    for _ in range(drawn):
        rng.byte()
    twins = Rng(rng.key, rng.drawn), rng.copy()
    value = rng.below(n)
    assert 0 <= value < n
    assert [twin.below(n) for twin in twins] == [value, value]


def test_bytes_that_would_bias_a_die_are_passed_over():
    assert rigged(252, 255, 251).die() == 251 % 6 + 1


def test_every_shuffle_is_about_as_likely():
    rng, seen = seeded(0), Counter()
    for _ in range(6000):
        items = [0, 1, 2]
        rng.shuffle(items)
        seen[tuple(items)] += 1
    assert len(seen) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in seen.values()) < 20.5  # chi-square, 0.1%


def test_seeds_purposes_and_forks_have_their_own_streams():
    root = seeded(1)
    streams = [root, seeded(2**64 + 1), seeded(-1), seeded(1, "bot"), root.fork(), root.fork()]
    assert len({rng.below(2**64) for rng in streams}) == len(streams)


def test_drawing_from_nothing_is_an_error():
    with pytest.raises(ValueError, match="nothing"):
        seeded(0).pick([])
