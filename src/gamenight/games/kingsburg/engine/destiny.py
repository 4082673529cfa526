"""Destiny cards: turning one up each year, and the game's early end (KB-260, KB-261, KB-268)."""

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.content import Content
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.steps import NOTHING
from gamenight.sdk import mask_of


def binding(c: Content, turned: list[int]) -> list[int]:
    """The card that held in each year: a card that repeats stands for the one before."""
    cards: list[int] = []
    for card in turned:
        cards.append(cards[-1] if c.destiny(card).repeats and len(cards) > 0 else card)
    return cards


def turn_up(s: Position) -> None:
    """A card that repeats cannot be the first. Once none is left, the years have no destiny."""
    c, realm = s.content, s.realm
    realm.destiny, realm.gifts = NOTHING, 0
    pile: list[int] = []
    for card in c.destinies:
        if not card.repeats or len(realm.turned) > 0:
            pile += [int(card.site)] * (int(card.copies) - realm.turned.count(card.site))
    if len(pile) == 0:
        return
    realm.turned = [*realm.turned, s.rng.pick(pile)]
    realm.destiny = binding(c, realm.turned)[-1]
    realm.gifts = mask_of(list(c.destiny(realm.destiny).gifts)) & c.doors
    if s.listener:
        s.tell("destiny", card=realm.turned[-1], binding=realm.destiny)
        if is_doomed(s) and s.year < c.years:
            s.tell("doom", card=realm.destiny)


def is_doomed(s: Position) -> bool:
    """Whether a fatal card holds, and has held before."""
    card: i64 = s.realm.destiny
    if card == NOTHING or not s.content.destiny(card).fatal:
        return False
    return binding(s.content, s.realm.turned).count(card) > 1


def is_last_year(s: Position) -> bool:
    return s.year == s.content.years or is_doomed(s)
