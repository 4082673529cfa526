"""The words for abilities, and the decisions that they ask for."""

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine import steps
from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.cards import Thing
from gamenight.games.kingsburg.engine.content import Building, Content
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.powers import Amounts, Power
from gamenight.games.kingsburg.presenter.captions import caption
from gamenight.games.kingsburg.presenter.prose import WORDING, told
from gamenight.games.kingsburg.presenter.wording import (
    Things,
    spelled,
    thing_name,
    things,
)
from gamenight.sdk import (
    ALWAYS,
    NONE,
    OWNER,
    SILENCE,
    Decision,
    Message,
    sentences,
    value_of,
    who,
)


def as_things(a: Amounts) -> Things:
    goods = {"gold": a.gold, "wood": a.wood, "stone": a.stone, "any": a.any}
    return things(0, **goods, tokens=a.tokens, soldiers=a.soldiers, vp=a.vp)


def text(c: Content, thing: Thing) -> Message:
    if not thing.powers:
        return SILENCE
    written = [power.ability.written for power in thing.powers]
    repeated = len(written) > 1 and written == written[:1] * len(written)
    if repeated and thing.kind != "building" and thing.powers[0].ability.is_choice:
        return sentences(told(written[:1], thing.kind), say("card-times", count=len(written)))
    note = say("card-best-only") if _is_rivalled(c, thing) else None
    return sentences(told(written, thing.kind) if c.extended else WORDING.text(written), note)


def _is_rivalled(c: Content, thing: Thing) -> bool:
    """Whether one province could have two deals of a sort that this building has."""
    deals = [(c.sites[p.site], sort) for p in c.powers if (sort := c.deals.sort_of(p))]
    return any(
        sum(s is sort and (o.row != b.row or o.alternative == b.alternative) for o, s in deals) > 1
        for b, sort in deals
        if b is thing
    )


def brief(c: Content, b: Building) -> Message:
    """The first ability in a few words. A plain battle figure has a badge, so it comes last."""
    others = [power for power in b.powers if not _is_badge(power)]
    if not others:
        usual = c.battle.fixed.total(b.bit)
        return say("brief-battle", bonus=f"{usual:+}") if usual else SILENCE
    said, whole = _brief(c, others[0])
    whole = whole and len(others) == 1
    if c.extended and (not whole or others[0].ability.action == words.RALLY):
        fuller = caption([power.ability.written for power in b.powers])
        return fuller or (said if whole else say("brief-and-more", brief=said))
    return said if whole else say("brief-and-more", brief=said)


def _is_badge(power: Power) -> bool:
    changed = [term.word for term in power.ability.changes]
    return changed == [words.BATTLE_BONUS] and power.is_fixed and not power.filters


def _brief(c: Content, power: Power) -> tuple[Message, bool]:
    """With whether the words leave out no condition and no effect."""
    ability, written = power.ability, power.ability.written
    conditions = dict(written.get("if", {}))
    effects = [key for key in ("change", "do", "steal", "gain", "lose") if key in written]
    if ability.who != OWNER and not ability.steal:
        said = say("brief-others", who=written["who"])
    elif ability.when == ALWAYS:
        number, value = min(written["change"].items())
        if number != "battle":
            said = say(f"change-{number}.brief", sign="fewer" if value < 0 else "more")
            conditions.pop("column-from", None)
        elif kind := conditions.pop("enemy", None):
            value += c.battle.fixed.total(power.bit)
            foe = say(f"word-{kind}") if f"word-{kind}" in say else kind
            said = say("brief-against", bonus=f"{value:+}", kind=foe)
        else:
            said = say("brief-battle", bonus=f"{value:+}")
    elif ability.action != NONE:
        most = conditions.pop("dice-up-to", None) if written["do"] == "reroll-all" else None
        alike = written["do"] == "reroll-die" and conditions == {"dice-alike": True}
        conditions = {} if alike else conditions
        said = say(f"do-{written['do']}.brief", most=most, alike=alike, face=new_face(power))
    else:
        said = _brief_amounts(power, effects[0], conditions)
    simple = len(effects) == 1 and len(ability.changes) < 2 and "limit" not in written
    return said, simple and not conditions and not (ability.changes and ability.count != NONE)


def _brief_amounts(power: Power, verb: str, conditions: dict[str, list[str]]) -> Message:
    """Takes out of `conditions` what it says."""
    written = power.ability.written
    if verb == "gain" and power.ability.pay:
        return say("brief-buy", things=spelled(as_things(power.gain)))
    kinds = [*written[verb]]
    noun = say(f"amount-{kinds[0]}.brief") if len(kinds) == 1 else say("brief-things")
    if "per" in written:
        when = say(f"per-{written['per']['count']}.brief")
    elif len(conditions.get("season", ())) == 1 and written["when"].startswith("season-"):
        when = say("brief-season", season=say(f"word-{conditions.pop('season')[0]}"))
    else:
        when = say(f"when-{written['when']}.brief")
    return say("brief-amounts", verb=verb, things=noun, when=when)


def new_face(power: Power) -> int:
    """What it turns a die to; 0 if it rolls the die."""
    return value_of(power.ability.details, words.FACE)


def source(s: Position) -> Thing:
    """Whose ability is under way."""
    return s.content.things[s.power().site]


def owned(b: Thing, owner: int, seat: int) -> Message:
    """`the Mill`, or if it is not the seat's own, `Ada's Mill`."""
    if b.kind == "destiny":
        return thing_name(b)
    return say("building-of", building=thing_name(b), owner=None if owner == seat else who(owner))


def only_gains(s: Position) -> bool:
    """Whether the offer only gives its owner things. Any other is spelt out by its moves."""
    return s.steps[1:] == [[steps.GAINING, s.owner().seat]]


def decision(s: Position, seat: int) -> Decision:
    power, step, owner = s.power(), s.step_due(), s.owner().seat
    name = thing_name(source(s))
    if step == steps.OFFERED and source(s).kind == "destiny":
        terms = WORDING.text([_terms(power)]) if only_gains(s) else None
        return Decision("ability", say("ask-ability.destiny", building=name, terms=terms))
    if step == steps.OFFERED:
        if only_gains(s):
            terms = WORDING.text([_terms(power)])
            return Decision("ability", say("ask-ability", building=name, terms=terms))
        limit = power.ability.written.get("limit")
        return Decision("ability", say("ask-ability.short", building=name, limit=limit))
    whose = owned(source(s), owner, seat)
    if step == steps.ACTING and not power.picks_a_die():
        deed = power.ability.written["do"]
        left = s.steps.count(s.steps[0])
        return Decision(f"ability-{deed}", say(f"ask-{deed}", building=whose, count=left))
    if step == steps.ACTING:
        face = new_face(power)
        return Decision("ability-die", say("ask-ability-die", building=whose, face=face))
    if step == steps.GAINING:
        count = power.gain.any * s.times
        return Decision("ability-gain", say("ask-ability-gain", building=whose, count=count))
    count = (power.lose if step == steps.LOSING else power.steal).any * s.times
    return Decision("ability-loss", say("ask-ability-loss", building=whose, count=count))


def _terms(power: Power) -> dict[str, object]:
    """An offer without its occasion, which has come."""
    return {key: value for key, value in power.ability.written.items() if key not in ("when", "if")}
