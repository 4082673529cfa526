// The table in words.

import type { TableProps } from "../../kit";
import {
  type Explained,
  figure,
  fromMine,
  listed,
  pair,
  type Section,
  say,
  series,
  signed,
  who,
} from "../../kit";
import { alone, cardOf, spoken } from "./Cards";
import { chestText } from "./Chest";
import type { Option } from "./choice";
import { lineName } from "./Score";
import { contents, squareName } from "./Town";
import type { Catalog, Move, View } from "./types.gen";
import { colourName, resourceName, resourceWord, t } from "./words";

type Props = TableProps<View, Move, Catalog>;

const SIDE = [0, 1, 2, 3];

function cardText(catalog: Catalog, id: string) {
  const card = cardOf(catalog, id);
  const pattern = t("pattern-spoken", { rows: spoken(card) });
  const name = series(card.name, colourName(card.colour));
  return t("building-spoken", { card: name, text: card.text, pattern });
}

export function outline(given: Props) {
  const { view, seat } = given;
  const props = { ...given, catalog: view.towns.length > 1 ? given.catalog : alone(given.catalog) };
  const [first, ...others] = fromMine(seat, view.towns.length).map((n) => town(props, n));
  const cards = view.cards.map((id) => cardText(props.catalog, id));
  return [round(props), first, { title: t("cards-in-play"), lines: cards }, ...others];
}

function round({ view }: Props): Section {
  const { builder, named, deck } = view;
  const cubes = (title: string, some: string[] = []) =>
    some.length > 0 && pair(title, series(...some.map(resourceName)));
  return {
    title: view.round ? t("supply-round", { round: view.round }) : t("supply-setting-up"),
    lines: [
      t.maybe(`mode-${view.mode}`),
      builder !== null && pair(t("master-builder"), who(builder)),
      named && t("supply-current", { resource: resourceName(named) }),
      view.free_round && t("supply-free"),
      cubes(t("deck-offer"), deck?.offer),
      cubes(t("deck-unseen"), deck?.unseen),
      deck && deck.to_draw < deck.unseen.length && t("deck-to-draw", { count: deck.to_draw }),
      cubes(t("spoken-used"), deck?.used),
      view.rank && pair(t("spoken-rank"), view.rank),
    ],
  };
}

function town({ view, catalog, seat }: Props, owner: number): Section {
  const own = view.towns[owner];
  const { chest, monument, pending, place, reserved, score } = own;
  const parts = score.map((line) =>
    t("score-line", {
      name: lineName(line, catalog),
      count: line.count,
      points: figure(line.points),
    }),
  );
  return {
    title: owner === seat ? t("town-yours") : t("spoken-town", { seat: who(owner) }),
    lines: [
      t("spoken-score", { points: figure(own.total), parts: series(...parts) }),
      place !== null && t("town-finished", { place }),
      pending && t("spoken-pending", { card: cardOf(catalog, pending).name }),
      ...own.dealt.map((id) => pair(t("spoken-dealt"), cardText(catalog, id))),
      monument
        ? pair(t("spoken-monument", { built: own.monument_built }), cardText(catalog, monument))
        : view.monuments && !own.dealt.length && t("spoken-monument-secret"),
      reserved.length > 0 &&
        pair(listed(reserved.map((id) => say(cardOf(catalog, id).name))), t("belongings-reserved")),
      own.cavern > 0 && t("belongings-cavern", { count: own.cavern }),
      chest && chestText(chest, catalog),
      chest && chest.due > 0 && t("chest-due"),
      own.turns > 0 && t("score-turns", { count: own.turns }),
    ],
    grid: {
      columns: [t("spoken-rows"), ...SIDE.map((n) => t("spoken-column", { number: n + 1 }))],
      rows: SIDE.map((row) => ({
        title: t("spoken-row", { number: row + 1 }),
        cells: SIDE.map((column) => contents(own, 4 * row + column, catalog)),
      })),
    },
  };
}

export function explain(move: Option, { catalog }: Props): Explained {
  const { kind, card, resource, squares, points, coins, price, enables } = move;
  const finished = enables.map((id) => cardOf(catalog, id).name);
  return {
    group:
      kind === "place" && resource
        ? t("supply-take", { resource: resourceWord(resource) })
        : card && cardOf(catalog, card).name,
    lines: [
      price > 0 && t("spoken-price", { count: price }),
      finished.length > 0 && t("square-finishes", { cards: finished }),
      squares.length > 1 && t("spoken-uses", { squares: squares.map(squareName) }),
      (points !== 0 || card) && t("square-points", { points: signed(points) }),
      coins !== 0 && t("square-coins", { coins: signed(coins) }),
      kind === "keep" && card && cardText(catalog, card),
      move.warning,
    ],
  };
}
