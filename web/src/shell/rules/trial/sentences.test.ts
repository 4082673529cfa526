import { expect, test } from "vitest";
import type { Findings } from "../../../kit/wire.gen";
import { sentences } from "./sentences";

const NOTHING: Findings = {
  method: "deal",
  verdict: "fair",
  games: 100,
  cost: null,
  wins: null,
  score: null,
  taken: null,
  rounds: 8,
  length: { value: 0.3, low: -0.1, high: 0.7 },
};

test("a loss is told as a size and a direction, and so is its range", () => {
  const wins = { value: -0.12, low: -0.17, high: -0.07, fair: 0.05 };
  expect(sentences("", { ...NOTHING, wins })[0]).toMatch(/wins 12 fewer games .* \(7 to 17\)/);
});

test("a length is called changed only if its interval leaves out no change", () => {
  expect(sentences("", NOTHING)).toContain("It makes no clear difference to the game's 8 rounds.");
  const length = { value: -1.24, low: -2, high: -0.5 };
  expect(sentences("", { ...NOTHING, length })).toContain(
    "A game with it is 1.2 rounds shorter than the usual 8.",
  );
});

test.each([
  [2.4, 3.6, "should cost about 3 coins (2.4 to 3.6)"],
  [0, 0, "Even for nothing"],
  [24, 24, "a bargain at 24 coins"],
  [0, 24, "too few"],
])("a cost from %d to %d", (low, high, words) => {
  const cost = { value: (low + high) / 2, low, high, now: 5, most: 24, unit: "coins" };
  expect(sentences("", { ...NOTHING, method: "gift", cost })[0]).toContain(words);
});
