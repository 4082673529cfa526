import { expect, test } from "vitest";
import type { TableProps } from "../../kit/game";
import { listed, matching } from "./moves";

const LABELS = ["Buy Tank", "End turn", "Sweep", "Buy Hé\u00adros"];
const moves = LABELS.map((label) => ({ name: label, label }));
const all = listed(
  { moves } as TableProps<unknown, unknown, unknown>,
  ({ name }) => (name.startsWith("Buy") ? { group: "Cards", lines: ["Costs 2", false] } : {}),
  [],
);

test("moves are numbered group by group, with those of no group first", () => {
  expect(all.map(({ number, label, more }) => `${number} ${label} ${more}`.trim())).toEqual([
    "1 End turn",
    "2 Sweep",
    "3 Buy Tank Costs 2.",
    "4 Buy Hé\u00adros Costs 2.",
  ]);
});

test.each([
  ["", [1, 2, 3, 4]],
  [" 2", [2]],
  ["9", []],
  ["HERO b", [4]],
  ["t", [1, 3]],
  ["cards", [3, 4]],
  ["ank", []],
])("“%s” finds %j", (query, numbers) => {
  expect(matching(all, query).map(({ number }) => number)).toEqual(numbers);
});
