"""What each thing's abilities are worth, by reading them. Worths are in VP.

The planner follows fixed changes, the deals and the commonest incomes exactly. Any other ability
is an *estimate*: what one use is worth, times how often it is likely to be used.
"""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.cards import Governor
from gamenight.games.kingsburg.engine.content import Content, Gift
from gamenight.games.kingsburg.engine.goods import size
from gamenight.games.kingsburg.engine.powers import Amounts, Figures, Power
from gamenight.games.kingsburg.strategy.knobs import Knobs
from gamenight.sdk import ALWAYS, NONE, OWNER, Term, members

GOOD: Final = 0.9
SOLDIER: Final = 0.8
RUIN: Final = 5.0
TAKEN_UP: Final = 0.7
"""The share of fair offers whose price can be spared."""
SEASONS_OWNED: Final = 7.0
_CHANGES: Final = {
    words.BATTLE_BONUS: 0.35,
    words.DRAWS_WIN: 0.15,
    words.WHITE_DIE: 0.8,
    words.SHIFT: 0.4,
    words.GOLD_DISCOUNT: 0.6,
    words.WOOD_DISCOUNT: 0.5,
    words.STONE_DISCOUNT: 0.5,
    words.RECRUIT_DISCOUNT: 0.2,
    words.EXTRA_SOLDIERS: 0.1,
    words.STURDY: 0.1,
    words.YEAR_ROUND: 0.8,
    words.EXTRA_DIE: 0.9,
    words.LOST_DIE: -0.9,
    words.HIGH_DICE: -0.2,
    words.ROAMING_DIE: 0.3,
    words.TOKEN_STRETCH: 0.25,
    words.TOKEN_PER_GROUP: 0.05,
    words.TOKEN_RECRUITS: 0.1,
    words.ANY_DISCOUNT: 0.7,
    words.WOOD_FOR_GOLD: 0.1,
    words.STONE_FOR_GOLD: 0.1,
    words.EXTRA_BUILD: 0.4,
    words.OWN_DIE: 0.25,
    words.DOUBLE_SPOILS: 0.25,
    words.NO_SPOILS: -0.25,
    words.KEEP_VP: 0.08,
    words.FAVOURED: 0.1,
}
"""For each season, and each point of the change."""
_ACTIONS: Final = {
    words.REROLL_DIE: 0.3,
    words.SET_DIE: 0.4,
    words.PEEK: 0.1,
    words.DESTROY: -RUIN,
    words.SET_DICE: 1.5,
    words.LEND_DIE: 0.9,
    words.MOVE_GROUP: 0.4,
    words.MARK: 0.5,
    words.FOUND: 1.8,
    words.RALLY: 0.9,
    words.ESCAPE: RUIN,
    words.TAKE_ENVOY: 1.0,
    words.DRAW_STORE: 0.95,
}
"""For each point of its `amount`, if it has one."""
FRESH_DICE: Final = 0.5
"""A card's offer to reroll. The planner follows a building's as a deal."""
VISITS: Final = 0.1
"""The share of an own advisor's gift that a season gains by having that choice too."""
_COUNTS: Final = {
    words.PER_GOOD: 3.0,
    words.PER_SOLDIER: 1.5,
    words.PER_BUILDING: 8.0,
    words.PER_GROUP: 1.7,
    words.PER_WHITE_DIE: 0.3,
}
"""What they usually come to, if not 1."""
_RARER: Final = {
    words.ADVISOR_FROM: (1, 0.83),
    words.COLUMN_FROM: (1, 0.5),
    words.GROUPS_FROM: (1, 0.45),
    words.SOLDIERS_FROM: (0, 0.65),
}
"""For a test of at least so much: a figure that always passes, and the fall with each step."""
HEAD_START: Final = 1.5
"""How much more goods are worth at the very start."""


@final
class Appraisal:
    def __init__(self, c: Content, knobs: Knobs) -> None:
        self.content = c
        self.knobs = knobs
        self.season_gold = Figures()
        self.season_vp = Figures()
        self.summer_tokens = Figures()
        self.win_vp = Figures()
        self._for_goods: list[Power] = []
        self.seasonal = [0.0] * len(c.things)
        """By thing, the estimates for each season that it stands."""
        self.once = [0.0] * len(c.things)
        """The estimates that do not depend on how long it stands."""
        self.final = [0.0] * len(c.things)
        """The part of that which comes at the end."""
        self.rough = [float(b.vp) for b in c.sites] + [0.0] * (len(c.things) - len(c.sites))
        """All that it brings if it is built in the middle of the game."""
        for power in c.powers:
            seasonal, once = self._estimate(power)
            self.rough[power.site] += SEASONS_OWNED * seasonal + once
            if power.bit == 0 or not self._follow(power):
                self.seasonal[power.site] += seasonal
                self.once[power.site] += once
                self.final[power.site] += once if power.ability.when == words.GAME_END else 0.0
        for governor in c.governors:
            self._add_advisors(governor)

    def _add_advisors(self, governor: Governor) -> None:
        for door in members(governor.doors):
            self.seasonal[governor.site] += VISITS * self._gift(self.content.advisors[door].gift)

    def _gift(self, gift: Gift) -> float:
        worth = GOOD * float(size(gift.sure) + gift.any) + SOLDIER * float(gift.soldiers)
        return worth + self.knobs.token * float(gift.tokens) + float(gift.vp)

    def _follow(self, power: Power) -> bool:
        """Note the ability, if it is of a sort that the planner follows exactly."""
        written, gain = power.ability.written, power.gain
        vp, summer = {"vp": gain.vp}, {"when": "season-end", "if": {"season": ["summer"]}}
        if written == {"when": "season-start", "gain": {"gold": gain.gold}}:
            self.season_gold.add(power.site, gain.gold)
        elif written == {**summer, "gain": {"tokens": gain.tokens}}:
            self.summer_tokens.add(power.site, gain.tokens)
        elif written == {"when": "season-end", "gain": vp}:
            self.season_vp.add(power.site, gain.vp)
        elif written == {"when": "battle-won", "gain": vp}:
            self.win_vp.add(power.site, gain.vp)
        elif power.ability.count == words.PER_GOOD and written == {
            "when": "game-end",
            "gain": vp,
            "per": written["per"],
        }:
            self._for_goods.append(power)
        elif power.ability.when == ALWAYS:
            return power.is_fixed and not power.is_extended()
        else:
            return self.content.deals.sort_of(power) is not None
        return True

    def final_points(self, built: i64, goods: int) -> i64:
        """The VP for goods at the end (KB-101)."""
        owned = [power for power in self._for_goods if built & power.bit != 0]
        return sum([power.gain.vp * power.ability.times(goods) for power in owned])

    def estimated(self, built: i64, seasons: i64) -> float:
        """The estimates for some buildings that stand so long."""
        worth = 0.0
        for site in members(built):
            worth += self.once[site] + float(seasons) * self.seasonal[site]
        return worth

    def amounts(self, things: Amounts) -> float:
        goods = float(things.gold + things.wood + things.stone) + 1.1 * float(things.any)
        worth = GOOD * goods + SOLDIER * float(things.soldiers) + float(things.vp)
        return worth + self.knobs.token * float(things.tokens)

    def action(self, power: Power) -> float:
        if power.bit == 0 and power.ability.action == words.REROLL_DICE:
            return FRESH_DICE
        return _ACTIONS.get(power.ability.action, 0.0) * float(max(1, power.detail(words.AMOUNT)))

    def _estimate(self, power: Power) -> tuple[float, float]:
        """For each season, and once."""
        ability = power.ability
        worth, chance = self._one_use(power), self._chance(power)
        if ability.when == ALWAYS:
            return chance * worth, 0.0
        if ability.when in (words.COMPLETED, words.GAME_START, words.GAME_END):
            return 0.0, chance * worth
        yearly, limit = chance * words.USUALLY[ability.when], ability.written.get("limit")
        if limit == "game" or power.discards:
            return 0.0, min(1.0, 2 * yearly) * worth
        return min(yearly, 1.0 if limit == "round" else 3.0 if limit else yearly) * worth / 3, 0.0

    def _one_use(self, power: Power) -> float:
        ability = power.ability
        each = self.amounts(power.gain) - self.amounts(power.lose)
        if ability.when == words.GAME_START:
            each += (HEAD_START - 1) * (self.amounts(power.gain) - float(power.gain.vp))
        for term in ability.changes:
            each += _CHANGES.get(term.word, 0.0) * float(term.n)
        times = 1.0
        if ability.count != NONE:
            times = _COUNTS.get(ability.count, 1.0) / ability.every
            times = times if ability.most == NONE else min(times, float(ability.most))
        each = times * each + self.action(power)
        loot = times * self.amounts(power.steal)
        if ability.who == OWNER:
            worth = each
        elif ability.who == words.EVERYONE:
            worth = 2 * loot
        else:
            worth = (2 * loot - each) * (1.0 if ability.who == words.RIVALS else 0.5)
        if not ability.is_choice:
            return worth
        price = self.amounts(power.pay) + (GOOD if power.takes_token else 0.0)
        price += RUIN / 2 if power.discards else 0.0
        return max(0.0, worth - price) * (TAKEN_UP if price > 0 else 1.0)

    def _chance(self, power: Power) -> float:
        """That its conditions hold."""
        c, chance = self.content, 1.0
        for term in power.tests:
            if term.word == words.SEASON:
                chance *= len(members(term.n)) / 3
            elif term.word == words.YEAR:
                chance *= len({n for n in term.numbers if n <= c.years}) / float(c.years)
            elif term.word == words.DICE_ALIKE:
                chance *= 0.03 if term.n else 0.97
            elif term.word in (words.DICE_FROM, words.DICE_UP_TO):
                low = max(0.0, min(1.0, (term.n - 5.5) / 10))
                chance *= low if term.word == words.DICE_UP_TO else 1 - low
            elif term.word == words.WORSENED:
                chance *= 0.15 if term.n else 0.85
            else:
                chance *= self._share(term)
        for term in power.filters:
            chance *= 0.2 if term.word == words.ENEMY else self._share(term)
        return chance

    def _share(self, term: Term) -> float:
        """Of the cases that pass a test. The base game's bots were trained with a half."""
        if not self.content.extended or term.word not in _RARER:
            return 0.5
        least, fall = _RARER[term.word]
        return float(fall ** max(0, term.n - least))
