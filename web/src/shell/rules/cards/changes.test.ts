import { expect, test } from "vitest";
import type { Card } from "../../../kit/wire.gen";
import { sortedOut } from "./changes";

const card = (...paragraphs: string[]): Card => ({
  name: "Farm",
  kind: "",
  paragraphs,
  figures: [],
  colour: "red",
  diagram: [],
  rivers: [],
});
const rule = (path: string, shipped: unknown, value: unknown) => ({ path, shipped, value });

test("a card shows its new abilities and pattern itself, and its numbers in lines", () => {
  const before = card("Worth 2.", "Feeds 4.");
  const after = { ...card("Worth 2.", "Feeds 5."), diagram: [[null]] };
  const cost = rule("cards.farm.cost", 3, 7);
  const house_rules = [
    rule("cards.farm.abilities", [{ feeds: 4 }], [{ feeds: 5 }]),
    cost,
    rule("cards.farm.icon", null, "bird"),
    rule("cards.farm.pattern", "HH", "-H/HH"),
  ];
  expect(sortedOut({ house_rules, changed_cards: { "cards.farm": { before, after } } })).toEqual({
    cards: [
      {
        path: "cards.farm",
        state: "changed",
        card: after,
        oldText: ["Feeds 4."],
        oldDiagram: before,
        lines: [cost],
      },
    ],
    rest: [],
  });
});

test("a card that only follows a number is left out, and that number is a line", () => {
  const goal = rule("goal.vp", 20, 15);
  const { cards, rest } = sortedOut({
    house_rules: [rule("cards.mine", null, {}), rule("cards.tank", {}, null), goal],
    changed_cards: {
      "cards.farm": { before: card("20"), after: card("15") },
      "cards.mine": { before: null, after: card() },
      "cards.tank": { before: card(), after: null },
    },
  });
  expect(cards.map(({ path, state }) => [path, state])).toEqual([
    ["cards.mine", "new"],
    ["cards.tank", "removed"],
  ]);
  expect(rest).toEqual([goal]);
});
