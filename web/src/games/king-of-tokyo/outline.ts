// The table in words.

import { type Explained, fromMine, listed, pair, type Section, series, who } from "../../kit";
import { marksOf } from "./Gear";
import type { Face, Option, Props } from "./types";
import type { Catalog, HeldCard, Offer } from "./types.gen";
import { t } from "./words";

const faces = (dice: Face[]) => series(...dice.map((face) => t(`face-${face}`)));
const names = ({ cards }: Catalog, ids: string[]) => ids.map((id) => cards[id].name);
const says = ({ cards }: Catalog, id: string) => pair(cards[id].name, cards[id].text);

export const outline = (props: Props) => [
  dice(props),
  monsters(props),
  market(props),
  ...extras(props),
  turn(props),
];

function dice({ view, catalog }: Props): Section {
  const { kept, rolled, outcome, extras } = view;
  const wild = extras?.wild == null ? undefined : catalog.modules?.wild[extras.wild];
  return {
    title: t("spoken-dice", { seat: who(view.active) }),
    lines: [
      rolled.length > 0 && t("spoken-rolled", { dice: faces(rolled) }),
      kept.length > 0 && t("spoken-kept", { dice: faces(kept) }),
      wild && t("tray-wild", { ...wild }),
      extras?.wild_kept && t("spoken-wild-kept"),
      extras?.ice && t("tray-ice", { face: t(`face-${extras.ice}`) }),
      extras?.numb && t("tray-numb", { face: t(`face-${extras.numb}`) }),
      view.rolls_left > 0 && t("tray-rolls", { count: view.rolls_left }),
      view.hearts_left > 0 && t("spoken-hearts-left", { count: view.hearts_left }),
      outcome &&
        t("spoken-outcome", {
          vp: outcome.vp,
          energy: outcome.energy,
          life: outcome.heal,
          claws: outcome.claws,
        }),
      ...(outcome?.hits ?? []).map(
        (hit, seat) => hit > 0 && t("spoken-hit", { seat: who(seat), hit }),
      ),
      ...(outcome?.notes ?? []),
    ],
  };
}

function monsters(props: Props): Section {
  const { view, catalog, seat } = props;
  const order = fromMine(seat, view.monsters.length);
  return {
    title: t("spoken-monsters"),
    grid: {
      columns: (["seat", "place", "life", "vp", "energy"] as const).map((key) =>
        t(`spoken-monsters.${key}`),
      ),
      rows: order.map((each) => {
        const { name, alive, place, life, max_life: most, vp, energy, gear } = view.monsters[each];
        return {
          title: series(who(each), name),
          cells: [
            alive ? t(`place-${place}`) : t("scene-eliminated"),
            t("panel-life", { life, most }),
            t("spoken-vp", { vp, goal: gear?.goal ?? catalog.winning_vp }),
            t("amount-energy", { value: energy }),
          ],
        };
      }),
    },
    parts: order.map((each) => belongings(props, each)),
  };
}

function belongings({ view, catalog }: Props, seat: number): Section {
  const { poison, shrink, flying, incoming, hearts, cards, gear } = view.monsters[seat];
  const held = ({ card, copying, counters }: HeldCard) =>
    series(
      says(catalog, card),
      copying && t("scene-copy", { card: says(catalog, copying) }),
      counters > 0 && t("held-counters", { count: counters }),
      gear?.rented.includes(card) && t("held-rented"),
    );
  return {
    title: t("panel-cards", { seat: who(seat) }),
    lines: [
      incoming > 0 && t("spoken-incoming", { hit: incoming }),
      hearts > 0 && t("spoken-hearts", { count: hearts }),
      poison > 0 && pair(t("panel-poison", { count: poison }), t("panel-poison.help")),
      shrink > 0 && pair(t("panel-shrink", { count: shrink }), t("panel-shrink.help")),
      flying && t("panel-shield"),
      ...marksOf(gear, catalog).map(({ name, help }) => pair(name, help)),
      ...cards.map(held),
      gear &&
        gear.discards.length > 0 &&
        t("market-discards", { cards: names(catalog, gear.discards) }),
    ],
  };
}

function market({ view, catalog }: Props): Section {
  const offered = ({ card, price, fresh, obstacle }: Offer, onTop = false) => {
    const { name, text, keep, sort } = catalog.cards[card];
    const kind = t(sort === "costume" ? "market-costume" : keep ? "market-keep" : "market-now");
    const title = series(
      name,
      t("amount-energy", { value: price }),
      kind,
      fresh && t("market-fresh"),
      onTop && t("market-top"),
    );
    return t("spoken-offer", { title, text, obstacle: obstacle ?? "" });
  };
  return {
    title: t("market"),
    lines: view.market.length
      ? [
          ...view.market.map((offer) => offer && offered(offer)),
          view.top && offered(view.top, true),
          t("market-deck", { count: view.deck }),
          view.discards.length > 0 &&
            t("market-discards", { cards: names(catalog, view.discards) }),
        ]
      : [],
  };
}

function extras({ view: { extras }, catalog }: Props): Section[] {
  if (!extras) return [];
  const tile = (id: string) =>
    pair(t("gauge-level", { level: catalog.cards[id].level ?? 0 }), says(catalog, id));
  return [
    { title: t("chooser"), lines: extras.offered.map((id) => says(catalog, id)) },
    { title: t("hand"), lines: extras.hand.map((id) => says(catalog, id)) },
    { title: t("gauge"), lines: extras.tiles.map(tile) },
  ];
}

function turn({ view, catalog }: Props): Section {
  const { entry_vp: entry, holding_vp: holding, duel_energy: energy } = catalog;
  return {
    title: t("spoken-turn", { number: view.turn, seat: who(view.active) }),
    lines: [
      view.resolving && t("spoken-resolving", { card: says(catalog, view.resolving) }),
      view.extra_turns.length > 0 && pair(t("panel-extra-turn"), listed(view.extra_turns.map(who))),
      pair(
        t("scene"),
        view.variant ? t("scene-pay-energy", { energy }) : t("scene-pay-vp", { entry, holding }),
      ),
      view.bay_open && t("spoken-bay-open"),
    ],
  };
}

export function explain(move: Option, { catalog }: Props): Explained {
  const { cost, detail, card, using, keep } = move;
  return {
    group: keep ? t("spoken-rolls") : (card || using) && t("spoken-cards"),
    lines: [
      cost > 0 && t("spoken-cost", { energy: cost }),
      card && catalog.cards[card].text,
      detail,
      using && says(catalog, using),
    ],
  };
}
