"""The names of the bytes that `engine/observation.py` writes."""

from collections.abc import Iterator

from gamenight.core.rules.layout import Part, bits, choice, count, each_seat, seat, seats
from gamenight.games.kingsburg.engine.actions import ADVISOR_COUNT
from gamenight.games.kingsburg.engine.content import Content
from gamenight.games.kingsburg.engine.goods import GOODS
from gamenight.games.kingsburg.engine.observation import MAX_GROUPS, ZERO
from gamenight.games.kingsburg.engine.steps import PHASES, TASKS
from gamenight.sdk import Setup


def layout(setup: Setup) -> Iterator[Part]:
    c, n = setup.content, setup.players
    yield seat("viewer", "Who is looking.", n)
    yield seats("to_act", "Who decides.", n)
    yield count("year", "From 1.", c.years)
    yield choice("phase", f"In order: {', '.join(PHASES)}.", len(PHASES) - 1)
    yield choice("task", f"In order: {', '.join(TASKS)}.", len(TASKS) - 1)
    yield count("cursor", "A place in the turn order, or among the groups being paid.", 3 * n)
    yield seats("waiting", "Who is not done with the task.", n)
    yield seat("aided", "Who has the king's white die.", n)
    yield seat("envoy", "Who has the envoy.", n)
    yield count("market_per_group", "1 if the market may shift every group.", 1)
    yield count("token_per_group", "1 if a token may join every group.", 1)
    yield seats("peeked", "Who has seen this year's enemy.", n)
    yield choice("enemy", "This year's card, from 1; 0 unless seen.", len(c.enemies))
    yield count("kings_die", "In the latest battle.", 6)
    yield choice("fought", "Each year's enemy card, from 1; 0 if to come.", len(c.enemies), c.years)
    yield count("neutral", "The blocking dice of a game for two.", 6, size=5)
    yield choice("order", "The seats in turn order.", n - 1, size=n)
    yield from each_seat("provinces", n, list(_province(c, n)))


def _province(c: Content, n: int) -> Iterator[Part]:
    yield from (count(name, "In stock.") for name in (*GOODS, "tokens", "soldiers"))
    yield count("vp", f"Victory points, plus {ZERO}.")
    yield from (count(f"vp_{x}", f"VP from {x}, plus {ZERO}.") for x in ("advisors", "battles"))
    for source in ("king", "embassy", "town_hall", "cathedral"):
        yield count(f"vp_{source}", f"VP from the {source.replace('_', ' ')}.")
    yield count("rows", "The buildings in each row.", max(map(len, c.rows)), len(c.rows))
    yield count("dice", "Three coloured dice and two white; 0 for none.", 6, size=5)
    yield bits("free", "The dice that are not placed.", 5)
    yield bits("used", "Powers spent this season: 1 the statue, 2 the chapel, 32 the market.", 6)
    yield count("boosted", "1 if a token has joined a group this season.", 1)
    for group in range(MAX_GROUPS):
        yield choice(f"groups.{group}.advisor", "Where the group is; 0 for none.", ADVISOR_COUNT)
        yield bits(f"groups.{group}.dice", "The dice in it.", 5)
        yield count(f"groups.{group}.token", "1 if it has a token.", 1)
        yield count(f"groups.{group}.place", "Its place in the order of payment.", 3 * n - 1)
    yield count("army", "Soldiers in the latest battle, with the king's.")
    yield count("combat", "Its combat value then.")
    yield choice("outcome", "0 before any battle, 1 a loss, 2 a draw, 3 a win.", 3)
    yield count("glory", f"The VP won or lost in it, plus {ZERO}.")
    yield choice("ruin", "The building that it destroyed, from 1; 0 for none.", len(c.sites))
    yield count("spoils", "The gold, wood and stone won or lost in it.", 24, size=3)
