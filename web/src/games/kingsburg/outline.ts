// The table in words.

import {
  type Explained,
  fromMine,
  listed,
  pair,
  type Section,
  series,
  signed,
  who,
} from "../../kit";
import {
  advisorsOf,
  buildingOf,
  enemiesOf,
  governorOf,
  type Option,
  type Props,
  sheetOf,
  stripOf,
} from "./props";
import { OUTCOMES, percent } from "./Risk";
import type { BuildingCard, Catalog, Fight, GroupView, Odds, ProvinceView } from "./types.gen";
import { counted, dieText, t } from "./words";

const HELD = ["vp", "gold", "wood", "stone", "tokens", "soldiers"] as const;

const chances = (odds: Odds) =>
  series(...OUTCOMES.map((outcome) => t("risk", { outcome, chance: percent(odds, outcome) })));

const sourceOf = (catalog: Catalog, id: string) =>
  buildingOf(catalog, id) ?? catalog.governors[id] ?? catalog.destiny[id];

const siteText = ({ name, vp, text }: BuildingCard) =>
  t("realm-site", { building: name, vp, text });

const costText = (cost: BuildingCard["cost"]) =>
  t("site-cost", { goods: listed(counted(cost)) || t("nothing") });

function stripText(catalog: Catalog, row: number) {
  const covered = catalog.buildings.flat().filter((card) => card.row === row);
  return [
    ...stripOf(catalog, row).map((card) => `${siteText(card)} ${costText(card.cost)}`),
    pair(t("realm-row"), series(...covered.map(({ name }) => name))),
  ];
}

export const outline = (props: Props) => [
  year(props),
  players(props),
  court(props),
  winter(props),
  report(props),
  ...fromMine(props.seat, props.view.provinces.length).map((owner) => province(props, owner)),
];

function year({ view, catalog }: Props): Section {
  const { realm, pending, paying } = view;
  const phase = catalog.phases.find(({ id }) => id === view.phase);
  const destiny = realm?.destiny && catalog.destiny[realm.destiny];
  const asked = pending && sourceOf(catalog, pending.building);
  const years = realm?.last_year ?? catalog.years;
  return {
    title: t("spoken-year", { year: view.year, years, phase: phase?.name ?? "" }),
    lines: [
      phase?.text,
      t("spoken-order", { seats: series(...view.order.map(who)) }),
      view.aided !== null && pair(who(view.aided), catalog.terms.aid),
      view.envoy !== null && pair(who(view.envoy), catalog.terms.envoy),
      paying !== null && t("spoken-paying", { number: paying }),
      asked &&
        t("spoken-pending", { seat: who(pending.owner), card: pair(asked.name, asked.text) }),
      destiny && t("realm-destiny", { card: pair(destiny.name, destiny.text) }),
      realm &&
        realm.turned.length > 0 &&
        t("spoken-turned", { cards: realm.turned.map((id) => catalog.destiny[id].name) }),
      realm && realm.omen > 0 && t("realm-omen", { die: realm.omen }),
      realm?.kept && t("spoken-kept", { governor: catalog.governors[realm.kept].name }),
      realm?.deployed != null && t("realm-deployed", { number: realm.deployed }),
    ],
    parts: [
      {
        title: t("realm-candidates"),
        lines: realm?.hand.map((id) =>
          pair(catalog.governors[id].name, catalog.governors[id].text),
        ),
      },
    ],
  };
}

function players({ view, seat }: Props): Section {
  return {
    title: t("spoken-players"),
    grid: {
      columns: (["seat", ...HELD, "dice"] as const).map((key) => t(`spoken-players.${key}`)),
      rows: fromMine(seat, view.provinces.length).map((owner) => {
        const own = view.provinces[owner];
        const hand = series(...own.hand.map(dieText), own.passed && t("player-passed"));
        return {
          title: who(owner),
          cells: [...HELD.map((name) => t(`amount-${name}`, { value: own[name] })), hand],
        };
      }),
    },
  };
}

function court(props: Props): Section {
  const { groups, provinces, realm } = props.view;
  const visit = ({ seat, dice, token, shift }: GroupView) =>
    pair(
      seat === null ? t("spoken-neutral") : who(seat),
      series(
        ...dice.map(dieText),
        token && t("amount-tokens", { value: 1 }),
        shift !== 0 && signed(shift),
      ),
    );
  return {
    title: t("court-label"),
    grid: {
      columns: (["advisor", "gives", "visitors"] as const).map((key) => t(`spoken-court.${key}`)),
      rows: advisorsOf(props).map(({ door, number, name, text }) => {
        const guests = provinces.flatMap(({ annex }, n) =>
          annex?.marks.includes(door) ? who(n) : [],
        );
        const gift = realm?.gifts[door];
        const visitors = series(
          realm?.closed.includes(door) && t("court-closed"),
          guests.length > 0 && t("court-reserved", { seats: guests }),
          ...groups.filter(({ advisor }) => advisor === door).map(visit),
        );
        return {
          title: t("court-advisor", { number, advisor: name }),
          cells: [
            series(text, gift && t("court-gift", { things: counted(gift) })),
            visitors || t("spoken-court.free"),
          ],
        };
      }),
    },
  };
}

function winter(props: Props): Section {
  const { view, catalog, seat } = props;
  const { realm, enemy, fought, provinces } = view;
  const named = (ids: string[]) => ids.map((id) => catalog.enemies[id].name);
  const seen = [enemy, realm?.second_enemy].filter((id) => typeof id === "string");
  const order = fromMine(seat, provinces.length);
  const rated = order.filter((owner) => provinces[owner].prospects.length > 0);
  return {
    title: t("army-label"),
    lines: [
      seen.length > 0 && t("realm-seen", { enemies: named(seen) }),
      realm?.pincer && t("realm-pincer"),
      realm && realm.threats.length > 0 && t("spoken-threats", { enemies: named(realm.threats) }),
      ...order.map((owner) => {
        const { soldiers, defence, odds, peeked } = provinces[owner];
        const army = { seat: who(owner), army: soldiers + defence, soldiers };
        return series(
          t("army-sum", { ...army, buildings: signed(defence) }),
          odds && chances(odds),
          peeked && t("spoken-peeked"),
        );
      }),
      fought.length > 0 && t("spoken-fought", { enemies: named(fought) }),
    ],
    grid: {
      columns: [
        ...(["enemy", "strength", "terms"] as const).map((key) => t(`spoken-enemies.${key}`)),
        ...rated.map(who),
      ],
      rows: enemiesOf(props).map(({ name, strength, text }, i) => ({
        title: name,
        cells: [`${strength}`, text, ...rated.map((n) => chances(provinces[n].prospects[i]))],
      })),
    },
  };
}

function report({ view: { battle }, catalog }: Props) {
  if (!battle) return null;
  const { name, year } = catalog.enemies[battle.enemy];
  const spoils = ({ outcome, goods, vp, ruin, hero, spared, settled }: Fight) => {
    const changes = counted(vp ? { ...goods, vp: Math.abs(vp) } : goods);
    return series(
      t("report-verdict", { outcome }),
      changes.length > 0 && t("report-changes", { outcome, changes }),
      ruin && t("destroyed", { building: buildingOf(catalog, ruin).name }),
      spared && t("realm-spared"),
      hero && catalog.terms.hero,
      !settled && t("spoken-unsettled"),
    );
  };
  return {
    title: pair(t("report-title", { year }), name),
    lines: [battle.kings_die > 0 && t("spoken-kings-die", { die: battle.kings_die })],
    grid: {
      columns: [
        t("report-player"),
        t("report-soldiers"),
        battle.kings_die ? t("report-king") : t("report-token"),
        t("report-buildings"),
        t("report-versus", { strength: battle.strength }),
        t("report-outcome"),
      ],
      rows: battle.fights.map((fight, seat) => ({
        title: who(seat),
        cells: [
          `${fight.soldiers}`,
          series(`${fight.levy}`, fight.own_die > 0 && t("spoken-own-die", { die: fight.own_die })),
          signed(fight.buildings),
          `${fight.combat}`,
          spoils(fight),
        ],
      })),
    },
  };
}

function site(own: ProvinceView, card: BuildingCard) {
  const [cost, lacks] = [own.costs[card.id] ?? card.cost, own.lacks[card.id]];
  const built = own.built.includes(card.id);
  return [
    siteText(card),
    built ? t("site-is-built") : costText(cost),
    lacks && t("spoken-next"),
    lacks && Object.keys(lacks).length > 0 && t("site-short", { goods: counted(lacks) }),
    own.annex?.project === card.id && t("spoken-project"),
    own.spent.includes(card.id) && t("site-spent"),
    own.exposed === card.id && t("site-at-risk"),
  ]
    .filter(Boolean)
    .join(" ");
}

function province({ view, catalog, seat }: Props, owner: number): Section {
  const own = view.provinces[owner];
  const { annex, dice, total, points } = own;
  const [sheet, governor] = [sheetOf(catalog, own), governorOf(catalog, own)];
  const across = Math.max(...sheet.map((row) => row.length));
  const store = counted(annex?.store ?? {});
  const parts = Object.entries(points).filter(([, vp]) => vp !== 0);
  const figures = (numbers: number[] = []) => numbers.map(String);
  return {
    title: owner === seat ? t("province-own") : t("province-of", { name: who(owner) }),
    lines: [
      own.built.length > 0
        ? t("spoken-built", { buildings: own.built.map((id) => buildingOf(catalog, id).name) })
        : t("player-unbuilt"),
      parts.length > 0 &&
        pair(
          t("player-points", { count: own.vp }),
          series(...parts.map(([id, vp]) => t("player-part", { part: catalog.sources[id], vp }))),
        ),
      dice.length > 0 && t("spoken-roll", { dice: series(...dice.map(dieText)), total }),
      own.may_boost && t("spoken-may-boost"),
      own.may_shift && t("spoken-may-shift"),
      annex?.may_roam && t("realm-roam"),
      annex?.chosen && pair(who(owner), t("player-chosen")),
      governor && pair(governor.name, governor.text),
      governor && own.spent.includes(governor.id) && pair(governor.name, t("site-spent")),
      store.length > 0 && t("realm-store", { things: store }),
      annex?.dismissed &&
        t("spoken-dismissed", { governor: catalog.governors[annex.dismissed].name }),
      annex &&
        annex.soldier_tokens.length > 0 &&
        t("realm-reserves", { numbers: figures(annex.soldier_tokens) }),
      annex &&
        annex.playable.length > 0 &&
        t("spoken-playable", { numbers: figures(annex.playable) }),
      annex && t("spoken-levies", { numbers: figures(annex.levies) }),
    ],
    grid: {
      columns: [
        t("spoken-rows"),
        ...Array.from({ length: across }, (_, i) => t("spoken-step", { number: i + 1 })),
      ],
      rows: sheet.map((row, i) => ({
        title: t("spoken-row", { number: i + 1 }),
        cells: row.map((card) => site(own, card)),
      })),
    },
    parts: [
      {
        title: t("realm-strips"),
        lines: annex?.strips.flatMap((row) => stripText(catalog, row)),
      },
    ],
  };
}

export function explain(move: Option, props: Props): Explained {
  const { catalog } = props;
  const { kind, building, governor, source, row, pay, gain, affords, odds } = move;
  const advisor = advisorsOf(props).find(({ door }) => door === move.advisor);
  const [paid, gained] = [counted(pay ?? {}), counted(gain ?? {})];
  const by = source && sourceOf(catalog, source);
  return {
    group:
      kind === "place" &&
      advisor &&
      t("court-advisor", { number: advisor.number, advisor: advisor.name }),
    lines: [
      kind === "use" && paid.length > 0 && t("site-cost", { goods: listed(paid) }),
      kind === "use" && gained.length > 0 && t("spoken-gives", { things: gained }),
      advisor?.text,
      building && siteText(buildingOf(catalog, building)),
      governor && catalog.governors[governor].text,
      ...(row === undefined ? [] : stripText(catalog, row)),
      move.note,
      move.effect,
      ...(move.helpers ?? []),
      by && pair(by.name, by.text),
      move.envoy && t("site-envoy"),
      affords &&
        affords.length > 0 &&
        t("spoken-affords", { buildings: affords.map((id) => buildingOf(catalog, id).name) }),
      odds && pair(t("army-label"), chances(odds)),
    ],
  };
}
