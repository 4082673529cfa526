"""What holds at every decision (KT-85 to KT-89)."""

from gamenight.games.king_of_tokyo.engine import steps
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.dice import MAX_DICE, parts, size
from gamenight.games.king_of_tokyo.engine.limits import MOST_EXTRA_TURNS
from gamenight.games.king_of_tokyo.engine.monster import BAY, CITY, OUTSIDE
from gamenight.games.king_of_tokyo.engine.position import MARKET_SLOTS, Position
from gamenight.games.king_of_tokyo.engine.powers import counters
from gamenight.games.king_of_tokyo.engine.scoring import is_decided
from gamenight.games.king_of_tokyo.engine.tokyo import bay_open
from gamenight.sdk import require


def check(s: Position, before: Position | None) -> None:
    require(len(s.monsters) == s.players, "KT-8", "each player has a monster")
    seats = [s.first, s.active, s.regular, s.attacker, *s.extra_turns]
    require(max(seats) < s.players, "KT-10", "turns belong to the players")
    require(len(s.extra_turns) <= MOST_EXTRA_TURNS, "KT-94", "few extra turns wait")
    _check_monsters(s)
    _check_cards(s)
    require(size(s.dice) <= MAX_DICE, "KT-87", "a turn has at most 8 dice")
    require(s.kept in parts(s.dice), "KT-14", "the kept dice are among the dice")
    if s.is_over:
        require(s.asked == steps.OVER and is_decided(s), "KT-80", "the game ends for a reason")
    else:
        require(len(s.to_act) == 1 and s.legal(s.to_act[0]), "KT-89", "one monster has a move")
        require(s.monsters[s.to_act[0]].alive(), "KT-86", "the eliminated are never asked")
    if before is not None and not s.with_cards and s.turn > before.turn:
        occupied = any(monster.place == CITY for monster in s.monsters)
        require(occupied, "KT-89", "without cards the city is occupied after every turn")


def _check_monsters(s: Position) -> None:
    least_life = 0 if steps.DAMAGE in s.stack else 1
    for m in s.monsters:
        require(min(m.vp, m.energy, m.poison, m.shrink) >= 0, "KT-87", "no count is negative")
        if m.alive():
            require(least_life <= m.life <= m.max_life(), "KT-86", "life is within its limits")
        else:
            has = m.life or m.in_tokyo() or m.cards or m.energy or m.poison or m.shrink
            require(not has, "KT-86", "the eliminated have nothing")
    places = [monster.place for monster in s.monsters if monster.place != OUTSIDE]
    require(places.count(CITY) <= 1 >= places.count(BAY), "KT-87", "a space holds one monster")
    require(set(places) <= {CITY, BAY}, "KT-3", "every monster has a place")
    require(BAY not in places or bay_open(s), "KT-86", "a closed bay is empty")


def _check_cards(s: Position) -> None:
    held = [card.number for monster in s.monsters for card in monster.held()]
    shown = [card for card in [*s.market, s.resolving] if card != NO_CARD]
    every = sorted([*s.deck, *s.discards, *shown, *held])
    if not s.with_cards:
        require(not every, "KT-90", "there are no cards")
        return
    require(every == s.content.deck, "KT-85", "each card is in one place")
    full = NO_CARD not in s.market or steps.RESTOCK in s.stack
    require(len(s.market) == MARKET_SLOTS and full, "KT-85", "the market has 3 cards")
    require(s.deck and s.deck == sorted(s.deck), "KT-53", "the deck is kept in no secret order")
    seen = s.top in s.deck if s.peekers else s.top == NO_CARD
    require(seen, "KT-54", "the top card is fixed just when someone has seen it")
    for monster in s.monsters:
        target = monster.copying
        valid = monster.holds(s.content.mimic) and target in held and target != s.content.mimic
        require(target == NO_CARD or valid, "KT-88", "a mimic copies another held card")
        for card in monster.held():
            source = target if card.number == s.content.mimic else card.number
            most = 0 if source == NO_CARD else s.content.cards[source].counters()
            step = s.content.battery_draw if source == s.content.battery else 1
            allowed = range(most, 0, -step) or [0]
            require(
                counters(s, card.number) in allowed, "KT-88", "counters are within their limits"
            )
