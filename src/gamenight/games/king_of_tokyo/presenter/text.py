"""The table, for a terminal."""

from functools import lru_cache

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine.content import Content
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.presenter.catalog import CardInfo, catalog, wild_words
from gamenight.games.king_of_tokyo.presenter.extras import ExtrasView, GearView
from gamenight.games.king_of_tokyo.presenter.view import HeldCard, MonsterView, Offer
from gamenight.games.king_of_tokyo.presenter.view import view as seen_by

_catalog = lru_cache(maxsize=8)(catalog)
Cards = dict[str, CardInfo]


def render(s: Position, viewer: int) -> str:
    view, cards = seen_by(s, viewer), _catalog(s.content)["cards"]
    lines = [f"King of Tokyo, turn {view['turn']}", ""]
    for seat, monster in enumerate(view["monsters"]):
        lines += _monster(cards, seat, monster, seat == view["active"])
    if view["kept"] or view["rolled"]:
        dice = " ".join(f"[{face}]" for face in view["kept"] + view["rolled"])
        rolls = (
            f"   {say('tray-rolls', count=view['rolls_left'])}" if view["asked"] == "roll" else ""
        )
        lines += ["", f"Dice  {dice}{rolls}"]
    if view["market"]:
        lines += ["", f"Market ({view['deck']} in the deck)"]
        lines += [_offer(cards, offer) for offer in view["market"] if offer]
    if view["top"]:
        lines += ["On top of the deck", _offer(cards, view["top"])]
    if "extras" in view:
        lines += _extras(s.content, cards, view["extras"])
    return "\n".join(lines)


def _extras(c: Content, cards: Cards, extras: ExtrasView) -> list[str]:
    wild = None if extras["wild"] is None else ", ".join(wild_words(c, extras["wild"]))
    dice = {"Berserk die": wild, "Frozen die": extras["ice"], "Numb face": extras["numb"]}
    lines = [f"{name}: {face}" for name, face in dice.items() if face]
    lists = {"Tiles": extras["tiles"], "Your hand": extras["hand"], "On offer": extras["offered"]}
    for title, ids in lists.items():
        lines += ["", title] if ids else []
        for id in ids:
            note = cards[id].get("level") or cards[id].get("lasts")
            lines.append(f"  {id}{f' ({note})' if note else ''}: {cards[id]['text']}")
    return lines


def _gear(gear: GearView) -> str:
    counts = {name: gear[name] for name in ("hand", "cultists", "wickedness")}
    flags = [name for name in ("berserk", "targeted", "numbed") if gear[name]]
    notes = [f"{name} {n}" for name, n in counts.items() if n] + flags
    notes += [f"{name} {' '.join(gear[name])}" for name in ("rented", "discards") if gear[name]]
    return "".join(f"  {note}" for note in notes)


def _monster(cards: Cards, seat: int, m: MonsterView, active: bool) -> list[str]:
    head = f"{'>' if active else ' '} {seat} {m['name']:<10}"
    if not m["alive"]:
        return [f"{head} eliminated with {m['vp']} VP"]
    bar = ("#" * m["life"]).ljust(m["max_life"], ".")
    place = "" if m["place"] == "outside" else f"  TOKYO {m['place'].upper()}"
    marks = {"poison": m["poison"], "shrink": m["shrink"], "facing a hit of": m["incoming"]}
    notes = "".join(f"  {mark} {n}" for mark, n in marks.items() if n)
    notes += _gear(m["gear"]) if "gear" in m else ""
    stats = f"life {m['life']:>2} {bar:<12} VP {m['vp']:>2}  energy {m['energy']:>2}"
    return [f"{head} {stats}{place}{notes}", *(_held(cards, card) for card in m["cards"])]


def _held(cards: Cards, held: HeldCard) -> str:
    name, effect = cards[held["card"]]["name"], cards[held["copying"] or held["card"]]
    copying = f" of {effect['name']}" if held["copying"] else ""
    counters = f" ({held['counters']} left)" if held["counters"] else ""
    return f"      {name}{copying}{counters}: {effect['text']}"


def _offer(cards: Cards, offer: Offer) -> str:
    card = cards[offer["card"]]
    kind = "keep" if card["keep"] else "at once"
    return f"  {offer['price']} energy  {offer['card']} ({kind}): {card['text']}"
