"""Moves as ints: the first of a block, plus an offset."""

from typing import Final

from mypy_extensions import i64

PASS: Final = 0  # also: keep the dice, decline an offer, stop recruiting
REROLL_ALL: Final = 1
REROLL_COLOURED: Final = 2
REROLL_WHITE: Final = 3
DONATE_TOKEN: Final = 4
DONATE: Final = 5  # + kind of good
TRADE: Final = 8  # + kind of good
ERECT: Final = 11  # see `erecting`
TAKE: Final = 31  # + a choice of goods
ENLIST: Final = 156  # + a choice of goods
LOSE: Final = 281  # + a choice of goods
PLACE: Final = 406  # see `placement`
NUM_ACTIONS: Final = 1558  # then one for each building that a variant adds

# If abilities ask questions, their moves come last, from `Content.first_use`. Those before
# `WITH_TOKEN` accept an offer, with a choice of goods to pay.
WITH_TOKEN: Final = 125
DIE: Final = 126  # + its slot
ABILITY_ACTIONS: Final = 131

# Extended content has room for every building, so that these are the same in any set of modules.
EXTENDED_USE: Final = 1600
TAKE_TOKEN: Final = 1731
DEPLOY: Final = 1732  # + a soldier token's number
LAY: Final = 1739  # + a strip's row
MARK: Final = 1748  # + an advisor's number, less 1
SET_DICE: Final = 1766  # + the face that is left out, less 1
PAY: Final = 1772  # see `payment`
KEEP: Final = 1872  # + a governor's number
PLACE_OWN: Final = 1936  # see `placement`
GROUPS: Final = 64
MOST_STAND_INS: Final = 8

ADVISOR_COUNT: Final = 18
"""Those of the court. A governor's own advisors have the *doors* after theirs."""
ONLY_PASS: Final[list[int]] = [PASS]


def placement(slots: i64, token: i64, advisor: i64) -> i64:
    """A set of dice slots, with 0 or 1 token, on an advisor. A shift makes up any gap."""
    if advisor > ADVISOR_COUNT:
        return PLACE_OWN + GROUPS * (advisor - ADVISOR_COUNT - 1) + 2 * slots + token
    return PLACE + (2 * slots + token) * ADVISOR_COUNT + advisor - 1


def placed(action: i64) -> tuple[i64, i64, i64]:
    """The slots, the tokens and the advisor of a placement."""
    if action >= PLACE_OWN:
        nth = action - PLACE_OWN
        return nth % GROUPS >> 1, nth & 1, ADVISOR_COUNT + 1 + nth // GROUPS
    group = (action - PLACE) // ADVISOR_COUNT
    return group >> 1, group & 1, (action - PLACE) % ADVISOR_COUNT + 1


def erecting(site: i64) -> i64:
    return ERECT + site if ERECT + site < TAKE else NUM_ACTIONS + ERECT + site - TAKE


def erected(action: i64) -> i64:
    return action - ERECT if action < TAKE else action - NUM_ACTIONS + TAKE - ERECT


def payment(wood: i64, stone: i64) -> i64:
    """By the wood and the stone beyond a building's price, each from -1. Gold makes up the rest."""
    return PAY + (MOST_STAND_INS + 2) * (wood + 1) + stone + 1


def beyond_price(action: i64) -> tuple[i64, i64]:
    """The wood and the stone of a payment."""
    return (action - PAY) // (MOST_STAND_INS + 2) - 1, (action - PAY) % (MOST_STAND_INS + 2) - 1
