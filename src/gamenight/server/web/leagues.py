"""Routes for leagues."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request

from gamenight.core.messages import say
from gamenight.server.club import standings, wire
from gamenight.server.errors import Conflict, Forbidden
from gamenight.server.players.accounts import Player
from gamenight.server.storage import leagues
from gamenight.server.storage.leagues import League, LeagueGame, Terms
from gamenight.server.web import bodies
from gamenight.server.web.admin import keeper_for
from gamenight.server.web.context import MEMBERS, RATIONED, Calling, Known, address_of, service_of

router = APIRouter(prefix="/club/leagues", dependencies=MEMBERS)


async def _league(league_id: bodies.Id, request: Request) -> League:
    return await service_of(request).leagues.find(league_id)


Found = Annotated[League, Depends(_league)]


async def _in_charge(player: Known, league: Found) -> League:
    if not _runs(player, league):
        raise Forbidden(say("refuse-not-organiser"))
    return league


Run = Annotated[League, Depends(_in_charge)]


@router.get("")
async def list_leagues(caller: Calling, request: Request) -> wire.Leagues:
    """Yours, and then the latest; but not those that everyone left before they began."""
    found = await service_of(request).database.read(
        partial(leagues.latest, player=caller.player_id)
    )
    shown = [each for each in found if each.playing or each.round or _runs(caller.player, each)]
    return {"leagues": [standings.summary(league, caller.player_id) for league in shown]}


@router.post("", status_code=201, dependencies=RATIONED)
async def create_league(player: Known, body: bodies.NewLeague, request: Request) -> wire.LeagueInfo:
    """You are its organiser, and the first to have signed up."""
    games = [LeagueGame(each.game, each.variant) for each in body.games]
    terms = Terms(body.name, games, body.size, body.days, body.clock, body.listed)
    made = await service_of(request).leagues.create(player.id, terms, body.rounds)
    return await _shown(request, made, player)


@router.get("/{league_id}")
async def league_details(caller: Calling, league: Found) -> wire.LeagueInfo:
    return standings.details(league, caller.player_id, _runs(caller.player, league))


@router.post("/{league_id}/join", dependencies=RATIONED)
async def sign_up(player: Known, league: Found, request: Request) -> wire.LeagueInfo:
    await service_of(request).leagues.sign_up(league, player.id)
    return await _shown(request, league.id, player)


@router.post("/{league_id}/leave", dependencies=RATIONED)
async def drop_out(player: Known, league: Found, request: Request) -> wire.LeagueInfo:
    """You resign your unfinished games in it."""
    await service_of(request).leagues.drop_out(league, player.id)
    return await _shown(request, league.id, player)


@router.post("/{league_id}/rounds")
async def start_round(
    player: Known, league: Run, request: Request, body: bodies.NextRound | None = None
) -> wire.LeagueInfo:
    """The first round, or a later one before its date."""
    service = service_of(request)
    if body and body.round not in (None, league.round + 1):
        raise Conflict(say("refuse-round-made"))
    service.rates.tables.take(address_of(request))
    await service.leagues.start_round(league, address_of(request))
    await _log(request, player, league, "start-round")
    return await _shown(request, league.id, player)


@router.post("/{league_id}/close", dependencies=RATIONED)
async def close_league(player: Known, league: Run, request: Request) -> wire.LeagueInfo:
    """No more rounds are made, and unfinished games are drawn."""
    await service_of(request).leagues.close(league)
    await _log(request, player, league, "close-league")
    return await _shown(request, league.id, player)


@router.delete("/{league_id}", status_code=204, dependencies=RATIONED)
async def delete_league(player: Known, league: Run, request: Request) -> None:
    await service_of(request).leagues.delete(league)
    await _log(request, player, league, "delete-league")


def _runs(player: Player | None, league: League) -> bool:
    return player is not None and (player.keeper or player.id == league.organiser)


async def _log(request: Request, player: Player, league: League, action: wire.Action) -> None:
    if player.id != league.organiser:
        await keeper_for(request, player).note(action, league.organiser, league.id)


async def _shown(request: Request, league_id: str, player: Player) -> wire.LeagueInfo:
    league = await service_of(request).leagues.find(league_id)
    return standings.details(league, player.id, _runs(player, league))
