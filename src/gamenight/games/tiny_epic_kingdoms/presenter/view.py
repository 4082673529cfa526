"""What a seat sees. Regions are numbered through the cards, five to each."""

from typing import TypedDict

from gamenight.games.tiny_epic_kingdoms.engine import steps, tables
from gamenight.games.tiny_epic_kingdoms.engine.actions import amounts
from gamenight.games.tiny_epic_kingdoms.engine.economy import income
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.observation import bidding, visible_bid
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.scoring import PARTS, parts
from gamenight.games.tiny_epic_kingdoms.engine.strength import bonus, war_chest
from gamenight.games.tiny_epic_kingdoms.engine.war import at_stake, bid_limit
from gamenight.games.tiny_epic_kingdoms.presenter.reasons import why_closed, why_stuck, why_unable
from gamenight.sdk import NOBODY, Message, bit, members, seat_or_none, size


class Stock(TypedDict):
    ore: int
    mana: int
    food: int


class Meeple(TypedDict):
    seat: int | None
    """None for a neutral."""
    lying: bool


class RegionView(TypedDict):
    meeples: list[Meeple]
    face_down: bool
    fort: bool


class CardView(TypedDict):
    map: str
    owner: int | None
    """None for the Lost Kingdom."""


class KingdomView(TypedDict):
    faction: str | None
    stock: Stock
    income: Stock
    free_income: int
    tower: int
    magic: int
    population: int
    war_chest: int
    points: int
    parts: dict[str, int]
    allies: list[int]
    kept: list[str]
    captives: int
    wins: int


class Army(TypedDict):
    seat: int
    limit: int
    bonus: int
    ready: bool
    bid: int | None
    """0 is the flag. None while it is unset or secret."""


class War(TypedDict):
    region: int
    stakes: list[int]
    attacker: Army
    defender: Army


class Clash(TypedDict):
    """Two dice, revealed."""

    region: int
    attacker: int
    defender: int
    attack_bid: int
    defence_bid: int
    winner: int | None
    """None for peace."""


class Obstacles(TypedDict):
    """Why the deciding seat cannot perform an action, or leave or enter each region."""

    actions: dict[str, Message]
    origins: list[Message | None]
    targets: list[Message | None]


class View(TypedDict):
    phase: str
    round: int
    active: int | None
    responder: int | None
    action: str | None
    shields: list[str]
    last_round: bool
    cards: list[CardView]
    regions: list[RegionView]
    kingdoms: list[KingdomView]
    neutrals: int
    war: War | None
    last_war: Clash | None
    obstacles: Obstacles


def view(s: Position, seat: int) -> View:
    return View(
        phase=phase(s),
        round=s.round,
        active=None if s.is_over else seat_or_none(s.active),
        responder=seat_or_none(s.responder),
        action=tables.ACTIONS[s.action] if s.action >= 0 else None,
        shields=[tables.ACTIONS[action] for action in members(s.shields)],
        last_round=s.triggered,
        cards=[
            CardView(map=s.content.maps[number].id, owner=card if card < s.players else None)
            for card, number in enumerate(s.maps)
        ],
        regions=regions(s),
        kingdoms=[_kingdom(s, k) for k in s.kingdoms],
        neutrals=size(s.neutrals),
        war=_war(s, seat),
        last_war=clash(s.last_war) if s.last_war else None,
        obstacles=_obstacles(s),
    )


def phase(s: Position) -> str:
    return steps.STEP_IDS[s.stack[-1].op] if s.stack else "over"


def stock(bundle: int) -> Stock:
    ore, mana, food = amounts(bundle)
    return Stock(ore=ore, mana=mana, food=food)


def clash(war: list[int]) -> Clash:
    region, attacker, defender, attack_bid, defence_bid, winner = war
    return Clash(
        region=region,
        attacker=attacker,
        defender=defender,
        attack_bid=attack_bid,
        defence_bid=defence_bid,
        winner=seat_or_none(winner),
    )


def regions(s: Position) -> list[RegionView]:
    shown = [
        RegionView(meeples=[], face_down=bool(s.face_down >> r & 1), fort=bool(s.forts >> r & 1))
        for r in range(tables.CARD_SIZE * len(s.maps))
    ]
    for region in members(s.neutrals):
        shown[region]["meeples"].append(Meeple(seat=None, lying=False))
    for k in s.kingdoms:
        for lying, these, others in ((False, k.standing, k.lying), (True, k.lying, k.standing)):
            for region in members(these) + members(k.paired & ~others):
                shown[region]["meeples"].append(Meeple(seat=k.seat, lying=lying))
    return shown


def allies(s: Position, k: Kingdom) -> list[int]:
    """TEK-45. Meeting on a battlefield is not sharing it."""
    held = (
        k.present() & ~(0 if s.battlefield == tables.NOWHERE else bit(s.battlefield)) & ~s.leaving
    )
    return [other.seat for other in s.kingdoms if other is not k and other.present() & held]


def _kingdom(s: Position, k: Kingdom) -> KingdomView:
    gain = income(s.board, k)
    points = parts(s, k)
    return KingdomView(
        faction=s.content.factions[k.faction].id if k.faction >= 0 else None,
        stock=stock(k.stock()),
        income=Stock(ore=gain.ore, mana=gain.mana, food=gain.food),
        free_income=gain.free,
        tower=k.tower,
        magic=k.magic,
        population=k.population,
        war_chest=war_chest(k),
        points=sum(points),
        parts={part: n for part, n in zip(PARTS, points, strict=True) if n},
        allies=allies(s, k),
        kept=[s.content.tokens[kind].id for kind in k.kept],
        captives=k.captives,
        wins=k.wins,
    )


def _war(s: Position, viewer: int) -> War | None:
    if s.defender == NOBODY:
        return None

    def army(seat: int) -> Army:
        bid = visible_bid(s, seat, viewer)
        return Army(
            seat=seat,
            limit=bid_limit(s, seat),
            bonus=bonus(s, s.kingdoms[seat], s.battlefield, seat == s.responder),
            ready=not (bidding(s) and s.may_move(seat)),
            bid=None if bid == tables.NO_BID else bid,
        )

    return War(
        region=s.battlefield,
        stakes=members(at_stake(s)),
        attacker=army(s.responder),
        defender=army(s.defender),
    )


def _obstacles(s: Position) -> Obstacles:
    found = Obstacles(actions={}, origins=[], targets=[])
    if s.is_over or s.stack[-1].op not in (steps.PICK_ACTION, steps.RESPOND, steps.PATROL_AGAIN):
        return found
    k = s.kingdoms[s.stack[-1].seat]
    if s.action < 0:
        for action, name in enumerate(tables.ACTIONS):
            if not s.shields & bit(action) and (why := why_unable(s, k, action)):
                found["actions"][name] = why
    if s.action in (tables.PATROL, tables.QUEST):
        found["origins"] = [why_stuck(s, k, region) for region in range(s.board.size)]
    if s.action in (tables.PATROL, tables.QUEST, tables.EXPAND):
        found["targets"] = [why_closed(s, k, region) for region in range(s.board.size)]
    return found
