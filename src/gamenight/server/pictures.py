"""Builds what each seat is sent. Like a view, it is an allow-list."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from typing import Any

from markdown_it import MarkdownIt

from gamenight.bots.ratings import levels
from gamenight.core.content import PLAYERS
from gamenight.core.content.changes import leaves
from gamenight.core.content.game import KEPT_VARIANTS
from gamenight.core.content.head_start import MOST_POINTS
from gamenight.core.game import Game, load
from gamenight.core.messages import restored
from gamenight.core.presenting.ending import Ending
from gamenight.core.presenting.looks import looks
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import State
from gamenight.server import wire
from gamenight.server.designs import changed_cards
from gamenight.server.players.ratings import marks
from gamenight.server.tables import clock, days, ending, points
from gamenight.server.tables.model import Seat, Table

BOARD = ("index.js", "index.css")
RECENT = 64
"""A move's sockets and its answer share their views. A table's states never change in place."""


def picture(
    table: Table, state: State | None, seat: int | None, yours: Sequence[int], now: float
) -> wire.Picture:
    vote, abandoning, recovery, retry = table.vote, table.abandoning, table.recovery, table.retry
    own = Seat() if seat is None else table.seats[seat]
    playing = table.status == "playing"
    end = ending.of(table, state) if state and not playing else None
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
        "seats": [
            seat_info(s, clock.seconds_left(table, s, now), table.clock) for s in table.seats
        ],
        "options": table.options,
        "host": table.host,
        "hints": table.hints,
        "guided": table.guided,
        "clock": table.clock,
        "paused": table.paused,
        "can_undo": playing and own.is_person and own.moves > own.final_moves,
        "has_moved": own.moves > 0,
        "undo": None,
        "rematch": table.rematch,
        "yours": list(yours),
        "stopped": table.stopped_at is not None,
        "resting": table.resting,
        "played_for_you": [restored(label) for _, label in own.played_for],
        "abandon": None,
        "recovery": None,
        "marks": marks(table, yours),
        "retry": {"label": restored(retry.label), "moves": own.moves, "puzzle": retry.puzzle}
        if retry and seat is not None
        else None,
        "asking": None,
        "listed": table.listed,
        "open_chat": table.chat_open_from is not None,
        "watching": False,
        "league": table.league,
        "daily": None if table.daily is None else "today" if days.is_sealed(table) else "past",
        "night": _night(table, end) if table.games_before or table.rematch else None,
    }
    if state is None:
        return shown
    shown["view"] = _view(state, seat)
    shown["private"] = seat is not None and shown["view"] != _view(state, None)
    if end:
        shown["result"] = outcome(state, end)
        return shown
    shown["to_act"] = list(state.to_act)
    if own.is_person and state.game.presenter.has_windows:
        shown["asking"] = own.asking
    if seat is not None and own.prompt and own.is_person:
        shown["prompt"] = own.prompt
        shown["decision"], shown["moves"] = _question(state, seat)
    if vote:
        shown["undo"] = {
            "seat": vote.seat,
            "label": restored(vote.label),
            "waiting": vote.waiting,
            "erases": vote.erases,
        }
    if abandoning:
        shown["abandon"] = {"seat": abandoning.seat, "waiting": abandoning.waiting}
    if recovery:
        shown["recovery"] = {
            "seat": recovery.seat,
            "lost": recovery.lost,
            "waiting": recovery.waiting,
            "opens_in": max(0, round(recovery.opens_at - now)),
        }
    return shown


def _night(table: Table, end: Ending | None) -> wire.Night | None:
    games = table.games_before + points.counts(table, end)
    if not games:
        return None
    sums = points.so_far(table, end)
    return {
        "games": games,
        "seats": [
            {
                "rank": rank,
                "points": own.points,
                "wins": own.wins,
                "gained": round(own.points - seat.points, 1),
            }
            for seat, own, rank in zip(table.seats, sums, points.ranks(sums), strict=True)
        ],
    }


@lru_cache(RECENT)
def _view(state: State, seat: int | None) -> Any:
    return state.view(seat)


@lru_cache(RECENT)
def _question(state: State, seat: int) -> tuple[wire.Question, list[dict[str, Any]]]:
    presenter = state.game.presenter
    kind, text, secret = presenter.decision(state, seat)
    moves = [
        {**presenter.describe(state, seat, action), "name": presenter.name(state, action)}
        for action in state.legal(seat)
    ]
    return {"kind": kind, "text": text, "secret": secret}, moves


def seat_info(seat: Seat, left: float | None = None, full: int | None = None) -> wire.SeatInfo:
    """Of the time `left`, what exceeds a `full` clock is for showing the bots' moves."""
    showing = max(0.0, left - full) if left and full else 0.0
    return {
        "name": seat.name,
        "bot": seat.bot,
        "away": seat.away,
        "invited": seat.invited,
        "declined": seat.declined,
        "seconds_left": None if left is None else round(left - showing, 1),
        "starts_in": round(showing, 1),
    }


def outcome(state: State, end: Ending) -> wire.Outcome:
    """With no result nobody wins, and everyone shares the first place."""
    presenter, seats = state.game.presenter, range(state.players)
    scores, ranks, winners = end.result or (presenter.scores(state), [1] * state.players, [])
    return {
        "scores": list(scores),
        "ranks": list(ranks),
        "winners": list(winners),
        "ending": end.sentence(state),
        "how": end.how,
        "resigned": list(end.resigned),
        "breakdown": [presenter.breakdown(state, n) if state.is_over else {} for n in seats],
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
        "modules": {id: {"name": m.name, "help": m.help} for id, m in game.modules.items()},
        "first_game": dict(game.first_game),
        "tools": list(game.presenter.tools()),
        "board": [file for file in BOARD if (game.folder / "board" / file).is_file()],
        "has_content": game.compiled is not None,
        "head_start_points": {"usual": game.usual_head_start, "most": MOST_POINTS}
        if game.usual_head_start
        else None,
    }


def game_details(game: Game) -> wire.GameDetails:
    changed, ahead = game.house_rules(), game.head_start
    changed |= leaves(changed.pop(PLAYERS, {}), f"{PLAYERS}.")
    plain = load(game.id).variant({"modules": game.switched_on}) if changed else None
    shipped = plain.content() if plain else {}
    return {
        **game_info(game),
        "bots": levels(game.id),
        "switched_on": list(game.switched_on),
        "added_by": {module: game.added_by(module) for module in game.modules},
        "catalog": game.presenter.catalog(),
        "house_rules": [
            {"path": path, "shipped": reduce(_within, path.split("."), shipped), "value": value}
            for path, value in changed.items()
        ],
        "changed_cards": changed_cards(game, plain) if plain else {},
        "looks": {path: {"icon": i, "flavour": f} for path, (i, f) in looks(game).items()},
        "head_start": {"seat": ahead.seat, "points": ahead.points} if ahead else None,
    }


@lru_cache(KEPT_VARIANTS)
def rulebook(game: Game) -> wire.Rulebook:
    text = game.rulebook()
    renderer = MarkdownIt("commonmark", {"html": False}).enable("table")
    html = renderer.render(text).replace(' style="text-align:', ' data-align="')
    return {"markdown": text, "html": html}


def _within(table: Any, key: str) -> Any:
    return table.get(key) if isinstance(table, dict) else None
