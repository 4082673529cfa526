import { expect, test } from "vitest";
import { applied, between, same, type Table, type Variant } from "./values";

const SHIPPED: Table = {
  goal: { vp: 20 },
  cards: { tank: { cost: 4, keep: true, gains: [{ vp: 4, life: -3 }] }, heal: { cost: 3 } },
};

test.each<[string, Variant]>([
  ["nothing", {}],
  ["a number", { "goal.vp": 15 }],
  ["a zero and a no", { "cards.tank.cost": 0, "cards.tank.keep": false }],
  ["a list, as a whole", { "cards.tank.gains": [{ vp: 5 }] }],
  ["a removed card and a removed value", { "cards.heal": null, "cards.tank.keep": null }],
  ["an added card", { "cards.tank-b": { cost: 4 } }],
  ["a card called constructor", { "cards.constructor": { cost: 1 } }],
])("a variant that changes %s is found again in its content", (_, variant) => {
  const before = JSON.stringify(SHIPPED);
  expect(between(SHIPPED, applied(SHIPPED, variant))).toEqual(variant);
  expect(JSON.stringify(SHIPPED)).toBe(before);
});

test("a variant changes what it names, and leaves the rest", () => {
  expect(applied(SHIPPED, { "cards.tank": null, "cards.heal.cost": 1 })).toEqual({
    goal: { vp: 20 },
    cards: { heal: { cost: 1 } },
  });
});

test("a value that is typed back, or only reordered, is no house rule", () => {
  const variant = { "goal.vp": 20, "cards.tank.gains": [{ life: -3, vp: 4 }] };
  expect(between(SHIPPED, applied(SHIPPED, variant))).toEqual({});
});

test.each([
  [
    [1, 2],
    [2, 1],
  ],
  [[1], [1, 1]],
  [{ a: 1 }, { a: 1, b: 0 }],
  [[], {}],
  [1, "1"],
])("%j is not the same as %j", (one, other) => {
  expect([same(one, other), same(other, one)]).toEqual([false, false]);
});
