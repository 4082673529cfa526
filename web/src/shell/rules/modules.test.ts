import { expect, test } from "vitest";
import { about, sorted } from "./modules";

const ADDED = { costumes: ["cards.clown"], tower: ["tower"] };

test("changes to a module's things wait until it is on", () => {
  const own = { "cards.clown-car": { cost: 1 }, "goal.vp": 15 };
  const theirs = { "cards.clown.cost": 1, "tower.levels": 2 };
  expect(sorted({ ...own, ...theirs }, ADDED, [])).toEqual({ active: own, dormant: theirs });
  expect(sorted(theirs, ADDED, ["tower"]).active).toEqual({ "tower.levels": 2 });
  expect(sorted({ "cards.clown": null }, ADDED, []).active).toEqual({});
});

test("an invention stays, though a module has a thing of its name", () => {
  const clown = { "cards.clown": { cost: 2 } };
  expect(sorted(clown, ADDED, []).active).toEqual(clown);
});

test("an address names each module", () => {
  expect(about("g", [], "/rules")).toBe("/games/g/rules");
  expect(about("g", ["a", "b&c"])).toBe("/games/g?with=a&with=b%26c");
});
