"""A league as its page shows it."""

from collections import defaultdict
from typing import Any

from gamenight.core.content import MODULES
from gamenight.server.club import wire
from gamenight.server.storage.leagues import League
from gamenight.server.tables import points
from gamenight.server.tables.forgetting import FORGOTTEN


def summary(league: League, viewer: str | None) -> wire.LeagueSummary:
    going_on = league.round < league.rounds or league.unfinished
    return {
        "id": league.id,
        "name": league.terms.name,
        "games": [
            {
                "game": each.game,
                "modules": (each.variant or {}).get(MODULES, []),
                "house_rules": each.house_rules,
            }
            for each in league.terms.games
        ],
        "status": "over" if not going_on else "playing" if league.round else "waiting",
        "round": league.round,
        "rounds": league.rounds,
        "members": len(league.playing),
        "signed_up": viewer in league.playing,
    }


def details(league: League, viewer: str | None, in_charge: bool) -> wire.LeagueInfo:
    terms = league.terms
    return {
        **summary(league, viewer),
        "size": terms.size,
        "days": terms.days,
        "clock": terms.clock,
        "listed": terms.listed,
        "next_at": league.next_at,
        "yours": in_charge,
        "standings": _standings(league),
        "played": _rounds(league, viewer),
    }


def _standings(league: League) -> list[wire.LeaguePlace]:
    """By points and then wins, with those who have dropped out below the rest."""
    finished = defaultdict[str, list[Any]](list)
    for seat in league.seats:
        if seat.points is not None:
            finished[seat.player_id].append(seat)
    places: list[wire.LeaguePlace] = [
        {
            "id": member.id,
            "name": member.name,
            "rank": 0,
            "points": round(sum(seat.points for seat in finished[member.id]), 1),
            "wins": sum(seat.wins for seat in finished[member.id]),
            "played": sum(seat.table_id is not None for seat in finished[member.id]),
            "dropped": bool(member.dropped),
        }
        for member in league.members
    ]
    merits = [(not place["dropped"], place["points"], place["wins"]) for place in places]
    for place, rank in zip(places, points.ranks(merits), strict=True):
        place["rank"] = rank
    return sorted(places, key=lambda place: place["rank"])


def _rounds(league: League, viewer: str | None) -> list[wire.Round]:
    names, games = {member.id: member.name for member in league.members}, league.terms.games
    rounds: list[wire.Round] = [
        {"game": games[number % len(games)].game, "tables": [], "byes": []}
        for number in range(league.round)
    ]
    tables: dict[str, wire.LeagueTable] = {}
    for seat in league.seats:
        if seat.round > league.round or seat.player_id not in names:  # changed while this was read
            continue
        name, within = names[seat.player_id], rounds[seat.round - 1]
        if seat.table_id is None:
            within["byes"].append(name)
            continue
        if seat.table_id not in tables:
            gone: wire.LeagueSeat = {"name": FORGOTTEN, "points": None, "won": False}
            tables[seat.table_id] = {
                "id": None,
                "over": seat.points is not None,
                "seats": [gone] * seat.seats,
            }
            within["tables"].append(tables[seat.table_id])
        table = tables[seat.table_id]
        table["seats"][seat.seat] = {"name": name, "points": seat.points, "won": bool(seat.wins)}
        if seat.player_id == viewer:
            table["id"] = seat.table_id
    return rounds
