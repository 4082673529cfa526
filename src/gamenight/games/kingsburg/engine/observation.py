"""What a seat sees, as named bytes. The last fields are there only if the content needs them."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import annex_observation
from gamenight.games.kingsburg.engine.dice import face
from gamenight.games.kingsburg.engine.goods import amounts
from gamenight.games.kingsburg.engine.position import Group, Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rolling import NEUTRAL_DICE
from gamenight.games.kingsburg.engine.secrets import known_enemy
from gamenight.games.kingsburg.engine.steps import EVERY_TASK, NOTHING, PHASES, STEPS, TASKS, WAITS
from gamenight.sdk import NOBODY, Seen, size

ZERO: Final = 64
"""What stands for 0 in a value that may be negative."""
MAX_GROUPS: Final = 3
_GROUP_FIELDS: Final = [
    [f"groups.{nth}.{field}" for field in ("advisor", "dice", "token", "place")]
    for nth in range(MAX_GROUPS)
]


def show(s: Position, seen: Seen, viewer: i64) -> None:
    _show_table(s, seen, viewer)
    for p in s.provinces:
        seen.of_seat("provinces", p.seat)
        _show_holdings(s, seen, p)
        _show_dice(s, seen, p)
        _show_battle(s, seen, p)
    if len(s.content.limited) > 0 or s.content.takes_vp:
        for p in s.provinces:
            seen.of_seat("provinces", p.seat)
            _show_abilities(s, seen, p)
    if s.content.asks:
        seen.of_the_table()
        _show_pending(s, seen)
    if s.extended:
        annex_observation.show(s, seen, viewer)


def _in_order(seen: Seen, name: str, choices: tuple[str, ...], value: i64) -> None:
    text = f"In order: {', '.join(choices)}." if seen.naming else ""
    seen.choice(name, text, len(choices) - 1, value)


def _show_table(s: Position, seen: Seen, viewer: i64) -> None:
    c = s.content
    n: i64 = s.players
    seen.seat("viewer", "Who is looking.", n, viewer)
    seen.seats("to_act", "Who decides.", n, s.movers)
    seen.count("year", "From 1.", c.years, s.year)
    _in_order(seen, "phase", PHASES, s.phase)
    tasks = EVERY_TASK if s.extended else TASKS + WAITS if c.asks else TASKS
    _in_order(seen, "task", tasks, s.task)
    text = "A place in the turn order, or among the groups being paid."
    seen.count("cursor", text, 3 * n, s.cursor)
    seen.seats("waiting", "Who is not done with the task.", n, s.waiting)
    seen.seat("aided", "Who has the king's white die.", n, s.aided)
    seen.seat("envoy", "Who has the envoy.", n, s.envoy)
    text = "1 if the market may shift every group."
    seen.count("market_per_group", text, 1, i64(s.market_per_group))
    seen.count("token_per_group", "1 if a token may join every group.", 1, i64(s.token_per_group))
    seen.seats("peeked", "Who has seen this year's enemy.", n, s.peeked)
    cards: i64 = len(c.enemies)
    text = "This year's card, from 1; 0 unless seen."
    seen.choice("enemy", text, cards, known_enemy(s, viewer) + 1)
    seen.count("kings_die", "In the latest battle.", 6, s.kings_die)
    seen.choice("fought", "Each year's enemy card, from 1; 0 if to come.", cards)
    fought = seen.zeros(c.years)
    for year, enemy in enumerate(s.fought):
        seen.put(fought + year, enemy + 1)
    seen.count("neutral", "The blocking dice of a game for two.", 6)
    for pips in s.neutral:
        seen.add(pips)
    seen.zeros(NEUTRAL_DICE - len(s.neutral))
    seen.choice("order", "The seats in turn order.", n - 1)
    for seat in s.order:
        seen.add(seat)


def _show_holdings(s: Position, seen: Seen, p: Province) -> None:
    seen.count("gold", "In stock.", 255, p.gold)
    seen.count("wood", "In stock.", 255, p.wood)
    seen.count("stone", "In stock.", 255, p.stone)
    seen.count("tokens", "In stock.", 255, p.tokens)
    seen.count("soldiers", "In stock.", 255, p.soldiers)
    seen.count("vp", "Victory points, plus 64.", 255, ZERO + p.vp)
    seen.count("vp_advisors", "VP from advisors, plus 64.", 255, ZERO + p.vp_advisors)
    seen.count("vp_battles", "VP from battles, plus 64.", 255, ZERO + p.vp_battles)
    seen.count("vp_king", "VP from the king.", 255, p.vp_king)
    seen.count("vp_embassy", "VP from the embassy.", 255, p.vp_embassy)
    seen.count("vp_town_hall", "VP from the town hall.", 255, p.vp_town_hall)
    seen.count("vp_cathedral", "VP from the cathedral.", 255, p.vp_cathedral)
    seen.count("rows", "The buildings in each row.", s.content.longest_row)
    for row in s.content.row_sites:
        seen.add(size(p.built & row))


def _show_dice(s: Position, seen: Seen, p: Province) -> None:
    seen.count("dice", "Three coloured dice and two white; 0 for none.", 6)
    seen.add(face(p.dice, 0), face(p.dice, 1), face(p.dice, 2), face(p.dice, 3), face(p.dice, 4))
    seen.bits("free", "The dice that are not placed.", 5, p.free)
    text = "Powers spent this season: 1 the statue, 2 the chapel, 32 the market."
    seen.bits("used", text, 6, p.used)
    seen.count("boosted", "1 if a token has joined a group this season.", 1, i64(p.boosted))
    nth: i64 = 0
    for place, group in enumerate(s.groups):
        if group.seat == p.seat:
            _show_group(s, seen, _GROUP_FIELDS[nth], group, place)
            nth += 1
    while seen.naming and nth < MAX_GROUPS:
        _show_group(s, seen, _GROUP_FIELDS[nth], Group(), 0)
        nth += 1
    seen.zeros(4 * (MAX_GROUPS - nth))


def _show_group(s: Position, seen: Seen, names: list[str], group: Group, place: i64) -> None:
    doors: i64 = len(s.content.advisors) - 1
    seen.choice(names[0], "Where the group is; 0 for none.", doors, group.advisor)
    seen.bits(names[1], "The dice in it.", 5, group.slots)
    seen.count(names[2], "1 if it has a token.", 1, group.token)
    seen.count(names[3], "Its place in the order of payment.", 3 * i64(s.players) - 1, place)


def _show_battle(s: Position, seen: Seen, p: Province) -> None:
    seen.count("army", "Soldiers in the latest battle, with the king's.", 255, p.army)
    seen.count("combat", "Its combat value then.", 255, p.combat)
    seen.choice("outcome", "0 before any battle, 1 a loss, 2 a draw, 3 a win.", 3, p.outcome + 1)
    seen.count("glory", "The VP won or lost in it, plus 64.", 255, ZERO + p.glory)
    text = "The building that it destroyed, from 1; 0 for none."
    seen.choice("ruin", text, len(s.content.sites), p.ruin + 1)
    seen.count("spoils", "The gold, wood and stone won or lost in it.", 48 if s.extended else 24)
    gold, wood, stone = amounts(p.spoils)
    seen.add(gold, wood, stone)


def _show_abilities(s: Position, seen: Seen, p: Province) -> None:
    if s.content.takes_vp:
        seen.count("vp_lost", "VP paid or lost to abilities.", 255, p.vp_lost)
    if len(s.content.limited) > 0:
        seen.count("spent", "For each ability with a limit, row by row: 1 if it is used up.", 1)
        for number in s.content.limited:
            seen.add(i64(number in p.spent))


def _show_pending(s: Position, seen: Seen) -> None:
    c, due = s.content, s.ability != NOTHING
    site: i64 = s.power().site if due else NOTHING
    text = "The building whose ability is being decided, from 1; 0 for none."
    seen.choice("pending.building", text, len(c.things), site + 1)
    nth: i64 = s.ability - c.things[site].powers[0].ability.number if due else 0
    seen.choice("pending.ability", "Which of its abilities, from 0.", c.most_powers - 1, nth)
    seen.seat("pending.owner", "Whose it is.", s.players, s.owner().seat if due else NOBODY)
    rival = s.triggers[0][4] if due else NOBODY
    seen.seat("pending.rival", "The rival whose move set it off.", s.players, rival)
    _in_order(seen, "pending.step", STEPS, s.step_due() if due else 0)
    seen.count("pending.times", "How often its amounts apply.", 255, s.times)
