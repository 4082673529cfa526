// The table in words.

import { type Explained, fromMine, listed, pair, type Section, series, who } from "../../kit";
import { type Option, type Props, REGIONS_PER_CARD } from "./props";
import { neighboursOf, occupants, regionTitle, setting } from "./regions";
import type { Army, Stock } from "./types.gen";
import { factionText, t } from "./words";

const RESOURCES = ["ore", "mana", "food"] as const;

const goods = (stock: Stock) =>
  listed(
    RESOURCES.flatMap((name) => (stock[name] ? t(`amount-${name}`, { value: stock[name] }) : [])),
  );

const die = (bid: number) => (bid === 0 ? t("move-flag") : t("move-bid", { bid }));

export function outline(props: Props) {
  const { view, seat } = props;
  const seats = fromMine(seat, view.kingdoms.length);
  const cards = [...new Set([...seats, ...view.cards.keys()])].filter((n) => view.cards[n]);
  return [war(props), round(props), kingdoms(props, seats), ...cards.map((n) => land(props, n))];
}

function war(props: Props): Section {
  const { war, last_war: last } = props.view;
  const army = ({ seat, limit, bonus, ready, bid }: Army, id: "war-attacks" | "war-defends") => {
    const strength = t(id, { limit, bonus });
    return pair(
      who(seat),
      series(ready ? t("war-set", { strength }) : strength, bid !== null && die(bid)),
    );
  };
  return {
    title: t("war-label"),
    lines: [
      war && t("spoken-war", { region: regionTitle(props, war.region) }),
      war && army(war.attacker, "war-attacks"),
      war && army(war.defender, "war-defends"),
      war && t("spoken-stakes", { regions: war.stakes.map((n) => regionTitle(props, n)) }),
      last &&
        t("spoken-last-war", {
          region: regionTitle(props, last.region),
          attacker: who(last.attacker),
          attack: die(last.attack_bid),
          defender: who(last.defender),
          defence: die(last.defence_bid),
          winner: last.winner === null ? null : who(last.winner),
        }),
    ],
  };
}

function round({ view, catalog }: Props): Section {
  const { action, active, responder, shields, obstacles } = view;
  return {
    title: view.round ? t("round-number", { round: view.round }) : t("round-set-up"),
    lines: [
      view.last_round && t("round-last"),
      active !== null &&
        (action
          ? t("spoken-selected", { action: catalog.actions[action].name, seat: who(active) })
          : t("spoken-selects", { seat: who(active) })),
      responder !== null && t("spoken-responds", { seat: who(responder) }),
      t("shields-left", { count: catalog.shields - shields.length }),
    ],
    parts: [
      {
        title: t("spoken-actions"),
        lines: Object.entries(catalog.actions).map(([id, { name, text }]) =>
          pair(
            name,
            series(text, shields.includes(id) && t("select-shielded"), obstacles.actions[id]),
          ),
        ),
      },
    ],
  };
}

function kingdoms({ view }: Props, seats: number[]): Section {
  const keys = ["seat", "points", ...RESOURCES, "meeples", "tower", "magic"] as const;
  return {
    title: t("spoken-kingdoms"),
    grid: {
      columns: keys.map((key) => t(`spoken-kingdoms.${key}`)),
      rows: seats.map((seat) => {
        const { points, stock, population, tower, magic } = view.kingdoms[seat];
        return {
          title: who(seat),
          cells: [
            t("amount-vp", { value: points }),
            ...RESOURCES.map((name) => t(`amount-${name}`, { value: stock[name] })),
            ...[population, tower, magic].map(String),
          ],
        };
      }),
    },
  };
}

function ruler({ view, catalog }: Props, seat: number) {
  const own = view.kingdoms[seat];
  const faction = own.faction ? catalog.factions[own.faction] : undefined;
  const parts = Object.entries(own.parts).map(([part, vp]) => t("realm-part", { part, vp }));
  const income = { goods: goods(own.income) || t("nothing"), free: own.free_income };
  return [
    faction && series(faction.name, faction.handicaps[view.kingdoms.length]),
    ...(faction?.abilities ?? []).map((text, i) =>
      pair(
        i < own.magic
          ? t("realm-learned", { level: i + 1 })
          : t("realm-unlearned", { level: i + 1, value: catalog.costs.research[i] }),
        text,
      ),
    ),
    t("realm-points", { vp: own.points, parts }),
    t("spoken-income", income),
    t("spoken-war-chest", { worth: own.war_chest, wins: own.wins }),
    ...own.allies.map((ally) => t("realm-ally", { seat: who(ally) })),
    own.captives > 0 && t("spoken-captives", { count: own.captives }),
    ...own.kept.map((id) => pair(catalog.tokens[id].name, catalog.tokens[id].text)),
  ];
}

function land(props: Props, card: number): Section {
  const { view, catalog } = props;
  const { owner } = view.cards[card];
  const { origins, targets } = view.obstacles;
  const regions = Array.from({ length: REGIONS_PER_CARD }, (_, i) => REGIONS_PER_CARD * card + i);
  const keys = ["region", "holds", "neighbours", "terrain"] as const;
  return {
    title: owner === null ? t("lost-title") : t("spoken-kingdom", { seat: who(owner) }),
    lines:
      owner === null
        ? [
            view.neutrals > 0 &&
              t("lost-capture", { cost: view.neutrals, vp: catalog.neutral_points }),
            t("lost-regions", { vp: catalog.lost_kingdom_points }),
          ]
        : ruler(props, owner),
    grid: {
      columns: keys.map((key) => t(`spoken-regions.${key}`)),
      rows: regions.map((region) => ({
        title: regionTitle(props, region),
        cells: [
          occupants(props, region),
          neighboursOf(props, region),
          series(
            setting(props, region),
            origins[region] && t("spoken-no-leaving", { why: origins[region] }),
            targets[region] && t("spoken-no-entering", { why: targets[region] }),
          ),
        ],
      })),
    },
  };
}

export function explain(move: Option, props: Props): Explained {
  const { view, catalog } = props;
  const { kind, choice, origin, target, able } = move;
  const faction = kind === "faction" && choice && catalog.factions[choice];
  const side = kind === "side" && choice && catalog.maps[choice];
  return {
    group:
      origin === undefined
        ? kind === "trade" && catalog.actions.trade.name
        : t("spoken-from", { region: regionTitle(props, origin) }),
    lines: [
      move.note,
      target !== undefined && (occupants(props, target) || t("map-nobody")),
      target !== undefined && setting(props, target),
      kind === "select" && choice && catalog.actions[choice].text,
      kind === "select" && choice && view.obstacles.actions[choice],
      able && t("select-followers", { count: able.length, seats: able.map(who) }),
      faction && factionText(faction, view.kingdoms.length),
      side && series(...side.regions.map(({ terrain }) => catalog.terrains[terrain].name)),
    ],
  };
}
