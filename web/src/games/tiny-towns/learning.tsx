import type { ComponentChildren } from "preact";
import { Icon, Steps, type TableProps, type Tips } from "../../kit";
import { Building, Coffer, Coin, Cube, Hammer, number, Pattern, Seed, Tree } from "./pieces";
import type { Catalog, Move, View } from "./types.gen";
import { t } from "./words";

export function Summary({ catalog }: { catalog: Catalog }) {
  const cards = Object.values(catalog.cards);
  const first = (colour: string) => cards.find((card) => card.colour === colour) ?? cards[0];
  const buildings = (...colours: string[]) =>
    colours.map((colour, i) => <Building key={i} card={first(colour)} />);
  const cubes = (resources: string[]) => resources.map((id) => <Cube key={id} resource={id} />);
  const pattern = (colour: string) => <Pattern card={first(colour)} />;
  const step = (title: string, text: string, ...pieces: ComponentChildren[]) => ({
    title,
    text,
    picture: <div class="tt-lesson">{pieces}</div>,
  });
  const then = <Icon name="send" />;
  const { coins, tree } = catalog;
  const modules = [
    coins &&
      step(
        t("summary-coins"),
        t("summary-coins.text", {
          constructions: coins.constructions,
          price: coins.resource_price,
          points: coins.points,
        }),
        <Coffer />,
        <Coin />,
        then,
        cubes(["glass"]),
      ),
    tree !== null &&
      step(t("summary-seed"), t("summary-seed.text", { points: tree }), <Seed />, then, <Tree />),
  ].flatMap((each) => each || []);
  return (
    <Steps
      goal={t("summary-goal")}
      steps={[
        step(t("summary-name"), t("summary-name.text"), <Hammer />, cubes(catalog.resources)),
        step(
          t("summary-place"),
          t("summary-place.text"),
          cubes(["brick"]),
          then,
          <span class="tt-lesson-square">{cubes(["brick"])}</span>,
        ),
        step(t("summary-match"), t("summary-match.text"), pattern("blue"), then, buildings("blue")),
        step(
          t("summary-feed"),
          t("summary-feed.text", { name: first("blue").name, text: first("blue").text }),
          buildings("blue", "red", "blue"),
        ),
        step(
          t("summary-monument"),
          t("summary-monument.text"),
          pattern("monument"),
          then,
          buildings("monument"),
        ),
        ...modules,
        step(
          t("summary-end"),
          t("summary-end.text", { points: number(catalog.empty_square) }),
          buildings("green", "grey"),
          <span class="tt-lesson-square">{number(catalog.empty_square)}</span>,
        ),
      ]}
    />
  );
}

export const tips: Tips<TableProps<View, Move, Catalog>> = {
  start: ({ catalog }) => ({
    spot: "town",
    text: t.message("tip-start", { points: number(catalog.empty_square) }),
  }),
  "start/cards": {
    spot: "cards",
    text: t.message("tip-cards"),
  },
  "start/food": {
    spot: "red",
    text: t.message("tip-food"),
  },
  "decision:take/cavern": ({ moves, catalog }) =>
    moves.some((move) => move.kind === "cavern") && {
      spot: "actions",
      text: t.message("tip-cavern", { count: catalog.cavern }),
    },
  "decision:take/chest": ({ catalog: { coins } }) =>
    coins !== null && {
      spot: "chest",
      text: t.message("tip-chest", { room: coins.chest, constructions: coins.constructions }),
    },
  "decision:take/buy": ({ moves }) =>
    moves.some((move) => move.price > 0) && { spot: "supply", text: t.message("tip-buy") },
  "decision:name/fetch": ({ moves }) =>
    moves.some((move) => move.kind === "fetch") && {
      spot: "actions",
      text: t.message("tip-fetch"),
    },
  "decision:sow": { spot: "town", text: t.message("tip-sow") },
  "decision:sprout": { spot: "supply", text: t.message("tip-sprout") },
  "decision:pay": { spot: "actions", text: t.message("tip-pay") },
  "decision:stock": { spot: "supply", text: t.message("tip-stock") },
  "decision:lay": { spot: "town", text: t.message("tip-lay") },
  "decision:second-cube": { spot: "town", text: t.message("tip-second-cube") },
  "decision:keep": {
    spot: "town",
    text: t.message("tip-keep"),
  },
  "decision:name": {
    spot: "supply",
    text: t.message("tip-name"),
  },
  "decision:card": {
    spot: "supply",
    text: t.message("tip-card"),
  },
  "decision:take": {
    spot: "town",
    text: t.message("tip-take"),
  },
  "decision:build": {
    spot: "town",
    text: t.message("tip-build"),
  },
  "decision:site": {
    spot: "town",
    text: t.message("tip-site"),
  },
  "decision:mark": {
    spot: "supply",
    text: t.message("tip-mark"),
  },
  "decision:guild": {
    spot: "cards",
    text: t.message("tip-guild"),
  },
  "decision:university": {
    spot: "cards",
    text: t.message("tip-university"),
  },
  "decision:reserve": {
    spot: "cards",
    text: t.message("tip-reserve"),
  },
  "decision:receive": {
    spot: "town",
    text: t.message("tip-receive"),
  },
  "event:place": {
    spot: "rivals",
    text: t.message("tip-together"),
  },
  "event:build": {
    spot: "score",
    text: t.message("tip-score"),
  },
  "event:complete": {
    spot: "rivals",
    text: t.message("tip-complete"),
  },
};
