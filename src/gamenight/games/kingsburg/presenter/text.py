"""The position for a terminal."""

from functools import lru_cache

from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.presenter.catalog import AdvisorCard, BuildingCard, Catalog, catalog
from gamenight.games.kingsburg.presenter.view import GroupView, ProvinceView, View
from gamenight.games.kingsburg.presenter.view import view as seen_by
from gamenight.games.kingsburg.presenter.wording import Things, listed, spelled, things
from gamenight.sdk import who

_catalog = lru_cache(maxsize=8)(catalog)


def render(s: Position, seat: int) -> str:
    view, cards = seen_by(s, seat), _catalog(s.content)
    phase = next(card for card in cards["phases"] if card["id"] == view["phase"])
    lines = [f"Year {view['year']}: {phase['name']}. Order: {', '.join(map(who, view['order']))}."]
    lines += [*_realm(view, cards), *_winter(view, cards)]
    if any(province["dice"] for province in view["provinces"]):
        lines += ["", *_court(view, cards)]
    for each in view["order"]:
        lines += ["", *_province(view, each, cards)]
    if seat >= 0 and view["task"] != "over":
        lines += ["", "Next in your rows:", *_sites(view["provinces"][seat], cards)]
    return "\n".join(lines)


def _realm(view: View, cards: Catalog) -> list[str]:
    if (realm := view.get("realm")) is None:
        return []
    lines = []
    if realm["destiny"]:
        card = cards["destiny"][realm["destiny"]]
        lines.append(f"Destiny: {card['name']}. {card['text']}")
    if realm["last_year"] < cards["years"]:
        lines.append("The game ends with this year.")
    for id in realm["hand"]:
        mark = "You keep" if id == realm["kept"] else "You may keep"
        lines.append(
            f"{mark} the {cards['governors'][id]['name']}. {cards['governors'][id]['text']}"
        )
    if realm["deployed"] is not None:
        lines.append(f"You play your soldier token {realm['deployed']}.")
    if realm["second_enemy"]:
        second = cards["enemies"][realm["second_enemy"]]
        strength = realm["strengths"][second["id"]]
        lines.append(f"Second enemy: {second['name']}, strength {strength}. {second['text']}")
    return lines


def _sheet(p: ProvinceView, cards: Catalog) -> list[list[BuildingCard]]:
    laid = p["annex"]["laid"] if "annex" in p else []
    strips = {strip[0]["row"]: strip for strip in cards["strips"] if strip[0]["row"] in laid}
    return [strips.get(row[0]["row"], row) for row in cards["buildings"]]


def _annex(p: ProvinceView, cards: Catalog) -> list[str]:
    if (annex := p.get("annex")) is None:
        return []
    lines = []
    if annex["governor"]:
        card = cards["governors"][annex["governor"]]
        store = f" Left: {spelled(annex['store'])}." if annex["store"] else ""
        lines.append(f"  governor: {card['name']}. {card['text']}{store}")
    if annex["soldier_tokens"]:
        lines.append(f"  soldier tokens: {' '.join(map(str, annex['soldier_tokens']))}")
    for strip in cards["strips"]:
        if strip[0]["row"] in annex["laid"]:
            lines.append(f"  strip: {', '.join(b['name'] for b in strip)}")
        elif strip[0]["row"] in annex["strips"]:
            lines.append(f"  may lay on row {strip[0]['row']}:")
            lines += [f"  {_site(b, b['cost'])}" for b in strip]
    return lines


def _advisors(view: View, cards: Catalog) -> list[AdvisorCard]:
    serving = [p["annex"]["governor"] for p in view["provinces"] if "annex" in p]
    return cards["advisors"] + [
        a for id in serving if id for a in cards["governors"][id]["advisors"]
    ]


def _notes(view: View, number: int) -> list[str]:
    if (realm := view.get("realm")) is None:
        return []
    marks = [who(seat) for seat, p in enumerate(view["provinces"]) if number in p["annex"]["marks"]]
    gift = realm["gifts"].get(str(number))
    notes = ["(closed)"] * (number in realm["closed"]) + [f"(only {listed(marks)})"] * bool(marks)
    return [*notes, f"(gift: {spelled(gift)})"] if gift else notes


def _winter(view: View, cards: Catalog) -> list[str]:
    battle = view["battle"] if view["phase"] == "winter" else None
    known = battle["enemy"] if battle else view["enemy"]
    now = {id: e["strength"] for id, e in cards["enemies"].items() if e["year"] == view["year"]}
    now |= view["realm"]["strengths"] if "realm" in view else {}
    if known is None:
        return [f"Enemy: face down, of strength {min(now.values())} to {max(now.values())}."]
    enemy = cards["enemies"][known]
    lines = [f"Enemy: {enemy['name']}, strength {now[known]}. {enemy['text']}"]
    if battle:
        lines += [
            f"  {who(seat)}: soldiers {fight['soldiers']} + king {fight['levy']} "
            f"+ buildings {fight['buildings']} = {fight['combat']}, a {fight['outcome']}"
            for seat, fight in enumerate(battle["fights"])
        ]
    return lines


def _court(view: View, cards: Catalog) -> list[str]:
    lines = []
    for card in _advisors(view, cards):
        gift = ", or ".join(spelled(each) for each in card["gives"])
        if card["trades"]:
            gift = "1 good for 1 of each other kind"
        elif card["price"]:
            gift = f"{spelled(card['price'])} for {gift}"
        here = [_group(group) for group in view["groups"] if group["advisor"] == card["door"]]
        here += _notes(view, card["door"])
        lines.append(f"{card['number']:>3} {card['name']:<13} {gift:<44}{' '.join(here)}".rstrip())
    return lines


def _group(group: GroupView) -> str:
    owner = "blocked" if group["seat"] is None else who(group["seat"])
    extras = ["token"] * group["token"] + [f"{group['shift']:+}"] * bool(group["shift"])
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
    rows = [[b["name"] for b in row if b["id"] in p["built"]] for row in _sheet(p, cards)]
    return lines + _annex(p, cards) + [f"  {' > '.join(row)}" for row in rows if row]


def _site(b: BuildingCard, cost: Things) -> str:
    return f"  {b['name']:<16} {spelled(cost):<28}{b['vp']} VP  {b['brief']}"


def _sites(p: ProvinceView, cards: Catalog) -> list[str]:
    sites = [building for row in _sheet(p, cards) for building in row]
    return [_site(b, p["costs"].get(b["id"], b["cost"])) for b in sites if b["id"] in p["lacks"]]
