"""The table, for a terminal."""

from gamenight.core.presenting.words import plural
from gamenight.games.king_of_tokyo.catalog import catalog
from gamenight.games.king_of_tokyo.view import HeldCard, MonsterView, Offer, View

_CARDS = catalog()["cards"]


def render(view: View) -> str:
    lines = [f"King of Tokyo, turn {view['turn']}", ""]
    for seat, monster in enumerate(view["monsters"]):
        lines += _monster(seat, monster, seat == view["active"])
    if view["kept"] or view["rolled"]:
        dice = " ".join(f"[{face}]" for face in view["kept"] + view["rolled"])
        rolls = f"   {plural(view['rolls_left'], 'roll')} left" if view["asked"] == "roll" else ""
        lines += ["", f"Dice  {dice}{rolls}"]
    if view["market"]:
        lines += ["", f"Market ({view['deck']} in the deck)"]
        lines += [_offer(offer) for offer in view["market"] if offer]
    if view["top"]:
        lines += ["On top of the deck", _offer(view["top"])]
    return "\n".join(lines)


def _monster(seat: int, m: MonsterView, active: bool) -> list[str]:
    head = f"{'>' if active else ' '} {seat} {m['name']:<10}"
    if not m["alive"]:
        return [f"{head} eliminated with {m['vp']} VP"]
    bar = ("#" * m["life"]).ljust(m["max_life"], ".")
    place = "" if m["place"] == "outside" else f"  TOKYO {m['place'].upper()}"
    marks = {"poison": m["poison"], "shrink": m["shrink"], "facing a hit of": m["incoming"]}
    notes = "".join(f"  {mark} {n}" for mark, n in marks.items() if n)
    stats = f"life {m['life']:>2} {bar:<12} VP {m['vp']:>2}  energy {m['energy']:>2}"
    return [f"{head} {stats}{place}{notes}", *(_held(card) for card in m["cards"])]


def _held(held: HeldCard) -> str:
    name, effect = _CARDS[held["card"]]["name"], _CARDS[held["copying"] or held["card"]]
    copying = f" of {effect['name']}" if held["copying"] else ""
    counters = f" ({held['counters']} left)" if held["counters"] else ""
    return f"      {name}{copying}{counters}: {effect['text']}"


def _offer(offer: Offer) -> str:
    card = _CARDS[offer["card"]]
    kind = "keep" if card["keep"] else "at once"
    return f"  {offer['price']} energy  {offer['card']} ({kind}): {card['text']}"
