import { expect, test } from "vitest";
import { learn, say, type Text } from "../../kit/messages";
import { naming } from "./naming";

learn({
  demo: `
field-cards = Power cards
field-cost = Price
field-reroll-up-to = Highest reroll
field-keep = Kept
card-tank = Army Tank
`,
});
const TANK = { name: { id: "demo/card-tank", args: {} } as unknown as Text };
const names = naming("demo", { cards: { tank: TANK } }, { cards: { jets: { name: "My jets" } } });
const plugIn = naming("plug-in");

test.each([
  ["`cards.tank.cost` must be 0 to 20.", "“Tank › Cost” must be 0 to 20."],
  ["goal.vp is too low.", "“Goal › VP” is too low."],
  ["cards.nova-breath.gains.0 is empty.", "“Nova breath › Gains › 1” is empty."],
  ["factions.elves.level5 is unknown.", "“Elves › Level 5” is unknown."],
  ["a weight of 1.5 is not whole.", "A weight of 1.5 is not whole."],
])("a player reads no dotted path in %j", (said, shown) => {
  expect(plugIn.labelled(said)).toBe(shown);
});

test.each([
  ["cards.tank.cost is too low.", "“Army Tank › Price” is too low."],
  ["cards.jets.cost needs `reroll_up_to`.", "“My jets › Price” needs “Highest reroll”."],
  ["cards must hold cards.tank.", "Power cards must hold “Power cards › Army Tank”."],
])("%j is labelled with its game's words", (said, shown) => {
  expect(names.labelled(said)).toBe(shown);
});

test("a value is put in words", () => {
  expect(say(plugIn.value({ reroll_up_to: 7, gains: [{ vp: 4 }, { life: -3 }] }))).toBe(
    "Reroll up to: 7, Gains: ((VP: 4), (Life: -3))",
  );
  expect([true, false].map((each) => say(plugIn.value(each)))).toEqual(["yes", "no"]);
});

test("a switch reads as yes or no within a card too", () => {
  expect(say(names.value({ cost: 4, keep: true }))).toBe("Price: 4, Kept: yes");
});

test("choices and things are named, and other text stays as it was typed", () => {
  expect(say(names.value(["keep", "tank", "WS/-B", "my-id"]))).toBe(
    "Kept, Army Tank, WS/-B, my-id",
  );
});
