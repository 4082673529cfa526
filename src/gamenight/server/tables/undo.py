"""Taking a move back.

It is free while the move has revealed nothing and nobody has acted on it. Otherwise all the
other people must agree, those who are away too, and chance restarts from a fresh seed. Rivals
then also make again the secret moves that have come to light with it, such as a bid.

A `tail` is the live journal from the position before a move: [before, the move, later moves...].
"""

import secrets
from collections.abc import Sequence
from copy import copy
from functools import cache
from itertools import pairwise, takewhile

from gamenight.core.game import Game
from gamenight.core.messages import say, stored, who
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State
from gamenight.core.secret_moves import shows_nothing, unseen
from gamenight.server.errors import Conflict
from gamenight.server.tables import absence, play
from gamenight.server.tables.model import Draft, Entry, Vote

SECRET_MOVES = 200
"""How many positions before the move are looked through for rivals' secret moves."""


def request(draft: Draft, seat: int, history: Sequence[Entry]) -> None:
    """`history` is the journal's positions from well before the seat's last move."""
    game = draft.playing().game
    absence.come_back(draft, seat)
    if draft.table.vote:
        raise Conflict(say("refuse-undo-waiting"))
    at = max((at for at, e in enumerate(history) if e.seat == seat and e.prompt), default=None)
    if at is None:
        raise Conflict(say("refuse-no-move"))
    tail, whole = history[at - 1 :], _with_secret_moves(game, history, at)
    if whole[1].version < draft.table.settled:
        raise Conflict(say("refuse-undo-settled"))
    states = [game.from_json(entry.state or "") for entry in tail]
    if tail[1].reseed:
        states[0].rng = seeded(tail[1].reseed)
    action = states[0].parse_action(tail[1].move, seat)
    if _is_free(states, seat, action) and not any(entry.reseed for entry in tail[2:]):
        others = [copy(other) for other in draft.table.seats]
        # After an earlier undo, the old stream must not return: its dice have been seen.
        reseed = draft.table.reseed or tail[1].reseed
        _rewind(draft, seat, tail, reseed, say("undo-done", seat=who(seat)))
        _play_again(draft, tail[2:])
        for number, (now, was) in enumerate(zip(draft.table.seats, others, strict=True)):
            if number != seat and now.prompt and was.prompt and states[0].may_move(number):
                now.prompt, now.asked_at, now.deadline = was.prompt, was.asked_at, was.deadline
        return
    if draft.table.daily:
        raise Conflict(say("refuse-daily-undo"))
    voters = draft.table.people(but=[seat])
    erases = sorted({entry.seat for entry in whole[1:] if entry.seat is not None} - {seat})
    secret = len(states[0].to_act) > 1 or game.presenter.decision(states[0], seat).secret
    label = (
        say("undo-secret") if secret else game.presenter.describe(states[0], seat, action)["label"]
    )
    draft.table.vote = Vote(seat, tail[1].version, stored(label), voters, erases)
    if voters:
        asks = "undo-ask-also" if erases else "undo-ask"
        draft.announce("vote", seat, say(asks, seat=who(seat), others=map(who, erases)))
    _carry_if_agreed(draft, history)


def answer(draft: Draft, seat: int, agree: bool, history: Sequence[Entry]) -> None:
    """A voter's answer. From the one who asked, no withdraws the request."""
    draft.playing()
    draft.person(seat)
    vote = draft.table.vote
    if vote is None:
        raise Conflict(say("refuse-no-undo"))
    if not agree:
        draft.table.vote = None
        did = "undo-withdrawn" if seat == vote.seat else "undo-refused"
        draft.announce("vote", seat, say(did, seat=who(seat)))
    elif seat in vote.waiting:
        vote.waiting.remove(seat)
        draft.announce("vote", seat, say("undo-agreed", seat=who(seat)))
        _carry_if_agreed(draft, history)


def _carry_if_agreed(draft: Draft, history: Sequence[Entry]) -> None:
    table, vote = draft.table, draft.table.vote
    if vote is None or vote.waiting:
        return
    if any(seat.bot for seat in table.seats) or len(table.seats) == 1:
        for number in table.people():
            table.mark("undo", number)
    at = [entry.version for entry in history].index(vote.version)
    tail = _with_secret_moves(draft.playing().game, history, at)
    text = say("undo-afresh", seat=who(vote.seat))
    _rewind(draft, vote.seat, tail, str(secrets.randbits(128)), text)
    _play_again(draft, [e for e in tail[1:] if e.seat == vote.seat and e.version < vote.version])


def _with_secret_moves(game: Game, history: Sequence[Entry], at: int) -> Sequence[Entry]:
    """The tail of the move `at`, from further back if rivals' secret moves have come out."""

    @cache
    def state(number: int) -> State:
        return game.from_json(history[number].state or "")

    def was_secret(number: int) -> bool:
        return unseen(state(number - 1), state(number), history[number].reseed)

    shown = not all(map(was_secret, range(at, len(history))))
    earlier = takewhile(was_secret, range(at - 1, 0, -1)) if shown else ()
    return history[min([at, *(n for n in earlier if history[n].seat != history[at].seat)]) - 1 :]


def _rewind(
    draft: Draft, number: int, tail: Sequence[Entry], reseed: str | None, text: str
) -> None:
    table, state = draft.table, draft.playing().game.from_json(tail[0].state or "")
    if reseed:
        state.rng = seeded(reseed)
    for entry in tail[1:]:
        table.seats[entry.seat or 0].moves -= 1
    for seat in table.seats:
        seat.prompt, seat.watching_until = None, 0
        seat.played_for = [made for made in seat.played_for if made[0] < tail[1].version]
    table.vote, table.reseed, draft.undone_from = None, reseed, tail[1].version
    draft.announce("undo", number, text)
    play.settle(draft, state)


def _play_again(draft: Draft, entries: Sequence[Entry]) -> None:
    """Others' simultaneous moves stand, so they are made again on the earlier position."""
    for entry in entries:
        seat = entry.seat or 0
        play.apply(draft, seat, draft.playing().parse_action(entry.move, seat))


def _is_free(states: Sequence[State], seat: int, action: int) -> bool:
    if len(states) > 2 and not all(unseen(*pair) for pair in pairwise(states)):
        return False
    return shows_nothing(states[0], states[1], seat, action)
