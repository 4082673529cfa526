"""What the network for ordinary moves is told: the standing, and the kingdom after each move."""

from typing import Final, final

from gamenight.games.tiny_epic_kingdoms.engine import actions
from gamenight.games.tiny_epic_kingdoms.engine import vocabulary as words
from gamenight.games.tiny_epic_kingdoms.engine.board import card_regions
from gamenight.games.tiny_epic_kingdoms.engine.content import Content, Faction
from gamenight.games.tiny_epic_kingdoms.engine.economy import can_advance, income, level, room
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.scoring import points
from gamenight.games.tiny_epic_kingdoms.engine.strength import war_chest
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    ACTIONS,
    BUILD,
    GRANT,
    HARVEST,
    MAX_MAGIC,
    QUEST,
    RESOURCES,
    TRADE,
)
from gamenight.games.tiny_epic_kingdoms.engine.turns import steps_to_end
from gamenight.games.tiny_epic_kingdoms.strategy.features import warcraft
from gamenight.games.tiny_epic_kingdoms.strategy.move_scores import HOPELESS, MoveScores
from gamenight.games.tiny_epic_kingdoms.strategy.outlook import is_opening
from gamenight.sdk import ALWAYS, Ability, Choice, Network, Signature, bit, members, size

PURCHASES: Final = ACTIONS[BUILD:TRADE]
SORTS: Final = ("grant", "yield", "on", "cheap", "swap", "war", "worth", "move", "score")
"""Of abilities, as the network tells them apart."""
_TRIGGERED: Final = SORTS.index("on")
_BY_MOMENT: Final = {
    moment: SORTS.index(sort)
    for moment, sort in [(GRANT, "grant"), (HARVEST, "yield"), (words.SCORING, "score")]
}
_NUMBERS: Final = [words.DISCOUNTS, words.SWAPS, [words.WAR_BONUS], words.WORTHS, words.GAITS]
_BY_NUMBER: Final = {n: SORTS.index("cheap") + at for at, each in enumerate(_NUMBERS) for n in each}


def _sort_of(ability: Ability) -> int:
    if ability.when == ALWAYS:
        return _BY_NUMBER[ability.changes[0].word]
    return _BY_MOMENT.get(ability.when, _TRIGGERED)


def _signature(faction: Faction) -> Signature:
    return Signature(faction.id, [ability.written for ability in faction.powers.abilities])


@final
class Inputs:
    def __init__(self, net: Network, content: Content) -> None:
        self.network = net
        self.duel = net.input("two_players")
        self.turns = net.input("turns_left")
        self.last_round = net.input("last_round")
        self.lead = net.input("lead")
        self.rival_near = net.input("rival_near_the_end")
        self.wait = net.input("turns_until_ours")
        self.open = net.inputs("open", ACTIONS)
        self.level = net.inputs("level", PURCHASES)
        self.faction = net.things("faction", [_signature(each) for each in content.factions])
        self.warcraft = net.inputs("warcraft", ["own", "rivals"])
        self.rival_chest = net.input("rival_chest")
        self.next_ability = net.inputs("next", SORTS)

        self.score = net.input("appeal", 4.0)
        self.collects = net.input("collects")
        self.selects = net.inputs("selects", ACTIONS)
        self.opens = [net.inputs(name, ACTIONS) for name in ("opens_with", "opens_a_duel_with")]
        self.buys = net.inputs("buys", PURCHASES)
        self.points = net.input("points")
        self.late_points = net.input("points_late")
        self.stock = net.inputs("stock", RESOURCES)
        self.income = net.inputs("income", [*RESOURCES, "any"])
        self.lacks = net.input("resources_without_income")
        self.ready = net.inputs("ready", PURCHASES)
        self.ready_soon = net.input("ready_for_an_open_action")
        self.outguns = net.input("outguns")
        self.safe = net.input("cannot_be_outbid")
        self.exposed = net.input("exposed")
        self.exposed_edge = net.input("exposed_on_the_edge")
        self.capture_ready = net.input("can_capture")
        self.lone = net.input("can_expand_somewhere")
        self.abroad = net.input("abroad")
        self.capitals = net.input("capitals")
        self.in_ruins = net.input("in_ruins")
        self.marches = net.input("marches")
        self.captures = net.input("captures")
        self.attacks = net.input("attacks")
        self.victim_lead = net.input("victim_lead")
        self.victim_chest = net.input("victim_chest")
        self.hopeless = net.input("hopeless")
        self.ends = net.input("ends_the_game")
        self.ends_ahead = net.input("ends_it_by_this_lead")
        self.followers = net.input("rivals_follow")
        self.followers_gain = net.input("rivals_gain")
        self.collectors = net.input("rivals_collect")
        self.rival_ends = net.input("lets_a_rival_end_it_by_our_lead")
        self.raid = net.input("invites_attack")
        self.idle = net.input("selects_to_pass")


@final
class MoveFeatures:
    """Describes one kingdom's moves at one decision."""

    def __init__(self, inputs: Inputs, scores: MoveScores) -> None:
        self.i = inputs
        self.scores = scores
        self.choice = Choice(inputs.network)
        s, k = scores.s, scores.k
        self.s = s
        self.k = k
        self.points = points(s, k)
        self.late = 3 / (scores.outlook.turns + 3)
        self.best_rival = 0
        self.rival_chest = 0
        self.in_reach = 0
        """The regions that a rival can patrol into."""
        nearest_end = MAX_MAGIC
        for other in s.kingdoms:
            if other.seat != k.seat:
                self.best_rival = max(self.best_rival, points(s, other))
                self.rival_chest = max(self.rival_chest, _chest(s, other))
                nearest_end = min(nearest_end, steps_to_end(other))
                for region in members(other.standing):
                    self.in_reach |= s.board.adjacent[region]
        self._standing(nearest_end)

    def _standing(self, nearest_end: int) -> None:
        i, s, k, choice = self.i, self.s, self.k, self.choice
        choice.given(i.duel, _flag(s.players == 2))
        choice.given(i.turns, self.scores.outlook.turns / 20 - 1)
        choice.given(i.last_round, _flag(s.triggered))
        choice.given(i.lead, _squashed(self.points - self.best_rival))
        choice.given(i.rival_near, _flag(nearest_end <= 1))
        choice.given(i.wait, ((k.seat - s.active - 1) % s.players) / 2)
        for action in range(len(ACTIONS)):
            choice.given(i.open[action], _flag(s.shields & bit(action) == 0))
        for deed in range(BUILD, TRADE):
            choice.given(i.level[deed - BUILD], (level(k, deed) - 2) / 3)
        choice.given(i.faction[k.faction], 1.0)
        rivals = [warcraft(other.powers) for other in s.kingdoms if other.seat != k.seat]
        choice.given(i.warcraft[0], min(3.0, warcraft(k.powers)))
        choice.given(i.warcraft[1], min(3.0, max(rivals)))
        choice.given(i.rival_chest, self.rival_chest / 4 - 1)
        for ability in k.powers.abilities:
            if ability.thing == k.magic:
                choice.given(i.next_ability[_sort_of(ability)], 1.0)
                break

    def describe(self, move: int) -> None:
        i, scores, choice = self.i, self.scores, self.choice
        score = scores.score(move)
        choice.move(move)
        choice.fact(i.score, score)
        choice.fact(i.collects, _flag(move == actions.COLLECT))
        choice.fact(i.hopeless, _flag(score == HOPELESS))
        if actions.SELECT <= move < actions.BID:
            self._selection(move - actions.SELECT)
        self._deeds(scores.after)
        self._means(scores.after)
        self._position(scores.after)

    def _deeds(self, after: Kingdom) -> None:
        i, s, k, choice = self.i, self.s, self.k, self.choice
        if after is k:
            return
        gained = points(s, after) - self.points
        choice.fact(i.points, gained / 2)
        choice.fact(i.late_points, gained * self.late)
        for deed in range(BUILD, TRADE):
            choice.fact(i.buys[deed - BUILD], float(level(after, deed) - level(k, deed)))
        entered = after.present() & ~k.present()
        if entered != 0:
            choice.fact(i.marches, 1.0)
            choice.fact(i.captures, float(after.captives - k.captives))
            for other in s.kingdoms:
                if other.seat != k.seat and other.present() & entered:
                    choice.fact(i.attacks, 1.0)
                    choice.fact(i.victim_lead, _squashed(points(s, other) - self.best_rival))
                    choice.fact(i.victim_chest, _chest(s, other) / 4)
        if not s.triggered and steps_to_end(after) == 0:
            choice.fact(i.ends, 1.0)
            choice.fact(i.ends_ahead, _squashed(self.points + gained - self.best_rival))

    def _means(self, after: Kingdom) -> None:
        i, s, choice = self.i, self.s, self.choice
        gain = income(s.board, after)
        early = 1 - self.late
        choice.fact(i.income[0], early * (gain.ore - 1))
        choice.fact(i.income[1], early * (gain.mana - 1))
        choice.fact(i.income[2], early * (gain.food - 1))
        choice.fact(i.income[3], early * gain.free)
        lacking = _flag(gain.ore == 0) + _flag(gain.mana == 0) + _flag(gain.food == 0)
        choice.fact(i.lacks, early * lacking)
        soon = 0.0
        for deed in range(BUILD, TRADE):
            choice.fact(i.stock[deed - BUILD], (after.held(deed - BUILD) - 3) / 3)
            if can_advance(after, deed):
                choice.fact(i.ready[deed - BUILD], 1.0)
                soon += _flag(s.shields & bit(deed) == 0)
        choice.fact(i.ready_soon, soon)

    def _position(self, after: Kingdom) -> None:
        i, s, choice = self.i, self.s, self.choice
        held, chest = after.present(), _chest(s, after)
        lone = held & ~after.paired
        choice.fact(i.outguns, _squashed(chest - self.rival_chest))
        if chest >= self.rival_chest:
            choice.fact(i.safe, 1.0)
        else:
            choice.fact(i.exposed, _flag(lone & self.in_reach != 0))
            choice.fact(i.exposed_edge, _count(lone & s.board.edge) / 2)
        choice.fact(i.capture_ready, _flag(s.neutrals != 0 and chest >= size(s.neutrals)))
        choice.fact(i.lone, _flag(lone != 0))
        choice.fact(i.abroad, _count(held & ~card_regions(after.seat)))
        choice.fact(i.capitals, _count(held & s.board.capitals))
        choice.fact(i.in_ruins, _count(held & s.board.ruins))

    def _selection(self, action: int) -> None:
        """What the rivals get out of it."""
        i, s, k, choice = self.i, self.s, self.k, self.choice
        choice.fact(i.selects[action], 1.0)
        choice.fact(i.opens[int(s.players == 2)][action], _flag(is_opening(s)))
        choice.fact(i.idle, _flag(self.scores.after is k))
        if action <= QUEST:
            choice.fact(i.raid, _squashed(self.rival_chest - _chest(s, self.scores.after)))
        share = 1 / (s.players - 1)
        for other in s.kingdoms:
            if other.seat == k.seat:
                continue
            if BUILD <= action < TRADE and can_advance(other, action):
                choice.fact(i.followers, share)
                choice.fact(i.followers_gain, share * self.scores.outlook.next_prize(other, action))
                if room(other, action) == 1 and not s.triggered:
                    choice.fact(i.rival_ends, _squashed(self.points - points(s, other)))
            else:
                choice.fact(i.collectors, share * income(s.board, other).total() / 3)


def _chest(s: Position, k: Kingdom) -> int:
    return min(s.content.max_bid, war_chest(k))


def _flag(holds: bool) -> float:
    return 1.0 if holds else 0.0


def _count(regions: int) -> float:
    return float(size(regions))


def _squashed(difference: int) -> float:
    """Between -2 and 2, and steepest about 0."""
    return 2 * difference / (abs(difference) + 3)
