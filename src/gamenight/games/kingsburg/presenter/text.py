"""The position for a terminal."""

from functools import lru_cache

from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.presenter.catalog import Catalog, catalog
from gamenight.games.kingsburg.presenter.view import GroupView, ProvinceView, View
from gamenight.games.kingsburg.presenter.view import view as seen_by
from gamenight.games.kingsburg.presenter.wording import listed, spelled, things
from gamenight.sdk import who

_catalog = lru_cache(maxsize=8)(catalog)


def render(s: Position, seat: int) -> str:
    view, cards = seen_by(s, seat), _catalog(s.content)
    phase = next(card for card in cards["phases"] if card["id"] == view["phase"])
    lines = [f"Year {view['year']}: {phase['name']}. Order: {', '.join(map(who, view['order']))}."]
    lines += _winter(view, cards)
    if any(province["dice"] for province in view["provinces"]):
        lines += ["", *_court(view, cards)]
    for each in view["order"]:
        lines += ["", *_province(view, each, cards)]
    if seat >= 0 and view["task"] != "over":
        lines += ["", "Next in your rows:", *_sites(view["provinces"][seat], cards)]
    return "\n".join(lines)


def _winter(view: View, cards: Catalog) -> list[str]:
    battle = view["battle"] if view["phase"] == "winter" else None
    known = battle["enemy"] if battle else view["enemy"]
    if known is None:
        strengths = [e["strength"] for e in cards["enemies"].values() if e["year"] == view["year"]]
        return [f"Enemy: face down, of strength {min(strengths)} to {max(strengths)}."]
    enemy = cards["enemies"][known]
    lines = [f"Enemy: {enemy['name']}, strength {enemy['strength']}. {enemy['text']}"]
    if battle:
        lines += [
            f"  {who(seat)}: soldiers {fight['soldiers']} + king {battle['kings_die']} "
            f"+ buildings {fight['buildings']} = {fight['combat']}, a {fight['outcome']}"
            for seat, fight in enumerate(battle["fights"])
        ]
    return lines


def _court(view: View, cards: Catalog) -> list[str]:
    lines = []
    for card in cards["advisors"]:
        gift = ", or ".join(spelled(each) for each in card["gives"])
        if card["trades"]:
            gift = "1 good for 1 of each other kind"
        elif card["price"]:
            gift = f"{spelled(card['price'])} for {gift}"
        here = [_group(group) for group in view["groups"] if group["advisor"] == card["number"]]
        lines.append(f"{card['number']:>3} {card['name']:<14}{gift:<44}{' '.join(here)}".rstrip())
    return lines


def _group(group: GroupView) -> str:
    owner = "blocked" if group["seat"] is None else who(group["seat"])
    extras = ["token"] * group["token"] + [f"{group['shift']:+}"] * abs(group["shift"])
    return f"[{owner}: {' '.join(group['dice'] + extras)}]"


def _province(view: View, seat: int, cards: Catalog) -> list[str]:
    p = view["provinces"][seat]
    held = things(gold=p["gold"], wood=p["wood"], stone=p["stone"], tokens=p["tokens"])
    marks = {
        "has the envoy": view["envoy"] == seat,
        "has seen the enemy": p["peeked"],
        "has passed": p["passed"],
    }
    notes = [mark for mark, true in marks.items() if true]
    lines = [f"{who(seat)}: {p['vp']} VP; {spelled(held)}" + (f"; {listed(notes)}" * bool(notes))]
    if p["hand"]:
        lines.append(f"  dice: {' '.join(p['hand'])}")
    if odds := p["odds"]:
        cases = odds["win"] + odds["draw"] + odds["loss"]
        lines.append(
            f"  army: soldiers {p['soldiers']}, buildings {p['defence']:+}; "
            f"wins {odds['win']} and loses {odds['loss']} of {cases} battles"
        )
    rows = [[b["name"] for b in row if b["id"] in p["built"]] for row in cards["buildings"]]
    return lines + [f"  {' > '.join(row)}" for row in rows if row]


def _sites(p: ProvinceView, cards: Catalog) -> list[str]:
    sites = [building for row in cards["buildings"] for building in row]
    return [
        f"  {b['name']:<17}{spelled(p['costs'].get(b['id'], b['cost'])):<28}"
        f"{b['vp']} VP  {b['brief']}"
        for b in sites
        if b["id"] in p["lacks"]
    ]
