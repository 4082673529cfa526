"""Taking a move back.

It is free while the move has revealed nothing and nobody has acted on it. Otherwise the
other people must agree, and chance restarts from a fresh seed. `tail` is always the live
journal from the position before the move: [before, the move, later moves...].
"""

import secrets
from collections.abc import Sequence
from itertools import pairwise

from gamenight.core.presenting.words import who
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State
from gamenight.server.errors import Conflict
from gamenight.server.tables import play
from gamenight.server.tables.model import Draft, Entry, Vote

WORLDS = 24
"""A hidden coin flip slips through this many resamples once in 16 million times."""


def request(draft: Draft, seat: int, tail: Sequence[Entry]) -> None:
    game = draft.playing().game
    if draft.table.vote:
        raise Conflict("A request to undo is already waiting for an answer.")
    if len(tail) < 2:
        raise Conflict("You have no move to take back.")
    states = [game.from_json(entry.state or "") for entry in tail]
    if tail[1].reseed:
        states[0].rng = seeded(tail[1].reseed)
    action = states[0].parse_action(tail[1].move, seat)
    if _is_free(states, seat, action) and not any(entry.reseed for entry in tail[2:]):
        others = [other.model_copy() for other in draft.table.seats]
        # After an earlier undo, the old stream must not return: its dice have been seen.
        reseed = draft.table.reseed or tail[1].reseed
        _rewind(draft, tail, reseed, f"{who(seat)} takes a move back.")
        _play_again(draft, tail[2:])
        for number, (now, was) in enumerate(zip(draft.table.seats, others, strict=True)):
            if number != seat and now.prompt and was.prompt and states[0].may_move(number):
                now.prompt, now.deadline = was.prompt, was.deadline
        return
    voters = [n for n, s in enumerate(draft.table.seats) if s.is_present_person and n != seat]
    secret = len(states[0].to_act) > 1 or game.presenter.decision(states[0], seat).secret
    label = "a secret move" if secret else game.presenter.describe(states[0], seat, action)["label"]
    draft.table.vote = Vote(seat=seat, version=tail[1].version, label=label, waiting=voters)
    if voters:
        draft.announce("vote", seat, f"{who(seat)} asks to take a move back.")
    _carry_if_agreed(draft, tail)


def answer(draft: Draft, seat: int, agree: bool, tail: Sequence[Entry]) -> None:
    """A voter's answer. From the one who asked, no withdraws the request."""
    draft.playing()
    vote = draft.table.vote
    if vote is None:
        raise Conflict("Nobody is asking to undo.")
    if not agree:
        draft.table.vote = None
        did = "withdraws the request" if seat == vote.seat else "does not agree"
        draft.announce("vote", seat, f"{who(seat)} {did} to undo.")
    elif seat in vote.waiting:
        vote.waiting = [n for n in vote.waiting if n != seat and not draft.table.seats[n].away]
        draft.announce("vote", seat, f"{who(seat)} agrees to undo.")
        _carry_if_agreed(draft, tail)


def _carry_if_agreed(draft: Draft, tail: Sequence[Entry]) -> None:
    vote = draft.table.vote
    if vote and not vote.waiting:
        text = f"{who(vote.seat)} takes a move back; what follows is drawn afresh."
        _rewind(draft, tail, str(secrets.randbits(128)), text)


def _rewind(draft: Draft, tail: Sequence[Entry], reseed: str | None, text: str) -> None:
    table, state = draft.table, draft.playing().game.from_json(tail[0].state or "")
    if reseed:
        state.rng = seeded(reseed)
    for entry in tail[1:]:
        table.seats[entry.seat or 0].moves -= 1
    for seat in table.seats:
        seat.prompt = None
    table.vote, table.reseed, draft.undone_from = None, reseed, tail[1].version
    draft.announce("undo", tail[1].seat, text)
    play.settle(draft, state)


def _play_again(draft: Draft, entries: Sequence[Entry]) -> None:
    """Others' simultaneous moves stand, so they are made again on the earlier position."""
    for entry in entries:
        seat = entry.seat or 0
        play.apply(draft, seat, draft.playing().parse_action(entry.move, seat))


def _is_free(states: Sequence[State], seat: int, action: int) -> bool:
    if len(states) > 2 and not all(_unseen(*pair) for pair in pairwise(states)):
        return False
    before, after = states[:2]
    if _drew(before, after):
        return False
    seen = after.view(seat)
    for seed in range(WORLDS):
        world = before.resample(seat, seed)
        world.apply(seat, action)
        if world.view(seat) != seen:
            return False
    return True


def _drew(before: State, after: State) -> bool:
    return (before.rng.key, before.rng.drawn) != (after.rng.key, after.rng.drawn)


def _unseen(before: State, after: State) -> bool:
    """Whether a move stayed inside a simultaneous step, where others cannot act on it."""
    if _drew(before, after):
        return False
    if before.movers == after.movers:
        return bool(before.view(None) == after.view(None))
    return set() < set(after.to_act) < set(before.to_act)
