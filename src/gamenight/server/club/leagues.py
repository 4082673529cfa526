"""Runs leagues: signing up, making each round's tables, dropping out and closing."""

import asyncio
import time
from collections import defaultdict
from functools import partial
from random import Random

import msgspec
import sqlalchemy as sa

from gamenight.core.errors import GameError
from gamenight.core.game import Game, load
from gamenight.core.messages import say
from gamenight.server.capacity import Capacity
from gamenight.server.club import pairing
from gamenight.server.errors import Conflict, NotFound, Refusal, TooMany, Unavailable
from gamenight.server.live.open_tables import OpenTables
from gamenight.server.storage import blocks, leagues, schema
from gamenight.server.storage.database import add_for
from gamenight.server.storage.leagues import League, LeagueGame, Terms
from gamenight.server.tables import ending, points, seating
from gamenight.server.tables.model import Draft, Seat, new_id

MEMBERS = 100
EACH = 20
"""How many leagues one player may have made."""
_DAY = 86_400


class Leagues:
    def __init__(self, tables: OpenTables, capacity: Capacity) -> None:
        self._tables = tables
        self._database = tables.database
        self._capacity = capacity

    async def find(self, league_id: str) -> League:
        league = await self._database.read(partial(leagues.fetch, league_id=league_id))
        if league is None:
            raise NotFound(say("refuse-no-league"))
        return league

    async def create(self, organiser: str, terms: Terms, rounds: int) -> str:
        self._capacity.require_room()
        if await self._database.read(partial(leagues.organised_by, player=organiser)) >= EACH:
            raise TooMany(say("refuse-leagues", most=EACH))
        for each in terms.games:
            game = _rules(each)
            if game.head_start or game.players[-1] < 2:
                raise Refusal(say("refuse-league-game", game=game.name))
            least, most = _sizes(game, terms)
            for size in range(least, most + 1):
                game.for_players(size).setup(size, {})
            each.variant = None if game.is_shipped else game.changes
            each.house_rules = bool(game.house_rules())
        league_id, text = new_id(), msgspec.json.encode(terms).decode()
        row = {"id": league_id, "terms": text, "round": 0, "rounds": rounds, "made_at": time.time()}

        def add(connection: sa.Connection) -> None:
            there = sa.select(schema.players.c.id).where(schema.players.c.id == organiser)
            connection.execute(
                schema.leagues.insert().values(organiser_id=there.scalar_subquery(), **row)
            )
            leagues.set_member(connection, league_id, organiser, dropped=False)

        await self._database.write(add)
        return league_id

    async def sign_up(self, league: League, player: str) -> None:
        """Until the last round is made. A latecomer plays from the next."""
        self._capacity.require_room()
        if league.round >= league.rounds:
            raise Conflict(say("refuse-league-over"))
        if player not in league.playing and len(league.playing) >= MEMBERS:
            raise Conflict(say("refuse-league-full", most=MEMBERS))
        await self._database.write(
            partial(leagues.set_member, league_id=league.id, player=player, dropped=False)
        )

    async def drop_out(self, league: League, player: str) -> None:
        """They resign their unfinished games. All points that have been won stand."""
        if league.round >= league.rounds and not league.unfinished:
            raise Conflict(say("refuse-league-over"))
        await self._database.write(
            partial(leagues.set_member, league_id=league.id, player=player, dropped=True)
        )
        theirs = {
            s.table_id: s.seat
            for s in (await self.find(league.id)).unfinished
            if s.player_id == player
        }

        def resign(draft: Draft) -> None:
            ending.resign(draft, theirs[draft.table.id])

        await self._tables.at_each([*theirs], partial(self._tables.change, edit=resign))

    async def start_round(self, league: League, address: str | None = None) -> None:
        """Its tables start at once. Earlier rounds' games go on, and count when they end."""
        if league.round >= league.rounds:
            raise Conflict(say("refuse-league-over"))
        terms, names = league.terms, league.playing
        game = _rules(terms.games[league.round % len(terms.games)])
        least, most = _sizes(game, terms)
        if len(names) < least:
            raise Conflict(say("refuse-league-few", least=least))
        apart = set(await self._database.read(partial(blocks.among, company=names)))
        rng = Random(f"{league.id} {league.round}")
        groups, byes = await asyncio.to_thread(
            pairing.pair, sorted(names), least, most, _history(league), apart, rng
        )
        await self._capacity.admit("tables", address, len(groups))
        lay = partial(seating.lay_table, game, {}, now=self._tables.now(), league=league.id)
        drafts = [
            lay(
                [Seat(names[player], players=[player]) for player in group],
                hints=False,
                clock=terms.clock,
                listed=terms.listed,
            )
            for group in groups
        ]
        number = league.round + 1
        next_at = time.time() + terms.days * _DAY if number < league.rounds else None

        def claim(connection: sa.Connection) -> bool:
            if not leagues.advance(connection, league, round=number, next_at=next_at):
                return False
            common = {"league_id": league.id, "round": number, "wins": 0}
            for player in byes:
                add_for(connection, schema.league_seats, player, {**common, "points": points.DRAW})
            for group, draft in zip(groups, drafts, strict=True):
                for seat, player in enumerate(group):
                    place = {
                        **common,
                        "table_id": draft.table.id,
                        "seat": seat,
                        "seats": len(group),
                    }
                    add_for(connection, schema.league_seats, player, place)
            return True

        if not await self._tables.create(*drafts, claim=claim):
            raise Conflict(say("refuse-round-made"))

    async def start_what_is_due(self) -> None:
        """A round that cannot be made, as when too few are left, waits for its next date."""
        for league_id in await self._database.read(partial(leagues.due, now=time.time())):
            league = await self.find(league_id)
            try:
                if league.next_at and league.next_at <= time.time():
                    await self.start_round(league)
            except Unavailable:
                raise
            except GameError:
                later = time.time() + league.terms.days * _DAY
                await self._database.write(partial(leagues.advance, league=league, next_at=later))

    async def close(self, league: League) -> None:
        """No more rounds are made, and unfinished games are drawn."""
        last = partial(leagues.advance, league=league, rounds=league.round, next_at=None)
        if not await self._database.write(last):
            raise Conflict(say("refuse-round-made"))
        end = partial(ending.call_off, why=say("table-league-closed"))
        unfinished = sorted({seat.table_id for seat in league.unfinished})
        await self._tables.at_each(unfinished, partial(self._tables.change, edit=end))

    async def delete(self, league: League) -> None:
        """Its games stay with their players."""
        await self._database.execute(
            schema.leagues.delete().where(schema.leagues.c.id == league.id)
        )


def _rules(choice: LeagueGame) -> Game:
    game = load(choice.game)
    return game.variant(choice.variant) if choice.variant else game


def _sizes(game: Game, terms: Terms) -> tuple[int, int]:
    least = max(2, game.players[0])
    return least, max(least, min(terms.size, game.players[-1]))


def _history(league: League) -> pairing.History:
    tables = defaultdict[str, dict[int, str]](dict)
    for seat in league.seats:
        if seat.table_id:
            tables[seat.table_id][seat.seat] = seat.player_id
    return pairing.History(tables.values(), (s.player_id for s in league.seats if not s.table_id))
