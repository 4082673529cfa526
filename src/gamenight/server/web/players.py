"""Routes about a player: who they are, their tables and their record."""

from functools import partial
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request, Response

from gamenight.core import languages
from gamenight.core.formats.documents import compact
from gamenight.core.messages import say
from gamenight.server import wire
from gamenight.server.errors import Forbidden, NotFound, NoToken, Refusal
from gamenight.server.players import home
from gamenight.server.players.accounts import Player
from gamenight.server.players.push_services import contact
from gamenight.server.service import Service
from gamenight.server.storage import friends, house_rules, outbox, places
from gamenight.server.storage.places import Cursor
from gamenight.server.tables import seating
from gamenight.server.tables.model import Draft
from gamenight.server.web import bodies
from gamenight.server.web.club import invitation_by_key
from gamenight.server.web.company import require_seat
from gamenight.server.web.context import (
    OUR_PAGE,
    RATIONED,
    Calling,
    Known,
    address_of,
    link,
    service_of,
)
from gamenight.server.web.games import game_by_id

router = APIRouter()
COOKIE_SECONDS = 400 * 86_400
"""The longest that browsers allow. Each visit starts it again."""
_CURSOR = r"^[0-3]_[0-9]{1,12}\.[0-9]{1,20}_[0-9a-f]{32}$"


@router.post("/players", status_code=201)
async def create_player(
    body: bodies.NewPlayer, request: Request, response: Response
) -> wire.PlayerKey:
    """Behind a door it takes an `invitation`. A keeper's link for a member gives that member."""
    service, address = service_of(request), address_of(request)
    service.rates.players.take(address)
    if body.invitation is None and service.door == "members":
        raise Forbidden(say("refuse-door"))
    invited = None if body.invitation is None else await invitation_by_key(service, body.invitation)
    if invited and invited.player_id:
        player = invited.player_id
        token = await service.accounts.let_back_in(player, invited.id)
    elif body.name is None:
        raise Refusal(say("invalid", subject=say("subject-name"), fault="is missing"))
    else:
        await service.capacity.admit("players", address)
        player, token = await service.accounts.create(body.name, invited.id if invited else None)
    _keep(request, response, token)
    return {"id": player, "token": token}


@router.get("/me")
async def me(caller: Calling, request: Request, response: Response) -> wire.Me | None:
    """Null for one of our pages, in a browser that has no player yet."""
    if caller.player:
        if caller.token == request.cookies.get(service_of(request).cookie):
            _keep(request, response, caller.token)
        return _me(service_of(request), caller.player)
    if caller.token is None and OUR_PAGE in request.headers:
        return None
    raise NoToken("This needs a player's token: send `Authorization: Bearer TOKEN`.")


@router.post("/me/device")
async def use_here(player: Known, caller: Calling, request: Request, response: Response) -> wire.Me:
    """One of our pages makes its browser the player's whose token it sends."""
    _keep(request, response, caller.token)
    return _me(service_of(request), player)


@router.delete("/me", status_code=204)
async def forget(player: Known, request: Request, response: Response) -> None:
    """Tables that were only yours go. At the others, your name and your chat do."""
    await service_of(request).accounts.forget(player)
    _keep(request, response, None)


@router.post("/me/name", dependencies=RATIONED)
async def rename_player(player: Known, body: bodies.Named, request: Request) -> wire.Me:
    service = service_of(request)
    service.capacity.require_room()
    return _me(service, player._replace(name=await service.accounts.rename(player, body.name)))


@router.post("/me/alerts", dependencies=RATIONED)
async def ask_for_alerts(player: Known, body: bodies.Wish, request: Request) -> wire.Me:
    """Have your turns told where the club talks, if the host has named such a place."""
    service = service_of(request)
    await service.accounts.update(player, alerts=body.wanted)
    return _me(service, player._replace(alerts=body.wanted))


@router.post("/me/language", dependencies=RATIONED)
async def choose_language(player: Known, body: bodies.Language, request: Request) -> wire.Me:
    """For your pages on every device, and your notifications."""
    service, language = service_of(request), languages.checked(body.language)
    await service.accounts.update(player, language=language)
    return _me(service, player._replace(language=language))


@router.post("/me/secret", dependencies=RATIONED)
async def replace_secret(player: Known, request: Request, response: Response) -> wire.PlayerKey:
    """The old token stops working at once, on every device."""
    token = await service_of(request).accounts.replace_secret(player.id)
    _keep(request, response, token)
    return {"id": player.id, "token": token}


@router.post("/me/link", dependencies=RATIONED)
async def private_link(_: Known, caller: Calling, request: Request) -> wire.Link:
    """A link that makes another device this player's."""
    return link(request, f"me#key={caller.token}")


@router.post("/me/seats")
async def adopt_seat(player: Known, body: bodies.HeldSeat, request: Request) -> wire.SeatKey:
    """Make a seat whose token you hold your player's."""
    service = service_of(request)

    async def adopt(draft: Draft) -> int:
        if player.id not in draft.table.players():
            await require_seat(service, draft.table, player.id)
        return seating.adopt(draft, body.token, player.id)

    return {"seat": await service.tables.change(await service.tables.open(body.table), adopt)}


@router.get("/me/tables")
async def my_tables(
    player: Known,
    request: Request,
    after: Annotated[str | None, Query(pattern=_CURSOR)] = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 30,
    hidden: bool = False,
) -> wire.TablePage:
    """Those that wait for you come first, then invitations, the others, and finished ones."""
    service, start = service_of(request), None
    if after:
        urgency, since, table_id = after.split("_")
        start = Cursor(int(urgency), float(since), table_id)
    page = partial(home.tables, player=player.id, hidden=hidden, after=start, size=limit)
    listed, rest = await service.database.read(page)
    query = {"after": "_".join(map(str, rest or ())), "limit": limit, "hidden": hidden}
    following = f"{service.base_path}/api/me/tables?{urlencode(query)}"
    return {"tables": listed, "next": following if rest else None}


@router.post("/me/tables/{table_id}/hide", status_code=204, dependencies=RATIONED)
async def hide_table(
    table_id: bodies.Id, player: Known, body: bodies.Hide, request: Request
) -> None:
    """Take a table off your list, until it next asks something of you."""
    service = service_of(request)
    hide = partial(places.hide, table_id=table_id, player=player.id, hidden=body.hidden)
    if not await service.database.write(hide, table_id):
        raise NotFound(say("refuse-not-your-table"))
    service.accounts.tell([player.id])
    await service.database.tell_others({"table": table_id, "version": 0, "players": [player.id]})


@router.get("/me/stats")
async def my_stats(player: Known, request: Request) -> wire.Stats:
    return await service_of(request).database.read(partial(home.stats, player=player.id))


@router.get("/me/friends")
async def my_friends(player: Known, request: Request) -> wire.Friends:
    """The people whom you have played with, and may invite."""
    known = await service_of(request).database.read(partial(friends.of, player=player.id))
    return {"friends": [{"id": friend, "name": name} for friend, name in known.items()]}


@router.get("/me/house-rules/{game_id}")
async def my_house_rules(game_id: str, player: Known, request: Request) -> wire.KeptRules:
    kept = await service_of(request).database.read(partial(house_rules.of, player=player.id))
    return {"variant": kept.get(game_by_id(game_id).id, {})}


@router.post("/me/house-rules/{game_id}", status_code=204, dependencies=RATIONED)
async def keep_house_rules(
    game_id: str, player: Known, body: bodies.KeptRules, request: Request
) -> None:
    """For your next table of the game. They may be half made, so they are not checked."""
    service_of(request).capacity.require_room()
    keep = partial(house_rules.keep, game=game_by_id(game_id).id, variant=compact(body.variant))
    await service_of(request).database.write(partial(keep, player=player.id))


@router.post("/me/push", status_code=204, dependencies=RATIONED)
async def subscribe(player: Known, body: bodies.Subscription, request: Request) -> None:
    """The body is the browser's `PushSubscription`."""
    service, host = service_of(request), request.url.hostname or ""
    service.capacity.require_room()
    service.push.check(body.endpoint, body.keys.p256dh, body.keys.auth)
    accepted = request.headers.get("accept-language", "").split(",")
    language = languages.best(each.partition(";")[0].strip() for each in accepted)
    details = {**body.keys.model_dump(), "contact": contact(host), "language": language}
    await service.database.write(
        partial(outbox.subscribe, player=player.id, endpoint=body.endpoint, **details)
    )


@router.post("/me/push/stop", status_code=204, dependencies=RATIONED)
async def unsubscribe(player: Known, body: bodies.Endpoint, request: Request) -> None:
    stop = partial(outbox.unsubscribe, player=player.id, endpoint=body.endpoint)
    await service_of(request).database.write(stop)


def _me(service: Service, player: Player) -> wire.Me:
    return {
        "id": player.id,
        "name": player.name,
        "push_key": service.push.public_key,
        "keeper": player.keeper,
        "alerts": player.alerts,
        "language": player.language,
    }


def _keep(request: Request, response: Response, token: str | None) -> None:
    """Our pages keep the token in a cookie, which outlives what scripts store."""
    if OUR_PAGE in request.headers:
        service = service_of(request)
        response.set_cookie(
            service.cookie,
            token or "",
            max_age=COOKIE_SECONDS if token else 0,
            path=f"{service.base_path}/api",
            secure=request.url.scheme == "https",
            httponly=True,
            samesite="strict",
        )
