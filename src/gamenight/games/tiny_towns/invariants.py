"""What holds in every position (TT-113 to TT-118, TT-209, TT-304)."""

from gamenight.games.tiny_towns.engine import cards
from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.actions import BUILD
from gamenight.games.tiny_towns.engine.chest import Chest
from gamenight.games.tiny_towns.engine.coins import capacity
from gamenight.games.tiny_towns.engine.content import NO_CARD
from gamenight.games.tiny_towns.engine.grid import SQUARES, count, differences
from gamenight.games.tiny_towns.engine.moments import MOST_EARNED
from gamenight.games.tiny_towns.engine.position import DEALING, NAMING, OVER, STANDARD, Position
from gamenight.games.tiny_towns.engine.tasks import takes_free_cube
from gamenight.games.tiny_towns.engine.town import (
    GAINING,
    IDLE,
    LAYING,
    MARKING,
    PAYING,
    REPLACING,
    RESERVING,
    STOCKING,
    TAKING,
    Town,
)
from gamenight.sdk import members, require


def check(s: Position, before: Position | None) -> None:
    by_seat = (s.towns, s.shown, s.turns, s.places)
    require(all(len(part) == s.players for part in by_seat), "TT-1", "each player has a town")
    colours = [card.colour for card in s.cards]
    require(colours == list(range(cards.COMMON_COLOURS)), "TT-51", "each colour has one card")
    require(s.round <= _most_rounds(s), "TT-113", "a town can take only so many cubes")
    require(s.is_over == (s.phase == OVER) == all(s.places), "TT-110", "full towns end the game")
    dealt = 0
    for seat, town in enumerate(s.towns):
        _check_town(town)
        _check_town(s.shown[seat])
        require(not dealt & town.dealt, "TT-114", "no two players hold the same monument")
        dealt |= town.dealt
        if s.phase != NAMING:
            require(s.may_move(seat) == (town.step != IDLE), "TT-64", "those not done are to act")
        if not s.places[seat] and (s.phase == NAMING or town.step == TAKING):
            require(town.empty(), "TT-116", "an active town starts a round with an empty square")
        if before is not None:
            _check_change(before.towns[seat], town, complete=before.places[seat] > 0)
            kept = town.seed in (before.towns[seat].seed, cards.NONE) or before.phase == DEALING
            require(kept, "TT-304", "a seed never moves, and never comes back")
        if town.chest and s.phase in (NAMING, OVER):
            require(not town.chest.due + town.chest.owed, "TT-209", "the close hands out all coins")
    if s.mode != STANDARD:
        deck = sorted(s.unseen + s.offer_row + s.used)
        require(deck == s.content.deck, "TT-118", "no resource card is lost or gained")
        return
    named = s.round - (s.phase == NAMING)
    require(sum(s.turns) == named, "TT-118", "every round has one Master Builder")
    if s.phase == NAMING:
        able = s.to_act == (s.builder,) and not s.places[s.builder]
        require(able and s.towns[s.builder].may_name(), "TT-116", "the Master Builder can name")


def _most_rounds(s: Position) -> int:
    """Cubes go on the grid, on buildings and in the cavern; only free rounds can be sat out."""
    longest = max(sum(map(str.isalpha, card.shape)) for card in s.cards)
    room = max(map(s.content.most_held, s.content.cards))
    replaces = [sum(effect.amount for effect in card.does(v.REPLACE)) for card in s.content.cards]
    # Each building that goes up could have all the earlier ones replaced, and so emptied.
    emptied = (
        sum(range(SQUARES)) if any(card.does(v.REPLACE) for card in s.cards) else max(replaces)
    )
    cubes = SQUARES * longest + 1 + (SQUARES + emptied) * room + s.content.cavern
    if s.content.bearers[v.OFFERS]:  # rivals empty a shop, but every Master Builder places a cube
        cubes *= s.players
    every = s.content.free_round_every
    return cubes * every // (every - 1) + 5


def _check_town(town: Town) -> None:
    require(not town.filled & town.built, "TT-114", "no square has a cube and a building")
    monuments = count(town.of(cards.MONUMENT))
    if town.monument is NO_CARD:
        require(monuments == 0, "TT-114", "only a kept monument is constructed")
    else:
        kept = town.dealt & town.monument.bit
        require(kept and monuments <= 1, "TT-114", "a town has one monument, which was dealt")
    for square in range(SQUARES):
        card, held = town.card_at(square), len(town.held[square])
        if card.marked:
            marked = held == 1 or (held == 0 and town.step == MARKING)
            require(marked, "TT-117", "each building that takes a mark has one")
        elif held:
            room = card.stores + card.sells + card.offers + (card.shelters and _ever_shelters(town))
            require(held <= room, "TT-117", "no building holds more cubes than it may")
    banks = town.bearing(v.BARS)
    if banks and town.step != MARKING:
        require(count(town.marks(banks)) == count(banks), "TT-117", "barring marks all differ")
    earned = len(town.earned) == len(cards.COLOUR_IDS) and max(map(abs, town.earned)) <= MOST_EARNED
    require(earned, "TT-148", "each colour has earned a bounded number of points")
    acting = town.step in (REPLACING, GAINING, RESERVING, LAYING) or town.changes
    acting = acting or takes_free_cube(town) or (town.step, town.pending) == (PAYING, cards.NONE)
    acting = acting or (town.chest is not None and town.chest.left > 0)
    tasks = [*town.waiting, *([[town.source, town.task, 0]] if acting else [])]
    require(all(_is_action(town, task) for task in tasks), "TT-149", "each action is a card's")
    if town.seed != cards.NONE:
        sown = town.content.has_seeds and town.seed in range(SQUARES)
        bare = sown and (not town.built >> town.seed & 1 or town.step in (MARKING, STOCKING))
        require(bare, "TT-304", "a seed lies on a square without a building")
    require((town.chest is not None) == town.content.has_coins, "TT-202", "Fortune brings chests")
    if town.chest:
        _check_chest(town, town.chest)


def _check_chest(town: Town, chest: Chest) -> None:
    # A common building that made the chest larger may since have been replaced.
    most = v.MOST_COINS if any(card.has(v.CHEST) for card in town.cards) else capacity(town)
    require(0 <= chest.coins <= min(most, chest.won), "TT-209", "a chest holds what it may")
    coming = chest.due in (0, 1) and 0 <= chest.owed <= v.MOST_COINS
    require(coming and chest.constructed in range(SQUARES + 1), "TT-203", "a round earns one coin")
    require(not chest.laid & ~town.empty(), "TT-209", "a coin for a cube is on an empty square")
    require(not chest.buried & town.built, "TT-209", "no coin stays under a building")
    stocking = chest.stocking in range(SQUARES) and town.card_at(chest.stocking).sells > 0
    due = stocking if town.step == STOCKING else chest.stocking == cards.NONE
    require(due, "TT-220", "a new museum is stocked at once")
    builds = all(action in range(BUILD, town.content.builds_end) for action in chest.pairs)
    require(builds and not (chest.pairs and chest.has_shared), "TT-236", "one pair shares cubes")
    sound = chest.square in range(SQUARES) and chest.left in range(cards.COMMON_COLOURS + 1)
    require(sound, "TT-240", "an ability is one building's, and gives only so much")


def _ever_shelters(town: Town) -> bool:
    """A common building that sheltered a cube may since have been replaced."""
    return bool(town.bearing(v.SHELTERS)) or any(card.has(v.SHELTERS) for card in town.cards)


def _is_action(town: Town, task: list[int]) -> bool:
    if len(task) != 3 or task[0] not in range(len(cards.COLOUR_IDS)):
        return False
    return task[1] in range(len(town.card(task[0]).actions)) and task[2] in range(SQUARES)


def _check_change(old: Town, new: Town, complete: bool) -> None:
    require(not old.built & ~new.built, "TT-115", "a town never loses a building")
    if complete:
        same = (old.cubes, old.built, old.held) == (new.cubes, new.built, new.held)
        require(same, "TT-115", "a complete town never changes")
    if old.step != REPLACING:
        changed = differences(old.colours, new.colours) & old.built
        require(not changed, "TT-115", "only replacing changes a building")
        keeping = members(old.built & ~old.bearing(v.SELLS) & ~old.bearing(v.OFFERS))
        kept = all(len(old.held[square]) <= len(new.held[square]) for square in keeping)
        require(kept, "TT-117", "a building never holds fewer cubes than before")
