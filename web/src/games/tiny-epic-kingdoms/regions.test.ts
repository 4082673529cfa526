import { expect, test } from "vitest";
import { borders } from "./regions";

const PLAN = {
  card: "",
  grid: ["AAB", "C~B", "CDD"],
  rivers: ["AB"],
  regions: [..."ABCD"].map((letter) => ({ letter, terrain: "forest", edge: true, wet: true })),
};

test.each([
  ["A", "B by river, C"],
  ["B", "A by river, D"],
  ["D", "B, C"],
])("%s borders on %s", (letter, beside) => {
  const found = borders(PLAN, letter).map(
    ({ letter, river }) => letter + (river ? " by river" : ""),
  );
  expect(found.join(", ")).toBe(beside);
});
