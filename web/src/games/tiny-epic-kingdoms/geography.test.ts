import { describe, expect, test } from "vitest";
import { geography, HEIGHT, type Point, WIDTH } from "./geography";
import type { MapPlan } from "./types.gen";

const survey = (map: string, ...rivers: string[]) =>
  geography({ grid: map.split(" "), rivers } as MapPlan);

const RING = "AAAAAC ABBBAC AAAAAD EEEEEE";

describe.each([
  ["a shipped map", "AABCCC ABBDDW ABBEDW ABEEWW"],
  ["the coarsest grid", "ABC DEW"],
  ["a region around another", RING],
  ["a fine grid", "AAAAAABBBBBB AAAAABBBBCCC AAXXXXBBCCCC DDDXXEEEECCC DDDDDEEEEEEE DDDDDDDEEEEE"],
])("on %s", (_, map) => {
  const grid = map.split(" ");
  const letterAt = ([x, y]: Point) =>
    grid[Math.floor((y / HEIGHT) * grid.length)][Math.floor((x / WIDTH) * grid[0].length)];

  test("meeples, signposts and scenery stand in their own region", () => {
    const { areas } = survey(map);
    expect(areas.map(({ letter }) => letter).slice(0, 5)).toEqual([..."ABCDE"]);
    for (const { letter, anchor, spots } of areas)
      expect(new Set([anchor, ...spots].map(letterAt))).toEqual(new Set(letter));
  });
});

test("a region around another has a hole in its outline", () => {
  const loops = survey(RING).areas.map(({ outline }) => outline.match(/Z/g)?.length);
  expect(loops).toEqual([2, 1, 1, 1, 1]);
});

test("a river runs along the border of its two regions, and nowhere else", () => {
  const across = (survey("ABC DEW", "AB").rivers.match(/[\d.]+(?=,)/g) ?? []).map(Number);
  expect(across.length).toBeGreaterThan(1);
  for (const x of across) expect(Math.abs(x - WIDTH / 3)).toBeLessThan(20);
  expect(survey("ABC DEW").rivers).toBe("");
});
