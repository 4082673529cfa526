import { expect, test } from "vitest";
import { painted, resized, spread, touching, trimmed } from "./painting";

test("a pattern is spread on the grid, and written without its margins", () => {
  const rows = spread("-H/BG", 3, 3);
  expect(rows).toEqual(["-H-", "BG-", "---"]);
  expect(trimmed(rows)).toBe("-H/BG");
  expect(trimmed(painted(painted(rows, 0, 1, "-"), 2, 2, "W"))).toBe("H-/G-/-W");
});

test("gaps within a pattern stay, and an empty grid is no pattern", () => {
  expect(trimmed(["----", "-W-S", "----", "-B--"])).toBe("W-S/---/B--");
  expect(trimmed(["--", "--"])).toBe("");
});

test("a map grows by its last row and column, and is cut at them", () => {
  expect(resized(["AB", "CD"], 3, 3)).toEqual(["ABB", "CDD", "CDD"]);
  expect(resized(["ABB", "CDD", "EEE"], 2, 2)).toEqual(["AB", "CD"]);
});

test("regions touch side to side, and not at corners or across water", () => {
  expect(touching(["BAWD", "CWWD"], [..."ABCD"])).toEqual(["AB", "BC"]);
});
