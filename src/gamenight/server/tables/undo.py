"""Taking a move back.

It is free while the move has revealed nothing and nobody has acted on it. Otherwise all the
other people must agree, those who are away too, and chance restarts from a fresh seed. `tail`
is always the live journal from the position before the move: [before, the move, later moves...].
"""

import secrets
from collections.abc import Sequence
from copy import copy
from itertools import pairwise

from gamenight.core.presenting.words import listed, who
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State
from gamenight.server.errors import Conflict
from gamenight.server.tables import absence, play
from gamenight.server.tables.model import Draft, Entry, Vote

WORLDS = 24
"""A hidden coin flip slips through this many resamples once in 16 million times."""


def request(draft: Draft, seat: int, tail: Sequence[Entry]) -> None:
    game = draft.playing().game
    absence.come_back(draft, seat)
    if draft.table.vote:
        raise Conflict("A request to undo is already waiting for an answer.")
    if len(tail) < 2:
        raise Conflict("You have no move to take back.")
    if tail[1].version < draft.table.settled:
        raise Conflict("Somebody has left the game since that move, so it stands.")
    states = [game.from_json(entry.state or "") for entry in tail]
    if tail[1].reseed:
        states[0].rng = seeded(tail[1].reseed)
    action = states[0].parse_action(tail[1].move, seat)
    if _is_free(states, seat, action) and not any(entry.reseed for entry in tail[2:]):
        others = [copy(other) for other in draft.table.seats]
        # After an earlier undo, the old stream must not return: its dice have been seen.
        reseed = draft.table.reseed or tail[1].reseed
        _rewind(draft, tail, reseed, f"{who(seat)} takes a move back.")
        _play_again(draft, tail[2:])
        for number, (now, was) in enumerate(zip(draft.table.seats, others, strict=True)):
            if number != seat and now.prompt and was.prompt and states[0].may_move(number):
                now.prompt, now.asked_at, now.deadline = was.prompt, was.asked_at, was.deadline
        return
    voters = draft.table.people(but=[seat])
    erases = sorted({entry.seat for entry in tail[2:] if entry.seat is not None})
    secret = len(states[0].to_act) > 1 or game.presenter.decision(states[0], seat).secret
    label = "a secret move" if secret else game.presenter.describe(states[0], seat, action)["label"]
    draft.table.vote = Vote(seat, tail[1].version, label, voters, erases)
    if voters:
        also = f", and all that {listed(map(who, erases))} played since" if erases else ""
        draft.announce("vote", seat, f"{who(seat)} asks to take a move back{also}.")
    _carry_if_agreed(draft, tail)


def answer(draft: Draft, seat: int, agree: bool, tail: Sequence[Entry]) -> None:
    """A voter's answer. From the one who asked, no withdraws the request."""
    draft.playing()
    draft.person(seat)
    vote = draft.table.vote
    if vote is None:
        raise Conflict("Nobody is asking to undo.")
    if not agree:
        draft.table.vote = None
        did = "withdraws the request" if seat == vote.seat else "does not agree"
        draft.announce("vote", seat, f"{who(seat)} {did} to undo.")
    elif seat in vote.waiting:
        vote.waiting.remove(seat)
        draft.announce("vote", seat, f"{who(seat)} agrees to undo.")
        _carry_if_agreed(draft, tail)


def _carry_if_agreed(draft: Draft, tail: Sequence[Entry]) -> None:
    vote = draft.table.vote
    if vote and not vote.waiting:
        if any(seat.bot for seat in draft.table.seats) or len(draft.table.seats) == 1:
            draft.table.mark("undo")
        text = f"{who(vote.seat)} takes a move back; what follows is drawn afresh."
        _rewind(draft, tail, str(secrets.randbits(128)), text)


def _rewind(draft: Draft, tail: Sequence[Entry], reseed: str | None, text: str) -> None:
    table, state = draft.table, draft.playing().game.from_json(tail[0].state or "")
    if reseed:
        state.rng = seeded(reseed)
    for entry in tail[1:]:
        table.seats[entry.seat or 0].moves -= 1
    for seat in table.seats:
        seat.prompt, seat.watching_until = None, 0
        seat.played_for = [made for made in seat.played_for if made[0] < tail[1].version]
    table.vote, table.reseed, draft.undone_from = None, reseed, tail[1].version
    draft.announce("undo", tail[1].seat, text)
    play.settle(draft, state)


def _play_again(draft: Draft, entries: Sequence[Entry]) -> None:
    """Others' simultaneous moves stand, so they are made again on the earlier position."""
    for entry in entries:
        seat = entry.seat or 0
        play.apply(draft, seat, draft.playing().parse_action(entry.move, seat))


def _is_free(states: Sequence[State], seat: int, action: int) -> bool:
    if len(states) > 2 and not all(unseen(*pair) for pair in pairwise(states)):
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


def unseen(before: State, after: State) -> bool:
    """Whether a move stayed inside a simultaneous step, where others cannot act on it."""
    if _drew(before, after):
        return False
    if before.movers == after.movers:
        return bool(before.view(None) == after.view(None))
    return set() < set(after.to_act) < set(before.to_act)
