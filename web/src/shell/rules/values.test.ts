import { expect, test } from "vitest";
import { applied, between, inWords, same, type Table, type Variant, withLabels } from "./values";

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

test.each([
  ["`cards.tank.cost` must be 0 to 20.", "“Tank › Cost” must be 0 to 20."],
  ["goal.vp is too low.", "“Goal › VP” is too low."],
  ["cards.nova-breath.gains.0 is empty.", "“Nova breath › Gains › 1” is empty."],
  ["factions.elves.level5 is unknown.", "“Elves › Level 5” is unknown."],
  ["a weight of 1.5 is not whole.", "A weight of 1.5 is not whole."],
])("a player reads no dotted path in %j", (said, shown) => expect(withLabels(said)).toBe(shown));

test("a value is put in words", () => {
  expect(inWords({ reroll_up_to: 7, gains: [{ vp: 4 }, { life: -3 }] })).toBe(
    "reroll up to 7, gains ((vp 4), (life -3))",
  );
  expect([true, false].map(inWords)).toEqual(["yes", "no"]);
});

test("a switch reads as yes or no within a card too", () => {
  expect(inWords({ cost: 4, keep: true })).toBe("cost 4, keep yes");
});
