"""Move names: `keep 3 3 claw`, `stop`, `yield`, `buy jets`, `stretch 1 claw`.

An invented ability is `use mind-trick`, with any dice, and with `:2` if it is its card's second.
An evolution is `play giant-banana`, and a keep that includes the berserk die ends in `berserk`.
"""

from gamenight.games.king_of_tokyo.engine import actions
from gamenight.games.king_of_tokyo.engine.card import MONSTERS, copy_id
from gamenight.games.king_of_tokyo.engine.content import Content
from gamenight.games.king_of_tokyo.engine.dice import FACE_IDS, FACES, HANDS
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Power
from gamenight.games.king_of_tokyo.engine.rolling import has_wild
from gamenight.games.king_of_tokyo.presenter.catalog import face_ids
from gamenight.sdk import NONE

VERBS = {
    actions.DWELL: "dweller",
    actions.DRINK: "drink",
    actions.SMOKE: "smoke",
    actions.STOP: "stop",
    actions.PASS: "pass",
    actions.DONE: "done",
    actions.STAY: "stay",
    actions.YIELD: "yield",
    actions.SHIELD: "wings",
    actions.SURVIVE: "survive",
    actions.FREEZE: "freeze",
    actions.HEARTS_FIRST: "hearts-first",
    actions.CLAWS_FIRST: "claws-first",
    actions.SWEEP: "sweep",
    actions.MEND: "rapid-heal",
    actions.HEAL_SELF: "heal",
    actions.CURE_POISON: "cure-poison",
    actions.CURE_SHRINK: "cure-shrink",
    actions.RAY: "ray",
    actions.PROBE: "probe",
    actions.CULL: "cull",
    actions.TWIST: "twist",
    actions.STRETCH: "stretch",
    actions.BUY: "buy",
    actions.SELL: "sell",
    actions.COPY: "mimic",
    actions.KEEP: "keep",
    actions.USE: "use",
    actions.CHOOSE: "be",
    actions.NAME: "name",
    actions.GIVE: "give",
    actions.ROLL_WILD: "reroll-berserk",
    actions.PICK: "pick",
    actions.HOLD: "keep",
}
GIFTS = ("energy", "vp")
_SPELLINGS = {spelling: face for face in FACE_IDS for spelling in (face, face[0], f"{face}s")}


def name(s: Position, action: int) -> str:
    return meaning(s.content, action)


def meaning(content: Content, action: int) -> str:
    block, n = content.split(action)
    verb = VERBS[block]
    match block:
        case actions.KEEP:
            return f"{verb} {' '.join(face_ids(HANDS[n])) or 'none'}"
        case actions.HOLD:
            return " ".join([verb, *face_ids(HANDS[n]), "berserk"])
        case actions.CHOOSE:
            return f"{verb} {MONSTERS[n]}"
        case actions.GIVE:
            return f"{verb} {GIFTS[n]}"
        case actions.BUY | actions.SELL | actions.COPY | actions.PICK:
            return f"{verb} {content.cards[n].id}"
        case actions.TWIST | actions.STRETCH:
            return f"{verb} {FACE_IDS[n // FACES]} {FACE_IDS[n % FACES]}"
        case actions.PROBE | actions.CULL | actions.NAME:
            return f"{verb} {FACE_IDS[n]}"
        case actions.RAY:
            return f"{verb} {n}"
        case actions.USE if n < len(content.uses):
            verb = "play" if content.uses[n].from_hand else verb
            return f"{verb} {_use(content, content.uses[n], action)}"
        case actions.USE:  # of a card that only another number of players has
            return f"{verb} {n}"
    return verb


def _use(content: Content, power: Power, action: int) -> str:
    card = content.cards[power.card]
    alike = [each for each in card.powers if each.from_hand == power.from_hand]
    kind, place = card.kind, alike.index(power)
    words = [f"{kind}:{place + 1}" if place else kind]
    if power.changes_a_die():
        words += [FACE_IDS[face] for face in power.faces_of(action) if face != NONE]
    return " ".join(words)


def canonical(s: Position, text: str) -> str:
    """Accept dice in any order or by initial, cards with spaces, and any copy of a card."""
    verb, *words = text.split() or [""]
    holds = verb == "keep" and "berserk" in words
    words = [word for word in words if not holds or word != "berserk"]
    if verb in ("buy", "sell", "mimic", "pick"):
        text = f"{verb} {'-'.join(words)}"
        legal = [name(s, action) for seat in s.to_act for action in s.legal(seat)]
        return next((copy_id(text, n) for n in range(1, 10) if copy_id(text, n) in legal), text)
    if verb not in ("keep", "probe", "cull", "twist", "stretch"):
        return text
    if not all(word in _SPELLINGS for word in words):
        return text
    shown = [_SPELLINGS[word] for word in words]
    if verb != "keep":
        return " ".join([verb, *shown])
    kept = " ".join(sorted(shown, key=FACE_IDS.index)) or "none"
    if kept == " ".join(face_ids(s.dice)):
        return "reroll-berserk" if has_wild(s) and not holds else "stop"
    return f"keep {kept} berserk".replace(" none", "") if holds else f"keep {kept}"
