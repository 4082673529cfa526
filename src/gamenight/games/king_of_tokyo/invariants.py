"""What holds at every decision (KT-85 to KT-89)."""

from gamenight.games.king_of_tokyo.engine import steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import COMMON, COSTUME, EVOLUTION, TILE
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.dice import MAX_DICE, parts, size
from gamenight.games.king_of_tokyo.engine.limits import MOST_AMOUNT, MOST_EXTRA_TURNS, MOST_SET_OFF
from gamenight.games.king_of_tokyo.engine.monster import BAY, CITY, OUTSIDE
from gamenight.games.king_of_tokyo.engine.position import MARKET_SLOTS, Position
from gamenight.games.king_of_tokyo.engine.scoring import is_decided
from gamenight.games.king_of_tokyo.engine.tokyo import bay_open
from gamenight.sdk import require


def check(s: Position, before: Position | None) -> None:
    require(len(s.monsters) == s.players, "KT-8", "each player has a monster")
    seats = [s.first, s.active, s.regular, s.attacker, *s.extra_turns]
    require(max(seats) < s.players, "KT-10", "turns belong to the players")
    require(len(s.extra_turns) <= MOST_EXTRA_TURNS, "KT-94", "few extra turns wait")
    _check_line(s)
    _check_monsters(s)
    _check_cards(s)
    _check_counters(s)
    if s.extras is not None:
        _check_extras(s)
        _check_evolutions(s)
    require(size(s.dice) <= MAX_DICE, "KT-87", "a turn has at most 8 dice")
    require(s.kept in parts(s.dice), "KT-14", "the kept dice are among the dice")
    if s.is_over:
        require(s.asked == steps.OVER and is_decided(s), "KT-80", "the game ends for a reason")
    else:
        require(len(s.to_act) == 1 and s.legal(s.to_act[0]), "KT-89", "one monster has a move")
        require(s.monsters[s.to_act[0]].alive(), "KT-86", "the eliminated are never asked")
    if before is not None and not s.with_cards and s.extras is None and s.turn > before.turn:
        occupied = any(monster.place == CITY for monster in s.monsters)
        require(occupied, "KT-89", "without cards the city is occupied after every turn")


def _check_line(s: Position) -> None:
    require(len(s.pending) <= MOST_SET_OFF, "KT-102", "the line of abilities is short")
    require(all(each.seat < s.players for each in s.pending), "KT-97", "abilities have owners")
    if s.asked in (*steps.IN_LINE, steps.PLAYING):
        asked = s.pending and s.pending[0].power.asks and s.to_act == (s.pending[0].seat,)
        require(asked, "KT-97", "the first in line is asked about")


def _check_monsters(s: Position) -> None:
    falling = steps.DAMAGE in s.stack or (s.extras is not None and s.extras.shaken)
    for m in s.monsters:
        least_life = 0 if falling or m.cards.undying else 1
        require(min(m.vp, m.energy, m.poison, m.shrink) >= 0, "KT-87", "no count is negative")
        require(max(m.poison, m.shrink, m.incoming) <= MOST_AMOUNT, "KT-103", "counts are bounded")
        if m.alive():
            require(least_life <= m.life <= m.max_life(), "KT-86", "life is within its limits")
        else:
            has = m.life or m.in_tokyo() or m.cards.every or m.energy or m.poison or m.shrink
            require(not has, "KT-86", "the eliminated have nothing")
    places = [monster.place for monster in s.monsters if monster.place != OUTSIDE]
    require(places.count(CITY) <= 1 >= places.count(BAY), "KT-87", "a space holds one monster")
    require(set(places) <= {CITY, BAY}, "KT-3", "every monster has a place")
    require(BAY not in places or bay_open(s), "KT-86", "a closed bay is empty")


def _check_cards(s: Position) -> None:
    held = [each.card for monster in s.monsters for each in monster.cards.held]
    shown = [card for card in [*s.market, s.resolving] if card != NO_CARD]
    every = sorted([*s.deck, *s.discards, *shown, *held])
    if not s.with_cards or s.turn == 0:
        costumes = all(s.content.cards[card].sort == COSTUME for card in every)
        require(costumes and not s.deck + s.market, "KT-90", "there are no cards but costumes")
        require(len(set(every)) == len(every), "KT-401", "each costume is in one place")
        return
    if s.asked == steps.PICKING and s.more().tasks[-1].power.action == v.PICK_CARD:
        every = sorted(every + s.more().offered)
    require(every == s.content.deck, "KT-85", "each card is in one place")
    full = NO_CARD not in s.market or steps.RESTOCK in s.stack
    require(len(s.market) == MARKET_SLOTS and full, "KT-85", "the market has 3 cards")
    require(s.deck and s.deck == sorted(s.deck), "KT-53", "the deck is kept in no secret order")
    seen = s.top in s.deck if s.peekers else s.top == NO_CARD
    require(seen, "KT-54", "the top card is fixed just when someone has seen it")
    cards = s.content.cards
    require(all(cards[card].keep for card in held), "KT-85", "only keep cards are held")


def _check_counters(s: Position) -> None:
    cards, owned = s.content.cards, [each for m in s.monsters for each in m.cards.owned]
    held = [each.card for each in owned]
    for each in owned:
        card = cards[each.card]
        if each.copying != NO_CARD:
            valid = card.copies_cards and each.copying in held
            card = cards[each.copying]
            require(valid and not card.copies_cards, "KT-88", "a copy is of another held card")
        within = card.gains_counters or each.counters <= card.counters
        left = each.counters > 0 or card.counters == 0
        require(within and left, "KT-88", "counters are within their limits")


def _check_extras(s: Position) -> None:
    extras, cards, modules = s.more(), s.content.cards, s.content.modules
    require(len(extras.gear) == s.players, "KT-8", "each player has a monster")
    seats = [extras.winner, extras.target, extras.iced_by, *(g.numbed_by for g in extras.gear)]
    require(max(seats) < s.players, "KT-10", "tokens belong to the players")
    asked = s.asked in steps.IN_A_TASK
    tasks = len(extras.tasks) >= s.stack.count(steps.TASK) + asked
    require(tasks, "KT-97", "each task has its ability")
    pieces = [each.card for m in s.monsters for each in m.cards.owned] + extras.tiles
    require(len(set(pieces)) == len(pieces), "KT-301", "no tile or level is in two places")
    require(all(cards[tile].sort == TILE for tile in extras.tiles), "KT-301", "the gauge has tiles")
    for m, gear in zip(s.monsters, extras.gear, strict=True):
        wicked = gear.claimed <= gear.wickedness <= modules.most_wickedness
        require(wicked, "KT-302", "wickedness is within the gauge")
        require(0 <= gear.cultists <= MOST_AMOUNT, "KT-503", "cultists are counted")
        require(all(map(m.holds, gear.rented)), "KT-220", "a rented card is its holder's")
        require(modules.claws_to_rage or not gear.berserk, "KT-701", "berserk needs its die")
        common = [each.card for each in m.cards.every if cards[each.card].sort >= COMMON]
        require(common == modules.common or not m.alive(), "KT-501", "all share the common rules")
        has = gear.hand or gear.cultists or gear.berserk
        require(m.alive() or not has, "KT-86", "the eliminated have nothing")
    rolls_it = extras.wild == -1 or modules.claws_to_rage > 0
    require(rolls_it, "KT-702", "only berserk has a berserk die")


def _check_evolutions(s: Position) -> None:
    extras, cards = s.more(), s.content.cards
    kinds = [gear.kind for gear in extras.gear if gear.kind != -1]
    require(len(set(kinds)) == len(kinds), "KT-201", "no monster is chosen twice")
    for m, gear in zip(s.monsters, extras.gear, strict=True):
        played = [each.card for each in m.cards.owned if cards[each.card].sort == EVOLUTION]
        seen = extras.offered if s.asked == steps.EVOLVING and s.may_move(m.seat) else []
        own = [card.number for card in s.content.modules.evolutions if card.monster == gear.kind]
        every = sorted(gear.deck + gear.hand + gear.discards + played + seen)
        require(every == own, "KT-202", "each evolution is in one place")
        require(gear.deck == sorted(gear.deck), "KT-202", "a deck is kept in no secret order")
