"""Builds what each seat is sent. Like a view, it is an allow-list."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from gamenight.core.game import Game
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import State
from gamenight.server import wire
from gamenight.server.tables.model import Seat, Table

RECENT = 64
"""A move's sockets and its answer share their views. A table's states never change in place."""


def picture(table: Table, state: State | None, seat: int | None, now: float) -> wire.Picture:
    vote = table.vote
    shown: wire.Picture = {
        "id": table.id,
        "game": table.game,
        "version": table.version,
        "status": table.status,
        "seat": seat,
        "view": None,
        "to_act": [],
        "prompt": None,
        "decision": None,
        "moves": [],
        "result": None,
        "private": False,
        "seats": [seat_info(sitter, table.paused_at or now) for sitter in table.seats],
        "options": table.options,
        "host": table.host,
        "hints": table.hints,
        "guided": table.guided,
        "clock": table.clock,
        "paused": table.paused_at is not None,
        "can_undo": seat is not None and table.status == "playing" and table.seats[seat].moves > 0,
        "undo": {"seat": vote.seat, "label": vote.label, "waiting": vote.waiting} if vote else None,
        "rematch": table.rematch,
    }
    if state is None:
        return shown
    shown["view"] = _view(state, seat)
    shown["to_act"] = list(state.to_act)
    shown["result"] = outcome(state)
    shown["private"] = seat is not None and shown["view"] != _view(state, None)
    if seat is not None and state.may_move(seat):
        kind, text, secret = state.game.presenter.decision(state, seat)
        shown["prompt"] = table.seats[seat].prompt
        shown["decision"] = {"kind": kind, "text": text, "secret": secret}
        shown["moves"] = _moves(state, seat)
    return shown


@lru_cache(RECENT)
def _view(state: State, seat: int | None) -> Any:
    return state.view(seat)


@lru_cache(RECENT)
def _moves(state: State, seat: int) -> list[dict[str, Any]]:
    presenter = state.game.presenter
    return [
        {**presenter.describe(state, seat, action), "name": presenter.name(state, action)}
        for action in state.legal(seat)
    ]


def seat_info(seat: Seat, now: float) -> wire.SeatInfo:
    left = None if seat.deadline is None else round(max(0.0, seat.deadline - now), 1)
    return {"name": seat.name, "bot": seat.bot, "away": seat.away, "seconds_left": left}


def outcome(state: State) -> wire.Outcome | None:
    if not state.is_over:
        return None
    result, presenter = state.result(), state.game.presenter
    return {
        "scores": list(result.scores),
        "ranks": list(result.ranks),
        "winners": list(result.winners),
        "ending": presenter.ending(state),
        "breakdown": [presenter.breakdown(state, seat) for seat in range(state.players)],
    }


def visible(events: Iterable[Event], seat: int | None) -> list[wire.TableEvent]:
    return [
        {"kind": event.kind, "seat": event.seat, "text": event.text, "data": event.data}
        for event in events
        if event.visible_to(seat)
    ]


def game_info(game: Game) -> wire.GameInfo:
    return {
        "id": game.id,
        "name": game.name,
        "blurb": game.blurb,
        "designer": game.designer,
        "minutes": game.minutes,
        "players": list(game.players),
        "usual_players": game.usual_players,
        "options": {
            key: {
                "label": option.label,
                "help": option.help,
                "default": option.default,
                "values": list(option.values),
                "groups": [list(group) for group in option.groups],
                "players": [n for n in game.players if option.applies(n)],
            }
            for key, option in game.options.items()
        },
        "first_game": dict(game.first_game),
        "tools": list(game.presenter.tools()),
    }
