import { expect, test } from "vitest";
import { fresh, resolved, shapeOf } from "./shape";
import { entryFor, thingsOf } from "./things";
import { applied, type Variant } from "./values";

const SHAPE = resolved({
  $defs: {
    Card: {
      type: "object",
      required: ["cost", "kind", "dice"],
      properties: {
        cost: { type: "integer", minimum: 2, maximum: 9 },
        kind: { enum: ["keep", "discard"] },
        dice: { type: "array", minItems: 2, items: { type: "integer" } },
        armour: { anyOf: [{ type: "integer", maximum: 3 }, { type: "null" }] },
      },
    },
  },
  properties: {
    goal: { type: "object", properties: { vp: { type: "integer" } } },
    cards: {
      type: "object",
      patternProperties: { "^[a-z]+$": { $ref: "#/$defs/Card" } },
      minProperties: 1,
      maxProperties: 3,
    },
  },
});
const CARD = shapeOf(shapeOf(SHAPE, "cards"), "tank");
const SHIPPED = { goal: { vp: 20 }, cards: { tank: { cost: 4 }, heal: { cost: 3 } } };

const things = (variant: Variant) => thingsOf(SHAPE, SHIPPED, applied(SHIPPED, variant));

test("plain numbers are one card, and a removed or added thing has its own", () => {
  const found = things({ "goal.vp": 9, "cards.tank": null, "cards.jets": { cost: 5 } });
  expect(found.map(({ group, id, shipped, value }) => [group, id, shipped, value])).toEqual([
    ["goal", undefined, { vp: 20 }, { vp: 9 }],
    ["cards", "tank", { cost: 4 }, undefined],
    ["cards", "heal", { cost: 3 }, { cost: 3 }],
    ["cards", "jets", undefined, { cost: 5 }],
  ]);
});

test.each<[Variant, boolean, boolean]>([
  [{}, true, true],
  [{ "cards.jets": { cost: 5 } }, false, true],
  [{ "cards.heal": null }, true, false],
])("with %j, Copy is offered: %s, and Remove: %s", (variant, copyable, removable) => {
  expect(things(variant)[1]).toMatchObject({ id: "tank", copyable, removable });
});

test("an optional value has the limits of its type", () => {
  expect(shapeOf(CARD, "armour")).toMatchObject({ type: "integer", maximum: 3 });
});

test("an added value is the least that its shape allows and that does something", () => {
  expect(fresh(CARD)).toEqual({ cost: 2, kind: "keep", dice: [1, 1] });
});

test("a thing is found in a catalog by its key or its id, at any depth", () => {
  const [tank, inn] = [{ name: "Tank" }, { id: "inn", name: "Inn" }];
  const catalog = { none: null, costs: { tank: { gold: 1 } }, cards: { tank }, rows: [[inn]] };
  const found = ["tank", "inn", "jets"].map((id) => entryFor(catalog, id));
  expect(found).toEqual([tank, inn, undefined]);
});
